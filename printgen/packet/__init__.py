"""Whole print jobs: which pieces go in which file, and how many of each."""
