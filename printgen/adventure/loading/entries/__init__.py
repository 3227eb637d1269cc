"""Nodes to checked entries: pregens, monsters, gear, encounters and the rest."""
