"""Rewrite every file that is generated from the source: `python -m tests.regenerate`."""

import subprocess
import sys
from pathlib import Path

# In order, since a later file may be made from an earlier one. Each has a process of its own, so
# that it sees what was written before it.
WRITERS = {
    "the catalogues": "tests.language.catalogues",
    "the JSON Schemas": "tests.formats.schemas",
    "the TypeScript declarations": "tests.web.declarations",
    "the options page": "tests.options.table",
    "the API snapshot": "tests.compat.snapshot",
}

if __name__ == "__main__":
    failed = []
    for files, module in WRITERS.items():
        print(f"Writing {files}", flush=True)
        if subprocess.run([sys.executable, "-m", module], cwd=Path(__file__).parents[1]).returncode:
            failed.append(files)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
