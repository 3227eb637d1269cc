"""Reads an adventure that is already written, for the GM who proofreads it."""
