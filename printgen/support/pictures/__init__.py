"""Opens a GM's picture of any kind, says what is wrong with it, and makes it fit to print."""
