"""The words that the text and the picture share."""

from collections.abc import Sequence

from handfoot._basics.names import namer
from handfoot._cards.cards import Card, spelled
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import point_count
from handfoot._engine.reports.needs import needs
from handfoot._engine.reports.views import view_argument
from handfoot._engine.rules.packets import next_packet
from handfoot._engine.rules.scoring import score
from handfoot._house.rulebook import rulebook_of
from handfoot._language.catalogue import marked, translator
from handfoot._language.lang import Lang
from handfoot._language.words import seat_namer, series, team_namer
from handfoot._model.log import question
from handfoot._model.needs import books_lacked
from handfoot._model.score_sheet import shared_win
from handfoot._model.table import Meld, Phase
from handfoot._model.view import View

PILE_SHOWN = 7

_LONGEST_NAME = 20
_TO_PLAY = {
    None: marked("{player} to play."),
    True: marked("{player} to play, and may go out."),
    False: marked("{player} to play, and may not go out."),
}
_BOOKS = {
    BookKind.RED: marked("{cards} (red book)"),
    BookKind.BLACK: marked("{cards} (black book)"),
    BookKind.WILD: marked("{cards} (wild book)"),
}


class Captions:
    """A view, with the names of its seats and teams and what there is to say about them."""

    def __init__(
        self, view: View, names: Sequence[str], team_names: Sequence[str], lang: Lang
    ) -> None:
        self.view = view_argument(view)
        self.say = translator(lang)
        self.score = score(view)
        self._rulebook = rulebook_of(view)
        who = seat_namer(self.say, names, _LONGEST_NAME)
        if self._rulebook.alone:
            side = namer("team_names", team_names, who, _LONGEST_NAME)
        else:
            side = team_namer(self.say, team_names, _LONGEST_NAME)
        self.seats = [who(seat) for seat in range(len(view.players))]
        self.teams = [side(team) for team in range(len(view.teams))]

    def round(self) -> str:
        round, rules = self.view.round, self.view.rules
        if rules.target_score is not None:
            target = rules.target_score
            return self.say("Round {round}, playing to {target}", round=round, target=target)
        return self.say("Round {round} of {rounds}", round=round, rounds=rules.rounds)

    def status(self) -> str:
        """What has ended, and what the table is waiting for."""
        return " ".join(filter(None, [self._ending(), self._awaited()]))

    def _ending(self) -> str:
        view, say = self.view, self.say
        if view.round_is_over:
            out = self.score.rounds[-1].out_seat
            if out is None:
                return say("The stock ran out.")
            return say("{player} went out.", player=self.seats[out])
        if view.out_seat is not None:
            return say("Last turns: {player} is out.", player=self.seats[view.out_seat])
        return ""

    def _awaited(self) -> str:
        view, say = self.view, self.say
        if view.to_act is None:
            winners = [self.teams[team] for team in self.score.winners]
            if len(winners) == 1:
                return say("The winner is {team}.", team=winners[0])
            return shared_win(say, winners)
        player = self.seats[view.to_act]
        match view.phase:
            case Phase.DRAW:
                return say("{player} to draw.", player=player)
            case Phase.ANSWER:
                return question(say, self.seats[view.turn], player)
            case Phase.ROUND_OVER:
                return say("{player} to deal.", player=player)
        return say(_TO_PLAY[view.permission], player=player)

    def holding(self, seat: int) -> str:
        player, say = self.view.players[seat], self.say
        if player.in_foot and not player.hand_size:
            return say("no cards")
        if player.in_foot:
            return say.plural(
                "in the foot, {count} card", "in the foot, {count} cards", player.hand_size
            )
        hand, foot, sizes = player.hand_size, player.foot_size, player.packet_sizes
        if not sizes:
            # Translators: How many cards a player has in each. Keep this and the next two short.
            return say("hand {hand}, foot {foot}", hand=hand, foot=foot)
        if self._rulebook.has_knee:
            return say("hand {hand}, knee {knee}, foot {foot}", hand=hand, knee=sizes[0], foot=foot)
        packets = "+".join(map(str, sizes))
        return say(
            "hand {hand}, packets {packets}, foot {foot}", hand=hand, packets=packets, foot=foot
        )

    def lock(self, seat: int) -> str:
        """The books that a seat's next packet waits for. Empty if it waits for none."""
        packet, say = next_packet(self._rulebook, self.view.players[seat]), self.say
        if packet is None or not packet.books or self.view.round_is_over:
            return ""
        if not self.view.players[seat].packet_sizes:
            name = say("foot")
        else:
            name = say("knee") if self._rulebook.has_knee else say("next packet")
        if packet.pickup == "own_book" and not self._rulebook.alone:
            return say.plural(
                "{packet} after {count} own book",
                "{packet} after {count} own books",
                packet.books,
                packet=name,
            )
        # Translators: As in "knee after 1 book": the knee is picked up once a book is closed.
        return say.plural(
            "{packet} after {count} book", "{packet} after {count} books", packet.books, packet=name
        )

    def points(self, team: int) -> str:
        total, say = point_count(self.say, self.score.totals[team]), self.say
        if self.view.round_is_over:
            change = say.number(self.score.rounds[-1].teams[team].total, signed=True)
            # Translators: As in "1,250 points, +300 this round".
            return say("{points}, {change} this round", points=total, change=change)
        face_up = self.score.face_up[team]
        if face_up:
            total = say("{points}, {more} face up", points=total, more=face_up)
        if adjustment := self.view.teams[team].adjustment:
            change = say.number(adjustment, signed=True)
            # Translators: A bonus or a penalty, as in "1,250 points, +100 adjustment".
            total = say("{points}, {change} adjustment", points=total, change=change)
        return total

    def goal(self, team: int) -> str:
        """What a team must do next. Empty once the round is over."""
        if self.view.round_is_over:
            return ""
        lacks, say = needs(self.view, team), self.say
        if lacks.opened:
            books = series(say, books_lacked(say, lacks))
            return say("lacks {books}", books=books) if books else say("has the books to go out")
        if not lacks.points:
            return say("needs a meld to open")
        if self.view.teams[team].melds:
            return say("needs {points} more to open", points=lacks.points)
        return say("needs {points} to open", points=lacks.points)

    def meld(self, meld: Meld) -> str:
        cards = spelled(meld.cards)
        return self.say(_BOOKS[meld.book], cards=cards) if meld.book else cards

    def pile(self) -> tuple[Card, ...]:
        """The top of the pile, and under `pickup_card="deepest"` every card that may be claimed."""
        size = self._rulebook.pickup_size if self.view.rules.pickup_card == "deepest" else 0
        return self.view.pile if size == "all" else self.view.pile[-max(size, PILE_SHOWN) :]

    def claim(self) -> str:
        """What waits for the team to open. Empty if nothing does."""
        view, player = self.view, self.seats[self.view.turn]
        if view.fill_due:
            return self.say(
                "Claimed by {player}, with {more} from the stock", player=player, more=view.fill_due
            )
        # Translators: Above pile cards that a player will get once the team has opened.
        return self.say("Claimed by {player}", player=player) if view.claimed else ""
