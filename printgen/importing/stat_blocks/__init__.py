"""Finds the stat blocks in running text, and reads their names, fields and abilities."""
