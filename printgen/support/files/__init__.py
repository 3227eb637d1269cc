"""Reads and saves a user's files, and keeps the history and the cache's store. No other code writes."""
