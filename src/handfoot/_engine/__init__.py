"""What may happen: dealing, legality, look-ahead, transitions and scoring."""
