"""What is told about a game: views, events, needs and buttons."""
