"""The facts that a refusal must carry."""

import handfoot as hf
from tests.oracle.books import book_count, missing_books
from tests.oracle.cards import name
from tests.oracle.packets import books_awaited, ways_so_far
from tests.oracle.pile import full_size, pickup
from tests.properties.custom_rules import NAMES


def books_in(facts):
    """The books that some `Facts` or `Needs` say are missing."""
    colours = facts.red_books, facts.black_books, facts.wild_books
    return (*(count or 0 for count in colours), dict(facts.rank_books))


def check_facts(oracle, move, violation):
    rules, view, now, facts = oracle.rules, oracle.view, oracle.now, violation.facts
    match violation.reason, move:
        case "opening_out_of_reach", _:
            assert facts.needed == view.teams[view.turn % len(view.teams)].minimum
            assert facts.needed - facts.reachable == oracle.shortfall(move)
        case "opening_incomplete", _:
            assert facts.needed - facts.laid == now.to_open
        case "pickup_depth", _:
            assert (facts.count, facts.limit) == (move.depth, full_size(rules, view.pile))
        case "stock_too_short", _:
            assert (facts.count, facts.needed) == (view.stock_size, rules.draw_count - 1)
        case "pickup_claim" | "pickup_target", _:
            assert facts.cards == pickup(rules, view, move).melded[:1]
        case "books_missing", hf.Discard():
            assert books_in(facts) == missing_books(rules, now.melds)
        case "packet_locked", hf.Discard():
            is_own = ways_so_far(rules, len(now.packets))[-1] == "own_book"
            had = now.closed if is_own else book_count(rules, now.melds)
            assert (facts.count, facts.needed) == (had, books_awaited(rules, len(now.packets)))
        case "custom_rule", _:
            lines = {NAMES[type(rule)]: rule.line() for rule in oracle.objectors(move)}
            assert lines.get(facts.rule) == violation.message, f"{facts.rule} is not to blame"
        case "discard_banned", hf.Discard(card=card):
            goes_out = len(now.hand) == 1 and oracle.endings.may_go_out(now, oracle.terms)
            assert facts.cards == (card,)
            assert facts.ban in (oracle.endings.bans_on(now, name(card), goes_out) or ["playable"])
