"""Rolls a legal party from the generator's lists and a seed, and writes it as YAML."""
