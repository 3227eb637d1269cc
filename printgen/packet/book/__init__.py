"""The GM's book as blocks: rooms, sections and tables, each set by itself."""
