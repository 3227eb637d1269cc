"""What the command line, the editor and the Python interface ask for. Each function is given a `Job`."""
