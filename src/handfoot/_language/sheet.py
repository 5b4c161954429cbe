"""A table's rules as a sheet for the fridge. It leaves out what has no effect at that table."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from handfoot._language.languages import Language, language
from handfoot._language.refusals import CATALOGUE
from handfoot._language.sheet_english import ENGLISH
from handfoot._language.sheet_portuguese import PORTUGUESE
from handfoot._model.cards import Rank, pack
from handfoot._model.rules import Rules, valid_rules
from handfoot._model.wording import listing

SHEET_TEXTS = {"en": ENGLISH, "pt": PORTUGUESE}


class _Phrases:
    """The sentences for one table, in one language.

    A text `one|many` follows `count`. Where everyone plays alone, `key.alone` replaces `key`.
    """

    def __init__(self, rules: Rules, lang: Language) -> None:
        self.texts = {**CATALOGUE[lang], **SHEET_TEXTS[lang]}
        self.partners = rules.players // rules.team_count - 1

    def __call__(self, key: str, count: int = 0, **parts: int | str) -> str:
        text = self.texts[key] if self.partners else self.texts.get(f"{key}.alone", self.texts[key])
        form = text.split("|")[0 if abs(count) == 1 else -1]
        words = {name: p if isinstance(p, str) else self.number(p) for name, p in parts.items()}
        return form.format(count=self.number(count), **words)

    def number(self, number: int, sign: str = "-") -> str:
        return f"{number:{sign if number else '-'},}".replace(",", self.texts["thousands"])

    def rank(self, rank: str) -> str:
        return self.texts["ranks"].split()[list(Rank).index(Rank(rank))]

    def listing(self, items: Iterable[str], conjunction: str) -> str:
        return listing(list(items), self(conjunction))

    def table(self, left: str, right: str, rows: Iterable[tuple[str, str]]) -> str:
        lines = [(self(left), self(right)), ("---", "---:"), *rows]
        return "\n".join(f"| {label} | {points} |" for label, points in lines)


def describe(rules: Rules, lang: str = "en") -> str:
    """The rules as a Markdown sheet for players, in English (`en`) or Portuguese (`pt`).

    Raises:
        ParseError: If the language is neither. A region, as in `pt-BR`, is ignored.
    """
    say = _Phrases(valid_rules(rules), language(lang))
    sections = {
        "setup": [_bullets(_setup(rules, say))],
        "turn": [_bullets(_turn(rules, say))],
        "pickup": [_bullets(_pickup(rules, say))],
        "melds": [_bullets(_melds(rules, say))],
        "opening": _opening(rules, say),
        "out": [_bullets(_going_out(rules, say))],
        "score": [say("score"), _card_values(rules, say), _bonuses(rules, say)],
        "end": [_bullets(_end(rules, say))],
    }
    blocks = [f"# {say('title')}"]
    for name, paragraphs in sections.items():
        blocks += [f"## {say(f'title.{name}')}", *paragraphs]
    return "\n\n".join(blocks) + "\n"


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {sentence}" for sentence in sentences)


def _setup(rules: Rules, say: _Phrases) -> Iterator[str]:
    yield say("players", players=rules.players, teams=rules.team_count, size=say.partners + 1)
    decks, each = rules.deck_count, rules.jokers_per_deck
    jokers = say("jokers", each) if each else ""
    yield say(
        "decks" if each else "decks.plain", decks, jokers=jokers, cards=len(pack(decks, each))
    )
    yield say("deal", hand=rules.hand_size, foot=rules.foot_size)
    yield say("upcard" if rules.upcard else "upcard.none")
    if rules.upcard and rules.upcard_rejects:
        rejects = (say(f"reject.{card}") for card in rules.upcard_rejects)
        yield say("upcard.rejects", cards=say.listing(rejects, "or"))
    yield say(f"first.{rules.first_player}")


def _turn(rules: Rules, say: _Phrases) -> Iterator[str]:
    yield say("turn.or_take" if rules.pickup_size else "turn", rules.draw_count)
    if rules.red_threes == "laid":
        yield say("red_threes.laid")
    yield say("foot")
    yield say("floating" if rules.floating else "keep")


def _pickup(rules: Rules, say: _Phrases) -> Iterator[str]:
    size = rules.pickup_size
    if not size:
        yield say("pickup.never")
        return
    yield say("pickup.all") if size == "all" else say("pickup", size)
    claims = f", {say('or')} ".join(say(f"pickup.{claim}") for claim in rules.pickup_with)
    yield say("pickup.claims", claims=claims)
    if rules.pickup_freeze and rules.pickup_with != ("natural_pair",):
        yield say("pickup.freeze")
    yield say("blocks.threes" if rules.pickup_wilds else "blocks.wilds")
    if rules.pickup_wilds:
        yield say("pickup.wilds" if rules.jokers_per_deck else "pickup.twos")
    if size not in (1, "all"):
        yield say(f"short.{rules.short_pile}", size=size)
    only_card = size == 1 and rules.pickup_to_open != "never"
    yield say("to_open.only_card" if only_card else f"to_open.{rules.pickup_to_open}")


def _melds(rules: Rules, say: _Phrases) -> Iterator[str]:
    yield say("meld")
    yield say("wilds.jokers" if rules.jokers_per_deck else "wilds.twos")
    limit = say("max_wilds", rules.max_wilds) if rules.max_wilds else ""
    yield f"{say(f'ratio.{rules.wild_ratio}')} {limit}".rstrip()
    yield say("wild_melds" if rules.wild_melds else "wild_melds.never")
    yield say("book.wild" if rules.wild_melds else "book", size=rules.book_size)
    yield say(f"add.{rules.add_to_book}")
    yield say(f"second.{rules.second_meld}")


def _opening(rules: Rules, say: _Phrases) -> list[str]:
    by_total = bool(rules.opening_thresholds)
    rows = list(_minimums_by_total(rules, say) if by_total else _minimums_by_round(rules, say))
    if len(rows) == 1:
        minimum = rules.minimum(1)
        return [say("opening.fixed", minimum) if minimum else say("opening.free")]
    heading = "column.total" if by_total else "column.round"
    return [say("opening"), say.table(heading, "column.minimum", rows)]


def _minimums_by_round(rules: Rules, say: _Phrases) -> Iterator[tuple[str, str]]:
    for minimum, run in groupby(range(1, rules.rounds + 1), rules.minimum):
        rounds = list(run)
        yield _span(rounds[0], rounds[-1], say), say.number(minimum)


def _minimums_by_total(rules: Rules, say: _Phrases) -> Iterator[tuple[str, str]]:
    steps = rules.opening_thresholds
    labels = [
        say("span.below", high=steps[0]),
        *(_span(low, high - 1, say) for low, high in pairwise(steps)),
        say("span.above", low=steps[-1]),
    ]
    return zip(labels, map(say.number, rules.opening_minimums), strict=True)


def _span(low: int, high: int, say: _Phrases) -> str:
    return say.number(low) if low == high else say("span", low=low, high=high)


def _going_out(rules: Rules, say: _Phrases) -> Iterator[str]:
    yield say(f"out.{rules.final_discard}")
    quotas = {
        "red_books": rules.red_books_needed,
        "black_books": rules.black_books_needed,
        "wild_books": rules.wild_books_needed,
    }
    books = [say(colour, count) for colour, count in quotas.items() if count]
    yield say("quota", books=say.listing(books, "and")) if books else say("quota.none")
    if rules.red_counts_as_black and rules.black_books_needed:
        yield say("quota.spare")
    if say.partners and rules.partner_foot != "ignored":
        yield say(f"partner.{rules.partner_foot}", say.partners)
    if say.partners:
        yield say(f"permission.{rules.permission}", say.partners)


def _card_values(rules: Rules, say: _Phrases) -> str:
    ranks: dict[int, list[str]] = {}
    for rank, points in rules.card_values.items():
        if rank != Rank.JOKER or rules.jokers_per_deck:
            ranks.setdefault(points, []).append(say("joker") if rank == Rank.JOKER else rank)
    rows = [(", ".join(ranks[points]), say.number(points)) for points in sorted(ranks)[::-1]]
    return say.table("column.card", "column.value", rows)


def _bonuses(rules: Rules, say: _Phrases) -> str:
    laid = rules.red_threes == "laid"
    rows = [(say("bonus.rank", ranks=say.rank(r)), n) for r, n in rules.rank_bonuses.items()]
    rows += [
        (say("bonus.other_red" if rows else "bonus.red"), rules.red_book_bonus),
        (say("bonus.black"), rules.black_book_bonus),
        *[(say("bonus.wild"), rules.wild_book_bonus)] * rules.wild_melds,
        (say("bonus.out"), rules.going_out_bonus),
        *[(say("bonus.laid"), rules.laid_red_three)] * laid,
        (say("left.red_in_foot" if laid else "left.red"), -rules.red_three_penalty),
        (say("left.black"), -rules.black_three_penalty),
    ]
    signed = [(label, say.number(points, "+")) for label, points in rows]
    return say.table("column.bonus", "column.points", signed)


def _end(rules: Rules, say: _Phrases) -> Iterator[str]:
    yield say("round.laid" if rules.red_threes == "laid" else "round")
    if rules.reshuffles:
        yield say("reshuffle", rules.reshuffles)
    yield say("rounds", rules.rounds)
    if rules.target_score is not None and rules.rounds > 1:
        yield say("target", rules.target_score)
    yield say("winner")
