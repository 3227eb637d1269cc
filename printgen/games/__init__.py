"""Holds the rules core: one protocol, a registry, and a package of pure functions for each game."""
