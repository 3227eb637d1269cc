"""Serves `printgen edit`, a local page for writing. It shows what a job makes, and has no rule of its own."""
