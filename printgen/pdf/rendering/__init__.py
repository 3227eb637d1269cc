"""Renders markup as PDF pages at trim size, with nothing cut off. It knows no game."""
