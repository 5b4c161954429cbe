"""What things are: cards, rules, moves, states, views, events and errors."""
