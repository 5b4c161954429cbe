"""Setting up a table by hand, for tests, puzzles and tutorials."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from handfoot._engine.moves.rounds import dealer_of
from handfoot._engine.setup.sampling import deal_around
from handfoot._engine.setup.shuffle import shuffled
from handfoot._engine.setup.validation import table_melds, unused, validate_state
from handfoot._model.arguments import flag, numbered, shown, valid_seed, whole, wrong_type
from handfoot._model.card_text import Cards, listed_cards, sorted_cards
from handfoot._model.cards import Card
from handfoot._model.errors import InvalidStateError
from handfoot._model.rules import BASIC, Rules, valid_rules
from handfoot._model.score import RoundScore, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import ANSWER, DRAW, PLAY, Phase, Team

_T = TypeVar("_T")
_MOST_TOTAL = 10**15  # Larger numbers would lose digits in JavaScript.


def position(
    rules: Rules = BASIC,
    *,
    hands: Mapping[int, Cards] = {},
    feet: Mapping[int, Cards] = {},
    melds: Mapping[int, Iterable[Cards]] = {},
    pile: Cards = "",
    stock: Cards = "",
    stock_size: int | None = None,
    turn: int = 0,
    phase: Phase | Literal["draw", "play", "answer"] = "play",
    permission: bool | None = None,
    round: int = 1,
    totals: Iterable[int] | None = None,
    seed: int = 0,
) -> State:
    """A state with the cards that you name. The rest are dealt from what remains.

    It does not ask how the position was reached. Earlier rounds score nothing.

    Args:
        rules: The house rules.
        hands: Cards by seat.
        feet: Cards by seat. An empty foot means that the seat has played from it.
        melds: A list of melds by team. A team with melds has opened.
        pile: The discard pile, top card last.
        stock: The next cards to be drawn.
        stock_size: The size of the stock. Any surplus goes under the pile.
        turn: Whose turn it is.
        phase: `draw`, `play` or `answer`.
        permission: The partners' answer, if they have given one in this turn.
        round: The round, from 1.
        totals: Each team's points before this round.
        seed: What the dealing of the other cards, and later rounds, follow from.

    Raises:
        InvalidStateError: If the position is inconsistent or cannot be played on.
    """
    seats, sides = valid_rules(rules).players, rules.team_count
    held = {s: sorted_cards(cards) for s, cards in _by("hands", "seat", hands, seats).items()}
    aside = {s: sorted_cards(cards) for s, cards in _by("feet", "seat", feet, seats).items()}
    laid = {
        team: table_melds(rules, meld_list(f"melds[{team}]", given), f"melds[{team}]")
        for team, given in _by("melds", "team", melds, sides).items()
    }
    top_of_pile, top_of_stock = listed_cards(pile), listed_cards(stock)
    turn, now, points = numbered("turn", turn, seats), _phase(phase), _totals(totals, sides)
    if not 1 <= whole("round", round) <= rules.rounds:
        raise InvalidStateError(f"must be from 1 to {rules.rounds}, not {shown(round)}", "round")
    for seat, foot in aside.items():
        if not foot and not laid.get(seat % sides):
            raise InvalidStateError("a foot is in play before the team has opened", f"feet[{seat}]")

    on_table = [meld.cards for team in laid.values() for meld in team]
    named = [*held.values(), *aside.values(), *on_table, top_of_pile, top_of_stock]
    rest = _remaining(rules, [card for cards in named for card in cards])
    hand_sizes = [0 if seat in held else rules.hand_size for seat in range(seats)]
    foot_sizes = [0 if seat in aside else rules.foot_size for seat in range(seats)]
    cards = shuffled(rest, "position", valid_seed(seed))
    packets, cards = deal_around(rules, cards, hand_sizes, foot_sizes, seed)
    in_stock = _stock_size(stock_size, len(top_of_stock), len(cards)) - len(top_of_stock)

    players = []
    for seat, (hand, foot) in enumerate(packets):
        hand, foot = held.get(seat, hand), aside.get(seat, foot)
        players.append(Player(hand=hand, foot=foot, in_foot=not foot, played_from_foot=not foot))
    state = State(
        rules=rules,
        seed=seed,
        round=round,
        dealer=dealer_of(rules, round),
        phase=now,
        turn=turn,
        to_act=(turn + sides) % seats if now is ANSWER else turn,
        players=players,
        teams=[
            Team(
                melds=laid.get(t, ()), opened=bool(laid.get(t)), minimum=rules.minimum(round, total)
            )
            for t, total in enumerate(points)
        ],
        stock=(*top_of_stock, *cards[:in_stock]),
        pile=(*cards[in_stock:], *top_of_pile),
        permission=None if permission is None else flag("permission", permission),
        finished_rounds=[RoundScore(teams=[TeamScore()] * sides)] * (round - 1),
        starting_totals=points,
    )
    return validate_state(state)


def _by(name: str, noun: str, given: Mapping[int, _T], count: int) -> dict[int, _T]:
    if not isinstance(given, Mapping):
        raise wrong_type(name, f"a mapping by {noun}, such as {{0: ...}}", given)
    return {numbered(f"a {noun} in {name}", key, count): value for key, value in given.items()}


def meld_list(name: str, melds: Iterable[Cards]) -> list[tuple[Card, ...]]:
    return [sorted_cards(cards) for cards in several_melds(name, melds)]


def several_melds(name: str, melds: Iterable[Cards]) -> Iterable[Cards]:
    if isinstance(melds, str | bytes) or not isinstance(melds, Iterable):
        raise wrong_type(name, "a list of melds, such as ['KH KS KD']", melds)
    return melds


def _phase(phase: str) -> Phase:
    if not isinstance(phase, str):
        raise wrong_type("phase", "a Phase or its name", phase)
    if phase not in (DRAW, PLAY, ANSWER):
        raise InvalidStateError(f"must be draw, play or answer, not {shown(phase)}", "phase")
    return Phase(phase)


def _totals(totals: Iterable[int] | None, sides: int) -> list[int]:
    if totals is None:
        return [0] * sides
    if isinstance(totals, str | bytes | Mapping) or not isinstance(totals, Iterable):
        raise wrong_type("totals", "a list with one number for each team", totals)
    points = [whole("each of totals", total) for total in totals]
    if len(points) != sides:
        raise InvalidStateError(f"there are {sides} teams, not {len(points)}", "totals")
    if max(map(abs, points)) > _MOST_TOTAL:
        raise InvalidStateError(f"a total is at most {_MOST_TOTAL:,} in size", "totals")
    return points


def _remaining(rules: Rules, named: list[Card]) -> Iterable[Card]:
    rest = unused(rules, named)
    for card, count in rest.items():
        if count < 0:
            copies = named.count(card)
            raise InvalidStateError(
                f"{card} is named {copies} times; the decks hold {copies + count}"
            )
    return rest.elements()


def _stock_size(size: int | None, named: int, remaining: int) -> int:
    if size is None:
        return named + remaining
    if not named <= whole("stock_size", size) <= named + remaining:
        wanted = f"must be from {named} to {named + remaining} with these cards"
        raise InvalidStateError(f"{wanted}, not {shown(size)}", "stock_size")
    return size
