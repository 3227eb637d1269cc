"""The rules core: pure functions on immutable values, with a package for each game."""
