"""Hand and Foot as a PettingZoo environment, under any rules.

    python examples/learning_env.py

A large hand has thousands of legal moves, so an agent spells each with a few small actions. The
mask allows just the actions that go on to spell a legal move.
"""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import logger, spaces
from gymnasium.utils.seeding import np_random
from numpy.typing import NDArray
from pettingzoo import AECEnv

import handfoot as hf
from handfoot import render

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]

PILE_SHOWN = 10  # The cards, from the top, that are observed in order. The rest are counted.
POINTS_A_REWARD = 1000
LARGEST = 1e9
RENDER_MODES = ("human", "ansi")


def kind_of(card: hf.Card) -> str:
    """All that matters about a card: its rank, and the colour of a three."""
    if card.rank is hf.Rank.THREE:
        return "red 3" if card.suit in (hf.Suit.HEARTS, hf.Suit.DIAMONDS) else "black 3"
    return card.rank.value


CARDS = [hf.Card(rank, suit) for rank in hf.Rank if rank is not hf.Rank.JOKER for suit in hf.Suit]
CARDS = sorted([*CARDS, hf.Card(hf.Rank.JOKER)])
KINDS = list(dict.fromkeys(map(kind_of, CARDS)))
MELD_RANKS = [*dict.fromkeys(card.rank for card in CARDS if not card.is_wild), None]
ACTIONS = (
    *("draw", "draw pile", "ask", "yes", "no", "deal"),
    *(f"discard {card}" for card in CARDS),
    *("take", "depth", "new meld", "older meld", "done"),
    *(f"onto {rank or 'wilds'}" for rank in MELD_RANKS),
    *(f"pick {kind}" for kind in KINDS),
)
"""The name of each action, by its number."""


def melds_of_mover(view: hf.View) -> Sequence[hf.Meld]:
    return view.teams[view.rules.team_of(view.turn)].melds


def spelling(move: hf.Move, view: hf.View) -> list[str]:
    """The actions that make a move. No move's actions are the start of another's."""
    match move:
        case hf.Lay(cards):
            return melding(cards, None, view)
        case hf.Add(cards, meld):
            return melding(cards, meld, view)
        case hf.Take(cards, meld, depth):
            return ["take", *["depth"] * (depth or 0), *melding(cards, meld, view)]
        case _:
            return [str(move)]


def melding(cards: Iterable[hf.Card], index: int | None, view: hf.View) -> list[str]:
    target = ["new meld"]
    if index is not None:
        meld, *newer = melds_of_mover(view)[index:]
        passed = sum(other.rank is meld.rank for other in newer)
        target = [f"onto {meld.rank or 'wilds'}", *["older meld"] * passed]
    return [
        *target,
        *(f"pick {kind}" for kind in sorted(map(kind_of, cards), key=KINDS.index)),
        "done",
    ]


class Choice:
    """A move being spelt. It knows one view and the actions so far, and so nothing hidden."""

    def __init__(self, view: hf.View) -> None:
        self.view = view
        self.actions: list[str] = []
        self._left = [(spelling(move, view), move) for move in hf.legal_moves(view)]

    def allowed(self) -> set[str]:
        return {actions[len(self.actions)] for actions, _ in self._left}

    def act(self, action: str) -> hf.Move | None:
        """Add an action, and give the move if that completes one."""
        step = len(self.actions)
        left = [(actions, move) for actions, move in self._left if actions[step] == action]
        if not left:
            raise ValueError(f"{action!r} is masked out. Allowed: {sorted(self.allowed())}")
        self.actions.append(action)
        actions, move = left[0]
        done = actions == self.actions
        self._left = [] if done else left
        return move if done else None

    def observation(self) -> Observation:
        allowed = self.allowed()
        numbers = [*table_features(self.view), *counts(self.actions, ACTIONS), *self._target()]
        return {
            "observation": np.array(numbers, np.float32),
            "action_mask": np.array([action in allowed for action in ACTIONS], np.int8),
        }

    def _target(self) -> tuple[int, int]:
        """The shape of the meld that the actions so far point to."""
        newest_first = reversed(melds_of_mover(self.view))
        melds = [meld for meld in newest_first if f"onto {meld.rank or 'wilds'}" in self.actions]
        return shape(melds[self.actions.count("older meld")].cards if melds else ())


def counts(items: Iterable[object], among: Iterable[object]) -> list[int]:
    counted = Counter(items)
    return [counted[item] for item in among]


