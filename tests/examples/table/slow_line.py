"""A bad connection: a relay on the loopback, between a browser and the test's own server."""

import socket
import threading
import time
from contextlib import contextmanager, suppress


class SlowLine:
    def __init__(self, server, delay):
        self.port, self.delay = server.port, delay
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        self.ends, self.dead = [self.listener], set()
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                far = socket.create_connection(("127.0.0.1", self.port))
                self.ends += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay)
                self.flowing.wait()
                if source not in self.dead:
                    sink.sendall(data)
            if source not in self.dead:
                sink.shutdown(socket.SHUT_WR)

    @contextmanager
    def held(self):
        """Nothing gets through until the block ends, however slow the test is."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def go_silent(self):
        """The open connections carry nothing more, and neither end is told."""
        self.dead.update(self.ends)

    def close(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
