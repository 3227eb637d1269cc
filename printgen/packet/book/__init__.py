"""Sets the GM's book: its story, maps and appendices as blocks, and those on numbered pages."""
