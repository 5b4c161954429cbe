"""`arrange` finds an order for a whole turn whenever there is one."""

from collections import Counter
from contextlib import suppress
from itertools import permutations

import handfoot as hf
from tests.oracle.cards import names, value
from tests.properties.exploring import explore, explore_custom_rules, missing
from tests.properties.hidden import twin
from tests.properties.situations import keen_move, on_a_yes


def legal_turn(state, rng):
    """Some moves that `apply_all` accepts: as far as a new card, the turn's end, or a whim."""
    moves = []
    while (move := keen_move(state, rng)) != hf.Ask():
        moves.append(move)
        if not hf.can_undo(state, move) or rng.random() < 0.1:
            break
        state = hf.apply(state, move)
    return moves


def laid_out(state, moves, rng):
    """The arguments of `arrange` for these moves: one group for each meld, in any order."""
    old = len(state.teams[state.rules.team_of(state.turn)].melds)
    groups, discard = [[] for _ in range(old)], None
    for move in moves:
        match move:
            case hf.Lay():
                groups.append(list(move.cards))
            case hf.Add():
                groups[move.meld] += move.cards
            case hf.Discard():
                discard = move.card
    lay = [rng.sample(cards, len(cards)) for cards in groups[old:]]
    add = [(index, cards) for index, cards in enumerate(groups[:old]) if cards]
    lay, add = rng.sample(lay, len(lay)), rng.sample(add, len(add))
    return {"lay": lay, "add": dict(add), "discard": discard}


def unordered(layout):
    added = {index: sorted(cards) for index, cards in layout["add"].items()}
    return sorted(map(sorted, layout["lay"])), added, layout["discard"]


def is_legal(state, moves):
    with suppress(hf.IllegalMoveError):
        hf.apply_all(state, moves)
        return True
    return False


def arranged(state, layout, rng):
    """The arrangement, which is sound, and the same whatever the hidden cards are."""
    found = hf.arrange(state, **layout)
    assert hf.arrange(hf.view(state, state.turn), **layout) == found
    assert hf.arrange(twin(state, state.turn, rng), **layout) == found
    assert (found.moves is None) == bool(found.problems), (layout, found)
    if found.moves is not None:
        assert found.needs_permission != is_legal(state, found.moves), (layout, found)
        assert is_legal(on_a_yes(state) if found.needs_permission else state, found.moves), found
        assert unordered(laid_out(state, found.moves, rng)) == unordered(layout), (layout, found)
        cards = names(card for group in (*layout["lay"], *layout["add"].values()) for card in group)
        assert found.points == sum(value(state.rules, card) for card in cards)
    return found


def regrouping_holds(state, rng):
    if state.phase != "play":
        return
    start = rng.choice([state, on_a_yes(state)])
    moves = legal_turn(start, rng)
    layout = laid_out(state, moves, rng)
    found = arranged(state, layout, rng)
    assert found.moves is not None, (moves, found)
    assert not (found.needs_permission and is_legal(state, moves)), (moves, found)
    yield f"{min(len(layout['lay']) + len(layout['add']), 3)} groups"
    yield from ["needs permission"] * found.needs_permission
    groups = len(layout["lay"]) + len(layout["add"]) + bool(layout["discard"])
    yield from ["a group split"] * (len(found.moves) > groups and not state.claimed)
    cards = Counter(card for move in moves for card in getattr(move, "cards", ()))
    yield from ["waiting cards melded"] * bool(cards - Counter(state.players[state.turn].hand))


def disturbed(state, layout, rng):
    """The layout with a card moved between its groups, the rest of the hand and a new group."""
    lay, add = [list(cards) for cards in layout["lay"]], dict(layout["add"])
    used = Counter(card for group in (*lay, *add.values()) for card in group)
    spare = list((Counter(state.players[state.turn].hand + state.claimed) - used).elements())
    if melds := state.teams[state.rules.team_of(state.turn)].melds:
        add.setdefault(rng.randrange(len(melds)), [])
    groups = [*lay, *add.values(), spare]
    source = rng.choice([group for group in groups if group])
    rng.choice(groups).append(source.pop(rng.randrange(len(source))))
    return {
        "lay": [cards for cards in lay if cards],
        "add": {index: cards for index, cards in add.items() if cards},
        "discard": rng.choice([None, *spare]),
    }


def brute_force_holds(state, rng):
    if state.phase != "play":
        return
    layout = disturbed(state, laid_out(state, legal_turn(on_a_yes(state), rng), rng), rng)
    melding = [*map(hf.Lay, layout["lay"]), *(hf.Add(c, i) for i, c in layout["add"].items())]
    last = [hf.Discard(layout["discard"])] if layout["discard"] else []
    if len(melding) > 4:
        return
    orders = [[*order, *last] for order in permutations(melding)]
    now, after_a_yes = ([is_legal(s, order) for order in orders] for s in (state, on_a_yes(state)))
    found = arranged(state, layout, rng)
    if any(now + after_a_yes):
        assert found.moves is not None, (layout, found)
        assert not (found.needs_permission and any(now)), (layout, found)
        yield "any order" if all(after_a_yes) else "some orders"
    elif found.moves is None:
        yield from (f"{kind} at fault" for kind, _ in found.problems)
        yield from (violation.reason for violation in found.problems.values())


def test_a_legal_turn_that_is_regrouped_and_shuffled_is_put_in_order():
    seen = explore(regrouping_holds, 1200)
    assert not missing(seen, "1 groups", "3 groups", "needs permission", "waiting cards melded")
    explore_custom_rules(regrouping_holds, 200, "2 groups", "needs permission", "a group split")


def test_an_order_is_found_whenever_trying_them_all_finds_one():
    seen = explore(brute_force_holds, 1200)
    assert not missing(seen, "any order", "some orders")
    assert not missing(seen, *(f"{kind} at fault" for kind in ("lay", "add", "discard", "turn")))
    explore_custom_rules(brute_force_holds, 200, "any order", "some orders", "custom_rule")
