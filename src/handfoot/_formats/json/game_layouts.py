"""The JSON of every value, declared once for writing, reading and the schemas.

Saves and clients depend on each name here, so none ever changes.
"""

from collections.abc import Collection
from typing import get_args

from handfoot._basics.reasons import Reason
from handfoot._formats.json.cached_layouts import Shared
from handfoot._formats.json.container_layouts import List, Object, Tagged
from handfoot._formats.json.field_layouts import (
    BOOK,
    CARD,
    CARDS,
    COUNT,
    FLAG,
    NUMBER,
    PHASE,
    RANK,
    list_of,
    maybe,
    object_layout,
)
from handfoot._formats.json.layout import Layout, Named
from handfoot._formats.json.rules_layout import RULES
from handfoot._formats.json.scalar_layouts import Mark, Sentence, Word
from handfoot._formats.records import Record
from handfoot._formats.stored import MOST_MOVES, SEED, VERSION
from handfoot._model import events, moves
from handfoot._model.needs import Needs
from handfoot._model.score import RoundScore, Score, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Team
from handfoot._model.view import PlayerView, View
from handfoot._model.violation import Facts, Violation


def _value(
    name: str, kind: type, description: str, /, *, derived: Collection[str] = (), **fields: Layout
) -> Named:
    return Named(name, object_layout(kind, fields, derived=derived), description)


def _case(name: str, kind: type, /, **fields: Layout) -> tuple[str, Object]:
    return name, object_layout(kind, fields, marks={"type": Mark(name)})


MOVES = Tagged(
    [
        _case("draw", moves.Draw),
        _case(
            "take",
            moves.Take,
            cards=CARDS,
            meld=maybe(NUMBER),
            depth=maybe(NUMBER),  # A depth below zero is for the rules to refuse.
        ),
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
    "round_score", RoundScore, "A finished round.", out_seat=maybe(COUNT), teams=list_of(TEAM_SCORE)
)
SCORE = _value(
    "score",
    Score,
    "The score of a game so far.",
    rounds=list_of(ROUND_SCORE),
    totals=list_of(NUMBER),
    face_up=list_of(NUMBER),
    winners=list_of(COUNT),
    starting_totals=list_of(NUMBER),
)

MELD = _value("meld", Meld, "Cards of one rank.", rank=RANK, cards=CARDS, book=maybe(BOOK))
TEAM = _value(
    "team",
    Team,
    "One side's cards on the table.",
    melds=list_of(MELD),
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
_PUBLIC: dict[str, Layout] = {
    "round": COUNT,
    "dealer": COUNT,
    "phase": PHASE,
    "turn": COUNT,
    "to_act": maybe(COUNT),
    "ply": COUNT,
    "teams": Shared(list_of(TEAM)),
    "pile": Shared(CARDS),
    "claimed": CARDS,
    "fill_due": COUNT,
    "permission": maybe(FLAG),
    "reshuffles_used": COUNT,
    "finished_rounds": Shared(list_of(ROUND_SCORE)),
    "starting_totals": list_of(NUMBER),
    "rules": RULES,
}
STATE = Named(
    "state",
    object_layout(
        State,
        {"seed": SEED, "players": list_of(PLAYER), "stock": CARDS, **_PUBLIC},
        marks={"format": VERSION},
    ),
    "A saved game. Secret. The stock has its next card first, and the pile its top card last.",
)
VIEW = Named(
    "view",
    object_layout(
        View,
        {
            "seat": maybe(COUNT),
            "hand": CARDS,
            "players": Shared(list_of(PLAYER_VIEW)),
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
    object_layout(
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
    waiting_for=list_of(COUNT),
    permission=FLAG,
)
FACTS = _value(
    "facts",
    Facts,
    "The numbers and cards behind a refusal. Those that do not bear on it are null or empty.",
    derived=(),
    ranks=list_of(RANK),
    phase=maybe(PHASE),
    **dict.fromkeys(["needed", "laid", "reachable", "count", "limit", "naturals"], maybe(NUMBER)),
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
            upcard=maybe(CARD),
            stock_size=COUNT,
            minimums=list_of(COUNT),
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
        _case(
            "packet_picked_up",
            events.PacketPickedUp,
            seat=COUNT,
            count=COUNT,
            cards=CARDS,
        ),
        _case("card_discarded", events.CardDiscarded, seat=COUNT, card=CARD),
        _case("permission_asked", events.PermissionAsked, seat=COUNT, partner=COUNT),
        _case("permission_answered", events.PermissionAnswered, seat=COUNT, allow=FLAG),
        _case("pile_reshuffled", events.PileReshuffled, count=COUNT),
        _case("went_out", events.WentOut, seat=COUNT),
        _case(
            "round_ended", events.RoundEnded, round=COUNT, score=ROUND_SCORE, left=list_of(CARDS)
        ),
        _case("game_ended", events.GameEnded, totals=list_of(NUMBER), winners=list_of(COUNT)),
    ]
)
EVENT = Named("event", EVENTS, "Something that a viewer sees happen. Later releases may add types.")
