"""Turns a whole module into an adventure, for `import --as adventure`."""
