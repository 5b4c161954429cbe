"""The numbers behind the heuristic bot's judgements, and how its three skills differ in them.

Most of the expert's came from a search by self-play (SPSA), on a compiled model of the presets that
is not in this repository, so nothing here reproduces them. The gains of the next player were
rounded from a fit to the expert's own verdicts on piles. The rest, and the lesser skills, were set
directly. They make up for what the judgements leave out, so none is a fact about the game.

To try a change, play it against the weights here with `simulate`. A round's lead varies by some
1,300 points, so it takes thousands of rounds to show a gain of 50.
"""

from functools import lru_cache
from typing import Literal, TypeAlias

import attrs

from handfoot._cards.meld_rules import SHORTEST_MELD
from handfoot._house.rules import Rules

Skill: TypeAlias = Literal["beginner", "club", "expert"]


@attrs.frozen(kw_only=True)
class Weights:
    """The expert's weights. They are points of score, unless a comment says otherwise."""

    # A guess at the turns until a team goes out.
    turns_a_book: float = 1.6
    turns_a_card: float = 0.33
    turns_a_card_down: float = 0.33
    own_pace: float = 0.83  # A factor for its own team, which can choose to wait.
    spare_turns: float = 4.0
    threat: float = 0.67  # The chance of no other turn, when the opponents have nothing left to do.
    threat_fading: float = 0.46  # How fast that falls with each turn that they still need.

    # How many cards the team will get to play. A card that will be drawn counts as 1, and one in a
    # partner's hand or in a packet as:
    partner_cards: float = 1.4
    packet_cards: float = 0.22
    # The part of those that will be kept, by what the team already has of their rank.
    meld_draws: float = 1.0
    pair_draws: float = 0.95
    single_draws: float = 0.4
    wild_meld_draws: float = 1.3
    wild_draws: float = 0.56

    # Books, beyond their bonuses.
    needed_book: float = 60
    needed_rank_book: float = 600
    needed_wild_book: float = 1800
    hurry: float = 0.69  # The part added to those three when the stock is short.
    unlocking: float = 790  # For a book that a packet waits for.
    special_card: float = 0.8  # A factor for each card's share of a rank's extra bonus.
    patience: float = 0.98  # A factor for a book that is expected, and not yet made.

    # Wilds.
    wild: float = 180
    wild_early: float = 190  # Added with a long round ahead.
    wild_for_wild_book: float = 82  # Added while the team needs one.
    next_wild: float = 0.8  # The part of one wild's worth that the next has.
    wild_supply: float = 0.59  # The chance of having the wilds for a black book.
    wild_meld: float = 180  # For showing the partners that a needed wild book is begun.
    wild_discarded: float = 370

    # Melding.
    card_points: float = 1.8  # For each point that the cards are worth.
    open_meld: float = 17  # It takes single cards.
    opening: float = -160
    opening_a_card: float = 16  # For each card by which the hand has grown.
    packet_now: float = 1100
    packet_next_turn: float = 830

    # The cost of a card that cannot be melded, since it keeps the hand from running out.
    burden: float = 36
    burden_going_out: float = 130
    burden_hurried: float = 50
    # Other cards cost so many times that.
    meldable_burden: float = 0.25
    pair_burden: float = 1.3
    wild_burden: float = 0.05
    last_threes_burden: float = -1.5  # For all of them, where they are melded on the way out.
    banned_burden: float = 3.5

    # The pile.
    unseen_card: float = 82
    pile_card: float = 29
    three: float = 35
    three_caught: float = 0.6  # The chance of being caught with a three, for each one held.
    points_kept: float = 0.4  # For each point of a card that is not discarded.

    # What the next player gains by claiming a discard, for each card that comes with it.
    pile_given: float = 120
    wild_given: float = 280
    three_given: float = 60  # It costs them so much, or its penalty if that is more.
    poor_pile_given: float = 20  # The least for all the cards together.
    meld_fed: float = 15  # For a card that fits their meld: enough to choose another single one.

    worth_a_no: float = 450  # The books in its hand for which it keeps a partner from going out.
    counts_cards: bool = True
    minds_the_end: bool = True  # Whether it thinks before it goes out or says yes.


EXPERT = Weights()

CLUB = attrs.evolve(
    EXPERT,
    # It watches neither the cards that are gone nor the other players.
    counts_cards=False,
    threat=0,
    pile_given=0,
    # It opens as soon as it can, and is then in no hurry for its foot or to go out.
    opening=1500,
    packet_now=280,
    packet_next_turn=180,
    unlocking=0,
    hurry=0,
    burden=15,
    burden_going_out=40,
    burden_hurried=0,
    banned_burden=0,
    unseen_card=60,
    # It parts with wilds too cheaply, even when a book of them is needed.
    wild=130,
    wild_early=100,
    wild_for_wild_book=0,
    needed_wild_book=0,
)

BEGINNER = attrs.evolve(
    CLUB,
    # It never counts on a card to come, so it waits for no red book and breaks up pairs.
    meld_draws=0,
    pair_draws=0,
    single_draws=0,
    points_kept=3,
    # A wild goes down wherever it fits.
    wild=0,
    wild_early=0,
    wild_burden=25,
    wild_discarded=1000,
    # It takes any pile that it can, and goes out or says yes without a thought.
    unseen_card=-1000,
    minds_the_end=False,
)

SKILLS: dict[Skill, Weights] = {"beginner": BEGINNER, "club": CLUB, "expert": EXPERT}


def suited_to(rules: Rules, weights: Weights) -> Weights:
    """The weights for a table. The usual ones suppose that a wild makes a meld of any pair."""
    return _with_idle_pairs(weights) if rules.min_naturals >= SHORTEST_MELD else weights


@lru_cache(maxsize=8)
def _with_idle_pairs(weights: Weights) -> Weights:
    """Where a pair must wait for a third natural, hands empty slowly and rounds are long.

    Wilds then have fewer uses, and the pile's cards have more time to find one.
    """
    return attrs.evolve(
        weights,
        turns_a_card=2.4 * weights.turns_a_card,
        turns_a_card_down=1.8 * weights.turns_a_card_down,
        wild=0.55 * weights.wild,
        wild_early=0.55 * weights.wild_early,
        pile_card=3.4 * weights.pile_card,
    )
