"""The rules of the card game Hand and Foot.

>>> import handfoot as hf
>>> state = hf.new_game(seed=7)
>>> hf.legal_moves(state)
[Draw()]
>>> print(hf.check(state, hf.Ask()))
Draw first.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from handfoot._basics.errors import HandFootError, IllegalMoveError, InvalidStateError, ParseError
from handfoot._basics.reasons import Reason
from handfoot._cards.card_text import Cards, parse_card, parse_cards
from handfoot._cards.cards import Card, Rank, Suit
from handfoot._cards.meld_rules import BookKind
from handfoot._engine.moves.applying import apply, apply_all, can_undo
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves, moves_with
from handfoot._engine.moves.rounds import new_game
from handfoot._engine.rules.scoring import score
from handfoot._house.custom import CustomRule, custom_rule
from handfoot._house.options import Option
from handfoot._house.presets import PRESETS, preset
from handfoot._house.problems import InvalidRulesError, Problem
from handfoot._house.rules import OPTIONS, Rules
from handfoot._language.lang import Lang
from handfoot._model.finish import Finish
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.score import BookScore, RoundScore, Score, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Phase, Team
from handfoot._model.view import PlayerView, View
from handfoot._model.violation import Facts, Violation
from handfoot._wording.refusals import explain

__version__ = "0.3.0"

# What a game can be played without is imported on first use, which keeps `import handfoot` quick.
if _TYPE_CHECKING:
    from handfoot._engine.hints.arrange import arrange
    from handfoot._engine.hints.plans import plan_going_out, plan_opening
    from handfoot._engine.history.game import Game
    from handfoot._engine.history.record import Record, replay
    from handfoot._engine.moves.adjusting import adjust
    from handfoot._engine.reports.buttons import describe_move
    from handfoot._engine.reports.meld_after import meld_after
    from handfoot._engine.reports.narration import events
    from handfoot._engine.reports.needs import needs
    from handfoot._engine.reports.views import preview, view
    from handfoot._engine.scorekeeping.counts import score_counts
    from handfoot._engine.scorekeeping.scorekeeper import score_game, score_team
    from handfoot._engine.setup.position import position
    from handfoot._engine.setup.sampling import sample_state
    from handfoot._formats.json.codec import from_data, from_json, to_data, to_json
    from handfoot._formats.notation import parse_move, parse_turn
    from handfoot._formats.records import format_record, parse_record
    from handfoot._formats.rule_files.files import load_rules, parse_rules
    from handfoot._formats.rule_files.template import format_rules
    from handfoot._house.advice import Advice, advise
    from handfoot._house.sheet import describe
    from handfoot._language.shipped import LANGUAGES
    from handfoot._model.arrangement import Arrangement
    from handfoot._model.events import (
        BookClosed,
        BookTurned,
        CardDiscarded,
        CardsDrawn,
        ClaimCollected,
        Event,
        FootPickedUp,
        GameEnded,
        MeldExtended,
        MeldLaid,
        PacketPickedUp,
        PermissionAnswered,
        PermissionAsked,
        PileReshuffled,
        PileTaken,
        RedThreeLaid,
        RoundDealt,
        RoundEnded,
        TeamOpened,
        TurnStarted,
        WentOut,
    )
    from handfoot._model.needs import Needs
else:
    _ON_FIRST_USE = {
        "_engine.hints.arrange": "arrange",
        "_engine.hints.plans": "plan_going_out plan_opening",
        "_engine.history.game": "Game",
        "_engine.moves.adjusting": "adjust",
        "_engine.history.record": "Record replay",
        "_language.shipped": "LANGUAGES",
        "_model.arrangement": "Arrangement",
        "_engine.reports.buttons": "describe_move",
        "_engine.scorekeeping.counts": "score_counts",
        "_engine.reports.meld_after": "meld_after",
        "_engine.reports.narration": "events",
        "_engine.reports.needs": "needs",
        "_engine.setup.position": "position",
        "_engine.setup.sampling": "sample_state",
        "_engine.scorekeeping.scorekeeper": "score_game score_team",
        "_engine.reports.views": "preview view",
        "_formats.json.codec": "from_data from_json to_data to_json",
        "_formats.notation": "parse_move parse_turn",
        "_formats.records": "format_record parse_record",
        "_formats.rule_files.files": "load_rules parse_rules",
        "_formats.rule_files.template": "format_rules",
        "_house.advice": "Advice advise",
        "_house.sheet": "describe",
        "_model.events": "BookClosed BookTurned CardDiscarded CardsDrawn ClaimCollected Event "
        "FootPickedUp GameEnded MeldExtended MeldLaid PacketPickedUp PermissionAnswered "
        "PermissionAsked PileReshuffled PileTaken RedThreeLaid RoundDealt "
        "RoundEnded TeamOpened TurnStarted WentOut",
        "_model.needs": "Needs",
    }

    def __getattr__(name: str) -> object:
        for module, names in _ON_FIRST_USE.items():
            if name in names.split():
                globals()[name] = getattr(_import_module(f"handfoot.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'handfoot' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "LANGUAGES",
    "OPTIONS",
    "PRESETS",
    "Add",
    "Advice",
    "Answer",
    "Arrangement",
    "Ask",
    "BookClosed",
    "BookKind",
    "BookScore",
    "BookTurned",
    "Card",
    "CardDiscarded",
    "Cards",
    "CardsDrawn",
    "ClaimCollected",
    "CustomRule",
    "Deal",
    "Discard",
    "Draw",
    "Event",
    "Facts",
    "Finish",
    "FootPickedUp",
    "Game",
    "GameEnded",
    "HandFootError",
    "IllegalMoveError",
    "InvalidRulesError",
    "InvalidStateError",
    "Lang",
    "Lay",
    "Meld",
    "MeldExtended",
    "MeldLaid",
    "Move",
    "Needs",
    "Option",
    "PacketPickedUp",
    "ParseError",
    "PermissionAnswered",
    "PermissionAsked",
    "Phase",
    "PileReshuffled",
    "PileTaken",
    "Player",
    "PlayerView",
    "Problem",
    "Rank",
    "Reason",
    "Record",
    "RedThreeLaid",
    "RoundDealt",
    "RoundEnded",
    "RoundScore",
    "Rules",
    "Score",
    "State",
    "Suit",
    "Take",
    "Team",
    "TeamOpened",
    "TeamScore",
    "TurnStarted",
    "View",
    "Violation",
    "WentOut",
    "adjust",
    "advise",
    "apply",
    "apply_all",
    "arrange",
    "can_undo",
    "check",
    "custom_rule",
    "describe",
    "describe_move",
    "events",
    "explain",
    "format_record",
    "format_rules",
    "from_data",
    "from_json",
    "legal_moves",
    "load_rules",
    "meld_after",
    "moves_with",
    "needs",
    "new_game",
    "parse_card",
    "parse_cards",
    "parse_move",
    "parse_record",
    "parse_rules",
    "parse_turn",
    "plan_going_out",
    "plan_opening",
    "position",
    "preset",
    "preview",
    "replay",
    "sample_state",
    "score",
    "score_counts",
    "score_game",
    "score_team",
    "to_data",
    "to_json",
    "view",
]
