"""What a typed move means when it leaves out suits or a meld's number. It never guesses."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._basics.reasons import Reason
from handfoot._cards.card_text import Mention, mention, rank_named, sorted_cards
from handfoot._cards.cards import RED_THREES, Card, Rank, Suit
from handfoot._cards.words import RANK_NAMES
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.rules.melds import check_meld
from handfoot._formats.typed_words import as_typed
from handfoot._house.rulebook import rulebook_of
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import one_of
from handfoot._model.moves import Add, Move, Take
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import addressed, explain, refusal


def named_card(say: Translator, word: str) -> Mention:
    try:
        return mention(word)
    except ParseError:
        problem = say(
            "{word} is not a card. Write a rank and a suit, as in KH, 10S or 2C, or JK for a "
            "joker.",
            word=shown(word),
        )
        raise ParseError(problem) from None


class Shorthand:
    """Reads the words of a move against what the typist can see.

    A `target` is the index of a meld, the words that name its rank, or None if nothing was said.
    """

    def __init__(self, seen: View, lang: Lang) -> None:
        self._seen, self._lang, self._say = seen, lang, translator(lang)
        self._rulebook = rulebook_of(seen)
        self._melds = () if seen.seat is None else seen.teams[seen.seat % len(seen.teams)].melds

    def refused(self, violation: Violation) -> ParseError:
        violation = addressed(violation, self._rulebook.alone)
        return ParseError(explain(violation, self._lang), violation=violation)

    def cards(self, names: list[str], *, melding: bool = True) -> list[Card]:
        """The cards named, with the hand supplying any suit that is left out."""
        self._refuse_counts(names)
        hand = list(self._seen.hand)
        cards: list[Card] = []
        mentions = sorted(self._mentions(names), key=lambda named: len(named.cards))
        for place, (word, meant) in enumerate(mentions):
            held = [card for card in hand if card in meant]
            if not held and len(meant) > 1:
                by_colour = len(meant) < len(Suit)
                facts = {"cards": meant} if by_colour else {"ranks": (meant[0].rank,)}
                raise self.refused(refusal(Reason.CARDS_NOT_HELD, **facts))
            # Suits are alike in play, apart from the colour of a three.
            colours = {card in RED_THREES: card for card in held}
            if len(colours) > 1 and melding and self._rulebook.threes_go_out:
                held = [card for card in held if card not in RED_THREES]
            elif len(colours) > 1 and sum(m.cards == meant for m in mentions[place:]) < len(held):
                say, red, black = self._say, str(colours[True]), str(colours[False])
                raise ParseError(
                    say("{word} could be {red} or {black}.", word=shown(word), red=red, black=black)
                )
            cards.append((held or meant)[0])
            if held:
                hand.remove(held[0])
        return cards

    def add(self, names: list[str], target: int | str | None) -> Move:
        cards = sorted_cards(self.cards(names))
        if isinstance(target, int):
            return Add(cards, target)
        moves = [Add(cards, index) for index in self._likely_melds(cards, target)]
        others = [Add(cards, index) for index in self._numbered(target)]
        others += [Add(more, moves[0].meld) for more in self._in_the_plural(names, cards)]
        legal = [move for move in others if check(self._seen, move) is None]
        return self._only([*dict.fromkeys(moves + legal)])

    def take(self, names: list[str], target: int | str | None, depth: int | None) -> Move:
        # People may name the pile's card as well as their own. A claim takes two hand cards or
        # none, so an odd one is the pile's. Only under `natural_and_pile` does one card claim.
        if len(names) == 1 and "natural_and_pile" in self._seen.rules.pickup_with:
            with suppress(ParseError):
                move = self._take(names, target, depth)
                if check(self._seen, move) is None:
                    return move
        return self._take(self._less_the_claimed(names), target, depth)

    def _refuse_counts(self, names: list[str]) -> None:
        """Refuse `two 7s` and `a joker`, whose first words may be no cards at all."""
        ranks = [named.cards[0].rank for named in self._mentions(names)]
        held = [card.rank for card in self._seen.hand]
        for place, (word, following) in enumerate(pairwise(names)):
            number, rank = rank_named(word), ranks[place + 1]
            if word.lower() == "a":
                in_doubt = [name.lower() for name in names].count("a") == 1
            elif number is None or not number.isdigit():
                in_doubt = False
            elif following[-1] in "sS":
                in_doubt = True
            else:
                in_doubt = ranks.count(rank) == 1 and held.count(rank) >= int(number)
            if in_doubt:
                problem = self._say(
                    "Is {word} a card or a count? Write each card with its suit, as in 7H 7S.",
                    word=shown(word),
                )
                raise ParseError(problem)

    def _in_the_plural(self, names: list[str], cards: tuple[Card, ...]) -> list[list[Card]]:
        """The cards if `7s` means the sevens, and not the seven of spades."""
        named = [it for it in self._mentions(names) if it.cards[0].suit and len(it.cards) == 1]
        if len(named) != 1 or not named[0].word.endswith("s"):
            return []
        rank = named[0].cards[0].rank
        others = [card for card in cards if card.rank is not rank]
        return [others + [card for card in self._seen.hand if card.rank is rank]]

    def _numbered(self, target: str | None) -> list[int]:
        """The meld whose number is meant, if `to 4` has only lost its `#`."""
        return [index for index in range(len(self._melds)) if str(index) == target]

    def _mentions(self, names: list[str]) -> list[Mention]:
        return [named_card(self._say, name) for name in names]

    def _less_the_claimed(self, names: list[str]) -> list[str]:
        pile = self._seen.pile
        claimable = set(pile if self._seen.rules.pickup_card == "deepest" else pile[-1:])
        found = [named for named in self._mentions(names) if claimable.intersection(named.cards)]
        if not found or len(names) not in (1, 3):
            return names
        place = names.index(min(found, key=lambda named: len(named.cards)).word)
        return names[:place] + names[place + 1 :]

    def _take(self, names: list[str], target: int | str | None, depth: int | None) -> Move:
        cards = sorted_cards(self.cards(names))
        spelt_out = names and all(len(named.cards) == 1 for named in self._mentions(names))
        if isinstance(target, int) or (target is None and spelt_out):
            return Take(cards, target, depth)
        if target is None:
            return self._only(self._pickups(cards, depth) or [Take(cards, None, depth)])
        likely = self._likely_melds(sorted_cards(cards + self._seen.pile[-1:]), target)
        rank = self._melds[likely[0]].rank
        legal = [
            move
            for move in self._pickups(cards, depth)
            if move.meld is not None and self._melds[move.meld].rank is rank and move.cards == cards
        ]
        numbered = [m for m in self._pickups(cards, depth) if m.meld in self._numbered(target)]
        moves = legal or [Take(cards, index, depth) for index in likely]
        return self._only([*dict.fromkeys(moves + numbered)])

    def _pickups(self, cards: tuple[Card, ...], depth: int | None) -> list[Take]:
        """The legal pickups with such cards, or with any. With no depth, full ones come first."""
        ranks = [card.rank for card in cards]
        alike = dict.fromkeys(
            Take(cards or move.cards, move.meld, move.depth if depth is None else depth)
            for move in legal_moves(self._seen)
            if isinstance(move, Take) and (not cards or [c.rank for c in move.cards] == ranks)
        )
        if depth is not None:
            return [move for move in alike if check(self._seen, move) is None]
        return [move for move in alike if move.depth is None] or list(alike)

    def _likely_melds(self, cards: tuple[Card, ...], target: str | None) -> list[int]:
        """The melds that may be meant: those that take the cards, or else the nearest misses."""
        melds = self._melds
        ranks = [card.rank for card in cards if not card.is_wild][:1]
        wanted = ranks if target is None else [self._rank_named(target)]
        named = [index for index, meld in enumerate(melds) if not wanted or meld.rank in wanted]
        if not named:
            raise self.refused(refusal(Reason.NO_SUCH_MELD, count=len(melds), ranks=tuple(wanted)))
        shapes = tuple((meld._kind, meld._shape) for meld in melds)
        fitting = [i for i in named if not check_meld(self._seen.rules._rulebook, shapes, cards, i)]
        return fitting or [index for index in named if not melds[index].book] or named

    def _rank_named(self, target: str) -> Rank | None:
        """The rank in `to k` or `to kings`. None is the rank of a wild meld."""
        if target in ("wild", "wilds"):
            return None
        by_name = {name: rank for rank, name in RANK_NAMES.items()}
        try:
            card = mention(by_name.get(target) or target).cards[0]
        except ParseError:
            say = self._say
            problem = say(
                "{word} is not a rank. Name a meld by its number, as in 'to #0'.",
                word=shown(target),
            )
            raise ParseError(problem) from None
        return None if card.is_wild else card.rank

    def _only(self, meanings: Sequence[Move]) -> Move:
        say = self._say
        if len(meanings) > 1:
            moves = one_of(say, (repr(as_typed(say, move)) for move in meanings))
            raise ParseError(say("That could mean {moves}.", moves=moves))
        return meanings[0]
