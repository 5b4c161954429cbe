"""What a team still lacks."""

from collections.abc import Mapping

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._basics.immutable import immutable
from handfoot._cards.words import book_counts
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import all_of
from handfoot._model.score import members_tuple, numbers_tuple
from handfoot._model.violation import by_rank


@immutable
@attrs.frozen(kw_only=True)
class Needs:
    """What stands between a team and opening, or going out, as the table is now.

    `str` says it in an English sentence.

    Attributes:
        opened: Whether the team has opened. Even a minimum of 0 takes a meld.
        points: The points still to lay for the opening.
        red_books: Red books still missing.
        black_books: Black books still missing, after any spare red ones that may stand in.
        wild_books: Wild books still missing.
        rank_books: The ranks whose books are still missing, with how many of each: `{"7": 1}`.
        foot: Whether none of its players is in the foot yet. Only one who is can go out.
        waiting_for: Seats that, under `partner_foot`, keep their partners from going out until
            they have picked up the foot or played from it.
        permission: Whether a yes from the partners is still needed.
        pile_frozen: Whether the pile is frozen for this team, under `pickup_freeze`.
        packet_books: By seat, how many more books must be closed before it gets its next packet
            or its foot. It is 0 for a seat that waits for none, or is of another team.
    """

    opened: bool
    points: int
    red_books: int
    black_books: int
    wild_books: int
    rank_books: Mapping[str, int] = attrs.field(default=Table({}), converter=by_rank)
    foot: bool
    waiting_for: tuple[int, ...] = attrs.field(converter=members_tuple)
    permission: bool
    pile_frozen: bool = False
    packet_books: tuple[int, ...] = attrs.field(default=(), converter=numbers_tuple)

    def line(self, lang: Lang = "en") -> str:
        """The same in a sentence for players."""
        say = translator(lang)
        if not self.opened and self.points:
            # Translators: Said of a team, or of a player who has no partner.
            return say.plural(
                "Needs {count} point to open.", "Needs {count} points to open.", self.points
            )
        if not self.opened:
            return say("Needs a meld to open.")
        lacks = books_lacked(say, self)
        if self.foot:
            # Translators: This and the next two fill {things} in "To go out, needs {things}."
            lacks.append(say("a player in the foot"))
        if self.waiting_for:
            lacks.append(say("a partner further on with the foot"))
        if self.permission:
            lacks.append(say("permission"))
        if not lacks:
            return say("Has what it needs to go out.")
        return say("To go out, needs {things}.", things=all_of(say, lacks))

    def __str__(self) -> str:
        return self.line()


def books_lacked(say: Translator, needs: Needs) -> list[str]:
    return book_counts(say, needs.red_books, needs.black_books, needs.wild_books, needs.rank_books)
