"""The one page that stays in front of the GM."""
