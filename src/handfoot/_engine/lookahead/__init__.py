"""Whether a turn can still be ended, worked out on counts of cards."""
