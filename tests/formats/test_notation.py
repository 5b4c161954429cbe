import pytest

import handfoot as hf
from handfoot import Add, Answer, Ask, Deal, Discard, Draw, Lay, Take
from tests.engine.situations import opened

MELDS = ("KH KS KD", "9H 9S 2H", "5H 5S 5D 5C 5H 5S 5D", "5C 5S 5H")
VIEW = hf.view(opened("KC KH QH QS QD 9D 5D 4H 3H 3S 2C JK", *MELDS), 0)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("draw", Draw()),
        ("take 9H 9S", Take("9H 9S")),
        ("take 9H 9S to #2", Take("9H 9S", 2)),
        ("take to #2", Take(meld=2)),
        ("take", Take()),
        ("lay KH KS 2C", Lay("KH KS 2C")),
        ("add 2C to #0", Add("2C", 0)),
        ("add 2C to #-1", Add("2C", -1)),
        ("discard 3H", Discard("3H")),
        ("ask", Ask()),
        ("yes", Answer(True)),
        ("no", Answer(False)),
        ("deal", Deal()),
    ],
)
def test_str_is_the_inverse(text, move):
    assert hf.parse_move(text) == move
    assert str(move) == text


def test_case_symbols_commas_and_spaces_do_not_matter():
    assert hf.parse_move("  ADD t♥, Joker  TO # 3\n") == Add("10H JK", 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with one of"),
        ("dscard 3H", "Did you mean 'discard'"),
        ("meld KH KS KD", "Did you mean 'lay'"),
        ("draw; ask", "one move at a time"),
        ("lay KH KS KD\ndiscard 3H", "one move at a time"),
        ("discard king", "needs a suit"),
        ("draw 2", "Nothing may follow"),
        ("discard", "exactly one card"),
        ("discard 3H 4H", "exactly one card"),
        ("lay k k 2", "needs a suit"),
        ("add KH", "by its number"),
        ("add KH to", "by its number"),
        ("add KH to k", "by its number"),
        ("add KH to #" + "9" * 5000, "by its number"),
    ],
    ids=lambda text: text[:20],
)
def test_without_a_view_the_notation_is_exact(text, cause):
    with pytest.raises(hf.ParseError, match=cause):
        hf.parse_move(text)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("lay q q 2", "lay QD QH 2C"),
        ("lay q qd q", "lay QD QH QS"),
        ("add 2 to k", "add 2C to #0"),
        ("add jk to kings", "add JK to #0"),
        ("add joker to the kings", "add JK to #0"),
        ("lay queen queen two", "lay QD QH 2C"),
        ("add kh", "add KH to #0"),
        ("add 9 2", "add 9D 2C to #1"),
        ("add 5", "add 5D to #3"),
        ("add 2 to #1", "add 2C to #1"),
        ("discard 4", "discard 4H"),
        ("discard red three", "discard 3H"),
        ("discard 3b", "discard 3S"),
        ("discard AH", "discard AH"),
    ],
)
def test_a_view_resolves_what_people_type(text, move):
    assert str(hf.parse_move(text, VIEW)) == move


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("add 2", "could mean 'add 2C to #0' or 'add 2C to #3'"),
        ("discard 3", "could be 3H or 3S"),
        ("discard a", "enough aces"),
        ("lay k k k", "enough kings"),
        ("add q", "no meld of queens"),
        ("add 2 to cups", "'cups' is not a rank"),
    ],
)
def test_it_never_guesses(text, cause):
    with pytest.raises(hf.ParseError, match=cause):
        hf.parse_move(text, VIEW)


@pytest.mark.parametrize(
    ("seat", "text", "reason", "portuguese"),
    [
        (0, "lay a a a", "cards_not_held", "Você não tem ases suficientes para isso."),
        (0, "discard red 3", "cards_not_held", "Você não tem 3D 3H."),
        (0, "add 4", "no_such_meld", "Sua equipe não tem combinação de quatros. Baixe uma nova."),
        (
            0,
            "take a a",
            "wrong_phase",
            "Você já comprou. Agora baixe, se quiser, e depois descarte.",
        ),
        (None, "lay a a a", "not_your_turn", "Não é a sua vez."),
    ],
)
def test_shorthand_that_the_rules_refuse_carries_its_refusal(seat, text, reason, portuguese):
    with pytest.raises(hf.ParseError) as error:
        hf.parse_move(text, hf.view(opened("3S 4H"), seat))
    violation = error.value.violation
    assert (violation.reason, hf.explain(violation, "pt")) == (reason, portuguese)
    assert str(error.value) == violation.message


def test_a_pickup_goes_where_it_can():
    def facing(pile, **rules):
        rules = {"pickup_size": 7, **rules}
        return hf.view(opened("9H 9S 5C 5C 4H", pile=pile, phase="draw", rules=rules), 0)

    assert hf.parse_move("take", facing("9D")) == Take("9H 9S")
    for with_the_top in ("take 9D", "take 9", "take 9 9 9", "take 9H 9D 9S", "take 9 9 9D"):
        assert hf.parse_move(with_the_top, facing("9D")) == Take("9H 9S")
    assert hf.parse_move("take 5 5", facing("5H")) == Take("5C 5C", 0)
    with pytest.raises(hf.ParseError, match="'take 5C 5C' or 'take 5C 5C to #0'"):
        hf.parse_move("take 5 5", facing("5H", second_meld="any_time"))
