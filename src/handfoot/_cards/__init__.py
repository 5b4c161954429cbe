"""Cards: their names, their shuffle, and the shapes of the melds that they make."""
