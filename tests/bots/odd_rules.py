"""Custom rules that cut across what the bot would like to do."""

import zlib

import handfoot as hf


class _Odd(hf.CustomRule):
    def line(self, lang="en"):
        return f"The rule {type(self).__name__} holds."


@hf.custom_rule("bots_must_take")
class MustTake(_Odd):
    def forbids(self, view, move):
        return move == hf.Draw()


@hf.custom_rule("bots_leave_rank")
class LeaveRank(_Odd):
    """Nobody takes the pile with this rank on top."""

    rank: str = "Q"

    def forbids(self, view, move):
        return isinstance(move, hf.Take) and view.pile[-1].rank == self.rank


@hf.custom_rule("bots_no_meld_of")
class NoMeldOf(_Odd):
    rank: str = "Q"

    def forbids(self, view, move):
        meld = hf.meld_after(view, move)
        return meld is not None and meld.rank == self.rank


@hf.custom_rule("bots_most_melds")
class MostMelds(_Odd):
    limit: int = 2

    def forbids(self, view, move):
        melds = view.teams[view.rules.team_of(view.turn)].melds
        return isinstance(move, hf.Lay) and sum(not meld.book for meld in melds) >= self.limit


@hf.custom_rule("bots_keep_rank")
class KeepRank(_Odd):
    rank: str = "5"

    def forbids(self, view, move):
        return isinstance(move, hf.Discard) and move.card.rank == self.rank


@hf.custom_rule("bots_whim")
class Whim(_Odd):
    """It forbids one move in so many, for no reason that a bot could learn."""

    one_in: int = 5

    def forbids(self, view, move):
        cards = [move.card] if isinstance(move, hf.Discard) else getattr(move, "cards", ())
        key = [type(move).__name__, len(view.hand), *(card.rank.value for card in cards)]
        return zlib.crc32(repr(key).encode()) % self.one_in == 0


@hf.custom_rule("bots_out_earns")
class OutEarns(_Odd):
    bonus: int = 20000

    def points(self, finish):
        return self.bonus * finish.went_out


MIXES = [[], [Whim()], [MostMelds(limit=5), KeepRank()], [MustTake(), NoMeldOf(), LeaveRank("9")]]
