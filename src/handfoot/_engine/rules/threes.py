"""Red threes that are laid aside as they arrive, and which of them the stock replaces."""

from handfoot._cards.cards import Card
from handfoot._house.rules import Rules
from handfoot._house.topics.threes import RedThreeSource


def unreplaced(rules: Rules, cards: tuple[Card, ...], source: RedThreeSource) -> int:
    """How many of the cards that came from there are laid aside with no replacement."""
    if source not in rules.unreplaced_red_threes:
        return 0
    return sum(card in rules._rulebook.laid_threes for card in cards)


def arriving(
    rules: Rules, cards: tuple[Card, ...], source: RedThreeSource
) -> tuple[tuple[Card, ...], int]:
    """The cards that stay in the hand, and how many stock cards come in place of the others."""
    kept = tuple([card for card in cards if card not in rules._rulebook.laid_threes])
    return kept, len(cards) - len(kept) - unreplaced(rules, cards, source)
