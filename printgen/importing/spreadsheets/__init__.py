"""Reads CSV, XLSX and ODS as sheets, and their rows as pregens, monsters or gear."""
