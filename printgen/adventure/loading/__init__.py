"""Files in, a checked adventure out. Every value keeps its file and line."""
