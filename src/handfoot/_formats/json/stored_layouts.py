"""What only saves and records have: the format's number, the seed and the players' names."""

import json
import re
from typing import Any

from handfoot._basics.arguments import SEED_BITS, plain, shown
from handfoot._basics.names import LONGEST_NAME
from handfoot._engine.history.record import fault_of_name
from handfoot._formats.json.layout import Definitions, Layout, Misfit, Schema
from handfoot._formats.json.scalar_layouts import Mark
from handfoot._formats.stored import FORMAT
from handfoot._language.phrases import phrase

_DIGITS = f"0|-?[1-9][0-9]{{0,{len(str(2**SEED_BITS)) - 1}}}"


class _Version(Mark):
    """Today's format is written, and every format so far is read."""

    def read(self, data: Any) -> int:
        self._expect(data)
        if data < 1:
            raise Misfit(
                phrase("expected 1 to {last}, not {given}", last=FORMAT, given=shown(data))
            )
        if data > FORMAT:
            text = phrase(
                "this is in a newer format ({given}) than {last}; upgrade handfoot to read it",
                given=shown(data),
                last=FORMAT,
            )
            raise Misfit(text)
        return int(data)

    def schema(self, defs: Definitions) -> Schema:
        return super().schema(defs) if defs.as_written else {"enum": [*range(1, FORMAT + 1)]}


class _Seed(Layout):
    """Digits in a string, which JavaScript cannot round."""

    json_type = "a string"
    _WANTED = f"a seed is a whole number of at most {SEED_BITS} bits"

    def read(self, data: Any) -> int:
        self._expect(data)
        if not re.fullmatch(_DIGITS, data) or int(data).bit_length() > SEED_BITS:
            raise Misfit(f"{self._WANTED}, in plain digits")
        return int(data)

    def write(self, value: object) -> str:
        seed = plain(value)
        if type(seed) is not int or seed.bit_length() > SEED_BITS:
            raise Misfit(self._WANTED)
        return f'"{seed}"'

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "string", "pattern": f"^({_DIGITS})$"}


class _Name(Layout):
    """Any text that a player chose. It is made safe only when it is shown."""

    json_type = "a string"

    def read(self, data: Any) -> object:
        self._expect(data)
        if fault := fault_of_name(data):
            raise Misfit(fault)
        return data

    def write(self, value: object) -> str:
        return json.dumps(self.read(value))

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "string", "maxLength": LONGEST_NAME}


NAME = _Name()
VERSION = _Version(FORMAT)
SEED = _Seed()
