"""Warnings about rules that can be played, but will disappoint."""

from collections.abc import Iterator

import attrs

from handfoot._basics.immutable import immutable
from handfoot._cards.words import rank_name
from handfoot._house.forecast import (
    Cure,
    cure_for,
    every_team_can_make,
    going_out_is_rare,
    has_too_few_turns,
)
from handfoot._house.options import rounds_played
from handfoot._house.rules import BASIC, OPTIONS, Rules, valid_rules
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang

_DEAL = ("hand_size", "extra_packets", "foot_size")
_QUOTAS = ("red_books_needed", "black_books_needed", "wild_books_needed", "rank_books_needed")


@immutable
@attrs.frozen(kw_only=True)
class Advice:
    """One warning from `advise`. `str` gives its message.

    Attributes:
        code: `going_out_unlikely`, `target_cut_short`, `minimums_run_out`, `rank_goes_dead`,
            `ban_never_lifts` or `no_effect`. Later versions may add codes.
        options: The names of the options that would mend it.
        message: What to tell the host.
    """

    code: str
    options: tuple[str, ...]
    message: str

    def __str__(self) -> str:
        return self.message


def advise(rules: Rules, *, lang: Lang = "en") -> tuple[Advice, ...]:
    """Warnings about valid rules that will disappoint. It is quick: no game is played."""
    valid_rules(rules)
    say = translator(lang)
    checks = (_going_out, _target, _minimums, _dead_ranks, _bans)
    return (*(advice for check in checks for advice in check(rules, say)), *_idle(rules, lang))


def _going_out(rules: Rules, say: Translator) -> Iterator[Advice]:
    rounds = rounds_played(rules)
    first = next((round for round, played in rounds.items() if going_out_is_rare(played)), None)
    if first is None:
        return
    warning = say("Few rounds will end with a player going out: the stock will run out first.")
    if first > 1:
        warning = say(
            "From round {round}, few rounds will end with a player going out: the stock will run "
            "out first.",
            round=first,
        )
    cure = cure_for(rounds.values())
    options = (
        "decks",
        *["extra_decks"] * (rules.decks is None),
        *["reshuffles"] * (cure is not None and cure.reshuffles != rules.reshuffles),
        *(name for name in _DEAL if cure is None and getattr(rounds[first], name)),
        *(name for name in _QUOTAS if getattr(rounds[first], name)),
        *["by_round"] * bool(rules.by_round),
    )
    message = f"{warning} {_remedy(rules, cure, say)}"
    yield Advice(code="going_out_unlikely", options=options, message=message)


def _remedy(rules: Rules, cure: Cure | None, say: Translator) -> str:
    if cure is None and any(map(has_too_few_turns, rounds_played(rules).values())):
        return say("More decks would not be enough: deal fewer cards.")
    if cure is None:
        return say("More decks would not be enough: ask for fewer books.")
    decks = say.plural("Play with {count} deck.", "Play with {count} decks.", cure.decks)
    if cure.reshuffles == rules.reshuffles:
        return decks
    reshuffles = say.plural(
        "Also allow {count} reshuffle of the pile.",
        "Also allow {count} reshuffles of the pile.",
        cure.reshuffles,
    )
    return f"{decks} {reshuffles}"


def _target(rules: Rules, say: Translator) -> Iterator[Advice]:
    if rules.target_score is not None and rules.rounds == BASIC.rounds:
        message = say.plural(
            "The game ends after {count} round, even if nobody has reached {target}. To play "
            "until someone does, allow more rounds.",
            "The game ends after {count} rounds, even if nobody has reached {target}. To play "
            "until someone does, allow more rounds.",
            rules.rounds,
            target=rules.target_score,
        )
        yield Advice(code="target_cut_short", options=("target_score", "rounds"), message=message)


def _minimums(rules: Rules, say: Translator) -> Iterator[Advice]:
    """A list of three minimums usually means three rounds. A single one is plainly for them all."""
    listed = len(rules.opening_minimums)
    if not rules.opening_thresholds and 1 < listed < rules.rounds == BASIC.rounds:
        message = say.plural(
            "There is an opening minimum for {count} round, but the game has {rounds}, so the last "
            "minimum repeats. Set the number of rounds, or give a minimum for each.",
            "There are opening minimums for {count} rounds, but the game has {rounds}, so the last "
            "minimum repeats. Set the number of rounds, or give a minimum for each.",
            listed,
            rounds=rules.rounds,
        )
        options = ("rounds", "opening_minimums")
        yield Advice(code="minimums_run_out", options=options, message=message)


def _dead_ranks(rules: Rules, say: Translator) -> Iterator[Advice]:
    if rules.second_meld == "never" and rules.add_to_book == "never":
        message = say(
            "Once a book is closed, the other cards of its rank can only be discarded. Let books "
            "take more cards, or allow a second meld of a rank."
        )
        yield Advice(code="rank_goes_dead", options=("add_to_book", "second_meld"), message=message)


def _bans(rules: Rules, say: Translator) -> Iterator[Advice]:
    for rank, conditions in rules.discard_bans.items():
        if "until_all_books" in conditions and not every_team_can_make(rules, rank):
            message = say(
                "There are too few {ranks} for every side to make a book of them, so they can "
                "never be discarded.",
                ranks=rank_name(say, None if rank == "wild" else rank),
            )
            yield Advice(code="ban_never_lifts", options=("discard_bans", "decks"), message=message)


def _idle(rules: Rules, lang: Lang) -> Iterator[Advice]:
    say = translator(lang)
    for option in OPTIONS:
        # A preset's extra decks stay set when a host names a number, and nothing is lost.
        is_set = getattr(rules, option.name) != option.default and option.name != "extra_decks"
        if is_set and not option.applies(rules):
            message = say(
                "This setting has no effect under the other rules: {option}.",
                option=option.label(lang),
            )
            yield Advice(code="no_effect", options=(option.name,), message=message)
