"""Text to nodes that know their place in the file, and content back to text. Knows no game."""
