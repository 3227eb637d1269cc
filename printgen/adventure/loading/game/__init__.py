"""Finds an adventure's game, reads its folder, and sets its house rules."""
