"""Making states: shuffled, set up by hand, sampled, or checked on loading."""
