"""Finding the cards and the melds that words name, in what the typist can see."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product

from handfoot._basics.errors import IllegalMoveError
from handfoot._basics.reasons import Reason
from handfoot._cards.cards import RED_THREES, Card, Rank, Suit
from handfoot._formats.typed.card_phrases import Target, Wanted
from handfoot._formats.typed.words import Faces
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal


def sort_of(card: Card) -> tuple[Rank, bool]:
    """All that the rules see in a card: its rank, and the colour of a three."""
    return card.rank, card in RED_THREES


class Typist:
    """A player's hand and melds. Asking for what is not there raises `IllegalMoveError`."""

    def __init__(self, seen: View, spared: Collection[Card]) -> None:
        """The `spared` cards are named by suit somewhere, so other suits are used up first."""
        self.seen = seen
        self._hand = sorted(seen.hand, key=spared.__contains__)
        self._melds = () if seen.seat is None else seen.teams[seen.rules.team_of(seen.seat)].melds

    def cards(self, named: Sequence[Wanted]) -> Iterator[list[Card]]:
        """Each choice of hand cards that the rules could tell apart, as for `9 9 wild`."""
        counts: Counter[Faces] = Counter()
        for wanted in named:
            counts[wanted.faces] += wanted.number
        takes_all = {wanted.faces for wanted in named if wanted.or_more}
        hand, choices = self._hand, []
        # The narrowest names choose first, so that `k KH` finds another king. Those that leave a
        # choice, `wild` and `3`, are the widest, so no name after them shares their cards.
        for faces in sorted(counts, key=len):
            held, count = [card for card in hand if card in faces], counts[faces]
            if len(held) < count:
                if len(faces) > 1 or count > len(named):
                    raise IllegalMoveError(_not_held(faces))
                held = [*faces] * count  # They are spelt out, so `check` can name what is missing.
            choices.append([held] if faces in takes_all else list(_choices(held, count)))
            hand = list((Counter(hand) - Counter(choices[-1][0])).elements())
        return ([card for some in choice for card in some] for choice in product(*choices))

    def melds(self, target: Target | None, cards: Sequence[Card] = ()) -> list[int]:
        """The melds that a target may be. If it names no rank, that of the cards is meant."""
        if target and target.meld is not None:
            return [target.meld]
        ranks, closed = _rank_meant(target, cards), target.closed if target else None
        named = [at for at, meld in enumerate(self._melds) if not ranks or meld.rank in ranks]
        alike = [at for at in named if (self._melds[at].book is not None) == closed]
        # A book is a meld too, so `the meld` is a book if there is no other.
        return alike if alike or closed else named

    def some_melds(self, target: Target | None, cards: Sequence[Card]) -> list[int]:
        """The same, where there must be one."""
        if melds := self.melds(target, cards):
            return melds
        ranks = () if target and target.closed else _rank_meant(target, cards)
        raise IllegalMoveError(refusal(Reason.NO_SUCH_MELD, count=len(self._melds), ranks=ranks))


def _rank_meant(target: Target | None, cards: Sequence[Card]) -> tuple[Rank | None, ...]:
    """One rank, which is None for a meld of wilds, or none if any meld might do."""
    if target and target.faces:
        return (None if target.faces[0].is_wild else target.faces[0].rank,)
    return tuple(card.rank for card in cards if not card.is_wild)[:1]


def _not_held(faces: Faces) -> Violation:
    if len(faces) < len(Suit) and faces[0].suit:
        return refusal(Reason.CARDS_NOT_HELD, cards=faces)
    rank = faces[0].rank if faces[0].rank is faces[-1].rank else None
    return refusal(Reason.CARDS_NOT_HELD, ranks=(rank,))


def _choices(held: list[Card], count: int) -> Iterator[list[Card]]:
    """Each way to pick so many. One name covers at most two sorts of card."""
    first = [card for card in held if sort_of(card) == sort_of(held[0])]
    second = [card for card in held if sort_of(card) != sort_of(held[0])]
    for some in range(min(count, len(first)), max(count - len(second), 0) - 1, -1):
        yield first[:some] + second[: count - some]
