"""Reads YAML and Markdown as nodes that know their place, and writes content as text. It knows no game."""
