"""Setting up a table by hand, for tests, puzzles and tutorials."""

from collections.abc import Iterable, Mapping
from typing import Literal

from handfoot._basics.arguments import (
    by_number,
    flag,
    numbered,
    ordered,
    plain,
    shown,
    valid_seed,
    whole,
    wrong_type,
)
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.card_text import Cards, listed_cards, sorted_cards
from handfoot._cards.cards import Card
from handfoot._cards.shuffle import shuffled
from handfoot._engine.moves.rounds import dealer_of
from handfoot._engine.rules.packets import is_released, lock_of
from handfoot._engine.setup.sampling import deal_around
from handfoot._engine.validation.card_checks import unused
from handfoot._engine.validation.playable import validate_state
from handfoot._engine.validation.team_checks import table_melds
from handfoot._house.rulebook import Packet
from handfoot._house.rules import BASIC, Rules, valid_rules
from handfoot._model.score import RoundScore, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import ANSWER, DRAW, PLAY, Phase, Team

_Cards = tuple[Card, ...]
_MOST_TOTAL = 10**15  # Larger numbers would lose digits in JavaScript.


def position(
    rules: Rules = BASIC,
    *,
    hands: Mapping[int, Cards] = {},
    feet: Mapping[int, Cards] = {},
    packets: Mapping[int, Iterable[Cards]] = {},
    books_closed: Mapping[int, int] = {},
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
        packets: By seat, those still down before the foot. A short list is the seat's last ones.
            A seat that is not named has all that the books have not released, or none if its
            foot is empty.
        books_closed: By seat, where `packet_pickup` has `"own_book"`. A seat that is not named
            has closed as many as the packets that it has picked up require.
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
    held, aside = _cards_by_seat("hands", hands, seats), _cards_by_seat("feet", feet, seats)
    between = {
        seat: list(card_groups(f"packets[{seat}]", given, "packets"))
        for seat, given in by_number("packets", "seat", packets, seats).items()
    }
    closed = {
        seat: whole(f"books_closed[{seat}]", count)
        for seat, count in by_number("books_closed", "seat", books_closed, seats).items()
    }
    laid = {
        team: table_melds(rules, card_groups(f"melds[{team}]", given), f"melds[{team}]")
        for team, given in by_number("melds", "team", melds, sides).items()
    }
    top_of_pile, top_of_stock = listed_cards(pile), listed_cards(stock)
    turn, now, points = numbered("turn", turn, seats), _phase(phase), _totals(totals, sides)
    round, seed = whole("round", round), valid_seed(seed)
    if not 1 <= round <= rules.rounds:
        raise InvalidStateError(f"must be from 1 to {rules.rounds}, not {shown(round)}", "round")
    rulebook = rules.for_round(round)._rulebook
    for seat, foot in aside.items():
        if not foot and not laid.get(seat % sides) and not rules.unreplaced_red_threes:
            raise InvalidStateError("a foot is in play before the team has opened", f"feet[{seat}]")
    teams = [
        Team(melds=laid.get(t, ()), opened=bool(laid.get(t)), minimum=rules.minimum(round, total))
        for t, total in enumerate(points)
    ]

    # Each seat's hand and packets, as the cards named or else as how many to deal.
    wanted: list[list[_Cards | int]] = []
    for seat in range(seats):
        team, own = teams[seat % sides], closed.get(seat)
        down = _down(rulebook.packets, between.get(seat), aside.get(seat), team, own, seat)
        wanted.append([held.get(seat, rulebook.hand_size), *down])
        if rulebook.counts_own_books and own is None:
            closed[seat] = _own_books(rulebook.packets[: len(rulebook.packets) - len(down)])

    given = [part for parts in wanted for part in parts if not isinstance(part, int)]
    on_table = [meld.cards for team in teams for meld in team.melds]
    named = [card for cards in (*given, *on_table, top_of_pile, top_of_stock) for card in cards]
    sizes = [[part if isinstance(part, int) else 0 for part in parts] for parts in wanted]
    dealt, rest = deal_around(
        rules, shuffled(_remaining(rules, named), "position", seed), sizes, seed
    )
    in_stock = _stock_size(stock_size, len(top_of_stock), len(rest)) - len(top_of_stock)
    state = State(
        rules=rules,
        seed=seed,
        round=round,
        dealer=dealer_of(rules, round),
        phase=now,
        turn=turn,
        to_act=(turn + sides) % seats if now is ANSWER else turn,
        players=[_player(wanted[seat], dealt[seat], closed.get(seat, 0)) for seat in range(seats)],
        teams=teams,
        stock=(*top_of_stock, *rest[:in_stock]),
        pile=(*rest[in_stock:], *top_of_pile),
        permission=None if permission is None else flag("permission", permission),
        finished_rounds=[RoundScore(teams=[TeamScore()] * sides)] * (round - 1),
        starting_totals=points,
    )
    return validate_state(state)


def _cards_by_seat(name: str, given: Mapping[int, Cards], seats: int) -> dict[int, _Cards]:
    by_seat = by_number(name, "seat", given, seats)
    return {seat: sorted_cards(cards) for seat, cards in by_seat.items()}


def _down(
    packets: tuple[Packet, ...],
    between: list[_Cards] | None,
    foot: _Cards | None,
    team: Team,
    own_books: int | None,
    seat: int,
) -> list[_Cards | int]:
    """A seat's packets that are still down, the foot last."""
    most = 0 if foot == () else len(packets) - 1
    if between is not None and len(between) > most:
        fault = f"there are at most {most} before this seat's foot, not {len(between)}"
        raise InvalidStateError(fault, f"packets[{seat}]")
    if foot == ():
        return []
    down: list[_Cards | int] = [packet.size for packet in packets]
    if between is not None:
        down[:-1] = between
    if foot is not None:
        down[-1] = foot
    while down and isinstance(down[0], int):
        picked_up = len(packets) - len(down)
        own = _own_books(packets[:picked_up]) if own_books is None else own_books
        if not is_released(lock_of(packets[picked_up], own, team), team):
            break
        del down[0]
    return down


def _own_books(picked_up: tuple[Packet, ...]) -> int:
    return max((packet.books for packet in picked_up if packet.pickup == "own_book"), default=0)


def _player(wanted: list[_Cards | int], dealt: list[_Cards], books_closed: int) -> Player:
    parts = zip(wanted, dealt, strict=True)
    hand, *down = (cards if isinstance(part, int) else part for part, cards in parts)
    return Player(
        hand=hand,
        packets=down[:-1],
        foot=down[-1] if down else (),
        in_foot=not down,
        played_from_foot=not down,
        books_closed=books_closed,
    )


def card_groups(name: str, groups: Iterable[Cards], noun: str = "melds") -> Iterable[_Cards]:
    return map(sorted_cards, ordered(name, several_melds(name, groups, noun)))


def several_melds(name: str, melds: Iterable[Cards], noun: str = "melds") -> Iterable[Cards]:
    if isinstance(melds, str | bytes | Mapping) or not isinstance(melds, Iterable):
        raise wrong_type(name, f"a list of {noun}, such as ['KH KS KD']", melds)
    return melds


def _phase(phase: str) -> Phase:
    if not isinstance(phase, str):
        raise wrong_type("phase", "a Phase or its name", phase)
    phase = str(plain(phase))
    if phase not in (DRAW, PLAY, ANSWER):
        raise InvalidStateError(f"must be draw, play or answer, not {shown(phase)}", "phase")
    return Phase(phase)


def _totals(totals: Iterable[int] | None, sides: int) -> list[int]:
    if totals is None:
        return [0] * sides
    if isinstance(totals, str | bytes | Mapping) or not isinstance(totals, Iterable):
        raise wrong_type("totals", "a list with one number for each team", totals)
    points = [whole("each of totals", total) for total in ordered("totals", totals)]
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
    size = whole("stock_size", size)
    if not named <= size <= named + remaining:
        wanted = f"must be from {named} to {named + remaining} with these cards"
        raise InvalidStateError(f"{wanted}, not {shown(size)}", "stock_size")
    return size
