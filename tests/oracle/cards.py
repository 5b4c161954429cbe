"""Cards as the oracle sees them: a rank as text, and a three with its colour."""

WILDS = ("2", "joker")
THREES = ("red three", "black three")
UNSEEN = "unseen"  # A card that is held, and may be discarded, but cannot be counted on to meld.


def name(card):
    if card.rank == "3":
        return "red three" if card.suit in ("D", "H") else "black three"
    return card.rank.value


def names(cards):
    return tuple(sorted(map(name, cards)))


def rank(card):
    return "3" if card in THREES else card


def value(rules, card):
    """What a card is worth in a meld."""
    return rules.card_values.get("3", 5) if card in THREES else rules.card_values[card]


def cost(rules, card):
    """What a card costs when it is left."""
    penalties = {"red three": rules.red_three_penalty, "black three": rules.black_three_penalty}
    return penalties[card] if card in THREES else rules.card_values[card]


def less(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)
