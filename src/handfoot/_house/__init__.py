"""The house rules. Each option has its home in `topics/`."""
