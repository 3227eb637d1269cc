"""Don't Worry About It 0.2, from Puzzle Dungeon."""
