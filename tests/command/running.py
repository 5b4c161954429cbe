"""Running the command inside the test's own process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from handfoot._command.main import main

STORED = Path(__file__).parents[1] / "data" / "command"
"""What the examples that came before the command wrote and read. These files never change."""


class Run(NamedTuple):
    status: int
    output: str
    errors: str


def handfoot(*arguments):
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:  # As argparse leaves.
            status = leaving.code
    return Run(status, output.getvalue(), errors.getvalue())


def complaint(*arguments):
    """The error for input that cannot be used."""
    status, _, errors = handfoot(*arguments)
    assert status == 2
    assert 0 < len(errors.splitlines()) <= 12
    return errors
