"""How old-school books write their monsters, saves and damage, and what a game makes of them."""
