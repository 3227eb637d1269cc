"""Just enough English to find names and counts in running text."""
