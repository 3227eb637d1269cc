"""Holds the models of content that all games share, how each field is read, and the list of parts."""
