"""Stat blocks and spreadsheets in, content out."""
