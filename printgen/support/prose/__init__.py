"""A GM's long text: Markdown that spares the signs of a game."""
