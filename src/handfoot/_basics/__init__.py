"""What any layer may need: errors, checks on arguments, and values that cannot change."""
