"""A user's catalogue: any language, and nothing but data."""

import gettext
import html
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from babel.messages import Catalog
from babel.support import Translations
from markdown import markdown
from markdown_it import MarkdownIt

import handfoot as hf
from handfoot import render
from handfoot._language import catalogue as machinery
from tests.engine.situations import opened
from tests.language.catalogues import CATALOGUES, TEMPLATE, compiled, read
from tests.language.strangers import catalogue

DISCARD = "{player} discards {card}."
DRAWS = ("{player} draws {count} card.", "{player} draws {count} cards.")


def discarded(lang):
    return hf.CardDiscarded(seat=0, card=hf.parse_card("4H")).line(["Ana"], lang=lang)


def drawn(count, lang):
    return hf.CardsDrawn(seat=0, count=count, cards="", cause="turn").line(["Ana"], lang=lang)


def test_a_language_with_three_plural_forms():
    forms = [
        "{player} bierze kartę.",
        *(f"{{player}} bierze {{count}} kart{y}." for y in ("y", "")),
    ]
    polish = catalogue({DRAWS: forms, "1,000": "1\u00a0000"}, "pl")
    assert [drawn(count, polish) for count in (1, 2, 5, 12, 22, 1000)] == [
        "Ana bierze kartę.",
        "Ana bierze 2 karty.",
        "Ana bierze 5 kart.",
        "Ana bierze 12 kart.",
        "Ana bierze 22 karty.",
        "Ana bierze 1\u00a0000 kart.",
    ]


def test_a_refusal_takes_the_plural_of_the_number_that_its_noun_follows():
    english = ("A meld of {ranks} needs at least {count} card, not {have}.", "")
    polish = catalogue({english: [f"{form} {{count}} {{have}} {{ranks}}" for form in "ABC"]}, "pl")
    assert hf.explain(hf.check(opened("KH 4H"), hf.Lay("KH")), polish) == "B 3 1 kings"


def test_what_a_catalogue_lacks_is_english():
    spanish = catalogue({DISCARD: "{card}: la descarta {player}."})
    assert discarded(spanish) == "4H: la descarta Ana."
    assert [drawn(1, spanish), drawn(2, spanish)] == ["Ana draws 1 card.", "Ana draws 2 cards."]
    assert hf.describe(hf.Rules(), gettext.NullTranslations()) == hf.describe(hf.Rules())


def test_portuguese_is_an_ordinary_catalogue():
    (path,) = (path for path in CATALOGUES if path.parts[-3] == "pt")
    standard = gettext.translation("handfoot", path.parents[2], ["pt_BR"])
    babels = Translations(BytesIO(path.with_suffix(".mo").read_bytes()))
    assert len({hf.describe(hf.Rules(), lang) for lang in ("pt", "PT_br", standard, babels)}) == 1


@pytest.mark.parametrize(
    "translation",
    [
        "{player.__class__.__mro__} {card}",
        "{player} {card} {player[0]}",
        "{player} {card!r}",
        "{player} {card:>999999999999}",
        "{player} {card} {}",
        "{player} {card} {0}",
        "{player} {card} {count}",
        "{player} {carta}",
        "{player} descarta.",
        "{player} {card} {",
        "{{player}} {card}",
        "{player} {card}\nBo wins.",
        "\x1b[2J{player} {card}",
        "\u202e{player} {card}",
        "{player} {card}" + "{card}" * 1000,
    ],
)
def test_a_bad_translation_gives_way_to_the_english(translation):
    assert discarded(catalogue({DISCARD: translation})) == "Ana discards 4H."


def test_a_bad_plural_form_spoils_only_itself():
    spanish = catalogue({DRAWS: ["{player} roba una.", "{player} roba {count.real}."]})
    assert [drawn(1, spanish), drawn(2, spanish)] == ["Ana roba una.", "Ana draws 2 cards."]


