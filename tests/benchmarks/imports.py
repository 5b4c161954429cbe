"""The CPU time of `import handfoot` beside `import attrs`, which it includes, and beside 0.1.0.

Each import runs in a new interpreter, timed from inside it, with bytecode already compiled.

    python -m tests.benchmarks.imports
"""

import os
import statistics
import subprocess
import sys
import tempfile

from tests.benchmarks.released import RELEASES, ROOT, unpacked

RUNS = 31
TIMED = "from time import process_time as t; start = t(); import {}; print(t() - start)"


def milliseconds(module, source, bytecode):
    variables = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    variables["PYTHONPATH"] = str(source / "src")
    command = [sys.executable, "-c", TIMED.format(module)]
    return 1000 * float(subprocess.check_output(command, env=os.environ | variables))


def main():
    with tempfile.TemporaryDirectory() as bytecode, unpacked(RELEASES["0.1.0"]) as release:
        imports = [("attrs", ROOT), ("handfoot", release), ("handfoot", ROOT)]
        # The first round compiles.
        _, *runs = ([milliseconds(*it, bytecode) for it in imports] for _ in range(RUNS + 1))
    attrs, old, new = map(statistics.median, zip(*runs, strict=True))
    print(f"attrs {attrs:.1f} ms, 0.1.0 {old:.1f} ms, now {new:.1f} ms")
    ratio = statistics.median(now / then for _, then, now in runs)
    print(f"{new / attrs:.2f} times attrs, {ratio:.2f} times 0.1.0")


if __name__ == "__main__":
    main()
