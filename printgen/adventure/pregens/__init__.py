"""Lists and a seed in, a legal party out."""
