"""Pregens, bookmarks or monster cards from one small form, with no adventure and nothing written."""
