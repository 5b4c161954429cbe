"""A view as plain text."""

import textwrap
from collections.abc import Iterator, Sequence

from handfoot._basics.arguments import whole
from handfoot._cards.cards import spelled
from handfoot._language.lang import Lang
from handfoot._language.words import series
from handfoot._model.view import View
from handfoot.render._captions import Captions

_NARROWEST = 20


def text(
    view: View,
    *,
    names: Sequence[str] = (),
    team_names: Sequence[str] = (),
    width: int = 80,
    lang: Lang = "en",
) -> str:
    """The table as plain text, with cards and melds written as `parse_move` reads them.

    It holds no colour codes, and in English it is ASCII unless a name is not.

    Args:
        view: What one seat, or a spectator, may see.
        names: Names by seat. Control characters are replaced, and long names are cut.
        team_names: Names by team, treated alike.
        width: The most characters on a line. Anything under 20 counts as 20.
        lang: `"en"`, `"pt"` or a gettext catalogue.
    """
    captions = Captions(view, names, team_names, lang)
    room = max(whole("width", width), _NARROWEST)
    blocks = [
        [f"{captions.round()}. {captions.status()}"],
        *(_team(captions, team) for team in range(len(view.teams))),
        _middle(captions),
    ]
    return "\n\n".join(
        "\n".join(textwrap.fill(line, room, subsequent_indent=" " * 6) for line in block)
        for block in blocks
    )


def _team(captions: Captions, team: int) -> Iterator[str]:
    view, side, say = captions.view, captions.view.teams[team], captions.say
    yield _line(captions.teams[team], captions.points(team), captions.goal(team))
    for seat in view.rules.seats_of(team):
        yield ("> " if seat == view.to_act else "  ") + _seat(captions, seat)
    for index, meld in enumerate(side.melds):
        yield f"  #{index:<2} {captions.meld(meld)}"
    if side.red_threes:
        yield "  " + _line(say("Red threes"), spelled(side.red_threes))


def _line(heading: str, *remarks: str) -> str:
    return f"{heading}: {'; '.join(filter(None, remarks))}"


def _seat(captions: Captions, seat: int) -> str:
    view, say = captions.view, captions.say
    roles = [say("you")] * (seat == view.seat) + [say("dealer")] * (seat == view.dealer)
    who = captions.seats[seat] + (f" ({series(say, roles)})" if roles else "")
    if not view.round_is_over:
        return _line(who, captions.holding(seat), captions.lock(seat))
    left = spelled(view.players[seat].left)
    return _line(who, say("left with {cards}", cards=left) if left else say("left with nothing"))


def _middle(captions: Captions) -> Iterator[str]:
    view, say = captions.view, captions.say
    yield say.plural("Stock: {count} card", "Stock: {count} cards", view.stock_size)
    yield _pile(captions)
    if claim := captions.claim():
        yield _line(claim, spelled(view.claimed)) if view.claimed else claim
    if view.seat is not None and not view.round_is_over:
        hand = spelled(view.hand)
        yield say("Your hand: {cards}", cards=hand) if hand else say("Your hand: empty")


def _pile(captions: Captions) -> str:
    size, say = len(captions.view.pile), captions.say
    if not size:
        return say("Pile: empty")
    top, *under = reversed(captions.pile())
    if not under:
        return say("Pile: 1 card, {card} on top", card=str(top))
    cards = spelled(under) + (" ..." if size > len(under) + 1 else "")
    return say.plural(
        "Pile: {count} card, {card} on top, then {cards}",
        "Pile: {count} cards, {card} on top, then {cards}",
        size,
        card=str(top),
        cards=cards,
    )
