"""Fills in the templates for each thing to hand over or cut out: sheets, cards, the screen and the rest."""
