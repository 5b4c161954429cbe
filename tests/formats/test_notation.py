import re

import pytest

import handfoot as hf
from handfoot import Add, Answer, Ask, Deal, Discard, Draw, Lay, Take
from handfoot._formats.typed.vocabulary import as_typed
from handfoot._language.catalogue import translator
from tests.engine.situations import in_foot, opened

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
        ("draw pile", Draw(from_pile=True)),
        ("take 9H 9S to #2 depth 3", Take("9H 9S", 2, 3)),
        ("take 9H depth 0", Take("9H", depth=0)),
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
        ("meld KH KS KD", "Write 'lay' to start a meld"),
        ("draw; ask", "one move at a time"),
        ("lay KH KS KD\ndiscard 3H", "one move at a time"),
        ("discard king", "needs a suit"),
        ("draw 2", "Nothing may follow"),
        ("draw pile 2", "Nothing may follow"),
        ("take 9H 9S depth", "how many cards"),
        ("take 9H 9S depth 2 depth 3", "how many cards"),
        ("take depth " + "9" * 5000, "how many cards"),
        ("lay 9H 9S depth 3", "'depth' is not a card"),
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
        ("discard 3", "'discard 3H' or 'discard 3S'"),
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


def facing(pile, hand="9H 9S 5C 5C 4H", **rules):
    rules = {"pickup_size": 7, **rules}
    return hf.view(opened(hand, pile=pile, phase="draw", rules=rules), 0)


def test_a_pickup_goes_where_it_can():
    assert hf.parse_move("take", facing("9D")) == Take("9H 9S")
    for with_the_top in ("take 9D", "take 9", "take 9 9 9", "take 9H 9D 9S", "take 9 9 9D"):
        assert hf.parse_move(with_the_top, facing("9D")) == Take("9H 9S")
    assert hf.parse_move("take 5 5", facing("5H")) == Take("5C 5C", 0)
    with pytest.raises(hf.ParseError, match="'take 5C 5C' or 'take 5C 5C to #0'"):
        hf.parse_move("take 5 5", facing("5H", second_meld="any_time"))


FROM_PILE = facing("9C 9D", pickup_with=["natural_pair", "natural_and_pile"])
DIGGING = facing("3S 9C 5H 4D", pickup_card="deepest", smaller_pickups="any")
WILD_ON_TOP = facing("JK", pickup_with=["wild_to_meld", "wild_with_pair"])
SMALLER = facing("4C 4D 9D", smaller_pickups=[1])


