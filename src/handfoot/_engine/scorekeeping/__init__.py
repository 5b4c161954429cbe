"""Scoring a game that is played with real cards."""
