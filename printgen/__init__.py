"""Printable pieces for a tabletop one-shot."""
