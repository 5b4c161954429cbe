"""A check that a seat was sent no card that it could not see."""

import json
import re
from collections import Counter

CARD = re.compile(r"\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b")
LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def in_sight(state, seat):
    """The cards that a seat can see, place by place, worked out without `view`."""
    everyone = [card for player in state.players for card in player.hand + player.foot]
    everyone += [card for player in state.players for packet in player.packets for card in packet]
    places = [
        state.players[seat].hand,
        state.pile,
        state.claimed,
        [card for team in state.teams for meld in team.melds for card in meld.cards],
        [card for team in state.teams for card in team.red_threes],
        everyone if state.phase in ("round_over", "game_over") else [],
    ]
    return [Counter(map(str, cards)) for cards in places]


def cards_in(data):
    return Counter(CARD.findall(json.dumps(data, ensure_ascii=False).translate(LETTERS)))


def assert_nothing_hidden(messages, seat, states):
    """Every card in a seat's messages is one that it could see, going by the true states.

    With four decks nearly every card has a twin in sight, so a screen is held to the exact count
    of each, and a line of the log to the cards that were seen to move.
    """
    sights = [in_sight(state, seat) for state in states]
    visible = Counter()
    for message in messages:
        if message["type"] != "screen":
            assert cards_in(message).keys() <= visible.keys(), message
            continue
        ply = message["view"]["ply"]
        assert not message["staged"] or states[ply].to_act == seat
        visible = sum(sights[ply], Counter())
        assert cards_in({**message, "log": [], "fresh": [], "offer": {}}) == visible, ply
        assert cards_in([message["fresh"], message["offer"]]).keys() <= visible.keys(), ply
        for entry in message["log"]:
            at = entry["ply"]
            assert at < ply, entry
            same_round = states[at].round == states[at + 1].round
            moved = Counter()
            for before, after in zip(sights[at], sights[at + 1], strict=True):
                moved += (before - after) + (after - before) if same_round else after
            assert cards_in(entry).keys() <= moved.keys(), entry
