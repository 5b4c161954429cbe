"""Taking from the discard pile: which cards, and when. What claims them is in `claims.py`."""

from typing import NamedTuple

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import THREE, Card
from handfoot._engine.rules.turn import Turn
from handfoot._house.rulebook import Rulebook
from handfoot._house.rules import Rules
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal


class Pickup(NamedTuple):
    """What a player gets in place of a draw.

    Attributes:
        claimed: The pile card that is melded at once.
        others: The rest of the pile cards taken, in the order of the pile.
        from_stock: How many stock cards come with them.
        second: The place, among the others, of the highest card that could join the claimed one.
    """

    claimed: Card
    others: tuple[Card, ...]
    from_stock: int
    second: int | None


def pickup_of(
    rules: Rules, rulebook: Rulebook, pile: tuple[Card, ...], stock_size: int, depth: int | None
) -> Pickup:
    """The pickup of a depth, or the full one, from a pile that is not empty."""
    size = depth or (len(pile) if rulebook.pickup_size == "all" else rulebook.pickup_size)
    taken = pile[-size:]
    fill = size - len(taken) if rules.short_pile == "fill" else 0
    from_stock = min(fill + rules.pickup_draws, stock_size)
    deepest = rules.pickup_card == "deepest"
    claimed, others = (taken[0], taken[1:]) if deepest else (taken[-1], taken[:-1])
    second = None
    if "natural_and_pile" in rules.pickup_with:
        for place, card in enumerate(others):
            if card._kind == claimed._kind and card not in rulebook.blocking_threes:
                second = place
    return Pickup(claimed, others, from_stock, second)


def pickup_in(turn: Turn, depth: int | None) -> Pickup:
    return pickup_of(turn.rules, turn.rulebook, turn.pile, turn.stock_size, depth)


def must_wait(rules: Rules, opened: bool) -> bool:
    """Whether the cards that are not melded at once stay out of the hand until the team opens."""
    return not opened and rules.pickup_to_open == "top_card"


def _is_smaller(turn: Turn, depth: int) -> bool:
    sizes, full = turn.rules.smaller_pickups, turn.rulebook.pickup_size
    return depth > 0 and (full == "all" or depth < full) and (sizes == "any" or depth in sizes)


def _is_the_full_pickup(turn: Turn, depth: int) -> bool:
    """Whether a depth is another way to write it: its size, or one that brings the same cards."""
    if depth == turn.rulebook.pickup_size:
        return True
    if depth != len(turn.pile) or _too_short(turn, None):
        return False
    return pickup_in(turn, depth) == pickup_in(turn, None)


def listed_depth(turn: Turn, depth: int | None) -> int | None:
    """A legal depth as `depths` has it."""
    return None if depth is None or _is_the_full_pickup(turn, depth) else depth


def depths(turn: Turn) -> list[int | None]:
    """The full pickup, and each smaller one that the pile is long enough for."""
    if not turn.rules.smaller_pickups:
        return [None]
    possible = range(1, len(turn.pile) + 1)
    return [
        None,
        *(d for d in possible if _is_smaller(turn, d) and not _is_the_full_pickup(turn, d)),
    ]


def _too_short(turn: Turn, depth: int | None) -> Violation | None:
    full = turn.rulebook.pickup_size
    if depth is not None and depth != full:
        needed = depth
    else:
        needed = full if full != "all" and turn.rules.short_pile == "refuse" else 0
    if len(turn.pile) < needed:
        return refusal(Reason.PILE_TOO_SHORT, count=len(turn.pile), needed=needed)
    return None


def _is_unclaimable(rulebook: Rulebook, card: Card) -> bool:
    return card._kind not in rulebook.claimable or card in rulebook.blocking_threes


def check_pickup(turn: Turn, depth: int | None) -> Violation | Pickup:
    """The pickup of this depth, or why it may not be had, whatever claims it."""
    rules, full = turn.rules, turn.rulebook.pickup_size
    if not full:
        return refusal(Reason.PICKUP_NOT_ALLOWED)
    if not turn.pile or turn.pile[-1] in turn.rulebook.blocking_threes:
        return refusal(Reason.PILE_BLOCKED, cards=turn.pile[-1:])
    offered = depth is None or _is_smaller(turn, depth) or _is_the_full_pickup(turn, depth)
    pickup = pickup_in(turn, depth if offered else 1)
    if (offered or rules.pickup_card == "top") and _is_unclaimable(turn.rulebook, pickup.claimed):
        buried = rules.pickup_card == "deepest" and pickup.others
        place = len(pickup.others) + 1 if buried else None
        return refusal(Reason.PILE_BLOCKED, cards=(pickup.claimed,), count=place)
    if not offered:
        limit = len(turn.pile) if full == "all" else full
        return refusal(Reason.PICKUP_DEPTH, count=depth, limit=limit)
    if violation := _too_short(turn, depth):
        return violation
    if not turn.team.opened and rules.pickup_to_open == "never":
        return refusal(Reason.PICKUP_BEFORE_OPENING)
    return pickup


def check_draw_from_pile(turn: Turn) -> Violation | None:
    """Whether the top discard may be one of the cards drawn. It needs no claim."""
    if not turn.rules.draw_from_pile:
        return refusal(Reason.PICKUP_NOT_ALLOWED, count=1)
    if not turn.pile or turn.pile[-1]._kind == THREE:
        return refusal(Reason.PILE_BLOCKED, cards=turn.pile[-1:], drawing=True)
    rest = turn.rulebook.draw_count - 1
    if turn.stock_size < rest:
        return refusal(Reason.STOCK_TOO_SHORT, count=turn.stock_size, needed=rest)
    return None
