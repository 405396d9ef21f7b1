"""Serves a built site on loopback."""

import json
import sys
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from liars_dice.engine.phrase import cause_of

# Always the same, because a browser keeps saved games by address.
PORT = 8642
OWN_BOT = "/own-bot.json"
Gather = Callable[[], object]


class _Handler(SimpleHTTPRequestHandler):
    # Windows can map .js to text/plain, which a service worker may not be.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def __init__(self, *args: Any, directory: str, gather: Gather | None) -> None:
        self._gather = gather
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        # Another site can point a name of its own at this machine, and must not get the code.
        local = self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")
        if not (self._gather and local and self.path == OWN_BOT):
            return super().do_GET()
        try:
            answer = {"bot": self._gather()}
        except ValueError as error:
            answer = {"problem": cause_of(error)}
        body = json.dumps(answer).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    allow_reuse_port = False

    def server_bind(self) -> None:
        # On Windows, reusing an address means binding a port on which another server listens.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def server(folder: Path, port: int, gather: Gather | None = None) -> ThreadingHTTPServer:
    """`gather` gives a bot for the page. It is asked each time, so that an edit shows."""
    if not 0 <= port <= 65535:
        raise ValueError(f"A port is a number from 0 to 65535, not {port}.")
    handler = partial(_Handler, directory=str(folder), gather=gather)
    try:
        return _Server(("127.0.0.1", port), handler)
    except OSError as error:
        raise OSError(
            f"Cannot listen on port {port} ({error.strerror}). If the game is already running, "
            f"open http://127.0.0.1:{port}/; otherwise choose another with --port."
        ) from None
