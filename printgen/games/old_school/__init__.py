"""How old-school books write their monsters, saves and damage. Each game converts what is read here."""
