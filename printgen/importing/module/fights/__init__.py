"""Puts monsters in rooms: each that a room names is there, is perhaps there, or is only spoken of."""
