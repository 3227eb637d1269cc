"""Checks nodes as entries: pregens, monsters, gear, rooms and their exits, tables and the rest."""
