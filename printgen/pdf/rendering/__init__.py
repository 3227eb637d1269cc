"""Markup in, PDF pages at trim size out, with nothing cut off. Knows no game."""
