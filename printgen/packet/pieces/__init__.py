"""An adventure in, the markup of each thing to print out."""
