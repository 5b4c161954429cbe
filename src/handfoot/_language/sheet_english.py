"""The sentences of the rule sheet in English. `sheet.py` says how a key picks one."""

ENGLISH = {
    "thousands": ",",
    "title": "Hand and Foot: our rules",
    "title.setup": "Setting up",
    "players": "{players} players, in {teams} teams of {size}. The teams take turns around the "
    "table, so partners do not sit side by side.",
    "players.alone": "{players} players, each playing alone.",
    "jokers": "{count} joker|{count} jokers",
    "decks": "Use {count} deck with {jokers}: {cards} cards.|"
    "Use {count} decks with {jokers} each: {cards} cards.",
    "decks.plain": "Use {count} deck without jokers: {cards} cards.|"
    "Use {count} decks without jokers: {cards} cards.",
    "deal": "Deal everyone a **hand** of {hand} cards and a **foot** of {foot}. The foot stays "
    "face down, even to its owner. The other cards are the stock.",
    "upcard": "Turn up one card from the stock to start the discard pile.",
    "upcard.none": "The discard pile starts empty.",
    "upcard.rejects": "If it is {cards}, put it under the stock and turn up the next.",
    "reject.wild": "a wild",
    "reject.red_three": "a red three",
    "reject.black_three": "a black three",
    "first.dealer": "The dealer plays first, and play goes clockwise.",
    "first.left_of_dealer": "The player on the dealer's left plays first, and play goes clockwise.",
    "title.turn": "Your turn",
    "turn": "Draw {count} card, meld if you wish, then discard one.|"
    "Draw {count} cards, meld if you wish, then discard one.",
    "turn.or_take": "Draw {count} card or take from the discard pile. Meld if you wish, then "
    "discard one.|Draw {count} cards or take from the discard pile. Meld if you wish, then "
    "discard one.",
    "red_threes.laid": "Whenever a red three reaches your hand, lay it down and replace it from "
    "the stock. It does not count towards opening.",
    "foot": "When your hand is empty, pick up your foot. If you melded your last card, play on; "
    "if you discarded it, your turn is over.",
    "keep": "In your foot, keep at least one card besides your discard, unless you are going out.",
    "floating": "In your foot, you may meld or discard your last card even if you cannot go out. "
    "That ends your turn, and you draw as usual next time.",
    "title.pickup": "The discard pile",
    "pickup.never": "Nobody takes cards from the discard pile.",
    "pickup": "Instead of drawing, you may take the top card, and must meld it at once.|"
    "Instead of drawing, you may take the top {count} cards, and must meld the top one at once.",
    "pickup.all": "Instead of drawing, you may take the whole pile, and must meld the top card "
    "at once.",
    "pickup.claims": "To take a natural card you need {claims}.",
    "pickup.natural_pair": "two naturals of its rank to meld with it",
    "pickup.natural_and_wild": "one natural of its rank and a wild to meld with it",
    "pickup.existing_meld": "one of your melds that it can join",
    "pickup.freeze": "A wild anywhere in the pile freezes it. Then a natural card is taken with "
    "two naturals of its rank, and in no other way.",
    "blocks.threes": "A three on top blocks the pile.",
    "blocks.wilds": "A three or a wild on top blocks the pile.",
    "pickup.wilds": "A two on top is taken with two twos, and a joker with two jokers, for a meld "
    "of wilds.",
    "pickup.twos": "A two on top is taken with two twos, for a meld of wilds.",
    "short.take": "If the pile has fewer than {size} cards, you take what there is.",
    "short.refuse": "A pile of fewer than {size} cards cannot be taken.",
    "short.fill": "If the pile has fewer than {size} cards, make up the number from the stock, as "
    "far as it goes.",
    "to_open.never": "Your team must have opened before you take from the pile.",
    "to_open.never.alone": "You must have opened before you take from the pile.",
    "to_open.only_card": "You may take the card in order to open, and it counts towards opening.",
    "to_open.top_card": "You may take from the pile in order to open. Only the top card counts "
    "towards opening; the others join your hand once you have opened.",
    "to_open.all_cards": "You may take from the pile in order to open, and may open with any of "
    "the pile's cards that you take.",
    "title.melds": "Melds and books",
    "meld": "A meld is three or more cards of one rank, from fours to aces. Threes are never "
    "melded. Melds belong to the team, and any of its players may add to them.",
    "meld.alone": "A meld is three or more cards of one rank, from fours to aces. Threes are "
    "never melded. You add only to your own melds.",
    "wilds.jokers": "Twos and jokers are **wild**. Fours to aces are **naturals**.",
    "wilds.twos": "Twos are **wild**. Fours to aces are **naturals**.",
    "ratio.fewer": "A mixed meld needs more naturals than wilds.",
    "ratio.equal": "A mixed meld needs at least two naturals, and at least as many naturals as "
    "wilds.",
    "ratio.half": "A mixed meld needs at least two naturals for every wild.",
    "ratio.any": "A mixed meld needs at least two naturals, and its wilds may outnumber them.",
    "max_wilds": "It never has more than {count} wild.|It never has more than {count} wilds.",
    "wild_melds": "Wilds alone may be melded too, as a rank of their own.",
    "wild_melds.never": "Wilds alone cannot be melded.",
    "book": "At {size} cards a meld closes into a **book**: **red** (clean) with no wilds, "
    "**black** (dirty) with any.",
    "book.wild": "At {size} cards a meld closes into a **book**: **red** (clean) with no wilds, "
    "**black** (dirty) if it is mixed, **wild** if it is all wilds.",
    "add.never": "A book takes no more cards.",
    "add.naturals": "A book still takes naturals of its rank, but no wilds.",
    "add.red_only": "A red book still takes naturals of its rank. Nothing else is added to a book.",
    "add.keep_color": "A book still takes cards, within the limits on wilds, but a wild never "
    "goes on a red book.",
    "add.any": "A book still takes cards, within the limits on wilds. A wild turns a red book "
    "black.",
    "second.after_book": "You may start a rank again once its last meld is a book.",
    "second.never": "A team melds each rank only once in a round.",
    "second.never.alone": "You meld each rank only once in a round.",
    "second.any_time": "You may start another meld of a rank at any time.",
    "title.opening": "Opening",
    "opening": "In a round, a team's first melds must reach the minimum below, laid by one player "
    "in one turn. Only card values count.",
    "opening.alone": "In a round, your first melds must reach the minimum below in one turn. Only "
    "card values count.",
    "opening.fixed": "In a round, a team's first melds must reach {count} point, laid by one "
    "player in one turn. Only card values count.|In a round, a team's first melds must reach "
    "{count} points, laid by one player in one turn. Only card values count.",
    "opening.fixed.alone": "In a round, your first melds must reach {count} point in one turn. "
    "Only card values count.|In a round, your first melds must reach {count} points in one turn. "
    "Only card values count.",
    "opening.free": "There is no minimum: any meld opens.",
    "column.round": "Round",
    "column.total": "Total before the round",
    "column.minimum": "Minimum",
    "span": "{low} to {high}",
    "span.below": "Below {high}",
    "span.above": "{low} or more",
    "title.out": "Going out",
    "out.required": "To go out, meld all of your foot but one card, and discard that card.",
    "out.optional": "To go out, play all of your foot. You may meld the last card or discard it.",
    "quota": "Your team needs at least {books}.",
    "quota.alone": "You need at least {books}.",
    "quota.none": "No books are needed.",
    "quota.spare": "A spare red book may stand in for a black one.",
    "partner.picked_up": "Your partner must have picked up their foot.|"
    "All your partners must have picked up their foot.",
    "partner.played": "Your partner must have melded or discarded since picking up their foot.|"
    "All your partners must have melded or discarded since picking up their foot.",
    "permission.required": "Your partner must say yes first. Ask once a turn, after drawing, and "
    "only if you could go out. The answer holds for that turn.|All your partners must say yes "
    "first. Ask once a turn, after drawing, and only if you could go out. The answer holds for "
    "that turn.",
    "permission.none": "You need not ask your partner.|You need not ask your partners.",
    "title.score": "Scoring",
    "score": "Each team adds the value of its melded cards, and takes off the value of the cards "
    "left in its hands and feet.",
    "score.alone": "Add the value of your melded cards, and take off the value of the cards left "
    "in your hand and foot.",
    "column.card": "Card",
    "column.value": "Value",
    "joker": "Joker",
    "column.bonus": "Bonus or penalty",
    "column.points": "Points",
    "bonus.rank": "Red book of {ranks}",
    "bonus.red": "Red book",
    "bonus.other_red": "Any other red book",
    "bonus.black": "Black book",
    "bonus.wild": "Wild book",
    "bonus.out": "Going out",
    "bonus.laid": "Red three laid down",
    "left.red": "Red three left in a hand or foot",
    "left.red_in_foot": "Red three left in a foot",
    "left.black": "Black three left in a hand or foot",
    "title.end": "The end",
    "round": "A round ends when someone goes out, or when the stock is too short for the next "
    "player's draw.",
    "round.laid": "A round ends when someone goes out, or when the stock is too short for the "
    "next player's draw or to replace a red three.",
    "reshuffle": "Before a short stock ends the round, shuffle the discard pile, less its top "
    "card, and put it under the stock. Do this at most once a round.|Before a short stock ends "
    "the round, shuffle the discard pile, less its top card, and put it under the stock. Do this "
    "at most {count} times a round.",
    "rounds": "A game is {count} round.|A game is {count} rounds, and the deal moves clockwise.",
    "target": "It ends sooner if a team finishes a round with a total of {count} or more.",
    "target.alone": "It ends sooner if anyone finishes a round with a total of {count} or more.",
    "winner": "The highest total wins. Equal totals share the win.",
}
