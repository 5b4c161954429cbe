"""The deal, the course of a turn, and the packets that follow the hand."""

from collections.abc import Iterator

from handfoot._cards.cards import pack
from handfoot._cards.words import card_count, rank_name
from handfoot._house.rulebook import Packet
from handfoot._house.rules import Rules
from handfoot._language.catalogue import Translator, marked
from handfoot._language.words import all_of, one_of

_REJECTS = {
    # Translators: This and the next two fill {cards} in "If it is {cards}, put it under ...".
    "wild": marked("a wild"),
    "red_three": marked("a red three"),
    "black_three": marked("a black three"),
}
_FIRST_PLAYER = {
    "dealer": marked("The dealer plays first, and play goes clockwise."),
    "left_of_dealer": marked(
        "The player on the dealer's left plays first, and play goes clockwise."
    ),
}


def setup(rules: Rules, say: Translator) -> Iterator[str]:
    yield _players(rules, say)
    yield _decks(rules, say)
    yield from deal(rules, say)
    yield from _upcard(rules, say)
    yield say(_FIRST_PLAYER[rules.first_player])


def _players(rules: Rules, say: Translator) -> str:
    if rules._rulebook.alone:
        return say.plural(
            "{count} player, playing alone.", "{count} players, each playing alone.", rules.players
        )
    return say.plural(
        "{count} player, in {teams} teams of {size}. The teams take turns around the table, so "
        "partners do not sit side by side.",
        "{count} players, in {teams} teams of {size}. The teams take turns around the table, so "
        "partners do not sit side by side.",
        rules.players,
        teams=rules.team_count,
        size=rules.players // rules.team_count,
    )


def _decks(rules: Rules, say: Translator) -> str:
    decks, each = rules.deck_count, rules.jokers_per_deck
    cards = card_count(say, len(pack(decks, each)))
    if not each:
        return say.plural(
            "Use {count} deck without jokers: {cards}.",
            "Use {count} decks without jokers: {cards}.",
            decks,
            cards=cards,
        )
    jokers = say.plural("{count} joker", "{count} jokers", each)
    # Translators: As in "Use 4 decks with 2 jokers each: 216 cards."
    return say.plural(
        "Use {count} deck with {jokers}: {cards}.",
        "Use {count} decks with {jokers} each: {cards}.",
        decks,
        jokers=jokers,
        cards=cards,
    )


def deal(rules: Rules, say: Translator) -> Iterator[str]:
    hand, foot = card_count(say, rules.hand_size), rules.foot_size
    match rules.extra_packets:
        case ():
            # Translators: {hand} is as in "11 cards", and the other blanks are bare numbers.
            yield say(
                "Deal everyone a **hand** of {hand} and a **foot** of {foot}. The foot stays face "
                "down, even to its owner. The other cards are the stock.",
                hand=hand,
                foot=foot,
            )
        case (knee,):
            yield say(
                "Deal everyone a **hand** of {hand}, a **knee** of {knee} and a **foot** of "
                "{foot}. The knee and the foot are packets that stay face down, even to their "
                "owner. The other cards are the stock.",
                hand=hand,
                knee=knee,
                foot=foot,
            )
        case _:
            sizes = all_of(say, map(say.number, rules.extra_packets))
            yield say(
                "Deal everyone a **hand** of {hand}, then **packets** of {sizes}, then a **foot** "
                "of {foot}. The packets and the foot stay face down, even to their owner. The "
                "other cards are the stock.",
                hand=hand,
                sizes=sizes,
                foot=foot,
            )


def _upcard(rules: Rules, say: Translator) -> Iterator[str]:
    if not rules.upcard:
        yield say("The discard pile starts empty.")
        return
    yield say("Turn up one card from the stock to start the discard pile.")
    if cards := [say(_REJECTS[word]) for word in rules.upcard_rejects if word in _REJECTS]:
        yield say(
            "If it is {cards}, put it under the stock and turn up the next.",
            cards=one_of(say, cards),
        )
    if ranks := [rank_name(say, word) for word in rules.upcard_rejects if word not in _REJECTS]:
        yield say(
            "The pile never starts with {ranks}: put such a card under the stock and turn up the "
            "next.",
            ranks=one_of(say, ranks),
        )


