"""Lays floors out from the rooms' exits, checks them, hides their secrets from players, and draws them."""