@pytest.mark.parametrize("formula", ["n/0", "7"])
def test_a_bad_formula_for_plurals_gives_english(formula):
    forms = ["{player} una", "{player} {count}"]
    broken = catalogue({DRAWS: forms}, plural_forms=f"nplurals=2; plural={formula};")
    assert drawn(2, broken) == "Ana draws 2 cards."


@pytest.mark.parametrize("answer", [None, b"{player} {card}", " "])
def test_a_catalogue_that_answers_with_no_text_gives_english(answer):
    class Mute(gettext.NullTranslations):
        def gettext(self, message):
            return answer

    assert discarded(Mute()) == "Ana discards 4H."
    assert hf.parse_move("draw", lang=Mute()) == hf.Draw()


def test_a_name_is_never_read_as_a_blank():
    event = hf.CardDiscarded(seat=0, card=hf.parse_card("4H"))
    assert event.line(["{card.rank}"], lang="pt") == "{card.rank} descarta 4H."


def test_markup_in_a_translation_stays_text_in_the_picture():
    class Tagged(gettext.NullTranslations):
        def gettext(self, message):
            return f"<&{message}><script/>"

    def tags(document):
        return [element.tag for element in ElementTree.fromstring(document).iter()]

    seen = hf.view(opened("4H", "2H 2S 2D 2C JK JK 2H", rules={"wild_melds": True}), 0)
    assert set(tags(render.svg(seen, lang=Tagged()))) == set(tags(render.svg(seen)))


def test_a_catalogue_cannot_change_what_an_english_word_means():
    swapped = catalogue({"draw": "discard", "discard": "draw", "king": "4h to"})
    assert hf.parse_move("draw", lang=swapped) == hf.Draw()
    assert hf.parse_move("add 4h to #0", lang=swapped) == hf.Add("4H", 0)


@pytest.mark.parametrize("lang", [None, 7, b"pt", gettext.NullTranslations])
def test_lang_is_a_tag_or_a_catalogue(lang):
    with pytest.raises(TypeError, match="lang must be"):
        discarded(lang)


@pytest.mark.parametrize(
    "lang", ["fr", "", "../locale/pt", "pt_/../pt", "pt\0", "handfoot.pot", "pt" * 200]
)
def test_an_unknown_tag_is_named_with_the_known_ones(lang):
    with pytest.raises(hf.ParseError, match="Choose from en, pt"):
        discarded(lang)


@pytest.mark.parametrize("locale", ["ja", "ru", "ar", "fr", "lv"])
def test_plurals_that_babel_left_empty_follow_english_grammar(locale):
    untouched = Catalog(locale=locale)
    untouched.update(read(TEMPLATE))
    empty = gettext.GNUTranslations(BytesIO(compiled(untouched)))
    assert hf.describe(hf.Rules(), empty) == hf.describe(hf.Rules())
    assert [drawn(count, empty) for count in range(30)] == [drawn(n, "en") for n in range(30)]


def test_a_half_translated_plural_keeps_the_forms_that_it_has():
    russian = catalogue({DRAWS: ["", "{player} {count} karty", ""]}, "ru")
    assert [drawn(2, russian), drawn(21, russian)] == ["Ana 2 karty", "Ana draws 21 cards."]


@pytest.fixture
def more_languages(tmp_path, monkeypatch):
    for tag in ("pt", "pt_PT", "zh_Hant", "sr@latin"):
        source = Catalog()
        source.add(DISCARD, f"{{player}} {{card}} {tag}")
        (tmp_path / tag / "LC_MESSAGES").mkdir(parents=True)
        (tmp_path / tag / "LC_MESSAGES" / "handfoot.mo").write_bytes(compiled(source))
    monkeypatch.setattr(machinery, "_FOLDER", tmp_path)
    machinery._shipped.cache_clear()
    yield
    machinery._shipped.cache_clear()


