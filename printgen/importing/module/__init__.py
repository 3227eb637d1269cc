"""`import --as adventure`: a whole module in, an adventure out. All the guessing is done here."""
