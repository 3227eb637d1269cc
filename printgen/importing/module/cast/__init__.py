"""Finds a module's own monsters: their stat blocks, their names, and the words that stand for them."""
