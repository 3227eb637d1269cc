"""`printgen edit`: a local page for writing. It shows what a job makes, and stores only the files."""
