"""The sentence for each kind of mistake. A key is a code, or `code.case`."""

from handfoot._language.catalogue import marked, marked_plural
from handfoot.bots._wording import Sentences

MISTAKES: Sentences = {
    # Starting a turn
    "bad_pickup": marked(
        "What you took from the pile was worth less to you than a draw from the stock."
    ),
    "bad_pickup.other": marked_plural(
        "There was a better way to take the pile, which brought {count} card.",
        "There was a better way to take the pile, which brought {count} cards.",
    ),
    "missed_pile": marked_plural(
        "You passed up {count} card from the pile, which would have helped you more than your "
        "draw.",
        "You passed up {count} cards from the pile, which would have helped you more than your "
        "draw.",
    ),
    "missed_pile.top": marked(
        "You could have drawn {card} from the pile, which was just the card for your hand."
    ),
    # Melding
    "early_opening": marked(
        "You spent {wilds} on opening, when there was time to wait for a cheaper way."
    ),
    "spoiled_book": marked(
        "You put {wilds} on your {ranks}, which could still have become a red book."
    ),
    "wasted_wild": marked_plural(
        "You melded a wild that would have been worth more later, to finish a book.",
        "You melded {count} wilds that would have been worth more later, to finish a book.",
    ),
    "wasted_wild.elsewhere": marked(
        "A wild that you melded would have done more in a meld of {ranks}."
    ),
    "missed_packet": marked("You could have played your whole hand and picked up {packet}."),
    "missed_book": marked("You could have closed a book of {ranks} in this turn."),
    "missed_opening": marked("You could have opened, and it was time to get your cards down."),
    "missed_melds": marked_plural(
        "You could have melded {count} more card, which stayed in your hand.",
        "You could have melded {count} more cards, which stayed in your hand.",
    ),
    # Discarding
    "discarded_wild": marked(
        "You threw away {wilds}, when you could have kept it to finish a book."
    ),
    "kept_three": marked_plural(
        "You kept {card}, which costs {count} point if the round ends while you hold it.",
        "You kept {card}, which costs {count} points if the round ends while you hold it.",
    ),
    "discarded_useful": marked(
        "You threw away {card}, which would have helped you towards a book of {ranks}."
    ),
}
