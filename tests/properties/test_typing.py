"""Under generated rules, a legal move that is typed is read as that move."""

import attrs

import handfoot as hf
from examples.custom_rules import MostOpenMelds, NoMatchingDiscard, SecondWild
from handfoot._formats.typed.vocabulary import as_typed
from handfoot._language.catalogue import translator
from tests.properties.exploring import explore, missing
from tests.properties.listing import RED_THREES, hand_cards, up_to_suits


def some_legal_moves(state, rng):
    moves = hf.legal_moves(state)
    return moves if len(moves) <= 12 else rng.sample(moves, 12)


def test_the_notation_of_a_legal_move_is_read_as_itself():
    def holds(state, rng):
        for move in some_legal_moves(state, rng):
            text = str(move)
            assert hf.parse_move(text) == hf.parse_move(text.lower()) == move
            assert hf.parse_turn(rng.choice([text, text.lower()]), state) == (move,)
            assert hf.parse_move(as_typed(translator("pt"), move).lower(), state, "pt") == move
            yield type(move)
            yield getattr(move, "depth", None) and "depth"

    kinds = (hf.Draw, hf.Take, hf.Lay, hf.Add, hf.Discard, hf.Ask, hf.Answer)
    assert not missing(explore(holds, 200), *kinds, "depth")


def test_the_label_of_a_legal_move_is_read_as_that_move():
    def holds(state, rng):
        for listed in some_legal_moves(state, rng):
            hand = list(state.players[state.to_act].hand)
            rng.shuffle(hand)
            chosen = [  # A player may select other suits than those that are listed.
                hand.pop([it.rank for it in hand].index(card.rank)) for card in hand_cards(listed)
            ]
            for move in [listed, *hf.moves_with(state, chosen)[:2]]:
                for lang in ("en", "pt"):
                    label = hf.describe_move(move, state, lang=lang)
                    assert hf.parse_turn(label, state, lang) == (move,), label
                    assert hf.parse_move(f" {label.lower()} ", state, "pt") == move, label
                yield type(move)
                yield getattr(move, "depth", None) and "depth"
                yield label.endswith(")") and "numbered"

    kinds = (hf.Draw, hf.Take, hf.Lay, hf.Add, hf.Discard, hf.Ask, hf.Answer)
    assert not missing(explore(holds, 200), *kinds, "depth", "numbered")


def test_under_custom_rules_the_notation_is_read_as_itself_and_judged_by_them():
    custom = [MostOpenMelds(2), NoMatchingDiscard(), SecondWild()]

    def holds(state, rng):
        narrowed = attrs.evolve(state, rules=attrs.evolve(state.rules, custom=custom))
        for move in some_legal_moves(state, rng):
            why = hf.check(narrowed, move)
            try:
                read = hf.parse_turn(str(move), narrowed)
            except hf.ParseError as error:
                read = error.violation
            assert read == (move,) or (why and read.reason == why.reason), move
            yield why.facts.rule if why else "allowed"

    assert not missing(explore(holds, 100), "allowed", "most_open_melds")


def test_with_its_suits_left_out_it_is_read_as_itself_or_its_rivals_are_named():
    def rank(card):
        return f"3{'R' if card in RED_THREES else 'B'}" if card.rank == "3" else card.rank

    def holds(state, rng):
        for move in some_legal_moves(state, rng):
            if isinstance(move, hf.Lay | hf.Add):
                ranks = [rank(card) for card in hand_cards(move)]
                rng.shuffle(ranks)
                verb, *rest = str(move).split()
                text = " ".join([verb, *ranks, *rest[len(ranks) :]]).lower()
                try:
                    [read] = hf.parse_turn(text, state)
                except hf.ParseError as error:
                    named = str(error).startswith("That could mean")
                else:
                    named = up_to_suits(read) == up_to_suits(move)
                    yield "read"
                assert named, text

    assert not missing(explore(holds, 200), "read")
