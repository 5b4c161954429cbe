"""Judging, listing and making moves."""
