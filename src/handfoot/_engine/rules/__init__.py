"""The rules of play, one topic a file. Nothing here looks ahead or changes a state."""
