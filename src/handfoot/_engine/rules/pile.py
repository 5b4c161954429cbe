"""Taking the discard pile: what claims it, and what the player gets."""

from handfoot._engine.lookahead.outlook import Outlook, arriving, outlook_of
from handfoot._engine.turn import Turn
from handfoot._language.refusals import refusal
from handfoot._model.cards import THREE, WILD, Card
from handfoot._model.moves import Take
from handfoot._model.rules import Claim, Rules
from handfoot._model.violation import Reason, Violation


def portions(rules: Rules, pile_size: int, stock_size: int) -> tuple[int, int]:
    """How many cards a pickup takes from the pile, the top one included, and from the stock."""
    size = pile_size if rules.pickup_size == "all" else rules.pickup_size
    fill = min(size - pile_size, stock_size) if rules.short_pile == "fill" else 0
    return min(size, pile_size), max(fill, 0)


def must_wait(rules: Rules, opened: bool) -> bool:
    """Whether the cards under the top one stay out of the hand until the team has opened."""
    return not opened and rules.pickup_to_open == "top_card"


def check_pickup(turn: Turn, move: Take) -> Violation | None:
    """Whether the pile may be taken, and these cards claim it. The meld is checked apart."""
    rules, pile = turn.rules, turn.pile
    if not rules.pickup_size:
        return refusal(Reason.PICKUP_NOT_ALLOWED)
    if not pile or blocks_pile(rules, pile[-1]):
        return refusal(Reason.PILE_BLOCKED, cards=pile[-1:])
    if (
        rules.short_pile == "refuse"
        and rules.pickup_size != "all"
        and len(pile) < rules.pickup_size
    ):
        return refusal(Reason.PILE_TOO_SHORT, count=len(pile), needed=rules.pickup_size)
    if not turn.team.opened and rules.pickup_to_open == "never":
        return refusal(Reason.PICKUP_BEFORE_OPENING)
    if _claim_made(turn, move) not in claims(turn):
        facts = {"cards": pile[-1:], "claims": claims(turn), "frozen": _frozen(turn)}
        return refusal(Reason.PICKUP_CLAIM, **facts)
    return None


def blocks_pile(rules: Rules, top: Card) -> bool:
    return top._kind == THREE or (top.is_wild and not rules.pickup_wilds)


def _frozen(turn: Turn) -> bool:
    return turn.rules.pickup_freeze and any(card.is_wild for card in turn.pile)


def claims(turn: Turn) -> tuple[Claim, ...]:
    """What would claim the top card. For a wild, the pair is two more of the same."""
    return ("natural_pair",) if turn.pile[-1].is_wild or _frozen(turn) else turn.rules.pickup_with


def _claim_made(turn: Turn, move: Take) -> Claim | None:
    top, melds = turn.pile[-1], turn.team.melds
    joins_naturals = move.meld in range(len(melds)) and melds[move.meld or 0]._kind != WILD
    if top.is_wild and joins_naturals:
        return None
    match move.cards:
        case () if move.meld is not None:
            return "existing_meld"
        case (first, second) if first.rank is top.rank is second.rank:
            return "natural_pair"
        case (first, second) if first.rank is top.rank and second.is_wild:
            return "natural_and_wild"
    return None


def outlook_with_pile(turn: Turn) -> Outlook:
    """The outlook once the pile is taken, with its top card in the hand and about to be melded."""
    taken, fill = portions(turn.rules, len(turn.pile), turn.stock_size)
    now = outlook_of(turn)
    hand = list(now.hand)
    hand[turn.pile[-1]._kind] += 1
    now = now._replace(hand=tuple(hand), waiting=arriving(turn.rules, turn.pile[-taken:-1], fill))
    return now if must_wait(turn.rules, turn.team.opened) else now.collected()
