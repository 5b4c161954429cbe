"""The CPU time of `import handfoot` beside `import attrs`, which it includes.

Each import runs in a new interpreter, timed from inside it, with bytecode already compiled.

    python -m tests.benchmarks.imports
"""

import os
import statistics
import subprocess
import sys
import tempfile

RUNS = 31
TIMED = "from time import process_time as t; start = t(); import {}; print(t() - start)"


def milliseconds(module, bytecode):
    variables = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    command = [sys.executable, "-c", TIMED.format(module)]
    return 1000 * float(subprocess.check_output(command, env=os.environ | variables))


def main():
    with tempfile.TemporaryDirectory() as bytecode:
        modules = ["attrs", "handfoot"]
        # The first round compiles.
        _, *runs = ([milliseconds(it, bytecode) for it in modules] for _ in range(RUNS + 1))
    attrs, ours = map(statistics.median, zip(*runs, strict=True))
    print(f"attrs {attrs:.1f} ms, handfoot {ours:.1f} ms: {ours / attrs:.2f} times as long")


if __name__ == "__main__":
    main()
