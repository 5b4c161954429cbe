"""The JSON of every value, declared once for writing, reading and the schemas.

Saves and clients depend on each name here, so none ever changes.
"""

from collections.abc import Callable, Collection
from typing import get_args

from handfoot._formats.json.forms import (
    Either,
    Flag,
    Form,
    List,
    Named,
    Null,
    Number,
    Sentence,
    Word,
)
from handfoot._formats.json.objects import Mark, Object, Sparse, Tagged
from handfoot._formats.json.rules_layout import RULES
from handfoot._formats.records import Record
from handfoot._formats.stored import MOST_MOVES, SEED, VERSION
from handfoot._model import events, moves
from handfoot._model.cards import ALL_CARDS, Rank
from handfoot._model.meld_rules import BookKind
from handfoot._model.needs import Needs
from handfoot._model.rules import Claim
from handfoot._model.score import RoundScore, Score, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Phase, Team
from handfoot._model.view import PlayerView, View
from handfoot._model.violation import Facts, Reason, Violation

_LONGEST = 10_000  # Of any list but a record's moves. The largest game has 1,120 cards.


def _list(item: Form) -> Form:
    return List(item, _LONGEST)


def _maybe(form: Form) -> Form:
    return Either(form, Null())


def _value(
    name: str,
    make: Callable[..., object],
    description: str,
    /,
    *,
    derived: Collection[str] = (),
    **fields: Form,
) -> Named:
    return Named(name, Object(make, fields, derived=derived), description)


def _case(
    name: str, make: Callable[..., object], /, *, optional: Collection[str] = (), **fields: Form
) -> tuple[str, Object]:
    return name, Object(make, fields, marks={"type": Mark(name)}, optional=optional)


FLAG, NUMBER, COUNT = Flag(), Number(), Number(0)
CARD = Named(
    "card", Word(ALL_CARDS, secret="expected a card in capitals: its rank and suit, or JK")
)
CARDS = Named("cards", _list(CARD))
RANK = Named("rank", _maybe(Word(Rank)), "Null is the rank of a meld of wilds.")
BOOK = Named("book", Word(BookKind), "Later releases may add kinds.")
PHASE = Named("phase", Word(Phase))

MOVES = Tagged(
    [
        _case("draw", moves.Draw),
        _case("take", moves.Take, cards=CARDS, meld=_maybe(NUMBER), optional=("cards", "meld")),
        _case("lay", moves.Lay, cards=CARDS),
        _case("add", moves.Add, cards=CARDS, meld=NUMBER),
        _case("discard", moves.Discard, card=CARD),
        _case("ask", moves.Ask),
        _case("answer", moves.Answer, allow=FLAG),
        _case("deal", moves.Deal),
    ]
)
MOVE = Named("move", MOVES, "A move. `meld` is an index into the team's melds.")

TEAM_SCORE = _value(
    "team_score",
    TeamScore,
    "One team's score for one round.",
    melded=NUMBER,
    books=NUMBER,
    red_threes=NUMBER,
    going_out=NUMBER,
    left=NUMBER,
    adjustment=NUMBER,
    total=NUMBER,
    derived=["total"],
)
ROUND_SCORE = _value(
    "round_score", RoundScore, "A finished round.", out_seat=_maybe(COUNT), teams=_list(TEAM_SCORE)
)
SCORE = _value(
    "score",
    Score,
    "The score of a game so far.",
    rounds=_list(ROUND_SCORE),
    totals=_list(NUMBER),
    face_up=_list(NUMBER),
    winners=_list(COUNT),
    starting_totals=_list(NUMBER),
)

MELD = _value("meld", Meld, "Cards of one rank.", rank=RANK, cards=CARDS, book=_maybe(BOOK))
TEAM = _value(
    "team",
    Team,
    "One side's cards on the table.",
    melds=_list(MELD),
    red_threes=CARDS,
    opened=FLAG,
    minimum=COUNT,
)
PLAYER = _value(
    "player",
    Player,
    "One seat's cards. Secret.",
    hand=CARDS,
    foot=CARDS,
    in_foot=FLAG,
    played_from_foot=FLAG,
)
PLAYER_VIEW = _value(
    "player_view",
    PlayerView,
    "What everyone can see of one seat. `left` is empty until the round is over.",
    hand_size=COUNT,
    foot_size=COUNT,
    in_foot=FLAG,
    played_from_foot=FLAG,
    left=CARDS,
)
_PUBLIC: dict[str, Form] = {
    "round": COUNT,
    "dealer": COUNT,
    "phase": PHASE,
    "turn": COUNT,
    "to_act": _maybe(COUNT),
    "ply": COUNT,
    "teams": _list(TEAM),
    "pile": CARDS,
    "claimed": CARDS,
    "fill_due": COUNT,
    "permission": _maybe(FLAG),
    "reshuffles_used": COUNT,
    "finished_rounds": _list(ROUND_SCORE),
    "starting_totals": _list(NUMBER),
    "rules": RULES,
}
STATE = Named(
    "state",
    Object(
        State,
        {"seed": SEED, "players": _list(PLAYER), "stock": CARDS, **_PUBLIC},
        marks={"format": VERSION},
    ),
    "A saved game. Secret. The stock has its next card first, and the pile its top card last.",
)
VIEW = Named(
    "view",
    Object(
        View,
        {
            "seat": _maybe(COUNT),
            "hand": CARDS,
            "players": _list(PLAYER_VIEW),
            "stock_size": COUNT,
            "is_over": FLAG,
            **_PUBLIC,
        },
        derived=["is_over"],
    ),
    "What one seat may see, or a spectator if `seat` is null. The pile has its top card last.",
)
RECORD = Named(
    "record",
    Object(
        Record,
        {"seed": SEED, "rules": RULES, "moves": List(MOVE, MOST_MOVES)},
        marks={"format": VERSION},
    ),
    "A game as its rules, seed and moves. Secret.",
)

