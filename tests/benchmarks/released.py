"""Run code against an earlier release, whose source is taken from the git history.

    with Interpreter(RELEASES["0.1.0"]) as old, Interpreter() as new:
        pairs = [(old.call(seconds, "basic"), new.call(seconds, "basic")) for _ in range(9)]

`seconds` is any module-level function under tests/. Each interpreter imports that module from
the working tree, so the module may import only what both versions of handfoot have. Arguments and
results are pickled, so they must be plain data.
"""

import importlib
import io
import os
import pickle
import subprocess
import sys
import tempfile
import zipfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASES = {"0.1.0": "c9394f91c98b59704dfd62c6a85551624509f1c8"}


def _git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout


def in_history(commit):
    """False in a shallow clone, or in a source archive."""
    try:
        _git("cat-file", "-e", f"{commit}^{{commit}}")
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


@contextmanager
def unpacked(commit):
    """A temporary folder with all the files of a commit."""
    with tempfile.TemporaryDirectory() as folder:
        with zipfile.ZipFile(io.BytesIO(_git("archive", "--format=zip", commit))) as archive:
            archive.extractall(folder)
        yield Path(folder)


class Interpreter:
    """A Python process whose handfoot is that of a commit, or by default of the working tree."""

    def __init__(self, commit=None):
        self._commit = commit

    def __enter__(self):
        with ExitStack() as stack:
            self.root = stack.enter_context(unpacked(self._commit)) if self._commit else ROOT
            source = self.root / "src"
            self._process = stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-m", "tests.benchmarks.released"],
                    env=os.environ | {"PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                )
            )
            # An installed copy that came first would be compared with itself.
            assert Path(self.call(_package_file)).resolve().is_relative_to(source.resolve())
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def call(self, function, *arguments):
        """What a function returns there. If it raises, its traceback is on standard error."""
        module = sys.modules[function.__module__].__spec__.name  # Also right for `__main__`.
        pickle.dump((module, function.__name__, arguments), self._process.stdin)
        self._process.stdin.flush()
        try:
            return pickle.load(self._process.stdout)
        except EOFError:
            version = self._commit or "the working tree"
            raise RuntimeError(f"{function.__name__} failed under {version}") from None


def _package_file():
    return importlib.import_module("handfoot").__file__


def _serve():
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    while sys.stdin.buffer.peek(1):
        module, name, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(getattr(importlib.import_module(module), name)(*arguments), answers)
        answers.flush()


if __name__ == "__main__":
    _serve()
