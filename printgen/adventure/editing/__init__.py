"""Writes a new adventure's first files, and makes small changes to a GM's own, keeping their comments."""
