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
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    command = [sys.executable, "-c", TIMED.format(module)]
    return 1000 * float(subprocess.check_output(command, env=variables))


def main():
    with tempfile.TemporaryDirectory() as bytecode:
        milliseconds("handfoot", bytecode)  # This one compiles.
        runs = [
            [milliseconds(name, bytecode) for name in ("attrs", "handfoot")] for _ in range(RUNS)
        ]
    attrs, handfoot = map(statistics.median, zip(*runs, strict=True))
    print(f"attrs {attrs:.1f} ms, handfoot {handfoot:.1f} ms: {handfoot / attrs:.2f} times")


if __name__ == "__main__":
    main()
