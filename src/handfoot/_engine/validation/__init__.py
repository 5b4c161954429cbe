"""Whether a state or a view that came from outside can be played on."""
