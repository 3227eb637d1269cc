"""The one small language of a game's rules.

`parsing` turns what was typed into `terms`. They can then be worked out or rolled (`working`), turned into
exact `odds`, or written for a player (`showing`). `wording` is text with formulas in its braces.
"""
