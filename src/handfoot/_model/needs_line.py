"""What a team still lacks, in words."""

from handfoot._cards.words import book_counts
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import all_of
from handfoot._model.needs import Needs


def needs_line(needs: Needs, lang: Lang) -> str:
    say = translator(lang)
    if not needs.opened and needs.points:
        # Translators: Said of a team, or of a player who has no partner.
        return say.plural(
            "Needs {count} point to open.", "Needs {count} points to open.", needs.points
        )
    if not needs.opened:
        return say("Needs a meld to open.")
    lacks = books_lacked(say, needs)
    if needs.foot:
        # Translators: This and the next two are items of {things} in "To go out, needs {things}."
        lacks.append(say("a player in the foot"))
    if needs.waiting_for:
        lacks.append(say("a partner further on with the foot"))
    if needs.permission:
        lacks.append(say("permission"))
    if not lacks:
        return say("Has what it needs to go out.")
    return say("To go out, needs {things}.", things=all_of(say, lacks))


def books_lacked(say: Translator, needs: Needs) -> list[str]:
    return book_counts(say, needs.red_books, needs.black_books, needs.wild_books, needs.rank_books)
