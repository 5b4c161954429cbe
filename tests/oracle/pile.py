"""Whether the pile may be taken, and what a pickup brings."""

from typing import NamedTuple

from tests.oracle.cards import THREES, WILDS, name, names, rank
from tests.oracle.melds import colour, threes_are_natural


class Pickup(NamedTuple):
    size: int  # Cards that leave the pile.
    melded: tuple  # The claimed card, and its fellow under `natural_and_pile`.
    others: tuple  # In the order of the pile.
    from_stock: int


def full_size(rules, pile):
    return len(pile) if rules.pickup_size == "all" else rules.pickup_size


def is_full(rules, view, depth):
    """Whether this depth brings the same cards as the full pickup."""
    size, held = full_size(rules, view.pile), len(view.pile)
    if depth in (None, size):
        return True
    nothing_to_fill = rules.short_pile == "fill" and view.stock_size <= rules.pickup_draws
    return depth == held < size and (rules.short_pile == "take" or nothing_to_fill)


def is_smaller(rules, depth):
    is_below = depth >= 1 and (rules.pickup_size == "all" or depth < rules.pickup_size)
    return is_below and (rules.smaller_pickups == "any" or depth in rules.smaller_pickups)


def pickup(rules, view, move):
    pile, full = view.pile, is_full(rules, view, move.depth)
    size = full_size(rules, pile) if full else move.depth
    others = list(pile[-size:])
    melded = [others.pop(0 if rules.pickup_card == "deepest" else -1)]
    fellows = [i for i, card in enumerate(others) if card.rank == melded[0].rank]
    fellows = [i for i in fellows if not is_laid(rules, name(others[i]))]
    if len(move.cards) == 1 and fellows:
        melded.append(others.pop(fellows[-1]))
    fill = max(0, size - len(pile)) if full and rules.short_pile == "fill" else 0
    from_stock = min(fill + rules.pickup_draws, view.stock_size)
    return Pickup(min(size, len(pile)), tuple(melded), tuple(others), from_stock)


def draw_refusal(rules, view):
    """Why the top discard cannot be one of the cards drawn."""
    if not rules.draw_from_pile:
        return "pickup_not_allowed"
    if not view.pile or name(view.pile[-1]) in THREES:
        return "pile_blocked"
    return "stock_too_short" if view.stock_size < rules.draw_count - 1 else None


def take_refusal(rules, view, turn, move):
    """Why the pile cannot be taken so, short of the rules that every meld obeys."""
    if rules.pickup_size == 0:
        return "pickup_not_allowed"
    pile, full = view.pile, is_full(rules, view, move.depth)
    if not pile or is_blocking_three(rules, name(pile[-1])):
        return "pile_blocked"
    if not full and not is_smaller(rules, move.depth):
        is_blocked = rules.pickup_card == "top" and blocks(rules, name(pile[-1]))
        return "pile_blocked" if is_blocked else "pickup_depth"
    taken = pickup(rules, view, move)
    if blocks(rules, name(taken.melded[0])):
        return "pile_blocked"
    needed = full_size(rules, pile) * (rules.short_pile == "refuse") if full else move.depth
    if len(pile) < needed:
        return "pile_too_short"
    if rules.pickup_to_open == "never" and not turn.opened:
        return "pickup_before_opening"
    if not claims(rules, pile, turn, move, taken):
        return "pickup_claim"
    if move.meld is not None and not 0 <= move.meld < len(turn.melds):
        return "no_such_meld"
    where = target(rules, turn.melds, move.meld, names(move.cards + taken.melded))
    return None if where in rules.pickup_onto else "pickup_target"


def is_laid(rules, card):
    return card == "red three" and rules.red_threes == "laid"


def is_blocking_three(rules, card):
    return card in THREES and (not rules.pickup_threes or is_laid(rules, card))


def blocks(rules, card):
    takes_wilds = rules.pickup_wilds or {"wild_to_meld", "wild_with_pair"} & set(rules.pickup_with)
    return is_blocking_three(rules, card) or (card in WILDS and not takes_wilds)


def is_frozen(rules, pile, turn, claimed):
    """By anything but the claimed card."""
    cards = list(names(pile))
    cards.remove(claimed)
    holds = {
        "wild": any(card in WILDS for card in cards),
        "red_three": "red three" in cards,
        "unopened": not turn.opened,
    }
    return rules.pickup_freeze and any(holds[cause] for cause in rules.freeze_causes)


def claims(rules, pile, turn, move, taken):
    claimed, cards = name(taken.melded[0]), names(move.cards)
    frozen = is_frozen(rules, pile, turn, claimed)
    wilds = [card for card in cards if card in WILDS]
    joins_alone = not cards and move.meld is not None
    if claimed not in WILDS:
        matching = sum(rank(card) == rank(claimed) for card in cards)
        holds = {
            "natural_pair": len(cards) == matching == 2,
            "natural_and_wild": len(cards) == 2 and matching == len(wilds) == 1,
            "existing_meld": joins_alone,
            "natural_and_pile": len(cards) == matching == 1 and len(taken.melded) == 2,
        }
        return any(holds.get(way) for way in (["natural_pair"] if frozen else rules.pickup_with))

    onto_naturals = move.meld in [i for i, meld in enumerate(turn.melds) if meld.rank != "wild"]
    if rules.pickup_wilds and cards == (claimed, claimed) and not onto_naturals:
        return True
    is_pair = len(cards) == 2 and not wilds and rank(cards[0]) == rank(cards[1])
    is_natural_pair = is_pair and (cards[0] not in THREES or threes_are_natural(rules))
    holds = {
        "mixed_wilds": len(cards) == len(wilds) == 2 and not onto_naturals,
        "wild_to_meld": joins_alone and not frozen,
        "wild_with_pair": is_natural_pair and not frozen,
    }
    return any(holds.get(way) for way in rules.pickup_with)


def target(rules, melds, index, cards):
    if index is None:
        return "new_meld"
    if colour(rules, melds[index]):
        return "book"
    return "closing_meld" if colour(rules, melds[index].plus(cards)) else "open_meld"
