"""Gives each creature and item a picture that fits its name."""
