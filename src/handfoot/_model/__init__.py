"""What a game is made of: moves, states, views, events, scores and refusals."""