NEEDS = _value(
    "needs",
    Needs,
    "What stands between a team and opening, or going out.",
    opened=FLAG,
    points=NUMBER,
    red_books=COUNT,
    black_books=COUNT,
    wild_books=COUNT,
    foot=FLAG,
    waiting_for=_list(COUNT),
    permission=FLAG,
)
_FACTS: dict[str, Form] = {
    "seat": COUNT,
    "phase": PHASE,
    "cards": CARDS,
    "ranks": _list(RANK),
    "claims": _list(Word(get_args(Claim))),
    "frozen": FLAG,
    "meld": COUNT,
    "book": BOOK,
    **dict.fromkeys(["needed", "laid", "reachable", "count", "limit", "naturals"], NUMBER),
    **dict.fromkeys(["red_books", "black_books", "wild_books"], COUNT),
    "in_foot": FLAG,
}
FACTS = Named(
    "facts",
    Sparse(Facts, _FACTS, optional=_FACTS),
    "The numbers and cards behind a refusal. Those that do not bear on it are left out.",
)
VIOLATION = _value(
    "violation",
    Violation,
    "A refusal. Later releases may add reasons, so fall back on `message`.",
    reason=Word(Reason),
    message=Sentence(),
    facts=FACTS,
)

EVENTS = Tagged(
    [
        _case(
            "round_dealt",
            events.RoundDealt,
            round=COUNT,
            dealer=COUNT,
            hand=CARDS,
            upcard=_maybe(CARD),
            stock_size=COUNT,
            minimums=_list(COUNT),
        ),
        _case("turn_started", events.TurnStarted, seat=COUNT),
        _case(
            "cards_drawn",
            events.CardsDrawn,
            seat=COUNT,
            count=COUNT,
            cards=CARDS,
            cause=Word(get_args(events.DrawCause)),
        ),
        _case("pile_taken", events.PileTaken, seat=COUNT, top=CARD, cards=CARDS, waiting=FLAG),
        _case("claim_collected", events.ClaimCollected, seat=COUNT, cards=CARDS),
        _case(
            "meld_laid", events.MeldLaid, seat=COUNT, team=COUNT, meld=COUNT, rank=RANK, cards=CARDS
        ),
        _case(
            "meld_extended",
            events.MeldExtended,
            seat=COUNT,
            team=COUNT,
            meld=COUNT,
            rank=RANK,
            cards=CARDS,
        ),
        _case("book_closed", events.BookClosed, team=COUNT, meld=COUNT, rank=RANK, book=BOOK),
        _case("book_turned", events.BookTurned, team=COUNT, meld=COUNT, rank=RANK, book=BOOK),
        _case("team_opened", events.TeamOpened, team=COUNT, points=COUNT),
        _case("red_three_laid", events.RedThreeLaid, seat=COUNT, team=COUNT, card=CARD),
        _case("foot_picked_up", events.FootPickedUp, seat=COUNT, count=COUNT, cards=CARDS),
        _case("card_discarded", events.CardDiscarded, seat=COUNT, card=CARD),
        _case("permission_asked", events.PermissionAsked, seat=COUNT, partner=COUNT),
        _case("permission_answered", events.PermissionAnswered, seat=COUNT, allow=FLAG),
        _case("pile_reshuffled", events.PileReshuffled, count=COUNT),
        _case("round_ended", events.RoundEnded, round=COUNT, score=ROUND_SCORE, left=_list(CARDS)),
        _case("game_ended", events.GameEnded, totals=_list(NUMBER), winners=_list(COUNT)),
    ]
)
EVENT = Named("event", EVENTS, "Something that a viewer sees happen. Later releases may add types.")
