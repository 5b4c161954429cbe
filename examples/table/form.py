"""The lobby's form of house rules. It is built from `OPTIONS`, so a new option needs no code."""

import re
from collections.abc import Iterable, Mapping

from markdown_it import MarkdownIt

import handfoot as hf

from .words import WORDS, Message

OPTIONS = {option.name: option for option in hf.OPTIONS}


def fields(lang: str) -> list[Message]:
    return [
        {
            "name": option.name,
            "group": WORDS[lang].get(f"group.{option.group}", option.group),
            "label": option.label(lang),
            "help": option.help(lang),
            "editor": editor(option, lang),
        }
        for option in hf.OPTIONS
    ]


def editor(option: hf.Option, lang: str) -> Message:
    """An option as the few editors that `lobby/editors.js` can draw, one inside another."""

    def labelled(words: Iterable[str | None]) -> list[tuple[str | None, str]]:
        return [(word, option.choice_label(word, lang)) for word in words]

    def table(entry: Message) -> Message:
        return {"type": "table", "keys": labelled(option.choices), "entry": entry}

    choices = labelled([*option.choices, None] if option.nullable else option.choices)
    limits = {"least": option.minimum, "most": option.maximum}
    number: Message = {"type": "number", "option": option.name, **limits}
    match option.kind:
        case "boolean":
            return {"type": "switch"}
        case "choice":
            return {"type": "one", "words": choices}
        case "choices":
            return {"type": "any", "words": choices}
        case "sequence":
            return {"type": "list", "item": {"type": "one", "words": choices}}
        case "integer" | "integers":
            plain: Message = (
                number if option.kind == "integer" else {"type": "list", "item": number}
            )
            return {"type": "either", "words": choices, "other": plain} if choices else plain
        case "table":
            return table(number)
        case "choice_table":
            return table({"type": "one", "words": labelled(option.words)})
        case "choices_table":
            return table({"type": "any", "words": labelled(option.words)})
        case "round_table":
            keys = [(name, OPTIONS[name].label(lang)) for name in option.words]
            entries = {name: editor(OPTIONS[name], lang) for name in option.words}
            return table({"type": "table", "keys": keys, "entries": entries})


def review(rules: hf.Rules, lang: str) -> Message:
    """All that the lobby shows of rules that can be played."""
    values = {name: as_json(getattr(rules, name)) for name in OPTIONS}
    values["custom"] = hf.to_data(rules)["custom"]  # A file's own rules have no field, but stay.
    return {
        "values": values,
        "starts": starts(rules) | {name: it for name, it in values.items() if type(it) is int},
        "applies": [option.name for option in hf.OPTIONS if option.applies(rules)],
        "advice": [
            {"options": advice.options, "message": advice.message}
            for advice in hf.advise(rules, lang=lang)
        ],
        "teams": [rules.seats_of(team) for team in range(rules.team_count)],
        "sheet": rules_sheet(rules, lang),
        "file": hf.format_rules(rules),
    }


def starts(rules: hf.Rules) -> dict[str, int]:
    """What a new number starts as, where the least that it may be would spoil the game."""
    return {
        "teams": rules.team_count,
        "decks": rules.deck_count,
        "extra_decks": max(rules.deck_count - rules.players, 0),
        "extra_packets": rules.foot_size,
        "pickup_size": 7,
        "max_wilds": 3,
        "rank_books_needed": 1,
        "rank_bonuses": rules.red_book_bonus,
        "red_three_totals": 1000,
        "target_score": 10_000,
    }


def as_json(value: object) -> object:
    return {key: as_json(value[key]) for key in value} if isinstance(value, Mapping) else value


def problems(error: hf.InvalidRulesError, lang: str) -> list[Message]:
    """Some name an option as a rule file does, so put the form's label in its place."""

    def worded(problem: str, names: Iterable[str]) -> str:
        labels = {name: f"“{OPTIONS[name].label(lang)}”" for name in names if name in OPTIONS}
        return re.sub(r"^\w+|\w+_\w+", lambda word: labels.get(word[0], word[0]), problem)

    return [
        {"options": p.options, "message": worded(p.line(lang), p.options)} for p in error.problems
    ]


def rules_sheet(rules: hf.Rules, lang: str) -> str:
    markdown = MarkdownIt("js-default")  # This preset escapes any HTML in the text.
    html: str = markdown.render(hf.describe(rules, lang))
    return html
