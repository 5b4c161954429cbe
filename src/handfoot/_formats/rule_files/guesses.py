"""The option that someone meant by a name that is none.

Players' words come before spelling, since the nearest spelling is often another game's rule:
`knee_size` is not `hand_size`.
"""

import re
from difflib import get_close_matches

from handfoot._basics.arguments import suggestion
from handfoot._house.rules import OPTION_NAMED

KEYS = ("format", "preset", *OPTION_NAMED)

# A name fits a phrase if it has all of its words, in any order, in the singular or the plural.
ALSO_CALLED = {
    "players": ("jogadores",),
    "teams": ("solo", "alone", "singles", "partners", "partnerships", "equipes"),
    "decks": ("packs", "number decks", "baralhos"),
    "foot_size": ("feet", "foot cards"),
    "extra_packets": ("knee", "elbow", "toe", "leg", "third hand", "extra hand", "middle stack"),
    "packet_pickup": ("knee pickup", "knee after", "foot pickup", "foot when", "foot after"),
    "draw_from_pile": ("draw discard", "draw pile"),
    "short_stock": ("stock empty", "stock runs out", "deck empty", "deck runs out"),
    "by_round": ("per round", "each round", "last round", "final round"),
    "pickup_size": ("take", "take pile", "pile cards"),
    "smaller_pickups": ("partial pickup", "part pile"),
    "pickup_card": ("bottom card", "deepest card"),
    "pickup_freeze": ("freeze", "frozen", "freezing"),
    "freeze_causes": ("freeze threes", "frozen unopened"),
    "book_size": ("canasta size",),
    "max_wilds": ("wild limit", "maximum wilds", "most wilds", "wilds per meld"),
    "min_naturals": ("minimum naturals", "naturals needed", "naturals before wild"),
    "rank_wilds": ("wilds sevens", "wilds fives", "sevens clean only"),
    "meld_threes": ("threes meld", "book threes", "book 3s"),
    "discard_bans": ("discard wilds", "discard jokers", "discard sevens", "discard playable"),
    "laid_red_three": ("red three bonus", "red three value", "red three points", "red 3 points"),
    "red_three_totals": ("all red threes", "seven red threes", "red three book"),
    "red_threes_need": ("red threes against", "red threes negative"),
    "unreplaced_red_threes": ("replace threes",),
    "card_values": ("card points", "ace value", "ace points", "joker value", "joker points"),
    "opening_minimums": ("initial meld", "first meld", "minimum meld", "go down", "lay down"),
    "opening_melds": ("one meld", "single meld"),
    "red_books_needed": ("clean", "pure", "natural books", "natural canastas", "red canastas"),
    "black_books_needed": ("dirty", "mixed", "unnatural", "black canastas"),
    "wild_books_needed": ("wild canastas", "wild piles", "wild books required"),
    "rank_books_needed": ("sevens", "fives", "7s", "5s", "special books"),
    "wild_counts_as": ("wild book counts",),
    "final_discard": ("last discard", "discard out"),
    "permission": ("ask", "ask partner"),
    "last_turns": ("final turn", "more turn", "extra turn"),
    "red_book_bonus": ("clean bonus", "pure bonus", "natural bonus", "clean points"),
    "black_book_bonus": ("dirty bonus", "mixed bonus", "dirty points"),
    "wild_book_bonus": ("wild canasta bonus",),
    "rank_bonuses": ("sevens bonus", "fives bonus", "sevens points", "special bonus"),
    "rounds": ("rodadas",),
    "target_score": ("winning score", "game points", "play to"),
}

_NO_RUNS = "Melds are of one rank: there are no runs."
_ADJUSTMENT = "A bonus like this is no option: score it as an adjustment."
_NO_OPTION = {
    **dict.fromkeys(("run", "sequence", "straight"), _NO_RUNS),
    **dict.fromkeys(("cut", "perfect", "exact", "concealed"), _ADJUSTMENT),
}


def meant(key: str) -> str:
    """A sentence, with a leading space, on what an unknown name may have meant."""
    name = re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z\d])", "_", key.strip()[:100]).lower()
    if slips := get_close_matches(name, KEYS, n=1, cutoff=0.9):
        return f" Did you mean {slips[0]!r}?"
    typed = _words(name.replace("_", " "))
    fitting = [
        (len(_words(phrase)), option)
        for option, phrases in ALSO_CALLED.items()
        for phrase in phrases
        if _words(phrase) <= typed
    ]
    if fitting:  # The phrase with the most words says the most: "clean bonus" beats "clean".
        return f" Did you mean {max(fitting, key=lambda fit: fit[0])[1]!r}?"
    if missing := [advice for word, advice in _NO_OPTION.items() if word in typed]:
        return f" {missing[0]}"
    return suggestion(name, [known for known in KEYS if known.startswith(name)] or KEYS)


def _words(phrase: str) -> set[str]:
    return {word.removesuffix("s") for word in phrase.split()}
