"""Takes the markup off a page. What is left is the text that a reader sees, with the place of each character."""
