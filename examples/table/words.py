"""The table's own sentences, from the files that the pages read too. The rest are the library's."""

import json
from pathlib import Path

import handfoot as hf

Message = dict[str, object]

FOLDER = Path(__file__).parent / "static" / "words"
WORDS = {path.stem: json.loads(path.read_bytes()) for path in FOLDER.glob("*.json")}


def language(asked: object) -> str:
    """The table's language for a tag such as `pt-BR`."""
    code = str(asked).lower().replace("_", "-").partition("-")[0]
    return code if code in WORDS else "en"


def say(lang: str, key: str, **values: object) -> str:
    sentence: str = WORDS[lang][key]
    return sentence.format(**values)


class RefusedError(Exception):
    """A request that is turned down. Its key names a sentence, and up to any dot is its reason."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


def refusal(error: Exception, lang: str) -> Message:
    """What a browser is told of a refusal, be it the table's, the library's or the database's."""
    match error:
        case hf.IllegalMoveError(violation=violation):
            reason, message = str(violation.reason), hf.explain(violation, lang)
        case RefusedError(key=key):
            reason, message = key.partition(".")[0], say(lang, f"refused.{key}", **error.values)
        case hf.HandFootError():
            reason, message = "malformed", hf.explain(error, lang)
        case _:
            reason, message = "not_saved", say(lang, "refused.not_saved")
    return {"type": "refused", "reason": reason, "message": message}
