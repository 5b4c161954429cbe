"""The option that someone meant by a name that is none.

Players' words come before spelling, since the nearest spelling is often another game's rule:
`knee_size` is not `hand_size`.
"""

import difflib
import re

from handfoot._basics.arguments import suggestion
from handfoot._house.rules import OPTION_NAMED

KEYS = ("format", "preset", *OPTION_NAMED)

_SYNONYMS = {
    r"clean|pure|natural(?=_(book|canasta|pile))": "red",
    r"dirty|mixed|unnatural|impure": "black",
    r"canasta|(?:(?<=red_)|(?<=black_)|(?<=wild_))pile": "book",
    r"feet": "foot",
    r"(?<!\d)3(?!\d)|trey": "three",
    r"pick_up": "pickup",
    r"required|quota": "needed",
    r"wild_?card|deuce": "wild",
}
_RANK = r"(four|five|six|seven|eight|nine|ten|jack|queen|king|ace|[4-9]|10)(e?s)?"

# Each row is some words, and a line of a rule file that does what they ask. A name must have
# all the words of a row, in any order, and the first row that fits wins.
PLAYERS_WORDS = (
    ("knees?|foot|packets? pickup|when|after|release|unlock(ed)?", 'packet_pickup = ["team_book"]'),
    ("knees?|elbows?|toes?|legs?|packets?", "extra_packets = [13]"),
    ("(third|extra|middle) (hand|pile|stack|foot)", "extra_packets = [13]"),
    ("(last|final|extra|more) turns?", "last_turns = true"),
    ("(last|final) discard", 'final_discard = "optional"'),
    ("discard out", 'final_discard = "optional"'),
    ("draw (discard|pile)", "draw_from_pile = true"),
    ("(freezes?|frozen|freezing) (threes?|causes?|unopened)", 'freeze_causes = ["red_three"]'),
    ("freezes?|frozen|freezing", "pickup_freeze = true"),
    ("discard(ing|s)? (playable|meldable)", 'discard_bans = { playable = ["always"] }'),
    (f"discard(ing|s)? {_RANK}", 'discard_bans = { 7 = ["until_book"] }'),
    (
        "discard(ing|s)? (wilds?|jokers?|twos?|no|ban(ned)?|forbid(den)?|cannot)",
        'discard_bans = { wild = ["always"] }',
    ),
    ("red threes? (all|set|book|totals?|seven|eight)", "red_three_totals = { 7 = 1000 }"),
    ("threes? (replace[ds]?|replacements?)", 'unreplaced_red_threes = ["packet"]'),
    ("red threes? (against|negative|needed|unless)", 'red_threes_need = "opening"'),
    ("threes? (meld(s|ed|ing|able)?|books?)", 'meld_threes = "going_out"'),
    (f"{_RANK} (wilds?|red|black) (no|in|only|allowed)", 'rank_wilds = { 7 = "never" }'),
    (f"{_RANK} wilds?", 'rank_wilds = { 7 = "never" }'),
    (f"{_RANK}|special bonus(es)?", "rank_bonuses = { 7 = 1500 }"),
    (f"{_RANK} books? (points|score|value)", "rank_bonuses = { 7 = 1500 }"),
    (f"{_RANK}|special (needed|needs?|books?)", "rank_books_needed = { 7 = 1 }"),
    (f"{_RANK}|jokers?|twos?|cards? (points|value|worth)", "card_values = { A = 15 }"),
    ("naturals? (min|minimum|needed|before|least)", "min_naturals = 4"),
    ("wilds? books? (as|counts?)", 'wild_counts_as = "black"'),
    ("wilds? (limit|maximum|most|per)", "max_wilds = 2"),
    ("(one|single) meld", 'opening_melds = "one"'),
    ("(initial|first|min|minimum) meld", "opening_minimums = [60, 90, 120]"),
    ("meld (requirements?|points|needed)", "opening_minimums = [60, 90, 120]"),
    ("(go|going|lay|laying) down", "opening_minimums = [60, 90, 120]"),
    (r"(per|each|by|last|final|\d+) round", "by_round = { 5 = { hand_size = 17 } }"),
    ("(winning|win|game|play) (score|points|to)", "target_score = 10000"),
    ("ask(ing)?", 'permission = "none"'),
    ("(bottom|deepest) (card|pile|pickup)", 'pickup_card = "deepest"'),
    ("(partial|part|fewer) (pickups?|pile)", 'smaller_pickups = "any"'),
    ("(stock|deck) (empty|runs|exhausted|out)", 'short_stock = "draw_rest"'),
    ("packs?", "decks = 5"),
    ("(num|number) decks", "decks = 5"),
)
# Words that no one line answers.
_ADVICE = (
    (
        "red threes? bonus|points|score|value",
        "A red three that is laid down scores 'laid_red_three', under red_threes = \"laid\"; one "
        "left in hand costs 'red_three_penalty'.",
    ),
    ("solo|alone|singles|partners(hips)?", "Set 'teams' to a number of sides, or to \"solo\"."),
    ("take|pile", "The cards taken from the pile are 'pickup_size'."),
    ("runs?|sequences?|straights?", "Melds are of one rank: there are no runs."),
    ("cut|perfect|exact|concealed", "Score a bonus like this with score_team's adjustment."),
)


def meant(key: str) -> str:
    """A sentence or two, with a leading space, on what an unknown name may have meant."""
    name = re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z\d])", "_", key.strip()[:100]).lower()
    for theirs, ours in _SYNONYMS.items():
        name = re.sub(theirs, ours, name)
    if slips := difflib.get_close_matches(name, KEYS, n=1, cutoff=0.9):
        return f" Did you mean {slips[0]!r}?"
    for words, line in PLAYERS_WORDS:
        if _has(name, words):
            return f" Did you mean {line.split()[0]!r}? For example: {line}"
    for words, advice in _ADVICE:
        if _has(name, words):
            return f" {advice}"
    return suggestion(name, [known for known in KEYS if known.startswith(name)] or KEYS)


def _has(name: str, words: str) -> bool:
    return all(any(re.fullmatch(word, part) for part in name.split("_")) for word in words.split())
