"""Running an example inside the test's own process, as from a command line."""

import io
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

EXAMPLES = Path(__file__).parents[2] / "examples"


class Run(NamedTuple):
    output: str
    failure: object  # What was passed to sys.exit, if anything.


def run(script, *arguments):
    path, output, failure = str(EXAMPLES / script), io.StringIO(), None
    with (
        mock.patch.object(sys, "argv", [path, *map(str, arguments)]),
        redirect_stdout(output),
        redirect_stderr(output),
    ):
        try:
            runpy.run_path(path, run_name="__main__")
        except SystemExit as leaving:
            failure = leaving.code
    return Run(output.getvalue(), failure)
