"""What the hints should find, by trying every way to play out the turn."""

import handfoot as hf
from tests.oracle.cards import UNSEEN
from tests.oracle.custom import MELDING, Referee
from tests.oracle.ending import OUT
from tests.oracle.outcomes import outcome


def fewest_wilds_to_open(search):
    """The fewest wilds on the table after any opening that leaves a way to end the turn."""
    if search.rules.custom:
        return fewest_wilds_to_open_by_moves(search)
    openings = (turn for turn in search.continuations(search.now) if turn.opened)
    ending = (turn for turn in openings if search.can_finish(turn, search.terms))
    return min((sum(meld.wilds for meld in turn.melds) for turn in ending), default=None)


def has_a_way_out(search):
    """With cards that can be seen, and a yes from partners who have not been asked."""
    if search.rules.custom:
        return has_a_way_out_by_moves(search)
    endings = search.endings
    terms = endings.terms._replace(permitted=search.view.permission is not False)
    for turn in search.continuations(search.now):
        if UNSEEN not in turn.hand and OUT in endings.of(turn, terms):
            must_meld = len(turn.hand) == 1 and search.rules.discard_bans.get("playable")
            if not (must_meld and any(search.melds_from(turn))):
                return True
    return False


def ways_on(referee, is_done):
    """Each legal move, with its referee, after which `is_done` holds: under custom rules."""
    seen, stack = {referee}, [referee]
    while stack:
        referee = stack.pop()
        for move in referee.legal_moves():
            if is_done(referee, move):
                yield referee, move
            elif (later := referee.following(move)) and later not in seen:
                seen.add(later)
                stack.append(later)


def fewest_wilds_to_open_by_moves(referee):
    def opens(referee, move):
        return isinstance(move, MELDING) and referee.after(move).opened

    openings = (judge.after(move) for judge, move in ways_on(referee, opens))
    return min((sum(meld.wilds for meld in turn.melds) for turn in openings), default=None)


def has_a_way_out_by_moves(referee):
    for move in hf.Ask(), *[hf.Answer(True)] * referee.rules.players:
        if not referee.refusal(move):
            referee = Referee(outcome(referee.state, move, referee), referee.allowance)
    return any(ways_on(referee, Referee.goes_out))
