"""The check for unplayable rules and the look-ahead agree on which books some cards can make."""

import random

from handfoot._cards.cards import TWO, WILD
from handfoot._engine.lookahead.endings import Goal
from handfoot._engine.lookahead.outlook import KEPT, Outlook
from handfoot._engine.lookahead.search import Search
from handfoot._house.supply import can_fill
from tests.properties.tables import THEMES, house_rules


def test_both_find_the_same_books_in_the_same_cards():
    rng, verdicts = random.Random(0), []
    for theme in list(THEMES) * 10:
        rules = house_rules(rng, theme)
        rulebook = rules._rulebook
        for _ in range(5):
            hand = [0] * (KEPT + 1)
            for kind in rng.sample([*rulebook.naturals, TWO, TWO, TWO], 6):
                hand[kind] = rng.randint(0, 2 * rules.book_size)
            outlook = Outlook(rulebook, tuple(hand), (), None, (), 0, None)
            verdicts.append(Search(outlook, Goal(quotas=rulebook.quotas)).succeeds())
            cards = dict(enumerate(hand)) | {WILD: hand[TWO]}
            assert can_fill(rules, rulebook.quotas, cards) == verdicts[-1], (rules, hand)
    assert min(map(verdicts.count, (True, False))) > 20
