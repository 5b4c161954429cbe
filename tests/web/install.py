"""Fetch what the JavaScript tests need: `python -m tests.web.install`. It takes Node and npm."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGES = HERE / "node_modules"
WHEELS = HERE / "wheels"

if __name__ == "__main__":
    npm = shutil.which("npm") or sys.exit("npm is not on the PATH: install Node.")
    subprocess.run([npm, "install", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    shutil.rmtree(WHEELS, ignore_errors=True)
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", WHEELS]
    subprocess.run([*download, *project["dependencies"]], check=True)
