"""Making states other than by play: set up by hand, or sampled from a view."""
