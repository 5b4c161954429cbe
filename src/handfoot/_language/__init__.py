"""The machinery of translation. `catalogue.py` says how to add a sentence."""
