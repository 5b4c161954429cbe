"""The sentence for each reason that the heuristic bot can have for a move.

A key is a code, or `code.case`. They say "you" for the team too, so they also suit a lone player.
"""

from handfoot._language.catalogue import marked, marked_plural
from handfoot.bots._wording import Sentences

HINTS: Sentences = {
    # Starting a turn
    "draw": marked_plural(
        "Your turn starts by drawing {count} card from the stock.",
        "Your turn starts by drawing {count} cards from the stock.",
    ),
    "draw.empty_stock": marked("The stock is empty, so drawing ends the round."),
    "cannot_take": marked(
        "The rules do not let you take the pile just now, so draw from the stock."
    ),
    "cannot_take.blocked": marked(
        "Nobody can take the pile with {card} on top, so draw from the stock."
    ),
    "cannot_take.unopened": marked(
        "You may not take the pile until you have opened, so draw from the stock."
    ),
    "cannot_take.minimum": marked_plural(
        "Taking the pile means opening at once, and you cannot lay down the {count} point for "
        "that.",
        "Taking the pile means opening at once, and you cannot lay down the {count} points for "
        "that.",
    ),
    "cannot_take.pair": marked(
        "To take the pile you would need two {ranks} in your hand, so draw from the stock."
    ),
    "cannot_take.claim": marked(
        "You lack the cards to claim {card} and take the pile, so draw from the stock."
    ),
    "cannot_take.custom": marked(
        "You have the cards to take the pile, but a house rule forbids it here, so draw from the "
        "stock."
    ),
    "leave_pile": marked_plural(
        "You could take {count} card from the pile, but new cards from the stock should help "
        "you more.",
        "You could take {count} cards from the pile, but new cards from the stock should help "
        "you more.",
    ),
    "leave_pile.threes": marked_plural(
        "You could take the pile, but it would bring {count} three that you would have to get "
        "rid of.",
        "You could take the pile, but it would bring {count} threes that you would have to get "
        "rid of.",
    ),
    "leave_pile.wilds": marked_plural(
        "You could take the pile, but it is not worth the wild that you would have to spend.",
        "You could take the pile, but it is not worth the {count} wilds that you would have to "
        "spend.",
    ),
    "leave_pile.late": marked_plural(
        "You could take the pile, but the round may end while you still hold its {count} point.",
        "You could take the pile, but the round may end while you still hold its {count} points.",
    ),
    "leave_pile.opening": marked(
        "You could take the pile, but it brings too little to be worth opening this early."
    ),
    "leave_pile.top": marked(
        "You could draw {cards} from the pile, but a card from the stock should help you more."
    ),
    "draw_discard": marked(
        "{cards} from the pile should help you more than an unknown card from the stock."
    ),
    "take_pile": marked_plural(
        "The pile gives you {count} card, which beats a draw, and you meld {card} at once.",
        "The pile gives you {count} cards, which beats a draw, and you meld {card} at once.",
    ),
    "take_pile.book": marked("Taking the pile closes a book of {ranks} at once."),
    "take_pile.wilds": marked(
        "Taking the pile wins you {wilds}, and wilds are the most useful cards."
    ),
    "take_pile.red_threes": marked_plural(
        "Taking the pile wins you {count} point in red threes.",
        "Taking the pile wins you {count} points in red threes.",
    ),
    "take_pile.opening": marked("Taking the pile lets you open, which should not wait any longer."),
    "must_take": marked(
        "A house rule forbids a plain draw just now, and this is the best other way to start."
    ),
    # Opening
    "open": marked_plural(
        "This lays {count} point, enough for the {minimum} that you need to open, and costs no "
        "wild.",
        "This lays {count} points, enough for the {minimum} that you need to open, and costs no "
        "wild.",
    ),
    "open.first": marked_plural(
        "You can open without a wild: this lays {count} point, and more melds will bring you to "
        "{minimum}.",
        "You can open without a wild: this lays {count} points, and more melds will bring you "
        "to {minimum}.",
    ),
    "open_with_wilds": marked_plural(
        "This opening uses a wild, but it is worth that to get your cards down and start on books.",
        "This opening uses {count} wilds, but it is worth that to get your cards down and start on "
        "books.",
    ),
    "open_with_wilds.late": marked_plural(
        "Open now, though it takes a wild, since the round may end before you get a better chance.",
        "Open now, though it takes {count} wilds, since the round may end before you get a "
        "better chance.",
    ),
    "finish_opening": marked_plural(
        "You must lay {count} more point to finish opening, and these cards bring {points}.",
        "You must lay {count} more points to finish opening, and these cards bring {points}.",
    ),
    "wait_to_open": marked(
        "You could open now, but it would cost {wilds}, and there is time to wait."
    ),
    "wait_to_open.little": marked_plural(
        "You could open now, but laying {count} card would gain little, and there is time to wait.",
        "You could open now, but laying {count} cards would gain little, and there is time to "
        "wait.",
    ),
    "cannot_open": marked_plural(
        "You can lay only {points} of the {count} point that you need to open, so keep collecting "
        "and let a single card go.",
        "You can lay only {points} of the {count} points that you need to open, so keep collecting "
        "and let a single card go.",
    ),
    # Melding
    "start_meld": marked_plural(
        "Once these {ranks} are on the table you can add to them one at a time, and {count} "
        "more makes a book.",
        "Once these {ranks} are on the table you can add to them one at a time, and {count} "
        "more make a book.",
    ),
    "grow_meld": marked_plural(
        "This leaves your {ranks} {count} card short of a book.",
        "This leaves your {ranks} {count} cards short of a book.",
    ),
    "add_to_book": marked_plural(
        "Your book of {ranks} still takes cards, so this gets {count} point out of your hand.",
        "Your book of {ranks} still takes cards, so this gets {count} points out of your hand.",
    ),
    "meld_in_time": marked(
        "The round may end soon, and these cards count against you if they are still in your hand."
    ),
    "spend_wild": marked_plural(
        "Spending {wilds} gets these {ranks} out of your hand, and leaves them {count} card "
        "short of a book.",
        "Spending {wilds} gets these {ranks} out of your hand, and leaves them {count} cards "
        "short of a book.",
    ),
    "spend_wild.alone": marked_plural(
        "You can spare {wilds} to score on the table, which leaves your {ranks} {count} card "
        "short of a book.",
        "You can spare {wilds} to score on the table, which leaves your {ranks} {count} cards "
        "short of a book.",
    ),
    "meld_wilds": marked_plural(
        "Your wilds are worth most in a book of their own, and this leaves it {count} card short.",
        "Your wilds are worth most in a book of their own, and this leaves it {count} cards short.",
    ),
    "meld_wilds.needed": marked_plural(
        "You need a book of wilds to go out, and this leaves it {count} card short.",
        "You need a book of wilds to go out, and this leaves it {count} cards short.",
    ),
    "close_book": marked_plural(
        "This closes a book of {ranks}, which earns {count} point.",
        "This closes a book of {ranks}, which earns {count} points.",
    ),
    "close_book.needed": marked_plural(
        "This closes a book of {ranks}, which earns {count} point and is one that you need to "
        "go out.",
        "This closes a book of {ranks}, which earns {count} points and is one that you need to "
        "go out.",
    ),
    "close_with_wilds": marked_plural(
        "Closing this book with {wilds} makes sure of {count} point, which beats waiting for "
        "more {ranks}.",
        "Closing this book with {wilds} makes sure of {count} points, which beats waiting for "
        "more {ranks}.",
    ),
    "close_with_wilds.needed": marked(
        "It is worth {wilds} to close your {ranks}, since this is a book that you need to go out."
    ),
    "close_with_wilds.late": marked_plural(
        "The round may end soon, so spend {wilds} and make sure of {count} point for your {ranks}.",
        "The round may end soon, so spend {wilds} and make sure of {count} points for your "
        "{ranks}.",
    ),
    "reach_packet": marked_plural(
        "You can get rid of your other card in this turn too, and an empty hand brings {packet}.",
        "You can get rid of your other {count} cards in this turn too, and an empty hand brings "
        "{packet}.",
    ),
    "reach_packet.now": marked("This empties your hand, so you pick up {packet}."),
    "reach_packet.wilds": marked_plural(
        "It is worth {wilds} to meld here, since playing {count} more card then brings {packet}.",
        "It is worth {wilds} to meld here, since playing {count} more cards then brings {packet}.",
    ),
    "unlock_packet": marked(
        "This closes a book of {ranks}, and that is what you need to pick up {packet}."
    ),
    "must_meld": marked(
        "The rules allow you no discard just now, and this is the meld that gives up least."
    ),
    "cannot_meld": marked(
        "A house rule keeps you from melding {cards} just now, so let a single card go."
    ),
    # Holding cards back
    "keep_wild": marked_plural(
        "Keep your wild and discard: it would close your {ranks} for {points}, but waiting for a "
        "natural card makes a red book, worth {count} point.",
        "Keep your wild and discard: it would close your {ranks} for {points}, but waiting for a "
        "natural card makes a red book, worth {count} points.",
    ),
    "keep_wild.black": marked(
        "Keep your wild and discard: it would close your {ranks}, but so will a natural card, "
        "which is worth waiting for."
    ),
    "keep_wild.wild_book": marked(
        "Keep your wild and discard: it would close your {ranks}, but you need it for a book of "
        "wilds to go out."
    ),
    "keep_a_card": marked(
        "You cannot go out yet, so you must hold on to a card as well as discard one."
    ),
    "keep_a_card.books": marked(
        "You lack the books to go out, so you must hold on to a card as well as discard one."
    ),
    "keep_a_card.refused": marked(
        "Your partner said no, so you must hold on to a card as well as discard one."
    ),
    "keep_a_card.locked": marked(
        "Only closing books brings {packet}, so until then you must hold on to a card as well "
        "as discard one."
    ),
    # Discarding
    "discard_three": marked("A three cannot help you to make a book, so it goes first."),
    "discard_three.blocks": marked(
        "A three cannot help you to make a book, and on top of the pile it stops the next "
        "player taking it."
    ),
    "discard_three.costly": marked_plural(
        "This three cannot help you to make a book, and costs {count} point if the round ends "
        "while you hold it.",
        "This three cannot help you to make a book, and costs {count} points if the round ends "
        "while you hold it.",
    ),
    "discard_single": marked(
        "You have no other card like {card} and no meld to put it on, so you will hardly miss it."
    ),
    "discard_single.scarce": marked(
        "Of your single cards {card} is the hardest to match, since its rank has the fewest cards "
        "still unseen."
    ),
    "discard_single.low": marked("Of your single cards, {card} would score least in a meld."),
    "discard_weakest": marked(
        "One card has to go, and your {ranks} are the ones that you can best spare."
    ),
    "discard_weakest.wilds": marked(
        "You could meld {card}, but then you would have only wilds to discard."
    ),
    "discard_weakest.fits": marked(
        "You could meld {card}, but you need a discard, and your other cards are worth more to you."
    ),
    "discard_weakest.pair": marked(
        "You have no single card to spare, so break up the pair that promises least: your {ranks}."
    ),
    "discard_dead": marked(
        "You may not meld any more {ranks} in this round, so this card is of no use to you."
    ),
    "discard_costly": marked_plural(
        "The round may end before you play again, and {card} would cost you {count} point in "
        "your hand.",
        "The round may end before you play again, and {card} would cost you {count} points in "
        "your hand.",
    ),
    "discard_safer": marked(
        "You could spare {other} too, but it is likelier than {card} to let the next player "
        "take the pile."
    ),
    "discard_safer.meld": marked(
        "You could spare {other} too, but the next player might take the pile with it for their "
        "meld of {ranks}."
    ),
    "discard_allowed": marked(
        "The rules do not let you discard {other} now, and {card} is the next easiest to spare."
    ),
    "discard_wild": marked(
        "Giving up a wild hurts, but your other cards are worth even more to you just now."
    ),
    "discard_wild.only": marked(
        "Your turn must end with a discard, and you hold nothing but wilds."
    ),
    "discard_for_packet": marked(
        "This is the last card in your hand, so discarding it lets you pick up {packet}."
    ),
    # Ending a round
    "ask": marked("You can play all your cards and go out, but your partner has to agree first."),
    "ask.meld_first": marked(
        "You can ask to go out, but first make this meld, which is good even if your partner "
        "says no."
    ),
    "go_out": marked(
        "With this last play you go out, and everyone else is charged for the cards that they "
        "are left with."
    ),
    "go_out.meld": marked_plural(
        "You can go out in this turn, and this meld leaves you {count} card to play.",
        "You can go out in this turn, and this meld leaves you {count} cards to play.",
    ),
    "go_out.last_turn": marked(
        "Someone has gone out, so this is your last turn, and you can play every card that you "
        "hold."
    ),
    "play_on": marked_plural(
        "You could go out, but that would probably lose the game by about {count} point, so "
        "play on.",
        "You could go out, but that would probably lose the game by about {count} points, so "
        "play on.",
    ),
    "say_yes": marked("Say yes: playing on would gain you little."),
    "say_yes.at_once": marked(
        "Going out leaves the other side with the cards in their hands to pay for."
    ),
    "say_yes.stock": marked(
        "The stock is nearly gone, so your team may not get another chance to go out."
    ),
    "say_yes.wins": marked_plural(
        "Going out now should win the game by about {count} point.",
        "Going out now should win the game by about {count} points.",
    ),
    "say_yes.threat": marked(
        "You have books to close, but an opponent may go out before you get the chance."
    ),
    "say_no.loses": marked_plural(
        "Going out now would probably lose the game by about {count} point.",
        "Going out now would probably lose the game by about {count} points.",
    ),
    "say_no.red_three": marked_plural(
        "You hold a red three that would cost {count} point, and there is time to get rid of it.",
        "You hold a red three that would cost {count} points, and there is time to get rid of it.",
    ),
    "say_no.packet": marked_plural(
        "You are only {count} card from picking up {packet}, whose cards would all count against "
        "you now.",
        "You are only {count} cards from picking up {packet}, whose cards would all count against "
        "you now.",
    ),
    "say_no.books": marked_plural(
        "With one more turn, the cards in your hand should earn {count} point in books.",
        "With one more turn, the cards in your hand should earn {count} points in books.",
    ),
    "deal": marked("The round is over and scored, so the next one can be dealt."),
}
