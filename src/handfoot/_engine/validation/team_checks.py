"""Whether each team's melds and scores are ones that it could have."""

from collections.abc import Iterable
from itertools import islice

from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import RED_THREES, THREE, Card, pack
from handfoot._cards.meld_rules import SHORTEST_MELD, BookKind
from handfoot._engine.moves.draft import new_meld
from handfoot._engine.rules.melds import check_meld
from handfoot._engine.rules.quotas import Melds
from handfoot._engine.rules.scoring import game_has_ended, meld_points, round_score, totals
from handfoot._house.rules import Rules
from handfoot._language.phrases import phrase, sentences
from handfoot._model.table import DRAW, GAME_OVER, ROUND_OVER, Meld
from handfoot._model.view import View
from handfoot._wording.refusals import as_phrase

_MOST_MELDS = len(pack(20, 4)) // SHORTEST_MELD
_ORDER_LAID = {BookKind.RED: 0, None: 2}


def table_melds(rules: Rules, melds: Iterable[tuple[Card, ...]], path: str) -> tuple[Meld, ...]:
    """One team's melds from their sorted cards, in any order, if it could have laid them all."""
    rulebook = rules._rulebook
    made = [new_meld(rulebook.melds, cards) for cards in islice(melds, _MOST_MELDS + 1)]
    if len(made) > _MOST_MELDS:
        raise InvalidStateError(
            phrase("no pack has the cards for over {most} melds", most=_MOST_MELDS), path
        )
    laid: Melds = ()
    # Books come before the melds that they allow, and a red book before any wilds of its rank.
    for index in sorted(range(len(made)), key=lambda index: _ORDER_LAID.get(made[index].book, 1)):
        meld = made[index]
        if violation := check_meld(rulebook, laid, meld.cards, None):
            cause = sentences(phrase("an impossible meld."), as_phrase(violation))
            raise InvalidStateError(cause, f"{path}[{index}]")
        threes = meld._kind == THREE
        if threes and rules.red_threes == "laid" and not RED_THREES.isdisjoint(meld.cards):
            raise InvalidStateError(phrase("red threes are laid, not melded"), f"{path}[{index}]")
        laid += ((meld._kind, meld._shape),)
    return tuple(made)


def validate_rounds(seen: View) -> None:
    count = seen.round - 1 + seen.round_is_over
    if len(seen.finished_rounds) != count:
        raise InvalidStateError(f"there must be {count}", "finished_rounds")
    for index, played in enumerate(seen.finished_rounds):
        path, sides = f"finished_rounds[{index}]", len(seen.teams)
        if len(played.teams) != sides:
            raise InvalidStateError(f"there are {sides} teams", f"{path}.teams")
        if played.out_seat is not None and not 0 <= played.out_seat < len(seen.players):
            raise InvalidStateError("there is no such seat", f"{path}.out_seat")
        for team, points in enumerate(played.teams):
            if points.left > 0:
                raise InvalidStateError("must be zero or less", f"{path}.teams[{team}].left")


def validate_teams(seen: View) -> None:
    rules = seen.rules
    before = totals(seen.starting_totals, seen.finished_rounds[: seen.round - 1])
    for index, team in enumerate(seen.teams):
        path = f"teams[{index}]"
        made = table_melds(rules, [meld.cards for meld in team.melds], f"{path}.melds")
        for place, (meld, right) in enumerate(zip(team.melds, made, strict=True)):
            if meld.rank != right.rank or meld.book != right.book:
                raise InvalidStateError(
                    "rank or book does not fit its cards", f"{path}.melds[{place}]"
                )
        minimum = rules.minimum(seen.round, before[index])
        if team.minimum != minimum:
            raise InvalidStateError(f"the rules make it {minimum}", f"{path}.minimum")
        allowed = RED_THREES if rules.red_threes == "laid" else frozenset()
        if not allowed.issuperset(team.red_threes):
            raise InvalidStateError("cannot be laid", f"{path}.red_threes")
        if team.opened and not team.melds:
            raise InvalidStateError("the team has no melds", f"{path}.opened")
        if team.melds and not team.opened:
            # A round that ends for want of a red three's replacement can cut an opening short.
            its_turn = index == seen.turn % len(seen.teams) and seen.phase is not DRAW
            under_way = its_turn and meld_points(rules, team.melds) < minimum
            if not under_way:
                raise InvalidStateError(
                    "must be true, as no opening is under way", f"{path}.opened"
                )
            if len(team.melds) > 1 and rules._rulebook.opens_with_one:
                raise InvalidStateError("an opening is one meld under these rules", f"{path}.melds")


def validate_result(seen: View) -> None:
    result, path = seen.finished_rounds[-1], f"finished_rounds[{seen.round - 1}]"
    left, out = [player.left for player in seen.players], result.out_seat
    went_out = out is None or ((out == seen.turn or seen.rules.last_turns) and not left[out])
    if not went_out:
        raise InvalidStateError("that seat has not gone out", f"{path}.out_seat")
    right = round_score(seen.rules, seen.teams, left, result.out_seat)
    if result != right:
        raise InvalidStateError("is not the score of the cards on the table", path)
    points = totals(seen.starting_totals, seen.finished_rounds)
    over = game_has_ended(seen.rules, seen.round, points)
    if over != seen.is_over:
        raise InvalidStateError(f"must be {GAME_OVER if over else ROUND_OVER}", "phase")
