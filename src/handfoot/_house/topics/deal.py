"""The deal: the hand, the packets that follow it, and the first card of the pile."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from handfoot._cards.cards import RED_THREES, WILD, pack
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import card_count, rank_name
from handfoot._house.converting import chosen_from, in_order, numbers
from handfoot._house.declaring import NATURAL_RANKS, about, choice, number, switch
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._house.rulebook import Packet, Quota
from handfoot._house.supply import can_fill
from handfoot._house.topics.melds import limits_on_books
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import later, phrase, plural_phrase
from handfoot._language.words import all_of, one_of

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


HEADING = marked("Table")

PacketPickup: TypeAlias = Literal["empty_hand", "own_book", "team_book"]
UpcardReject: TypeAlias = Literal[
    "wild", "red_three", "black_three", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"
]


def _pickups(pickups: Iterable[PacketPickup]) -> tuple[PacketPickup, ...]:
    return in_order(pickups)


def _rejects(chosen: Iterable[UpcardReject]) -> tuple[UpcardReject, ...]:
    return chosen_from(UpcardReject, chosen)


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    hand_size: int = number(
        default=11,
        span=(2, 30),
        label=marked("Cards in the hand"),
        help=marked("How many cards are dealt to a hand."),
    )
    foot_size: int = number(
        default=11,
        span=(2, 30),
        label=marked("Cards in the foot"),
        help=marked("How many cards are dealt to a foot."),
        also_called=("feet", "foot cards"),
    )
    extra_packets: tuple[int, ...] = attrs.field(
        default=(),
        converter=numbers,
        metadata=about(
            "integers",
            span=(2, 30),
            longest=3,
            label=marked("Knee and other packets"),
            help=marked(
                "The sizes of packets that are played after the hand and before the foot, in "
                "order. A single one is a knee."
            ),
            also_called=("knee", "elbow", "toe", "leg", "third hand", "extra hand", "middle stack"),
        ),
    )
    packet_pickup: tuple[PacketPickup, ...] = attrs.field(
        default=("empty_hand",),
        converter=_pickups,
        metadata=about(
            "sequence",
            label=marked("Picking up each packet"),
            help=marked(
                "When each packet after the hand is picked up, the foot included: on an empty "
                "hand, when the player closes a book, or when anyone on the team does. The last "
                "entry repeats."
            ),
            also_called=("knee pickup", "knee after", "foot pickup", "foot when", "foot after"),
            choices={
                "empty_hand": marked("When the hand is empty"),
                "own_book": marked("When the player closes a book"),
                "team_book": marked("When the team closes a book"),
            },
        ),
    )
    packet_ends_turn: bool = switch(
        default=False,
        label=marked("A packet ends the turn"),
        help=marked(
            "A player who melds the last card in hand picks up the foot, or the next packet, and "
            "the turn ends with no discard. A packet that a book brings does not end it."
        ),
        also_called=("foot ends turn", "foot next turn", "play on foot"),
        applies=lambda rules: any(not packet.books for packet in rules._rulebook.packets),
    )
    first_player: Literal["dealer", "left_of_dealer"] = choice(
        default="dealer",
        label=marked("First player"),
        help=marked("Who plays first in a round."),
        choices={
            "dealer": marked("The dealer"),
            "left_of_dealer": marked("The player on the dealer's left"),
        },
    )
    upcard: bool = switch(
        default=False,
        label=marked("Turn up a card"),
        help=marked("One stock card is turned to start the pile."),
    )
    upcard_rejects: tuple[UpcardReject, ...] = attrs.field(
        default=(),
        converter=_rejects,
        metadata=about(
            "choices",
            label=marked("Cards that cannot start the pile"),
            help=marked(
                "When such a card is turned up it goes under the stock, and the next is turned. If "
                "none will do, the pile starts empty."
            ),
            choices={
                "wild": marked("Wilds"),
                "red_three": marked("Red threes"),
                "black_three": marked("Black threes"),
                **dict.fromkeys(NATURAL_RANKS),
            },
            applies=lambda rules: rules.upcard,
        ),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    each = rules.hand_size + sum(rules.extra_packets) + rules.foot_size + rules.draw_count
    needed = rules.players * each + rules.upcard
    if rules.red_threes == "laid":
        needed += len(RED_THREES) * rules.deck_count
    if cards < needed:
        text = phrase(
            "Too few decks: they hold {cards}, but the deal and everyone's first turn can take "
            "{needed}. Use more decks, or deal fewer cards.",
            cards=later(card_count, cards),
            needed=needed,
        )
        packets = ["extra_packets"] * bool(rules.extra_packets)
        yield Clash(("decks", "players", "hand_size", *packets, "foot_size"), text)
    if not rules.packet_pickup:
        text = phrase("Say when the foot is picked up: give at least one entry.")
        yield Clash(("packet_pickup",), text)
    if rules._rulebook.waits_for_books:
        yield from _books_for_packets(rules)


def _books_for_packets(rules: "Rules") -> Iterator[Clash]:
    rulebook = rules._rulebook
    in_foot = 1 if rules.partner_foot == "ignored" else rules.players // rules.team_count
    needed = max(p.books * (in_foot if p.pickup == "own_book" else 1) for p in rulebook.packets)
    any_book = frozenset([*product(rulebook.naturals, BookKind), (WILD, BookKind.WILD)])
    if not can_fill(rules, [Quota("black_books", needed, any_book)]):
        text = plural_phrase(
            "Nobody could go out: a foot stays down until its side has closed {count} book, which "
            "is more than the cards can supply.",
            "Nobody could go out: a foot stays down until its side has closed {count} books, which "
            "is more than the cards can supply.",
            needed,
        )
        partners = ["partner_foot"] * (in_foot > 1)
        yield Clash(("packet_pickup", *limits_on_books(rules), *partners), text)


_REJECTS = {
    # Translators: This and the next two fill {cards} in "If it is {cards}, put it under ...".
    "wild": marked("a wild"),
    "red_three": marked("a red three"),
    "black_three": marked("a black three"),
}
# By whether the packet ends the turn.
_FOOT = {
    False: marked(
        "When your hand is empty, pick up your foot. If you melded your last card, play on; if "
        "you discarded it, your turn is over."
    ),
    True: marked(
        "When your hand is empty, pick up your foot. Your turn is then over, whether you melded "
        "your last card or discarded it."
    ),
}
_PACKET = {
    # Translators: {packet} is "Knee", "Foot" or as in "Packet 2".
    False: marked(
        "{packet}: pick it up when your hand is empty. If you melded your last card, play on; if "
        "you discarded it, your turn is over."
    ),
    True: marked(
        "{packet}: pick it up when your hand is empty. Your turn is then over, whether you melded "
        "your last card or discarded it."
    ),
}
_FIRST_PLAYER = {
    "dealer": marked("The dealer plays first, and play goes clockwise."),
    "left_of_dealer": marked(
        "The player on the dealer's left plays first, and play goes clockwise."
    ),
}


def deal(rules: "Rules", say: Translator) -> Iterator[str]:
    hand, foot = card_count(say, rules.hand_size), rules.foot_size
    match rules.extra_packets:
        case ():
            # Translators: {hand} is as in "11 cards", and the other blanks are bare numbers.
            yield say(
                "Deal everyone a **hand** of {hand} and a **foot** of {foot}. The foot stays face "
                "down, even to its owner. The other cards, face down, are the **stock**.",
                hand=hand,
                foot=foot,
            )
        case (knee,):
            yield say(
                "Deal everyone a **hand** of {hand}, a **knee** of {knee} and a **foot** of "
                "{foot}. The knee and the foot are packets that stay face down, even to their "
                "owner. The other cards, face down, are the **stock**.",
                hand=hand,
                knee=knee,
                foot=foot,
            )
        case _:
            sizes = all_of(say, map(say.number, rules.extra_packets))
            yield say(
                "Deal everyone a **hand** of {hand}, then **packets** of {sizes}, then a **foot** "
                "of {foot}. The packets and the foot stay face down, even to their owner. The "
                "other cards, face down, are the **stock**.",
                hand=hand,
                sizes=sizes,
                foot=foot,
            )


def start(rules: "Rules", say: Translator) -> Iterator[str]:
    yield from _upcard(rules, say)
    yield say(_FIRST_PLAYER[rules.first_player])


def _upcard(rules: "Rules", say: Translator) -> Iterator[str]:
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


def packets(rules: "Rules", say: Translator) -> Iterator[str]:
    rulebook = rules._rulebook
    if not rules.extra_packets and not rulebook.waits_for_books:
        yield say(_FOOT[rules.packet_ends_turn])
        return
    if rules.extra_packets:
        yield say(
            "You pick up your packets strictly in order, the foot last. Any that are still face "
            "down when the round ends count against you, as the foot does."
        )
    for name, packet in zip(_packet_names(rules, say), rulebook.packets, strict=True):
        yield _release(rules, say, name, packet)
    if rulebook.waits_for_books and rules.floating:
        yield say(
            "While you need a book before you can pick up your next cards, you may play your last "
            "card. That ends your turn, and those cards stay face down."
        )
    elif rulebook.waits_for_books:
        yield say(
            "While you need a book before you can pick up your next cards, keep at least one card "
            "besides your discard."
        )


def _packet_names(rules: "Rules", say: Translator) -> list[str]:
    if rules._rulebook.has_knee:
        return [say("Knee"), say("Foot")]
    numbers = range(1, len(rules.extra_packets) + 1)
    return [*(say("Packet {number}", number=number) for number in numbers), say("Foot")]


def _release(rules: "Rules", say: Translator, name: str, packet: Packet) -> str:
    if not packet.books:
        return say(_PACKET[rules.packet_ends_turn], packet=name)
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
