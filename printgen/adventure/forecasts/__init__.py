"""The odds of duels, worked out, and of encounters, simulated."""
