"""Taking cards from the discard pile."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import TYPE_CHECKING, Literal, TypeAlias, cast

import attrs

from handfoot._cards.shapes import PickupTarget
from handfoot._cards.words import card_count
from handfoot._house.converting import are_all, chosen_from, listed
from handfoot._house.declaring import about, choice, number, switch
from handfoot._house.options import Topic
from handfoot._house.pickup_targets import can_take_pile
from handfoot._house.problems import Clash
from handfoot._house.topics.melds import limits_on_wilds, threes_are_naturals
from handfoot._house.topics.threes import yields_red_threes
from handfoot._language.catalogue import Translator, marked, marked_plural
from handfoot._language.phrases import later, phrase
from handfoot._language.words import one_of

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Taking the pile")

Claim: TypeAlias = Literal[
    "natural_pair",
    "natural_and_wild",
    "existing_meld",
    "natural_and_pile",
    "wild_to_meld",
    "wild_with_pair",
    "mixed_wilds",
]
FreezeCause: TypeAlias = Literal["wild", "red_three", "unopened"]


def _sizes(sizes: Iterable[int] | Literal["any"]) -> tuple[int, ...] | Literal["any"]:
    given = listed(cast("Iterable[int]", sizes))
    return tuple(sorted(set(given))) if are_all(int, given) else given


def _claims_chosen(chosen: Iterable[Claim]) -> tuple[Claim, ...]:
    return chosen_from(Claim, chosen)


def _targets_chosen(chosen: Iterable[PickupTarget]) -> tuple[PickupTarget, ...]:
    return chosen_from(PickupTarget, chosen)


def _causes_chosen(chosen: Iterable[FreezeCause]) -> tuple[FreezeCause, ...]:
    return chosen_from(FreezeCause, chosen)


def _takes_the_pile(rules: "Rules") -> bool:
    return rules.pickup_size != 0


def _takes_several(rules: "Rules") -> bool:
    return rules.pickup_size not in (0, 1)


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    pickup_size: int | Literal["all"] = number(
        default=0,
        span=(0, 30),
        label=marked("Cards taken from the pile"),
        help=marked(
            "How many pile cards may be taken instead of drawing, the top one included; 0 for "
            "never. One is claimed and melded at once. A three on top usually blocks the pile."
        ),
        also_called=("take", "take pile", "pile cards"),
        choices={"all": marked("The whole pile")},
    )
    smaller_pickups: tuple[int, ...] | Literal["any"] = attrs.field(
        default=(),
        converter=_sizes,
        metadata=about(
            "integers",
            span=(1, 30),
            label=marked("Smaller pickups"),
            help=marked("Smaller numbers of pile cards that a player may take instead."),
            also_called=("partial pickup", "part pile"),
            choices={"any": marked("Any smaller number")},
            applies=_takes_several,
        ),
    )
    pickup_card: Literal["top", "deepest"] = choice(
        default="top",
        label=marked("The card that is claimed"),
        help=marked("Which of the pile cards taken is claimed and melded at once."),
        also_called=("bottom card", "deepest card"),
        choices={"top": marked("The top card"), "deepest": marked("The deepest card")},
        applies=_takes_several,
    )
    pickup_with: tuple[Claim, ...] = attrs.field(
        default=("natural_pair",),
        converter=_claims_chosen,
        metadata=about(
            "choices",
            label=marked("Ways to claim the pile"),
            help=marked(
                "What claims a natural: two of its rank, one and a wild, a meld on the table that "
                "it joins, or one and another from the pile. A wild may be claimed by a meld, a "
                "natural pair, or any two wilds if wilds may be taken. The usual meld rules apply."
            ),
            choices={
                "natural_pair": marked("A natural, with a pair of its rank"),
                "natural_and_wild": marked("A natural, with one of its rank and a wild"),
                "existing_meld": marked("A natural, for a meld on the table"),
                "natural_and_pile": marked(
                    "A natural, with one from the hand and one from the pile"
                ),
                "wild_to_meld": marked("A wild, for a meld on the table"),
                "wild_with_pair": marked("A wild, with any natural pair"),
                "mixed_wilds": marked("A wild, with any two wilds"),
            },
            applies=_takes_the_pile,
        ),
    )
    pickup_onto: tuple[PickupTarget, ...] = attrs.field(
        default=("new_meld", "open_meld", "closing_meld", "book"),
        converter=_targets_chosen,
        metadata=about(
            "choices",
            label=marked("Where the claimed card may go"),
            help=marked(
                "A new meld, one that stays open, one that the move closes, or a closed book. The "
                "usual meld rules still apply."
            ),
            choices={
                "new_meld": marked("A new meld"),
                "open_meld": marked("A meld that stays open"),
                "closing_meld": marked("A meld that the pickup closes"),
                "book": marked("A closed book"),
            },
            applies=_takes_the_pile,
        ),
    )
    pickup_wilds: bool = switch(
        default=False,
        label=marked("Take a wild for a meld of wilds"),
        help=marked(
            "A wild on top does not block: two twos claim a two and two jokers a joker, into a "
            "meld of wilds. Needs such melds to be allowed."
        ),
        applies=lambda rules: _takes_the_pile(rules) and rules.wild_melds,
    )
    pickup_threes: bool = switch(
        default=False,
        label=marked("Take the pile with a three on top"),
        help=marked(
            "A three does not block, and is claimed as any natural is, whatever the colours. A red "
            "three that would be laid down still blocks. Needs threes to be melded into books."
        ),
        also_called=("take three", "three blocks"),
        applies=lambda rules: _takes_the_pile(rules) and threes_are_naturals(rules),
    )
    pickup_freeze: bool = switch(
        default=False,
        label=marked("The pile can freeze"),
        help=marked(
            "While the pile is frozen, as by a wild in it, a natural is claimed by a natural pair, "
            "whatever the usual ways are."
        ),
        also_called=("freeze", "frozen", "freezing"),
        applies=_takes_the_pile,
    )
    freeze_causes: tuple[FreezeCause, ...] = attrs.field(
        default=("wild",),
        converter=_causes_chosen,
        metadata=about(
            "choices",
            label=marked("What freezes the pile"),
            help=marked(
                "Where the pile can freeze: a wild in it, a red three in it, or the team not "
                "having opened."
            ),
            also_called=("freeze threes", "frozen unopened"),
            choices={
                "wild": marked("A wild in the pile"),
                "red_three": marked("A red three in the pile"),
                "unopened": marked("Not having opened"),
            },
            applies=lambda rules: _takes_the_pile(rules) and rules.pickup_freeze,
        ),
    )
    pickup_to_open: Literal["never", "top_card", "all_cards"] = choice(
        default="top_card",
        label=marked("Taking the pile to open"),
        help=marked(
            "For a team that has not opened: no pickup; the claimed card counts towards the "
            "minimum and the others wait until it is met; or all the cards join the hand and "
            "count."
        ),
        choices={
            "never": marked("Not allowed"),
            "top_card": marked("Only the claimed card counts"),
            "all_cards": marked("All the cards taken count"),
        },
        applies=_takes_the_pile,
    )
    short_pile: Literal["take", "refuse", "fill"] = choice(
        default="take",
        label=marked("When the pile is short"),
        help=marked(
            "With too few cards in the pile for a full pickup: take what there is, refuse the "
            "pickup, or fill up from the stock as far as it goes."
        ),
        choices={
            "take": marked("Take what there is"),
            "refuse": marked("It cannot be taken"),
            "fill": marked("Fill up from the stock"),
        },
        applies=lambda rules: _takes_several(rules) and rules.pickup_size != "all",
    )
    pickup_draws: int = number(
        default=0,
        span=(0, 3),
        label=marked("Cards drawn with a pickup"),
        help=marked("How many stock cards come with every pickup."),
        applies=_takes_the_pile,
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    size = rules.pickup_size
    if rules.pickup_wilds and not rules.wild_melds:
        text = phrase("A wild can be taken for a meld of wilds only if such melds are allowed.")
        yield Clash(("pickup_wilds", "wild_melds"), text)
    if rules.pickup_threes and not threes_are_naturals(rules):
        text = phrase("A three can be taken from the pile only if threes are melded into books.")
        yield Clash(("pickup_threes", "meld_threes"), text)
    if "mixed_wilds" in rules.pickup_with and not rules.pickup_wilds:
        text = phrase("Two wilds can claim a wild only if one may be taken for a meld of wilds.")
        yield Clash(("pickup_with", "pickup_wilds"), text)
    elif size and not rules.pickup_with:
        text = phrase("The pile may be taken, but there is no way to claim it.")
        yield Clash(("pickup_with", "pickup_size"), text)
    elif size and not can_take_pile(rules):
        onto_books = not {"closing_meld", "book"}.isdisjoint(rules.pickup_onto)
        limits = [*["add_to_book"] * onto_books, *limits_on_wilds(rules)]
        text = phrase(
            "The pile could never be taken: none of the ways to claim it puts the card where it "
            "is allowed to go."
        )
        yield Clash(("pickup_onto", "pickup_with", "pickup_size", *limits), text)
    smaller = () if rules.smaller_pickups == "any" else rules.smaller_pickups
    if size and size != "all" and max(smaller, default=0) >= size:
        text = phrase(
            "A smaller pickup must be below the full one of {cards}, and {number} is not.",
            cards=later(card_count, size),
            number=max(smaller),
        )
        yield Clash(("smaller_pickups", "pickup_size"), text)


_NATURAL_CLAIMS = {
    # Translators: This and the next four fill {claims} in "If the card ... you need {claims}."
    "natural_pair": marked("two naturals of its rank to meld with it"),
    "natural_and_wild": marked("one natural of its rank and a wild to meld with it"),
    "existing_meld": marked("one of your melds that it can join"),
    "natural_and_pile": marked(
        "one natural of its rank and another among the cards taken, to meld with it"
    ),
}
_WILD_CLAIMS = {
    "wild_with_pair": marked("a natural pair of any rank to meld with it"),
    "wild_to_meld": _NATURAL_CLAIMS["existing_meld"],
}
_TARGETS = {
    # Translators: This and the next three fill {melds} in "... may go only to {melds}."
    "new_meld": marked("a new meld"),
    "open_meld": marked("a meld on the table that stays open"),
    "closing_meld": marked("a meld that the pickup closes"),
    "book": marked("a closed book"),
}
_SHORT_PILE = {
    "take": marked_plural(
        "If the pile has fewer than {count} card, you take what there is.",
        "If the pile has fewer than {count} cards, you take what there is.",
    ),
    "refuse": marked_plural(
        "A pile of fewer than {count} card cannot be taken.",
        "A pile of fewer than {count} cards cannot be taken.",
    ),
    "fill": marked_plural(
        "If the pile has fewer than {count} card, make up the number from the stock, as far as it "
        "goes.",
        "If the pile has fewer than {count} cards, make up the number from the stock, as far as it "
        "goes.",
    ),
}


def taking(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.pickup_size:
        yield from _amount(rules, say)
        yield from _claims(rules, say)
        yield _blocks(rules, say)
        yield from _targets(rules, say)
        yield from _other_cards(rules, say)
        yield _to_open(rules, say)
    elif not rules.draw_from_pile:
        yield say("Nobody takes cards from the discard pile.")


def _digs(rules: "Rules") -> bool:
    return rules.pickup_card == "deepest" and rules.pickup_size != 1


def _amount(rules: "Rules", say: Translator) -> Iterator[str]:
    size = rules.pickup_size
    if size == "all" and _digs(rules):
        yield say(
            "Instead of drawing, you may take the whole pile, and must meld the deepest card that "
            "you take at once."
        )
    elif size == "all":
        yield say(
            "Instead of drawing, you may take the whole pile, and must meld the top card at once."
        )
    elif _digs(rules):
        yield say.plural(
            "Instead of drawing, you may take the top {count} card, and must meld the deepest "
            "card that you take at once.",
            "Instead of drawing, you may take the top {count} cards, and must meld the deepest "
            "card that you take at once.",
            size,
        )
    elif size == 1:
        yield say("Instead of drawing, you may take the top card, and must meld it at once.")
    else:
        yield say.plural(
            "Instead of drawing, you may take the top {count} card, and must meld it at once.",
            "Instead of drawing, you may take the top {count} cards, and must meld the top one at "
            "once.",
            size,
        )
    if rules.smaller_pickups == "any":
        if size != 1:
            yield say("You may choose any smaller number of cards, if the pile has that many.")
    elif smaller := [say.number(n) for n in rules.smaller_pickups if size == "all" or n < size]:
        yield say(
            "You may choose a smaller number of cards, if the pile has that many: {numbers}.",
            numbers=one_of(say, smaller),
        )


def _alternatives(say: Translator, claims: list[str]) -> str:
    # Translators: Joins alternatives that are too long for a bare "or".
    return reduce(lambda some, item: say("{items}, or {item}", items=some, item=item), claims)


def _claims(rules: "Rules", say: Translator) -> Iterator[str]:
    naturals = [say(text) for claim, text in _NATURAL_CLAIMS.items() if claim in rules.pickup_with]
    wilds = [say(text) for claim, text in _WILD_CLAIMS.items() if claim in rules.pickup_with]
    if naturals:
        yield say(
            "If the card to meld is a natural, you need {claims}.",
            claims=_alternatives(say, naturals),
        )
    else:
        yield say("Ordinarily a natural card cannot be taken.")
    freezes = _freezes(rules, say)
    if freezes and set(rules.pickup_with) & set(_NATURAL_CLAIMS) != {"natural_pair"}:
        then = say(
            "While it is frozen, a natural is taken with two naturals of its rank, and in no other "
            "way."
        )
        yield " ".join([*freezes, then])
    elif freezes and wilds:
        yield " ".join(freezes)
    if wilds:
        yield say(
            "If the card to meld is a wild, you need {claims}.", claims=_alternatives(say, wilds)
        )
    if wilds and freezes:
        yield say("A wild cannot be taken that way while anything else freezes the pile.")
    if rules.pickup_wilds and "mixed_wilds" in rules.pickup_with:
        yield say("A wild may be taken with any two wilds, for a meld of wilds.")
    elif rules.pickup_wilds and rules.jokers_per_deck:
        yield say(
            "A two may be taken with two twos, and a joker with two jokers, for a meld of wilds."
        )
    elif rules.pickup_wilds:
        yield say("A two may be taken with two twos, for a meld of wilds.")


def _freezes(rules: "Rules", say: Translator) -> list[str]:
    causes, sentences = rules.freeze_causes if rules.pickup_freeze else (), []
    if "wild" in causes:
        sentences.append(say("A wild anywhere in the pile freezes it."))
    if "red_three" in causes:
        sentences.append(say("A red three anywhere in the pile freezes it."))
    if "unopened" in causes and rules.pickup_to_open != "never":
        sentences.append(say("The pile is frozen to anyone who has still to open."))
    return sentences


def _blocks(rules: "Rules", say: Translator) -> str:
    takes_wilds = rules.pickup_wilds or set(rules.pickup_with) & set(_WILD_CLAIMS)
    if rules.pickup_threes:
        return " ".join(_blocks_but_for_threes(rules, say, bool(takes_wilds)))
    if _digs(rules) and takes_wilds:
        return say("A three blocks the pile if it is on top, or is the card that you must meld.")
    if _digs(rules):
        return say(
            "A three on top blocks the pile, and so does a three or a wild as the card that you "
            "must meld."
        )
    if takes_wilds:
        return say("Nobody may take the pile with a three on top.")
    return say("Nobody may take the pile with a three or a wild on top.")


def _blocks_but_for_threes(rules: "Rules", say: Translator, takes_wilds: bool) -> Iterator[str]:
    if rules.red_threes == "held":
        yield say("A three is taken like any other natural, whatever the colours.")
    else:
        yield say(
            "A black three is taken like any other natural. A red three blocks the pile if it is "
            "on top, or is the card that you must meld."
        )
    if not takes_wilds:
        yield say("A wild blocks the pile if it is the card that you must meld.")


def _targets(rules: "Rules", say: Translator) -> Iterator[str]:
    possible = [target for target in _TARGETS if target != "book" or rules.add_to_book != "never"]
    allowed = [target for target in possible if target in rules.pickup_onto]
    if allowed and allowed != possible:
        melds = one_of(say, (say(_TARGETS[target]) for target in allowed))
        yield say("The card that you must meld may go only to {melds}.", melds=melds)


def _other_cards(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules.pickup_size != "all" and rules.pickup_size > 1:
        yield say.plural(*_SHORT_PILE[rules.short_pile], rules.pickup_size)
    if rules.pickup_draws:
        yield say.plural(
            "With every pickup you also draw {count} card from the stock, as far as it goes.",
            "With every pickup you also draw {count} cards from the stock, as far as it goes.",
            rules.pickup_draws,
        )
    if yields_red_threes(rules) and "pile" in rules.unreplaced_red_threes:
        yield say("A red three from the pile is not replaced.")


def _to_open(rules: "Rules", say: Translator) -> str:
    if rules.pickup_to_open == "never" and rules._rulebook.alone:
        return say("You must have opened before you take from the pile.")
    if rules.pickup_to_open == "never":
        return say("Your team must have opened before you take from the pile.")
    if rules.pickup_size == 1 and not rules.pickup_draws:
        return say("You may take the card in order to open, and it counts towards opening.")
    if rules.pickup_to_open == "all_cards":
        return say(
            "You may take from the pile in order to open, and may open with any of the pile's "
            "cards that you take."
        )
    if _digs(rules) or "natural_and_pile" in rules.pickup_with:
        return say(
            "You may take from the pile in order to open. Only the cards that you must meld at "
            "once count towards opening; the others join your hand once you have opened."
        )
    return say(
        "You may take from the pile in order to open. Only the top card counts towards opening; "
        "the others join your hand once you have opened."
    )