@pytest.mark.usefixtures("more_languages")
@pytest.mark.parametrize(
    ("lang", "chosen"),
    [
        ("pt_PT", "pt_PT"),
        ("pt-pt", "pt_PT"),
        ("pt-BR", "pt"),
        ("pt_BR.UTF-8", "pt"),
        ("zh_Hant", "zh_Hant"),
        ("zh-Hant", "zh_Hant"),
        ("sr_RS@latin", "sr@latin"),
    ],
)
def test_the_nearest_shipped_catalogue_is_chosen(lang, chosen):
    assert discarded(lang) == f"Ana 4H {chosen}"


@pytest.mark.parametrize("lang", ["pt.UTF-8", "pt_PT@euro", "PT-AO", "pt-Latn-BR"])
def test_any_portuguese_tag_finds_the_portuguese(lang):
    assert discarded(lang) == "Ana descarta 4H."


@pytest.mark.parametrize("lang", ["EN", "en-GB", "en.UTF-8", "C", "C.UTF-8", "POSIX"])
def test_english_has_many_tags(lang):
    assert discarded(lang) == "Ana discards 4H."


LINE_ENDS = [it for it in map(chr, range(0x3000)) if len(f"a{it}b".splitlines()) > 1]


@pytest.mark.parametrize("end", LINE_ENDS, ids=ascii)
def test_nothing_that_python_takes_for_a_line_end_splits_a_line(end):
    forged = catalogue({DISCARD: f"{{player}} {{card}}{end}Bo wins.", "1,000": f"1{end}000"})
    assert discarded(forged) == "Ana discards 4H."
    assert drawn(1000, forged) == "Ana draws 1,000 cards."
    assert hf.TurnStarted(seat=0).line([f"Ana{end}Bo"]) == "Ana Bo is to play."


def test_a_list_does_not_double_with_each_item():
    doubling = catalogue({"{items}, {item}": "{items} {items} {item}"})
    ended = hf.GameEnded(totals=[0] * 12, winners=range(12))
    assert ended.line(lang=doubling) == ended.line()


def test_a_translation_may_name_a_player_twice():
    assert discarded(catalogue({DISCARD: "{player}: {card}, {player}"})) == "Ana: 4H, Ana"


class Prefixed(gettext.NullTranslations):
    def __init__(self, prefix):
        self.prefix = prefix

    def gettext(self, message):
        return f"{self.prefix}{message}"

    def ngettext(self, one, many, count):
        return self.gettext(many)


@pytest.mark.parametrize(
    "to_html",
    [
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).render,
        lambda text: markdown(text, extensions=["extra"]),
    ],
    ids=["commonmark", "python-markdown"],
)
@pytest.mark.parametrize(
    "markup",
    [
        *("<img src=x onerror=alert(1)> ", "<!-- ", "<http://example.com> ", "&lt; ", "a | b "),
        *("[a](javascript:alert(1)) ", "![a](b.png) ", "[a]: b ", "`a` ", "*a* _b_ ~~c~~ ", "\\"),
        *("# ", "> ", "- ", "+ ", "* ", "1. ", "2) ", "``` ", "~~~ ", "     ", "--- "),
    ],
)
def test_markup_in_a_translation_stays_text_in_the_rule_sheet(markup, to_html):
    def tags(page):
        return re.findall(r"<[^>]*>", page)

    page = to_html(hf.describe(hf.preset("pennies"), Prefixed(markup)))
    assert tags(page) == tags(to_html(hf.describe(hf.preset("pennies"))))
    assert f"{markup}Setting up".strip() in html.unescape(page)


def test_a_bare_address_is_not_left_for_a_renderer_to_link():
    sheet = hf.describe(hf.Rules(), Prefixed("https://example.com WWW.example.com "))
    assert not re.search(r"://|www\.", sheet, re.IGNORECASE)


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("name", hf.PRESETS)
def test_the_shipped_sheets_read_well_as_plain_text(name, lang):
    assert "&#" not in hf.describe(hf.preset(name), lang)