def turn(rules: Rules, say: Translator) -> Iterator[str]:
    yield from draw(rules, say)
    if rules.red_threes == "laid":
        yield from _red_threes(rules, say)
    yield from packets(rules, say)
    if rules.floating:
        yield say(
            "In your foot, you may meld or discard your last card even if you cannot go out. That "
            "ends your turn, and you draw as usual next time."
        )
    else:
        yield say(
            "In your foot, keep at least one card besides your discard, unless you are going out."
        )


def draw(rules: Rules, say: Translator) -> Iterator[str]:
    if rules.pickup_size:
        yield say.plural(
            "Draw {count} card or take from the discard pile. Meld if you wish, then discard one.",
            "Draw {count} cards or take from the discard pile. Meld if you wish, then discard one.",
            rules.draw_count,
        )
    else:
        yield say.plural(
            "Draw {count} card, meld if you wish, then discard one.",
            "Draw {count} cards, meld if you wish, then discard one.",
            rules.draw_count,
        )


def _red_threes(rules: Rules, say: Translator) -> Iterator[str]:
    yield say(
        "Whenever a red three reaches your hand, lay it down and replace it from the stock. It "
        "does not count towards opening."
    )
    if "stock" in rules.unreplaced_red_threes:
        yield say("Once the deal is over, a red three from the stock is not replaced.")
    if "packet" in rules.unreplaced_red_threes:
        yield say("A red three that was dealt to you face down is not replaced.")
    if {"stock", "packet"} & set(rules.unreplaced_red_threes):
        yield say(
            "If laying red threes leaves you with no cards and none to pick up, your turn ends "
            "without going out."
        )


def packets(rules: Rules, say: Translator) -> Iterator[str]:
    book = rules._rulebook
    if not rules.extra_packets and not book.waits_for_books:
        yield say(
            "When your hand is empty, pick up your foot. If you melded your last card, play on; "
            "if you discarded it, your turn is over."
        )
        return
    if rules.extra_packets:
        yield say(
            "You pick up your packets strictly in order, the foot last. Any that are still face "
            "down when the round ends count against you, as the foot does."
        )
    for name, packet in zip(_packet_names(rules, say), book.packets, strict=True):
        yield _release(rules, say, name, packet)
    if book.waits_for_books and rules.floating:
        yield say(
            "While your next packet waits for a book, you may play your last card. That ends your "
            "turn, and the packet goes on waiting."
        )
    elif book.waits_for_books:
        yield say(
            "While your next packet waits for a book, keep at least one card besides your discard."
        )


def _packet_names(rules: Rules, say: Translator) -> list[str]:
    if rules._rulebook.has_knee:
        return [say("Knee"), say("Foot")]
    numbers = range(1, len(rules.extra_packets) + 1)
    return [*(say("Packet {number}", number=number) for number in numbers), say("Foot")]


def _release(rules: Rules, say: Translator, name: str, packet: Packet) -> str:
    if not packet.books:
        # Translators: {packet} is "Knee", "Foot" or as in "Packet 2".
        return say(
            "{packet}: pick it up when your hand is empty. If you melded your last card, play on; "
            "if you discarded it, your turn is over.",
            packet=name,
        )
    if packet.pickup == "own_book" or rules._rulebook.alone:
        return say.plural(
            "{packet}: add it to your hand as soon as you yourself have closed {count} book.",
            "{packet}: add it to your hand as soon as you yourself have closed {count} books.",
            packet.books,
            packet=name,
        )
    return say.plural(
        "{packet}: add it to your hand as soon as your team has closed {count} book.",
        "{packet}: add it to your hand as soon as your team has closed {count} books.",
        packet.books,
        packet=name,
    )
