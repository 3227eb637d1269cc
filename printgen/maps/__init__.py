"""Maps, from the rooms' exits. Layout is pure, and knows nothing of drawing."""
