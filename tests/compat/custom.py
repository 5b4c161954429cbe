"""The custom rule of the stored games. They depend on all that it does: never edit it."""

import handfoot as hf


@hf.custom_rule("stored_rule")
class StoredRule(hf.CustomRule):
    rank: str
    bonus: int
    is_kept: bool = True

    def line(self, lang="en"):
        return f"Never discard a {self.rank}. Each meld of them earns {self.bonus}."

    def forbids(self, view, move):
        return self.is_kept and isinstance(move, hf.Discard) and move.card.rank == self.rank

    def points(self, finish):
        return self.bonus * sum(meld.rank == self.rank for meld in finish.melds)
