"""Dungeon Gits, by Scott Malthouse."""
