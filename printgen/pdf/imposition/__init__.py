"""Places rendered pieces on sheets of paper, with their grid, backs and marks. It knows no game."""
