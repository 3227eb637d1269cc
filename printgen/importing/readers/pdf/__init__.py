"""Reads a PDF by where things stand on its pages."""
