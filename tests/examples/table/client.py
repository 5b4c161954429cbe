"""A seat's WebSocket, spoken on without a browser."""

import json

import handfoot as hf
from tests.examples.table.rig import PATIENCE


class Client:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def hear(self, kind):
        """The next message of a kind. Only screens may come before it."""
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == kind:
                return message
            assert message["type"] == "screen", message

    def play(self, ply, move):
        self.send(type="play", ply=ply, moves=[hf.to_data(hf.parse_move(move))])

    def screen_where(self, wanted):
        while not wanted(screen := self.hear("screen")):
            pass
        return screen

    def screen_at(self, ply):
        return self.screen_where(lambda screen: screen["view"]["ply"] == ply)
