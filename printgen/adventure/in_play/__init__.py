"""Part of a module: which rooms are in play, and what leaves with the others."""
