"""Reads files into a checked adventure, in which every value keeps its file and line."""
