"""A table whose cards can be moved, hidden ones included: draws, red threes, packets, the end."""

from types import SimpleNamespace

import attrs

import handfoot as hf
from tests.oracle.books import book_count
from tests.oracle.cards import name
from tests.oracle.house import house
from tests.oracle.melds import melds_of
from tests.oracle.packets import is_due
from tests.oracle.scoring import round_scores
from tests.oracle.shuffling import shuffled


class RoundOver(Exception):
    """Whatever else the move would have done is left undone."""


def fields(value):
    return {f.name: getattr(value, f.name) for f in attrs.fields(type(value)) if f.init}


class Table(SimpleNamespace):
    """The fields of a `State`, to change at will. `house` holds the round's options."""

    def __init__(self, state, without=None):
        super().__init__(**fields(state), without=without)
        self.house = house(state.rules, state.round, without)
        self.players = [SimpleNamespace(**fields(player)) for player in state.players]
        self.teams = [SimpleNamespace(**fields(team)) for team in state.teams]

    def state(self):
        values = {field.name: getattr(self, field.name) for field in attrs.fields(hf.State)}
        values["players"] = [hf.Player(**vars(player)) for player in self.players]
        values["teams"] = [hf.Team(**vars(team)) for team in self.teams]
        return hf.State(**values)

    def team(self, seat):
        return self.teams[seat % len(self.teams)]

    def seats_from(self, seat, step=1):
        return [(seat + n) % len(self.players) for n in range(0, len(self.players), step)]

    def team_from(self, seat):
        return self.seats_from(seat, len(self.teams))

    def from_stock(self, count):
        cards, self.stock = self.stock[:count], self.stock[count:]
        return cards

    def reshuffle_for(self, count):
        may = self.reshuffles_used < self.house.reshuffles and len(self.pile) > 1
        if may and len(self.stock) < count:
            self.reshuffles_used += 1
            self.stock += tuple(
                shuffled(self.pile[:-1], self.seed, self.round, self.reshuffles_used)
            )
            self.pile = self.pile[-1:]

    def receive(self, seat, **cards_by_source):
        """Cards join a hand. Red threes that are laid go down, and replacements follow."""
        owed = sum(self.sort_out(seat, *arrival) for arrival in cards_by_source.items())
        source = "deal" if "deal" in cards_by_source else "stock"
        while owed:
            self.reshuffle_for(owed)
            is_short = len(self.stock) < owed
            owed = self.sort_out(seat, source, self.from_stock(owed))
            if is_short:
                self.end_round()

    def sort_out(self, seat, source, cards):
        """Return how many replacements are owed."""
        lays = self.house.red_threes == "laid"
        threes = tuple(card for card in cards if lays and name(card) == "red three")
        self.players[seat].hand += tuple(card for card in cards if card not in threes)
        self.team(seat).red_threes += threes
        return 0 if source in self.house.unreplaced_red_threes else len(threes)

    def pick_up_packets(self, seat):
        player, team = self.players[seat], self.team(seat)
        while is_due(
            self.house,
            len(player.packets) + (not player.in_foot),
            is_empty=not player.hand,
            opened=team.opened,
            own_books=player.books_closed,
            team_books=book_count(self.house, melds_of(team)),
        ):
            if player.packets:
                cards, player.packets = player.packets[0], player.packets[1:]
            else:
                cards, player.foot, player.in_foot = player.foot, (), True
            self.receive(seat, packet=cards)

    def start_turn(self, seat):
        if seat == self.out_seat:
            self.end_round()
        self.reshuffle_for(self.house.draw_count)
        if len(self.stock) < self.house.draw_count and self.house.short_stock == "end":
            self.end_round()
        self.turn, self.to_act, self.phase, self.permission = seat, seat, "draw", None

    def end_turn(self, goes_out=False):
        if goes_out and self.out_seat is None:
            self.out_seat = self.turn
            if not self.house.last_turns:
                self.end_round()
        self.start_turn(self.seats_from(self.turn)[1])

    def totals(self):
        rounds = self.finished_rounds
        starts = enumerate(self.starting_totals)
        return [start + sum(r.teams[team].total for r in rounds) for team, start in starts]

    def end_round(self):
        teams = round_scores(self.state(), self.out_seat, self.without)
        self.finished_rounds += (hf.RoundScore(out_seat=self.out_seat, teams=teams),)
        self.out_seat = self.permission = None
        target = self.house.target_score
        if self.round >= self.house.rounds or (target is not None and max(self.totals()) >= target):
            self.phase, self.to_act = "game_over", None
        else:
            self.phase, self.to_act = "round_over", self.seats_from(self.dealer)[1]
        raise RoundOver
