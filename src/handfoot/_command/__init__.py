"""The command `handfoot`. `main.py` lists its commands, and each has a file of its name."""
