"""What a seat is offered for the cards that it has selected: a prompt, buttons, places to tap."""

from collections.abc import Sequence
from itertools import groupby

import handfoot as hf
from handfoot.bots import HeuristicBot

from .taps import is_a_claim, meant, meld_for, places_of
from .words import Message, say

MOST_BUTTONS = 2  # A wild fits almost anywhere. The melds glow, so it needs no button for each.


def button(label: str, kind: str, *, gold: bool = False, **fields: object) -> Message:
    """A button carries the message that it sends, less the ply."""
    return {"label": label, "gold": gold, "sends": {"type": kind, **fields}}


def move_button(view: hf.View, move: hf.Move, lang: str, *, gold: bool = False) -> Message:
    label = hf.describe_move(move, view, lang=lang)
    return button(label, "play", gold=gold, moves=[hf.to_data(move)])


def message(
    view: hf.View,
    cards: Sequence[hf.Card],
    prompt: str,
    buttons: Sequence[Message],
    glowing: Sequence[hf.Move] = (),
) -> Message:
    return {
        "type": "offer",
        "ply": view.ply,
        "cards": [str(card) for card in cards],
        "prompt": prompt,
        "buttons": buttons,
        "glow": [place for move in glowing for place in places_of(move)],
    }


def offer(view: hf.View, cards: Sequence[hf.Card], lang: str, staged: int = 0) -> Message:
    if view.is_over:
        again = button(say(lang, "play_again"), "play_again", gold=True)
        return message(view, cards, say(lang, "prompt.game_over"), [again])
    if view.round_is_over:
        deal = move_button(view, hf.Deal(), lang, gold=True)
        return message(view, cards, say(lang, "prompt.round_over"), [deal])
    groups = [list(group) for _, group in groupby(cards, lambda card: card.rank)]
    if view.phase is hf.Phase.PLAY and len(groups) > 1 and not any(c.is_wild for c in cards):
        return offer_melds(view, cards, groups, lang)
    return offer_moves(view, cards, lang, staged)


def offer_melds(
    view: hf.View, cards: Sequence[hf.Card], groups: Sequence[Sequence[hf.Card]], lang: str
) -> Message:
    """Several ranks at once: each joins a meld or a book, or starts a meld."""
    placed = [(meld_for(view, group), group) for group in groups]
    turn = hf.arrange(
        view,
        lay=[group for meld, group in placed if meld is None],
        add={meld: group for meld, group in placed if meld is not None},
    )
    if turn.moves is None:
        return message(view, cards, hf.explain(next(iter(turn.problems.values())), lang), [])
    if turn.needs_permission:
        return message(view, cards, say(lang, "prompt.ask_first"), [])
    label = say(lang, "meld_all", points=turn.points)
    play = button(label, "play", gold=True, moves=hf.to_data(turn.moves))
    return message(view, cards, say(lang, "prompt.you_can"), [play])


def offer_moves(view: hf.View, cards: Sequence[hf.Card], lang: str, staged: int) -> Message:
    # Asking is among the screen's tools, away from where Draw has just been.
    moves = [move for move in hf.moves_with(view, cards) if move != hf.Ask()]
    melding = [move for move in moves if isinstance(move, hf.Take | hf.Lay | hf.Add)]
    urged = [move for move in moves if not is_rash(view, move)]
    if len(melding) > MOST_BUTTONS:
        prompt, moves = say(lang, "prompt.glowing"), [m for m in moves if m not in melding]
    elif cards and moves:
        prompt = say(lang, "prompt.you_can")
    else:
        prompt = why_not(view, cards, lang) or next_step(view, staged, lang)
    if cards:  # Drawing and answering need no Clear first.
        moves += draws_and_answers(view)
    buttons = [move_button(view, move, lang, gold=move in urged) for move in moves]
    return message(view, cards, prompt, buttons, urged)


def is_rash(view: hf.View, move: hf.Move) -> bool:
    """Whether a move throws away a wild, or a card that could be melded. Only a button does so."""
    if not isinstance(move, hf.Discard):
        return False
    return move.card.is_wild or len(hf.moves_with(view, [move.card])) > 1


def draws_and_answers(view: hf.View) -> list[hf.Move]:
    return [move for move in hf.moves_with(view, "") if isinstance(move, hf.Draw | hf.Answer)]


def why_not(view: hf.View, cards: Sequence[hf.Card], lang: str) -> str | None:
    """The library's refusal of what the player most likely wants to do with these cards."""
    if not cards or view.phase is hf.Phase.ANSWER:
        return None
    if is_a_claim(view, cards) or (view.phase is hf.Phase.PLAY and len(cards) == 1):
        move = meant(view, cards, "pile")
    else:
        meld = meld_for(view, cards)
        move = meant(view, cards, "new" if meld is None else meld)
    violation = hf.check(view, move)
    return hf.explain(violation, lang) if violation else None


def next_step(view: hf.View, staged: int, lang: str) -> str:
    if view.phase is hf.Phase.DRAW:
        can_take = any(isinstance(move, hf.Take) for move in hf.legal_moves(view))
        return say(lang, "prompt.take" if can_take else "prompt.draw")
    team = view.rules.team_of(view.turn)
    if view.teams[team].melds and not view.teams[team].opened:
        return say(lang, "prompt.opening")
    if view.permission is not None:
        return say(lang, "prompt.yes" if view.permission else "prompt.no")
    return say(lang, "prompt.staged" if staged else "prompt.play")


def hint(view: hf.View, lang: str) -> Message:
    """The expert's move and why, beside any other draw or answer. The page selects its cards."""
    suggestion = HeuristicBot(view.ply).suggest(view, lang=lang)
    move = suggestion.move
    cards = [move.card] if isinstance(move, hf.Discard) else getattr(move, "cards", [])
    moves = dict.fromkeys([*draws_and_answers(view), move])
    buttons = [move_button(view, it, lang, gold=it == move) for it in moves]
    return message(view, cards, suggestion.message, buttons, [move]) | {"type": "hint"}


def choice(view: hf.View, moves: Sequence[hf.Move], lang: str) -> Message:
    """The answer to a tap that could mean several pickups, or only a look through the pile."""
    buttons = [move_button(view, move, lang, gold=not is_rash(view, move)) for move in moves]
    return {"type": "choice", "ply": view.ply, "buttons": buttons}
