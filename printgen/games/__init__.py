"""The rules core. A game is the `definition` in its `game.yaml`, and nothing here knows one by name.

1. `adventure.loading.game` finds the folder, and reads `game.yaml` as the dataclasses of `definition`,
   over any game that it is `based_on`.
2. `vetting` gives each formula the names that it may use, and finds circles and dice out of place.
3. A `game.Game` is a definition with one adventure's house rules. It makes the pydantic models, and works
   a creature's formulas out in order.
4. `adventure.trial` makes every view of a GM's game, so that `check` finds what would fail only in print.
   The tests do that for the bundled games.
"""
