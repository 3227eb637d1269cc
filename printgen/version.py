"""The versions of printgen, and of its content format."""

__version__ = "1.0.0"
FORMAT = 1  # of content files
