"""`fit`: the level and the rooms for one table and one slot."""
