"""What the hints should find, by trying every way to play out the turn."""

from tests.oracle.cards import UNSEEN
from tests.oracle.ending import OUT


def fewest_wilds_to_open(search):
    """The fewest wilds on the table after any opening that leaves a way to end the turn."""
    openings = (turn for turn in search.continuations(search.now) if turn.opened)
    ending = (turn for turn in openings if search.can_finish(turn, search.terms))
    return min((sum(meld.wilds for meld in turn.melds) for turn in ending), default=None)


def has_a_way_out(search):
    """With cards that can be seen, and a yes from partners who have not been asked."""
    endings = search.endings
    terms = endings.terms._replace(permitted=search.view.permission is not False)
    for turn in search.continuations(search.now):
        if UNSEEN not in turn.hand and OUT in endings.of(turn, terms):
            must_meld = len(turn.hand) == 1 and search.rules.discard_bans.get("playable")
            if not (must_meld and any(search.melds_from(turn))):
                return True
    return False
