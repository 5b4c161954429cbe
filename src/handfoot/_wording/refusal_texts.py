"""The sentence for every refusal.

A key is a reason, or `reason.case`; `refusal_wording.py` picks the case and fills the blanks. A
player with no partner gets `key.alone`, if there is one.
"""

from collections.abc import Mapping

from handfoot._language.catalogue import marked, marked_plural

SENTENCES: Mapping[str, str | tuple[str, str]] = {
    "game_over": marked("The game is over."),
    "not_your_turn": marked("It is not your turn."),
    "wrong_phase.draw": marked("Draw first."),
    "wrong_phase.play": marked("You have drawn. Now meld if you wish, then discard."),
    "wrong_phase.answer": marked("The question of going out needs a yes or a no first."),
    "wrong_phase.round_over": marked("The round is over. The next one has to be dealt."),
    # Translators: Here and below, {cards} and {card} are codes such as KH, the king of hearts.
    "cards_not_held": marked("You do not hold {cards}."),
    "cards_not_held.rank": marked("You do not hold enough {ranks} for that."),
    "move_after_reveal": marked(
        "Only melds that can be taken back may be followed by more moves. Make the move that "
        "shows new cards or passes play on, then send the rest."
    ),
    "pickup_not_allowed": marked("At this table the discard pile is never taken."),
    "pickup_not_allowed.draw": marked("At this table you draw from the stock alone."),
    "pile_blocked": marked("The pile cannot be taken with {cards} on top."),
    "pile_blocked.empty": marked("The pile is empty."),
    "pile_blocked.draw": marked("You may not draw {cards} from the pile."),
    "pile_blocked.deepest": marked("You would have to meld {cards}, which cannot be claimed."),
    "pickup_depth": marked_plural(
        "You may not take that number of cards from the pile. A full pickup is {count} card.",
        "You may not take that number of cards from the pile. A full pickup is {count} cards.",
    ),
    "stock_too_short": marked_plural(
        "With the top discard you must draw {count} card from the stock; it has {have}.",
        "With the top discard you must draw {count} cards from the stock; it has {have}.",
    ),
    "pile_too_short": marked_plural(
        "The pile can be taken once it has {count} card; it has {have}.",
        "The pile can be taken once it has {count} cards; it has {have}.",
    ),
    "pickup_before_opening": marked("Your team has to open before it can take the pile."),
    "pickup_before_opening.alone": marked("You have to open before you can take the pile."),
    # Translators: {claims} lists alternatives, such as "two naturals of its rank".
    "pickup_claim": marked("To take {cards} you need {claims}."),
    "pickup_claim.frozen": marked("The pile is frozen, so to take {cards} you need {claims}."),
    "pickup_claim.wild": marked(
        "To take {cards} you need two more of its kind, for a meld of wilds."
    ),
    "pickup_claim.none": marked("At this table there is no way to take {cards}."),
    "pickup_claim.none_frozen": marked("The pile is frozen, so there is no way to take {cards}."),
    "no_such_meld": marked("Your team has no such meld."),
    "no_such_meld.alone": marked("You have no such meld."),
    "no_such_meld.rank": marked("Your team has no meld of {ranks}. Lay a new one."),
    "no_such_meld.rank.alone": marked("You have no meld of {ranks}. Lay a new one."),
    "pickup_target": marked("At this table you cannot take {cards} for a meld of that length."),
    "pickup_target.new": marked("At this table you cannot take {cards} to start a meld."),
    "pickup_target.book": marked("At this table you cannot take {cards} for a closed book."),
    "threes_not_meldable": marked("Threes cannot be melded."),
    "threes_not_meldable.going_out": marked(
        "Threes are melded only in going out: three or more black ones at once, with no wild."
    ),
    "mixed_ranks": marked("A meld is of one rank, and this would mix {ranks}."),
    "wild_meld_not_allowed": marked("A meld cannot be made of wilds alone."),
    "meld_too_short": marked_plural(
        "A meld needs at least {count} card, not {have}.",
        "A meld needs at least {count} cards, not {have}.",
    ),
    "meld_too_short.rank": marked_plural(
        "A meld of {ranks} needs at least {count} card, not {have}.",
        "A meld of {ranks} needs at least {count} cards, not {have}.",
    ),
    "meld_too_short.nothing": marked("Choose at least one card to add."),
    "book_closed": marked("That book is closed and takes no more cards."),
    "book_closed.wilds": marked("That book is closed, and takes naturals but no wilds."),
    "meld_too_long": marked_plural(
        "A meld closes at {count} card, and these would make {have}.",
        "A meld closes at {count} cards, and these would make {have}.",
    ),
    "too_many_wilds": marked_plural(
        "Too many wilds: with {count} natural a meld may have {limit}, not {have}.",
        "Too many wilds: with {count} naturals a meld may have {limit}, not {have}.",
    ),
    "too_many_wilds.lone": marked("A meld with wilds needs at least two naturals."),
    "too_many_wilds.naturals": marked_plural(
        "A meld with wilds needs at least {count} natural.",
        "A meld with wilds needs at least {count} naturals.",
    ),
    "too_many_wilds.rank": marked("At this table no wild may join this meld of {ranks}."),
    "too_many_wilds.after_book": marked(
        "At this table a wild joins a meld of {ranks} only beside another that is a red book."
    ),
    "duplicate_meld": marked("Your team already has a meld of {ranks}. Add to that one."),
    "duplicate_meld.alone": marked("You already have a meld of {ranks}. Add to that one."),
    "duplicate_meld.closed": marked(
        "Your team already has a book of {ranks}, and at this table a rank is melded only once."
    ),
    "duplicate_meld.closed.alone": marked(
        "You already have a book of {ranks}, and at this table a rank is melded only once."
    ),
    "opening_one_meld": marked(
        "At this table you open with a single meld. Add to the one that you have laid."
    ),
    "opening_incomplete": marked_plural(
        "Your team needs {count} point to open and has laid {laid}. Meld more before you discard.",
        "Your team needs {count} points to open and has laid {laid}. Meld more before you discard.",
    ),
    "opening_incomplete.alone": marked_plural(
        "You need {count} point to open and have laid {laid}. Meld more before you discard.",
        "You need {count} points to open and have laid {laid}. Meld more before you discard.",
    ),
    "opening_out_of_reach": marked_plural(
        "Your team needs {count} point to open; with these cards you can reach only {reachable}.",
        "Your team needs {count} points to open; with these cards you can reach only {reachable}.",
    ),
    "opening_out_of_reach.alone": marked_plural(
        "You need {count} point to open; with these cards you can reach only {reachable}.",
        "You need {count} points to open; with these cards you can reach only {reachable}.",
    ),
    "permission_not_needed": marked("At this table you need no permission to go out."),
    "permission_not_needed.last_turn": marked(
        "Someone has gone out, so you need no permission to play your last card."
    ),
    "already_asked": marked("You have already asked in this turn."),
    "cannot_go_out": marked(
        "You can ask only when you could go out, and you cannot play all your cards."
    ),
    "cannot_go_out.hand": marked("You can ask to go out only once you are in your foot."),
    "cannot_go_out.partner": marked(
        "You cannot go out until your partner is further on with the foot."
    ),
    # Translators: {books} is a list such as "1 red book and 2 black books".
    "cannot_go_out.books": marked("You cannot go out in this turn. Your team still needs {books}."),
    "packet_locked": marked_plural(
        "Keep a card as well as your discard: your next packet waits for {count} closed book "
        "({have} so far).",
        "Keep a card as well as your discard: your next packet waits for {count} closed books "
        "({have} so far).",
    ),
    "packet_locked.foot": marked_plural(
        "Keep a card as well as your discard: your foot waits for {count} closed book "
        "({have} so far).",
        "Keep a card as well as your discard: your foot waits for {count} closed books "
        "({have} so far).",
    ),
    "packet_locked.own": marked(
        "Keep a card as well as your discard: your next packet comes when you close a book "
        "yourself."
    ),
    "packet_locked.own_foot": marked(
        "Keep a card as well as your discard: your foot comes when you close a book yourself."
    ),
    "books_missing": marked(
        "Keep a card as well as your discard: to go out, your team would still need {books}."
    ),
    "books_missing.alone": marked(
        "Keep a card as well as your discard: to go out, you would still need {books}."
    ),
    "books_missing.spoilt": marked(
        "Keep a card as well as your discard: playing them all would not leave the books needed "
        "to go out."
    ),
    "partner_not_in_foot": marked("You cannot go out until your partner has picked up the foot."),
    "partner_not_in_foot.unplayed": marked(
        "You cannot go out until your partner has played from the foot."
    ),
    "discard_required": marked("Going out takes a last discard, so keep a card for it."),
    "permission_needed": marked("Ask your partner before you go out."),
    "permission_needed.early": marked(
        "That would leave you going out before you could ask your partner."
    ),
    "permission_needed.in_vain": marked(
        "That would leave you a last card that you may not discard, even if your partner said yes."
    ),
    "permission_refused": marked("Your partner said no, so keep a card as well as your discard."),
    "discard_banned": marked("That would leave you with no card that you may discard."),
    "discard_banned.always": marked("At this table you may not discard {cards}."),
    "discard_banned.going_out": marked("At this table you may not go out by discarding {cards}."),
    "discard_banned.melds_out": marked(
        "At this table you go out by melding your last card, never by discarding it."
    ),
    "discard_banned.melds_out.early": marked(
        "Keep a card as well as your discard: at this table you cannot go out by discarding."
    ),
    "discard_banned.until_book": marked(
        "You may not discard {cards} until your team has a book of {ranks}."
    ),
    "discard_banned.until_book.alone": marked(
        "You may not discard {cards} until you have a book of {ranks}."
    ),
    "discard_banned.until_all_books": marked(
        "You may not discard {cards} until every team has a book of {ranks}."
    ),
    "discard_banned.until_all_books.alone": marked(
        "You may not discard {cards} until every player has a book of {ranks}."
    ),
    "discard_banned.playable": marked("You may not discard {cards}, because you could meld it."),
}

# The fact that is a plural sentence's `{count}`, where that is not `needed`.
COUNTED = {"pickup_depth": "limit", "meld_too_long": "limit", "too_many_wilds": "naturals"}

CLAIMS = {
    # Translators: This and the next six fill {claims} in "To take {cards} you need {claims}."
    "natural_pair": marked("two naturals of its rank"),
    "natural_and_wild": marked("one natural of its rank and a wild"),
    "existing_meld": marked("a meld on the table for it to join"),
    "natural_and_pile": marked("one natural of its rank and another among the cards taken"),
    "wild_with_pair": marked("a pair of naturals"),
    "mixed_wilds": marked("any two wilds"),
    "wild_pair": marked("two more of its kind"),
}
CLAIMS["wild_to_meld"] = CLAIMS["existing_meld"]
