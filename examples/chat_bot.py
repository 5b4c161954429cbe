"""A chat bot: people type their moves in a channel, and are sent their cards in private.

`Chat.hear` knows nothing of any service, so call it from the handler of yours. Run this file to
try it: as whoever is to draw, type `Ana: draw`, then `Ana: meld 3 kings and discard a 9`.
"""

import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import handfoot as hf
from handfoot import render


class Reply(NamedTuple):
    to: str | None  # One player, or None for the channel.
    text: str


class Chat:
    def __init__(self, game: hf.Game) -> None:
        self.game = game  # To survive a restart, store `hf.to_json(game.record)` after each move.

    def hear(self, sender: str, text: str) -> list[Reply]:
        """The replies to one message. `sender` must come from the service, not from the text."""
        game, command = self.game, text.strip().lower()
        seat = game.names.index(sender) if sender in game.names else None
        seen = hf.view(game.state, seat)  # Anyone without a seat is a spectator.
        if command == "table":
            return [Reply(sender, render.text(seen, names=game.names))]
        if command == "log":
            return [Reply(sender, "\n".join(game.log(seat)[-20:]))]
        if seat is None:
            return []
        try:
            moves = hf.parse_turn(text, seen)
            self.game = game.play(*moves, seat=seat)
        except hf.HandFootError as error:  # It may name cards of the hand, so it is private.
            return [Reply(sender, str(getattr(error, "violation", None) or error))]
        return [*self._news(game.state, moves), *self.prompt()]

    def _news(self, state: hf.State, moves: Iterable[hf.Move]) -> Iterator[Reply]:
        """What a spectator saw, which is all that the channel may be told."""
        names, teams = self.game.names, state.rules.team_names(self.game.names)
        for move in moves:
            for event in hf.events(state, move, viewer=None):
                yield Reply(None, event.line(names, teams))
            state = hf.apply(state, move)
        if state.round_is_over:
            yield Reply(None, hf.score(state).sheet(names, teams))

    def prompt(self) -> Iterator[Reply]:
        """The table, for whoever must move."""
        state, names = self.game.state, self.game.names
        if state.to_act is not None:
            yield Reply(names[state.to_act], render.text(hf.view(state, state.to_act), names=names))


def main() -> None:
    chat = Chat(hf.Game(hf.preset("family", players=2), names=["Ana", "Bo"]))

    def send(reply: Reply) -> None:
        print(f"[to {reply.to or 'the channel'}]\n{reply.text}\n")

    for reply in chat.prompt():
        send(reply)
    for line in sys.stdin:
        sender, _, text = line.partition(":")
        for reply in chat.hear(sender.strip(), text):
            send(reply)


if __name__ == "__main__":
    main()
