"""Proofreading: the cast first, and then one room at a time, each beside its own words."""
