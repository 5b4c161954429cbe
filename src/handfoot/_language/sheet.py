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
    put = _Phrases(valid_rules(rules), language(lang))
    sections = {
        "setup": [_bullets(_setup(rules, put))],
        "turn": [_bullets(_turn(rules, put))],
        "pickup": [_bullets(_pickup(rules, put))],
        "melds": [_bullets(_melds(rules, put))],
        "opening": _opening(rules, put),
        "out": [_bullets(_going_out(rules, put))],
        "score": [put("score"), _card_values(rules, put), _bonuses(rules, put)],
        "end": [_bullets(_end(rules, put))],
    }
    blocks = [f"# {put('title')}"]
    for name, paragraphs in sections.items():
        blocks += [f"## {put(f'title.{name}')}", *paragraphs]
    return "\n\n".join(blocks) + "\n"


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {sentence}" for sentence in sentences)


def _setup(rules: Rules, put: _Phrases) -> Iterator[str]:
    yield put("players", players=rules.players, teams=rules.team_count, size=put.partners + 1)
    decks, each = rules.deck_count, rules.jokers_per_deck
    jokers = put("jokers", each) if each else ""
    yield put(
        "decks" if each else "decks.plain", decks, jokers=jokers, cards=len(pack(decks, each))
    )
    yield put("deal", hand=rules.hand_size, foot=rules.foot_size)
    yield put("upcard" if rules.upcard else "upcard.none")
    if rules.upcard and rules.upcard_rejects:
        rejects = (put(f"reject.{card}") for card in rules.upcard_rejects)
        yield put("upcard.rejects", cards=put.listing(rejects, "or"))
    yield put(f"first.{rules.first_player}")


def _turn(rules: Rules, put: _Phrases) -> Iterator[str]:
    yield put("turn.or_take" if rules.pickup_size else "turn", rules.draw_count)
    if rules.red_threes == "laid":
        yield put("red_threes.laid")
    yield put("foot")
    yield put("floating" if rules.floating else "keep")


def _pickup(rules: Rules, put: _Phrases) -> Iterator[str]:
    size = rules.pickup_size
    if not size:
        yield put("pickup.never")
        return
    yield put("pickup.all") if size == "all" else put("pickup", size)
    claims = f", {put('or')} ".join(put(f"pickup.{claim}") for claim in rules.pickup_with)
    yield put("pickup.claims", claims=claims)
    if rules.pickup_freeze and rules.pickup_with != ("natural_pair",):
        yield put("pickup.freeze")
    yield put("blocks.threes" if rules.pickup_wilds else "blocks.wilds")
    if rules.pickup_wilds:
        yield put("pickup.wilds" if rules.jokers_per_deck else "pickup.twos")
    if size not in (1, "all"):
        yield put(f"short.{rules.short_pile}", size=size)
    only_card = size == 1 and rules.pickup_to_open != "never"
    yield put("to_open.only_card" if only_card else f"to_open.{rules.pickup_to_open}")


def _melds(rules: Rules, put: _Phrases) -> Iterator[str]:
    yield put("meld")
    yield put("wilds.jokers" if rules.jokers_per_deck else "wilds.twos")
    limit = put("max_wilds", rules.max_wilds) if rules.max_wilds else ""
    yield f"{put(f'ratio.{rules.wild_ratio}')} {limit}".rstrip()
    yield put("wild_melds" if rules.wild_melds else "wild_melds.never")
    yield put("book.wild" if rules.wild_melds else "book", size=rules.book_size)
    yield put(f"add.{rules.add_to_book}")
    yield put(f"second.{rules.second_meld}")


def _opening(rules: Rules, put: _Phrases) -> list[str]:
    by_total = bool(rules.opening_thresholds)
    rows = list(_minimums_by_total(rules, put) if by_total else _minimums_by_round(rules, put))
    if len(rows) == 1:
        minimum = rules.minimum(1)
        return [put("opening.fixed", minimum) if minimum else put("opening.free")]
    heading = "column.total" if by_total else "column.round"
    return [put("opening"), put.table(heading, "column.minimum", rows)]


def _minimums_by_round(rules: Rules, put: _Phrases) -> Iterator[tuple[str, str]]:
    for minimum, run in groupby(range(1, rules.rounds + 1), rules.minimum):
        rounds = list(run)
        yield _span(rounds[0], rounds[-1], put), put.number(minimum)


def _minimums_by_total(rules: Rules, put: _Phrases) -> Iterator[tuple[str, str]]:
    steps = rules.opening_thresholds
    labels = [
        put("span.below", high=steps[0]),
        *(_span(low, high - 1, put) for low, high in pairwise(steps)),
        put("span.above", low=steps[-1]),
    ]
    return zip(labels, map(put.number, rules.opening_minimums), strict=True)


def _span(low: int, high: int, put: _Phrases) -> str:
    return put.number(low) if low == high else put("span", low=low, high=high)


def _going_out(rules: Rules, put: _Phrases) -> Iterator[str]:
    yield put(f"out.{rules.final_discard}")
    quotas = {
        "red_books": rules.red_books_needed,
        "black_books": rules.black_books_needed,
        "wild_books": rules.wild_books_needed,
    }
    books = [put(colour, count) for colour, count in quotas.items() if count]
    yield put("quota", books=put.listing(books, "and")) if books else put("quota.none")
    if rules.red_counts_as_black and rules.black_books_needed:
        yield put("quota.spare")
    if put.partners and rules.partner_foot != "ignored":
        yield put(f"partner.{rules.partner_foot}", put.partners)
    if put.partners:
        yield put(f"permission.{rules.permission}", put.partners)


def _card_values(rules: Rules, put: _Phrases) -> str:
    ranks: dict[int, list[str]] = {}
    for rank, points in rules.card_values.items():
        if rank != Rank.JOKER or rules.jokers_per_deck:
            ranks.setdefault(points, []).append(put("joker") if rank == Rank.JOKER else rank)
    rows = [(", ".join(ranks[points]), put.number(points)) for points in sorted(ranks)[::-1]]
    return put.table("column.card", "column.value", rows)


def _bonuses(rules: Rules, put: _Phrases) -> str:
    laid = rules.red_threes == "laid"
    rows = [(put("bonus.rank", ranks=put.rank(r)), n) for r, n in rules.rank_bonuses.items()]
    rows += [
        (put("bonus.other_red" if rows else "bonus.red"), rules.red_book_bonus),
        (put("bonus.black"), rules.black_book_bonus),
        *[(put("bonus.wild"), rules.wild_book_bonus)] * rules.wild_melds,
        (put("bonus.out"), rules.going_out_bonus),
        *[(put("bonus.laid"), rules.laid_red_three)] * laid,
        (put("left.red_in_foot" if laid else "left.red"), -rules.red_three_penalty),
        (put("left.black"), -rules.black_three_penalty),
    ]
    signed = [(label, put.number(points, "+")) for label, points in rows]
    return put.table("column.bonus", "column.points", signed)


def _end(rules: Rules, put: _Phrases) -> Iterator[str]:
    yield put("round.laid" if rules.red_threes == "laid" else "round")
    if rules.reshuffles:
        yield put("reshuffle", rules.reshuffles)
    yield put("rounds", rules.rounds)
    if rules.target_score is not None and rules.rounds > 1:
        yield put("target", rules.target_score)
    yield put("winner")
