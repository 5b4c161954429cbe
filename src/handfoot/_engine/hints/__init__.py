"""Help with a whole turn: plans for it, and putting laid-out cards in order."""
