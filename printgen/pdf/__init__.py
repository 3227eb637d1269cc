"""Turns markup into pages, and puts pages on paper. It knows no game."""
