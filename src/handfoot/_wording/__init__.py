"""The sentences for refusals and for buttons."""
