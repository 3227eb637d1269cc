"""The one small language of a game's rules.

`parsing` takes a formula's shape from Python's `ast`, and makes `terms` of it; nothing is ever run. One
walk over the terms works them out or rolls them (`working`), and the same walk with icepool's dice gives
exact `odds`. `showing` writes them for a player, and `wording` is text with formulas in its braces.
"""
