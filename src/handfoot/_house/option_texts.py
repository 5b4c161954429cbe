"""What each house rule is called and what it means, for a host who has never seen Python.

The help is also `Option.description`, and so the comment in a rule file and the row in the manual.
"""

from collections.abc import Mapping
from typing import NamedTuple

from handfoot._language.catalogue import marked


class About(NamedTuple):
    """`choices` labels an option's words, and None. Ranks and numbers need no entry."""

    label: str
    help: str
    choices: Mapping[str | None, str] = {}


# Each `Option.group` is in the catalogues, so that a form can pass it to `gettext`.
GROUPS = (
    # Translators: From here on are the headings, labels, help and choices of a form of house rules.
    marked("Table"),
    marked("Taking the pile"),
    marked("Melds"),
    marked("Discards"),
    marked("Threes and values"),
    marked("Opening"),
    marked("Going out"),
    marked("Score and end"),
)

ABOUT = {
    "players": About(
        marked("Players"),
        marked("How many people play."),
    ),
    "teams": About(
        marked("Teams"),
        marked(
            "How many sides there are, which must divide the players evenly, or everyone alone. "
            "Left unset, an even table of four or more plays in pairs, and any other plays alone."
        ),
        {"solo": marked("Everyone alone"), None: marked("Pairs where possible")},
    ),
    "decks": About(
        marked("Decks"),
        marked(
            "How many decks are used. Left unset, it follows from the players and the extra decks."
        ),
        {None: marked("To suit the table")},
    ),
    "extra_decks": About(
        marked("Extra decks"),
        marked(
            "Decks beyond one for each player. Left unset, there are as many as give each side "
            "two decks, up to 20 in all. Unused when the number of decks is set."
        ),
        {None: marked("To suit the table")},
    ),
    "jokers_per_deck": About(
        marked("Jokers in a deck"),
        marked("How many jokers each deck has."),
    ),
    "hand_size": About(
        marked("Cards in the hand"),
        marked("How many cards are dealt to a hand."),
    ),
    "foot_size": About(
        marked("Cards in the foot"),
        marked("How many cards are dealt to a foot."),
    ),
    "extra_packets": About(
        marked("Knee and other packets"),
        marked(
            "The sizes of packets that are played after the hand and before the foot, in order. A "
            "single one is a knee."
        ),
    ),
    "packet_pickup": About(
        marked("Picking up each packet"),
        marked(
            "When each packet after the hand is picked up, the foot included: on an empty hand, "
            "when the player closes a book, or when anyone on the team does. The last entry "
            "repeats."
        ),
        {
            "empty_hand": marked("When the hand is empty"),
            "own_book": marked("When the player closes a book"),
            "team_book": marked("When the team closes a book"),
        },
    ),
    "first_player": About(
        marked("First player"),
        marked("Who plays first in a round."),
        {
            "dealer": marked("The dealer"),
            "left_of_dealer": marked("The player on the dealer's left"),
        },
    ),
    "upcard": About(
        marked("Turn up a card"),
        marked("One stock card is turned to start the pile."),
    ),
    "upcard_rejects": About(
        marked("Cards that cannot start the pile"),
        marked(
            "When such a card is turned up it goes under the stock, and the next is turned. If "
            "none will do, the pile starts empty."
        ),
        {
            "wild": marked("Wilds"),
            "red_three": marked("Red threes"),
            "black_three": marked("Black threes"),
        },
    ),
    "draw_count": About(
        marked("Cards drawn"),
        marked("How many cards are drawn from the stock in a turn."),
    ),
    "draw_from_pile": About(
        marked("Draw the top discard"),
        marked(
            "The top discard may be one of the cards drawn, with no duty to meld it. Needs a draw "
            "of two or more cards."
        ),
    ),
    "reshuffles": About(
        marked("Reshuffles"),
        marked(
            "How often in a round the pile, less its top card, is shuffled in under a stock that "
            "is too short for a draw or a red three's replacement. There is a limit, so that "
            "rounds end."
        ),
    ),
    "short_stock": About(
        marked("When the stock is short"),
        marked(
            "A stock too short for a draw ends the round, or the player draws what is left, and "
            "only a draw from an empty stock ends it."
        ),
        {"end": marked("The round ends"), "draw_rest": marked("Draw what is left")},
    ),
    "by_round": About(
        marked("Changes by round"),
        marked("Rules that change from a given round on. Each replaces the earlier value whole."),
    ),
    "pickup_size": About(
        marked("Cards taken from the pile"),
        marked(
            "How many pile cards may be taken instead of drawing, the top one included; 0 for "
            "never. One is claimed and melded at once. A three on top always blocks the pile."
        ),
        {"all": marked("The whole pile")},
    ),
    "smaller_pickups": About(
        marked("Smaller pickups"),
        marked("Smaller numbers of pile cards that a player may take instead."),
        {"any": marked("Any smaller number")},
    ),
    "pickup_card": About(
        marked("The card that is claimed"),
        marked("Which of the pile cards taken is claimed and melded at once."),
        {"top": marked("The top card"), "deepest": marked("The deepest card")},
    ),
    "pickup_with": About(
        marked("Ways to claim the pile"),
        marked(
            "What claims a natural: two of its rank, one and a wild, a meld on the table that it "
            "joins, or one and another from the pile. A wild may be claimed by a meld, a natural "
            "pair, or any two wilds if wilds may be taken. The usual meld rules apply."
        ),
        {
            "natural_pair": marked("A natural, with a pair of its rank"),
            "natural_and_wild": marked("A natural, with one of its rank and a wild"),
            "existing_meld": marked("A natural, for a meld on the table"),
            "natural_and_pile": marked("A natural, with one from the hand and one from the pile"),
            "wild_to_meld": marked("A wild, for a meld on the table"),
            "wild_with_pair": marked("A wild, with any natural pair"),
            "mixed_wilds": marked("A wild, with any two wilds"),
        },
    ),
    "pickup_onto": About(
        marked("Where the claimed card may go"),
        marked(
            "A new meld, one that stays open, one that the move closes, or a closed book. The "
            "usual meld rules still apply."
        ),
        {
            "new_meld": marked("A new meld"),
            "open_meld": marked("A meld that stays open"),
            "closing_meld": marked("A meld that the pickup closes"),
            "book": marked("A closed book"),
        },
    ),
    "pickup_wilds": About(
        marked("Take a wild for a meld of wilds"),
        marked(
            "A wild on top does not block: two twos claim a two and two jokers a joker, into a "
            "meld of wilds. Needs such melds to be allowed."
        ),
    ),
    "pickup_freeze": About(
        marked("The pile can freeze"),
        marked(
            "While the pile is frozen, as by a wild in it, a natural is claimed by a natural pair, "
            "whatever the usual ways are."
        ),
    ),
    "freeze_causes": About(
        marked("What freezes the pile"),
        marked(
            "Where the pile can freeze: a wild in it, a red three in it, or the team not having "
            "opened."
        ),
        {
            "wild": marked("A wild in the pile"),
            "red_three": marked("A red three in the pile"),
            "unopened": marked("Not having opened"),
        },
    ),
    "pickup_to_open": About(
        marked("Taking the pile to open"),
        marked(
            "For a team that has not opened: no pickup; the claimed card counts towards the "
            "minimum and the others wait until it is met; or all the cards join the hand and "
            "count."
        ),
        {
            "never": marked("Not allowed"),
            "top_card": marked("Only the claimed card counts"),
            "all_cards": marked("All the cards taken count"),
        },
    ),
    "short_pile": About(
        marked("When the pile is short"),
        marked(
            "With too few cards in the pile for a full pickup: take what there is, refuse the "
            "pickup, or fill up from the stock as far as it goes."
        ),
        {
            "take": marked("Take what there is"),
            "refuse": marked("It cannot be taken"),
            "fill": marked("Fill up from the stock"),
        },
    ),
    "pickup_draws": About(
        marked("Cards drawn with a pickup"),
        marked("How many stock cards come with every pickup."),
    ),
    "book_size": About(
        marked("Cards in a book"),
        marked("How many cards close a meld into a book."),
    ),
    "wild_ratio": About(
        marked("Wilds against naturals"),
        marked(
            "The wilds in a meld, against its naturals: fewer, at most as many, at most half as "
            "many, or any number. The other limits on wilds apply too."
        ),
        {
            "fewer": marked("Fewer wilds than naturals"),
            "equal": marked("At most as many wilds as naturals"),
            "half": marked("At most one wild for two naturals"),
            "any": marked("Any number of wilds"),
        },
    ),
    "max_wilds": About(
        marked("Most wilds in a meld"),
        marked("The most wilds in a meld that has naturals. Left unset, there is no limit."),
        {None: marked("No limit")},
    ),
    "min_naturals": About(
        marked("Naturals before a wild"),
        marked("How many naturals a meld needs before it may hold a wild."),
    ),
    "rank_wilds": About(
        marked("Wilds in particular ranks"),
        marked(
            "Wilds in a given rank: never; only once the team has another meld of it that is a red "
            "book; or as usual, with its black book counted as a book of that rank."
        ),
        {
            "never": marked("No wilds"),
            "after_book": marked("Only after a red book of the rank"),
            "counted": marked("Allowed, and a black book counts"),
        },
    ),
    "wild_melds": About(
        marked("Melds of wilds"),
        marked("Wilds alone may be melded, as a rank of their own, into a wild book."),
    ),
    "add_to_book": About(
        marked("Adding to a closed book"),
        marked(
            "What a closed book takes: nothing; naturals; naturals, on red books only; anything "
            "but a wild on a red book; or anything, so that a wild turns a red book black."
        ),
        {
            "never": marked("Nothing"),
            "naturals": marked("Naturals"),
            "red_only": marked("Naturals, on red books only"),
            "keep_color": marked("Anything but a wild on a red book"),
            "any": marked("Anything"),
        },
    ),
    "second_meld": About(
        marked("A second meld of a rank"),
        marked(
            "When a team may start another meld of a rank: while none is open, never, or always."
        ),
        {
            "after_book": marked("Once the first is a book"),
            "never": marked("Never"),
            "any_time": marked("At any time"),
        },
    ),
    "meld_threes": About(
        marked("Melding threes"),
        marked(
            "When threes are melded: never; black ones, when going out; freely, though they score "
            "only in a closed book; or like any other rank."
        ),
        {
            "never": marked("Never"),
            "going_out": marked("Black threes, when going out"),
            "books": marked("Freely, but they score only in a book"),
            "always": marked("Like any other rank"),
        },
    ),
    "discard_bans": About(
        marked("Banned discards"),
        marked(
            "When a rank, a wild or a card that could be melded may not be discarded: always, to "
            "go out, until the team has that book, or until every team has."
        ),
        {
            "wild": marked("Wilds"),
            "playable": marked("Cards that could be melded"),
            "always": marked("Always"),
            "going_out": marked("To go out"),
            "until_book": marked("Until the team has that book"),
            "until_all_books": marked("Until every team has that book"),
        },
    ),
    "red_threes": About(
        marked("Red threes"),
        marked(
            "A red three is held until it is discarded, or is laid down and replaced from the "
            "stock as soon as it reaches a hand. If it cannot be replaced, the round ends."
        ),
        {"held": marked("Held until discarded"), "laid": marked("Laid down and replaced")},
    ),
    "laid_red_three": About(
        marked("Points for a laid red three"),
        marked("The score of each laid red three. It never counts towards the opening."),
    ),
    "red_three_totals": About(
        marked("Points for a set of red threes"),
        marked(
            "What so many laid red threes score together. The largest set reached applies, and "
            "each further one scores singly."
        ),
    ),
    "red_threes_need": About(
        marked("What red threes need to score"),
        marked(
            "Laid red threes count against a team that ends the round without a book of this rank, "
            "or without opening. Left unset, they need nothing."
        ),
        {"opening": marked("Having opened"), None: marked("Nothing")},
    ),
    "unreplaced_red_threes": About(
        marked("Red threes that are not replaced"),
        marked(
            "A red three that arrives from one of these is laid with no replacement. During the "
            "deal it is always replaced."
        ),
        {
            "stock": marked("From the stock"),
            "packet": marked("From the foot or another packet"),
            "pile": marked("From the pile"),
        },
    ),
    "card_values": About(
        marked("Card values"),
        marked("What each rank is worth. Give only the values that differ from the basic game's."),
    ),
    "red_three_penalty": About(
        marked("Penalty for a red three"),
        marked("What a red three costs when left in a hand or foot. A minus sign is ignored."),
    ),
    "black_three_penalty": About(
        marked("Penalty for a black three"),
        marked("What a black three costs when left in a hand or foot. A minus sign is ignored."),
    ),
    "opening_minimums": About(
        marked("Points to open"),
        marked("The points that a team's first melds must reach, by round. The last one repeats."),
    ),
    "opening_thresholds": About(
        marked("Totals that raise the minimum"),
        marked(
            "If given, a team's total picks its points to open instead of the round: the first "
            "below the first total here, the next from there on. Give one fewer than the points to "
            "open, rising."
        ),
    ),
    "opening_melds": About(
        marked("Melds in an opening"),
        marked("Whether the minimum may be reached with any number of melds, or only with one."),
        {"any": marked("Any number"), "one": marked("A single meld")},
    ),
    "red_books_needed": About(
        marked("Red books needed"),
        marked("How many red (clean) books it takes to go out."),
    ),
    "black_books_needed": About(
        marked("Black books needed"),
        marked("How many black (dirty) books it takes to go out."),
    ),
    "wild_books_needed": About(
        marked("Wild books needed"),
        marked("How many wild books it takes to go out. Needs melds of wilds to be allowed."),
    ),
    "rank_books_needed": About(
        marked("Books needed of particular ranks"),
        marked(
            "How many books of a given rank it takes to go out. Such a book never fills a red or "
            "black book's place, even where 0 are needed."
        ),
    ),
    "red_counts_as_black": About(
        marked("A red book counts as black"),
        marked("A spare red book fills a black book's place."),
    ),
    "wild_counts_as": About(
        marked("A spare wild book counts as"),
        marked(
            "The colour of book whose place a spare wild book fills. Needs melds of wilds to be "
            "allowed."
        ),
        {"none": marked("Nothing"), "red": marked("Red book"), "black": marked("Black book")},
    ),
    "final_discard": About(
        marked("Last discard"),
        marked("Whether going out needs a last discard, or melding the last card goes out too."),
        {"required": marked("Required"), "optional": marked("Optional")},
    ),
    "permission": About(
        marked("Permission to go out"),
        marked("Whether the partners must say yes first. A player with no partner never asks."),
        {"required": marked("Partners must say yes"), "none": marked("No need to ask")},
    ),
    "partner_foot": About(
        marked("The partners' feet"),
        marked(
            "What every partner must have done with their foot before anyone goes out: nothing, "
            "picked it up, or melded or discarded since picking it up."
        ),
        {
            "ignored": marked("Nothing"),
            "picked_up": marked("Picked it up"),
            "played": marked("Played from it"),
        },
    ),
    "floating": About(
        marked("Floating"),
        marked(
            "A player in the foot may meld or discard the last card without going out. The turn "
            "ends. A move that meets every condition for going out still goes out."
        ),
    ),
    "last_turns": About(
        marked("One more turn"),
        marked("After a player goes out, everyone else has one more turn."),
    ),
    "red_book_bonus": About(
        marked("Bonus for a red book"),
        marked("The points for each red (clean) book."),
    ),
    "black_book_bonus": About(
        marked("Bonus for a black book"),
        marked("The points for each black (dirty) book."),
    ),
    "wild_book_bonus": About(
        marked("Bonus for a wild book"),
        marked("The points for each book of wilds."),
    ),
    "rank_bonuses": About(
        marked("Bonuses for particular ranks"),
        marked(
            "What a red book of a given rank earns instead of the usual bonus. A black one earns "
            "it too where the rule for wilds in that rank counts it."
        ),
    ),
    "book_cards_score": About(
        marked("Cards in books score"),
        marked("The cards in a closed book score their values as well as its bonus."),
    ),
    "going_out_bonus": About(
        marked("Bonus for going out"),
        marked("The points for the team of the player who goes out."),
    ),
    "rounds": About(
        marked("Rounds"),
        marked("How many rounds a game has."),
    ),
    "target_score": About(
        marked("Target score"),
        marked(
            "The game also ends after a round that leaves a team at or above this total. Left "
            "unset, every round is played."
        ),
        {None: marked("No target")},
    ),
}
