"""The rules core. A game is the `definition` in its `game.yaml`, and nothing here knows one by name."""
