"""What can be said about a deal beyond its legality, and deals made to order."""
