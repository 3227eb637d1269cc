"""Decides what is printed: the book, the pieces and the maps, how many of each, and in which file."""
