"""Reads a GM's long text: Markdown that spares the signs of a game, with its links and tables."""
