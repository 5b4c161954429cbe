"""Playing many games between teams of bots, here or on an executor."""

import pickle
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import TypeAlias

from handfoot._basics.arguments import shown, valid_seed, whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.shuffle import shuffled
from handfoot._engine.moves.rounds import new_game
from handfoot._engine.rules.scoring import score
from handfoot._house.rules import Rules, valid_rules
from handfoot._model.moves import Draw, Take
from handfoot._model.state import State
from handfoot.bots._bot import Bot, play, valid_bot
from handfoot.bots._chance import derived
from handfoot.bots._results import Simulation
from handfoot.bots._standings import Outcome, Standings

_Maker: TypeAlias = Callable[[int], Bot]

_MOST_PENDING = 1024  # Deals with the executor at one time: enough to keep a cluster busy.


def simulate(
    rules: Rules,
    bots: Sequence[Callable[[int], Bot]],
    *,
    games: int = 100,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Simulation:
    """Play many games between teams of bots, and measure how each does.

    Every deal is played once for each team, with the teams moved round the table, so that each
    gets every seat's cards. The same arguments give the same result, whatever the executor.

    Args:
        rules: The rules to play.
        bots: For each team, a class or function that makes a bot from a seed. It is called for
            each of the team's seats in every game. The last one plays for any teams left over.
        games: How many games to play. It is rounded up to a multiple of the number of teams.
        seed: What the deals and the bots' seeds follow from.
        executor: Where to play; by default, in this thread. It is left open. For other
            processes, `bots` must pickle.
        progress: Called in this thread with the games finished and their total: at the start,
            and after each deal. An exception from it, or from a bot, ends the run.

    Raises:
        InvalidStateError: If `games` is below 1, or `bots` is empty or longer than the teams.
        IllegalMoveError: If a bot chooses an illegal move.
    """
    teams = valid_rules(rules).team_count
    makers = _makers(bots, teams)
    games = whole("games", games)
    if games < 1:
        raise InvalidStateError(f"must be at least 1, not {shown(games)}", "games")
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", "an instance of concurrent.futures.Executor", executor)
    if isinstance(executor, ProcessPoolExecutor):
        _require_pickling(makers)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function of the games done and their total", progress)
    play_deal = partial(_play_deal, rules, makers, valid_seed(seed))

    deals = (games + teams - 1) // teams
    standings = Standings(rules, [_name(maker) for maker in makers])
    if progress is not None:
        progress(0, deals * teams)
    with closing(_played(play_deal, deals, executor)) as results:
        for deal in results:
            standings.add(deal)
            if progress is not None:
                progress(standings.games, deals * teams)
    return standings.result()


def _makers(bots: Sequence[_Maker], teams: int) -> list[_Maker]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise wrong_type("bots", "a list such as [HeuristicBot, RandomBot]", bots)
    makers = list(bots)
    if not 1 <= len(makers) <= teams:
        raise InvalidStateError(
            f"these rules have {teams} teams, so give from 1 to {teams}, not {len(makers)}", "bots"
        )
    for team, maker in enumerate(makers):
        if not callable(maker):
            wanted = "a class or function that makes a bot from a seed, such as HeuristicBot"
            got = "a bot that is already made" if isinstance(maker, Bot) else shown(maker)
            raise TypeError(f"bots[{team}] must be {wanted}, not {got}")
    return makers + makers[-1:] * (teams - len(makers))


def _require_pickling(makers: Sequence[_Maker]) -> None:
    """The error that a pool gives for such a task says neither which bot it is nor what to do."""
    for team, maker in enumerate(makers):
        try:
            pickle.dumps(maker)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise TypeError(
                f"bots[{team}] cannot be sent to another process: define it at the top level of "
                "a module, and use functools.partial in place of a lambda"
            ) from error


def _name(maker: _Maker) -> str:
    if isinstance(maker, partial):
        return _name(maker.func)
    return getattr(maker, "__name__", type(maker).__name__)


def _played(
    play_deal: Callable[[int], list[Outcome]], deals: int, executor: Executor | None
) -> Generator[list[Outcome], None, None]:
    """Each deal's games, in order. `Executor.map` would submit every deal at once."""
    if executor is None:
        for deal in range(deals):  # `map` would take a bot's StopIteration for its own end.
            yield play_deal(deal)
        return
    pending: deque[Future[list[Outcome]]] = deque()
    try:
        for deal in range(deals):
            pending.append(executor.submit(play_deal, deal))
            while pending and (len(pending) >= _MOST_PENDING or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _play_deal(rules: Rules, makers: Sequence[_Maker], seed: int, deal: int) -> list[Outcome]:
    """One game for each team, from the same cards."""
    start = new_game(rules, seed=derived("deal", seed, deal))
    # Rotation alone would keep each team behind the same neighbour, whose discards it takes.
    order = shuffled(range(len(makers)), "seating", seed, deal)
    games = []
    for shift in range(len(order)):
        seating = order[shift:] + order[:shift]
        bots = []
        for seat in range(rules.players):
            team = seating[rules.team_of(seat)]
            bot = makers[team](derived("bot", seed, deal, shift, seat))
            bots.append(valid_bot(f"what bots[{team}] makes", bot))
        games.append(_play_game(start, bots, seating))
    return games


def _play_game(start: State, bots: Sequence[Bot], seating: Sequence[int]) -> Outcome:
    turns: Counter[int] = Counter()
    state = start
    for move, state in play(start, bots):
        turns[state.round] += isinstance(move, Draw | Take)
    final = score(state)
    out_seats = [played.out_seat for played in final.rounds if played.out_seat is not None]
    return Outcome(
        totals=[final.totals[seating.index(team)] for team in range(len(seating))],
        winners=[seating[side] for side in final.winners],
        outs=[seating[start.rules.team_of(seat)] for seat in out_seats],
        turns=list(turns.values()),
    )
