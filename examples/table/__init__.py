"""A Hand and Foot table for the browser. Start it with `python -m examples.table`."""
