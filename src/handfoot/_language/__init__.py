"""Sentences for people. `catalogue.py` says how to add one."""
