"""What content files hold, as immutable values that both games share."""
