"""Taking cards from the discard pile."""

from collections.abc import Iterator
from functools import reduce

from handfoot._house.rules import Rules
from handfoot._language.catalogue import Translator, marked, marked_plural
from handfoot._language.words import one_of

_NATURAL_CLAIMS = {
    # Translators: This and the next four fill {claims} in "To take a ... you need {claims}."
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


def taking(rules: Rules, say: Translator) -> Iterator[str]:
    if rules.draw_from_pile:
        yield say(
            "One of the cards that you draw may be the top discard, unless that is a three. You "
            "need not meld it."
        )
    if rules.pickup_size:
        yield from _amount(rules, say)
        yield from _claims(rules, say)
        yield _blocks(rules, say)
        yield from _targets(rules, say)
        yield from _other_cards(rules, say)
        yield _to_open(rules, say)
    elif not rules.draw_from_pile:
        yield say("Nobody takes cards from the discard pile.")


def yields_red_threes(rules: Rules) -> bool:
    """Whether a pickup can bring a red three that must be laid. Only the upcard can be one."""
    turned_up = rules.upcard and "red_three" not in rules.upcard_rejects
    return rules.red_threes == "laid" and turned_up and rules.pickup_size not in (0, 1)


def _digs(rules: Rules) -> bool:
    return rules.pickup_card == "deepest" and rules.pickup_size != 1


def _amount(rules: Rules, say: Translator) -> Iterator[str]:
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


def _claims(rules: Rules, say: Translator) -> Iterator[str]:
    naturals = [say(text) for claim, text in _NATURAL_CLAIMS.items() if claim in rules.pickup_with]
    wilds = [say(text) for claim, text in _WILD_CLAIMS.items() if claim in rules.pickup_with]
    if naturals:
        yield say("To take a natural card you need {claims}.", claims=_alternatives(say, naturals))
    else:
        yield say("Ordinarily a natural card cannot be taken.")
    freezes = _freezes(rules, say)
    if freezes and set(rules.pickup_with) & set(_NATURAL_CLAIMS) != {"natural_pair"}:
        then = say(
            "Then a natural card is taken with two naturals of its rank, and in no other way."
        )
        yield " ".join([*freezes, then])
    elif freezes and wilds:
        yield " ".join(freezes)
    if wilds:
        yield say("To take a wild you need {claims}.", claims=_alternatives(say, wilds))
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


def _freezes(rules: Rules, say: Translator) -> list[str]:
    causes, sentences = rules.freeze_causes if rules.pickup_freeze else (), []
    if "wild" in causes:
        sentences.append(say("A wild anywhere in the pile freezes it."))
    if "red_three" in causes:
        sentences.append(say("A red three anywhere in the pile freezes it."))
    if "unopened" in causes and rules.pickup_to_open != "never":
        sentences.append(say("The pile is frozen to anyone who has still to open."))
    return sentences


def _blocks(rules: Rules, say: Translator) -> str:
    takes_wilds = rules.pickup_wilds or set(rules.pickup_with) & set(_WILD_CLAIMS)
    if _digs(rules) and takes_wilds:
        return say("A three blocks the pile if it is on top, or is the card that you must meld.")
    if _digs(rules):
        return say(
            "A three on top blocks the pile, and so does a three or a wild as the card that you "
            "must meld."
        )
    if takes_wilds:
        return say("A three on top blocks the pile.")
    return say("A three or a wild on top blocks the pile.")


def _targets(rules: Rules, say: Translator) -> Iterator[str]:
    possible = [target for target in _TARGETS if target != "book" or rules.add_to_book != "never"]
    allowed = [target for target in possible if target in rules.pickup_onto]
    if allowed and allowed != possible:
        melds = one_of(say, (say(_TARGETS[target]) for target in allowed))
        yield say("The card that you must meld may go only to {melds}.", melds=melds)


def _other_cards(rules: Rules, say: Translator) -> Iterator[str]:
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


def _to_open(rules: Rules, say: Translator) -> str:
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
