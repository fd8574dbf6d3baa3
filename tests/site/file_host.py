"""A plain file server on this machine, with the site in a folder of it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.host.sent.append((self.path, len(content := source.read())))
        self.server.host.gate(self.path)
        output.write(content)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser may close while it is fetching."""


class FileHost:
    """It compresses nothing. `gate` is called before each file is sent, and may hold it back."""

    def __init__(self, root):
        self.root, self.folder, self.sent, self.port = root, root / "games" / "arcade", [], 0
        self.gate, self._server = lambda path: None, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/games/arcade/"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, directory=self.root))
        self._server.host, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()
