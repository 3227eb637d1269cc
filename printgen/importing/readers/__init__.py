"""Reads each kind of file that can be imported, as text and tables that keep their places in it."""
