"""A game's numbers, worked out and worded, so that templates do no arithmetic and know no game."""
