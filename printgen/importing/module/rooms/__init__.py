"""Finds a module's rooms: proposes keys, chooses the best runs of them, and says where each room ends."""
