"""A game with its past: the record of its moves, and the `Game` that keeps every state."""
