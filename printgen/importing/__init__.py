"""Turns other people's modules, stat blocks and spreadsheets into content. No other package guesses."""
