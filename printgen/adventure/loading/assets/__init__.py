"""Checks what content needs besides itself: its stylesheet, and a font for every character."""