@pytest.mark.parametrize(
    ("seen", "text", "move"),
    [
        (FROM_PILE, "take 9", "take 9H"),
        (FROM_PILE, "take 9S", "take 9S"),
        (FROM_PILE, "take 9 9", "take 9H 9S"),
        (facing("9D", pickup_with=["natural_pair", "natural_and_pile"]), "take 9", "take 9H 9S"),
        (facing("9C 9D", "9D 4H 5H", pickup_with=["natural_and_pile"]), "take 9D", "take 9D"),
        (DIGGING, "take 9 9", "take 9H 9S depth 3"),
        (DIGGING, "take 5 5 5 to fives", "take 5C 5C to #0 depth 2"),
        (DIGGING, "take depth 2", "take 5C 5C to #0 depth 2"),
        (WILD_ON_TOP, "take joker to 5", "take to #0"),
        (WILD_ON_TOP, "take 9 9 jk", "take 9H 9S"),
        (SMALLER, "take the pile", "take 9H 9S"),
        (SMALLER, "take 9 9 depth 1", "take 9H 9S depth 1"),
        (SMALLER, "take 9 9 depth 2", "take 9H 9S depth 2"),
        (SMALLER, "draw from the pile", "draw pile"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_shorthand_for_every_kind_of_pickup(seen, text, move):
    assert str(hf.parse_move(text, seen)) == move


@pytest.mark.parametrize("seen", [FROM_PILE, DIGGING, WILD_ON_TOP, SMALLER, VIEW])
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_a_view_does_not_change_what_exact_text_means(seen, lang):
    moves = list(hf.legal_moves(seen))
    assert len(moves) > 2
    assert [hf.parse_move(str(move), seen, lang) for move in moves] == moves
    assert [hf.parse_move(as_typed(translator(lang), move), seen, lang) for move in moves] == moves


def test_pickups_of_several_depths_are_named():
    with pytest.raises(hf.ParseError, match="'take 5C 5C to #0 depth 2' or 'take 9H 9S depth 3'"):
        hf.parse_move("take", DIGGING)


def test_threes_to_meld_need_a_colour_only_if_there_is_a_choice():
    def holding(hand, meld_threes):
        return opened(f"{hand} 4H KH", rules={"meld_threes": meld_threes})

    assert hf.parse_move("lay 3 3 3", holding("3H 3S 3C", "always")) == Lay("3H 3S 3C")
    assert hf.parse_move("lay 3r 3b 3", holding("3H 3S 3C", "always")) == Lay("3H 3S 3C")
    going_out = in_foot("3H 3S 3S 3C", rules={"meld_threes": "going_out"}, permission=True)
    assert hf.parse_move("lay 3 3 3", going_out) == Lay("3S 3S 3C")
    with pytest.raises(hf.ParseError, match="'lay 3C 3S 3S' or 'lay 3C 3H 3S'"):
        hf.parse_move("lay 3 3 3", holding("3H 3S 3S 3C", "always"))


def test_the_table_is_a_view_or_a_state():
    state = opened("KH 4H", turn=0)
    for at in (state, hf.view(state, 0)):
        assert hf.parse_move("discard k", at=at) == Discard("KH")
    with pytest.raises(TypeError, match="at must be a View"):
        hf.parse_move("draw", "pt")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("COMPRAR", "draw"),
        ("comprar do lixo", "draw pile"),
        ("pegar 9D KH para #2 profundidade 3", "take 9D KH to #2 depth 3"),
        ("baixar dama dama dois", "lay QD QH 2C"),
        ("acrescentar 2 aos reis", "add 2C to #0"),
        ("acrescentar o joker no #1", "add JK to #1"),
        ("adicionar rei de copas a #0", "add KH to #0"),
        ("acrescentar AS a #0", "add AS to #0"),
        ("descartar três vermelho", "discard 3H"),
        ("descartar tres preto", "discard 3S"),
        ("descartar red three", "discard 3H"),
        ("descartar ás de ouros", "discard AD"),
        ("descartar a\u0301s de ouros", "discard AD"),
        ("pedir", "ask"),
        ("sim", "yes"),
        ("nao", "no"),
        ("no", "no"),
        ("distribuir", "deal"),
        ("add 2 to kings", "add 2C to #0"),
    ],
)
def test_portuguese(text, move):
    assert str(hf.parse_move(text, VIEW, lang="pt")) == move


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "começa com uma destas palavras: comprar, pegar, baixar"),
        ("descatar 4", "Você quis dizer 'descartar'?"),
        ("comprar descartar 4", "uma jogada de cada vez"),
        ("sim senhor", "Nada pode vir depois de 'sim', mas veio 'senhor'."),
        ("baixar bola", "'bola' não é uma carta."),
        ("baixar k x2", "Escreva cada carta"),
        ("baixar a a a", "Você não tem ases suficientes"),
        ("descartar 3", "'descartar 3H' ou 'descartar 3S'"),
        ("acrescentar 2", "'acrescentar 2C para #0' ou 'acrescentar 2C para #3'"),
    ],
)
def test_errors_in_portuguese(text, error):
    with pytest.raises(hf.ParseError, match=re.escape(error)):
        hf.parse_move(text, VIEW, lang="pt")


def test_portuguese_is_read_only_when_asked_for():
    with pytest.raises(hf.ParseError, match="is not a move"):
        hf.parse_move("comprar")
