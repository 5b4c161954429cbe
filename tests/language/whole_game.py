"""Everything that players are told in a game. It needs nothing but the installed package."""

from xml.etree import ElementTree

import attrs

import handfoot as hf
from handfoot import render
from handfoot.bots import HeuristicBot

TABLES = {
    "pagat": attrs.evolve(hf.preset("pagat"), rounds=2),
    "knee": attrs.evolve(hf.preset("hand_knee_foot"), rounds=1, last_turns=True),
    "pennies": attrs.evolve(hf.preset("pennies"), rounds=1, draw_from_pile=True),
    "alone": hf.Rules(
        players=3,
        decks=5,
        rounds=1,
        extra_packets=[3, 4],
        pickup_size=5,
        pickup_card="deepest",
        smaller_pickups="any",
        red_books_needed=1,
        black_books_needed=0,
        last_turns=True,
        by_round={"2": {"hand_size": 9}},
    ),
}
TRIED = [hf.Draw(True), hf.Take(), hf.Ask(), hf.Deal(), hf.Lay("KH KS"), hf.Add("2C", 0)]


def told(rules, lang):
    """The rule sheet, then the log, hints, refusals, pictures and scores of a game between bots."""
    yield hf.describe(rules, lang)
    yield from rules.team_names([], lang)
    state, bot = hf.new_game(rules, seed=5), HeuristicBot(1)
    while not state.is_over:
        seen = hf.view(state, state.to_act)
        move = bot.choose(seen)
        yield hf.describe_move(move, seen, lang=lang)
        yield from (event.line(lang=lang) for event in hf.events(state, move, viewer=0))
        if state.ply % 5 == 0:
            yield from _hints_and_refusals(seen, lang)
        state = hf.apply(state, move)
        if state.ply % 25 == 0 or state.round_is_over or state.out_seat is not None:
            yield render.text(hf.view(state, 0), lang=lang)
            yield from ElementTree.fromstring(render.svg(hf.view(state, 0), lang=lang)).itertext()
    yield hf.score(state).sheet(lang=lang)


def _hints_and_refusals(seen, lang):
    yield hf.needs(seen, seen.rules.team_of(seen.seat)).line(lang)
    for move in [*TRIED, *(hf.Lay(seen.hand[n : n + 3]) for n in range(0, len(seen.hand), 3))]:
        if violation := hf.check(seen, move):
            yield hf.explain(violation, lang)
