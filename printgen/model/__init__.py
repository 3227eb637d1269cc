"""Holds the models of content that both games share, how each field is read, and the list of parts."""