def shape(cards: Sequence[hf.Card]) -> tuple[int, int]:
    wilds = sum(card.is_wild for card in cards)
    return len(cards) - wilds, wilds


def table_features(view: hf.View) -> Iterator[float]:
    """A view as numbers, with seats and teams listed from the viewer's own."""
    assert view.seat is not None
    yield from counts(view.hand, CARDS)
    yield from counts(map(kind_of, view.claimed), KINDS)
    yield from counts(map(kind_of, view.pile), KINDS)
    top_first = [kind_of(card) for card in reversed(view.pile)]
    for place in range(PILE_SHOWN):
        yield from counts(top_first[place : place + 1], KINDS)
    yield from counts([view.phase], hf.Phase)
    yield from counts([view.permission], [True, False])
    yield from (view.round, view.stock_size, view.fill_due, view.reshuffles_used)
    for seat in starting_at(view.seat, len(view.players)):
        player = view.players[seat]
        yield from (player.hand_size, player.foot_size, player.in_foot, player.played_from_foot)
        yield from (len(player.packet_sizes), sum(player.packet_sizes), player.books_closed)
        yield from (seat == view.turn, seat == view.out_seat)
    totals = hf.score(view).totals
    for side in starting_at(view.rules.team_of(view.seat), len(view.teams)):
        team = view.teams[side]
        yield from (totals[side], team.minimum, team.opened, len(team.red_threes))
        for rank in MELD_RANKS:
            melds = [meld for meld in team.melds if meld.rank is rank]
            yield from counts((meld.book for meld in melds), [None, *hf.BookKind])
            yield from shape([card for meld in melds if not meld.book for card in meld.cards])


def starting_at(first: int, count: int) -> list[int]:
    return [(first + step) % count for step in range(count)]


class HandFootEnv(AECEnv[str, Any, Any]):
    """One game an episode, with an agent for each seat.

    When a round ends, each agent is paid its team's points less the mean of the other teams'.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it so.)
        "name": "handfoot_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, rules: hf.Rules | None = None, render_mode: str | None = None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None, 'human' or 'ansi', not {render_mode!r}")
        self.rules, self.render_mode = rules or hf.Rules(), render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(self.rules.players)]
        self._deals, _ = np_random()
        size = Choice(hf.view(hf.new_game(self.rules), 0)).observation()["observation"].shape
        # Each agent has spaces of its own, since each is seeded apart.
        self.action_spaces = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, size, np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. A seed also fixes the deals of later resets that have none."""
        if seed is not None:
            self._deals, _ = np_random(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._stand_at(hf.new_game(self.rules, seed=int(self._deals.integers(2**63))))

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        choice = self._choice if seat == self.game.to_act else Choice(hf.view(self.game, seat))
        return choice.observation()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("the episode is over: call reset")
        agent = self.agent_selection
        if self.truncations[agent]:  # Set by a wrapper. The game cannot go on without this seat.
            self.truncations = dict.fromkeys(self.agents, True)
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= operator.index(action) < len(ACTIONS):
            raise ValueError(f"an action is from 0 to {len(ACTIONS) - 1}, not {action}")
        move = self._choice.act(ACTIONS[action])
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if move is not None:
            rounds = len(self.game.finished_rounds)
            self._stand_at(hf.apply(self.game, move))
            for finished in self.game.finished_rounds[rounds:]:
                self._pay([team.total for team in finished.teams])
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as a spectator sees it: returned for "ansi", and printed for "human"."""
        if self.render_mode is None:
            logger.warn("render() does nothing, since no render_mode was given")
            return None
        table = render.text(hf.view(self.game, None))
        if self.render_mode == "ansi":
            return table
        print(table, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _stand_at(self, game: hf.State) -> None:
        self.game = game
        if game.to_act is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[game.to_act]
            self._choice = Choice(hf.view(game, game.to_act))
        if self.render_mode == "human":
            self.render()

    def _pay(self, points: Sequence[int]) -> None:
        for seat, agent in enumerate(self.possible_agents):
            ours = points[self.rules.team_of(seat)]
            theirs = (sum(points) - ours) / (len(points) - 1)
            self.rewards[agent] += (ours - theirs) / POINTS_A_REWARD


def main() -> None:
    env = HandFootEnv(hf.Rules(rounds=1))
    env.reset(seed=7)
    rng = np.random.default_rng(7)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            print(f"{agent} ends with a reward of {reward:+.3f}")
            env.step(None)
        else:
            assert observation is not None
            env.step(rng.choice(np.flatnonzero(observation["action_mask"])))


if __name__ == "__main__":
    main()
