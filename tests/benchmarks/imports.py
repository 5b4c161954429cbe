"""The CPU time of `import handfoot` beside `import attrs`, which it includes.

Each import runs in a new interpreter, timed from inside it, with bytecode already compiled.

    python -m tests.benchmarks.imports
"""

import statistics
import subprocess
import sys

RUNS = 31
TIMED = "from time import process_time as t; start = t(); import {}; print(t() - start)"


def milliseconds(module):
    return 1000 * float(subprocess.check_output([sys.executable, "-c", TIMED.format(module)]))


def main():
    runs = [(milliseconds("attrs"), milliseconds("handfoot")) for _ in range(RUNS)]
    attrs, handfoot = map(statistics.median, zip(*runs, strict=True))
    print(f"attrs {attrs:.1f} ms, handfoot {handfoot:.1f} ms: {handfoot / attrs:.2f} times")


if __name__ == "__main__":
    main()
