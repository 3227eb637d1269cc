"""The module's own pages in the book, with our notes beside them."""
