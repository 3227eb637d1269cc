"""A GM's picture of any kind in; what is wrong with it, and dots fit to print, out."""
