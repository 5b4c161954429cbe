import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn

from tests.web.install import PACKAGES, WHEELS
from tests.web.service import app


@pytest.fixture
def node(tmp_path):
    """Runs Node in the test's folder, which has the npm packages, and gives what it prints."""
    if not (shutil.which("node") and PACKAGES.is_dir() and WHEELS.is_dir()):
        stop = pytest.fail if os.environ.get("HANDFOOT_REQUIRE_NODE") == "1" else pytest.skip
        stop("needs Node, and python -m tests.web.install")
    (tmp_path / "node_modules").symlink_to(PACKAGES)
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def run(*arguments):
        done = subprocess.run(
            ["node", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    return run


@pytest.fixture(scope="module")
def address():
    """Where the service is being served, on a free port of the loopback."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    # The socket already listens, so a request that comes early waits for the server.
    with socket.create_server(("127.0.0.1", 0)) as listening, ThreadPoolExecutor(1) as thread:
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer lags.
        serving = thread.submit(server.run, [listening])
        yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        server.should_exit = True
        serving.result()
