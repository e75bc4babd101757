"""Text to statements and back. The notation knows every way to spell a move, and nothing of whether it is allowed."""
