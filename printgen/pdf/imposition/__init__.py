"""Rendered pieces in, sheets of paper out: grid, backs and marks. Knows no game."""
