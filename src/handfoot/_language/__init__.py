"""Sentences for people, in English and Portuguese."""
