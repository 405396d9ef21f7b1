"""A loopback host for a built site, under a sub-path, and the browser that visits it."""

import mimetypes
import os
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from liars_dice.site.assets import WEB

PREFIX = "/someone/liars-dice/"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium(*preferred):
    """None leaves it to Playwright's own."""
    found = filter(None, map(shutil.which, (*preferred, *CHROMIUMS)))
    return os.environ.get("CHROMIUM") or next(found, None)


def first_download():
    """The assets that the loader waits for before the first turn."""
    listed = re.search("NEEDED = .*?;", (WEB / "js/boot.js").read_text("utf-8"), re.DOTALL)
    return re.findall(r'"([\w.]+)"', listed[0])


class Host:
    """Serves `files`, which a test may swap. A path that contains `cut_off` is sent half."""

    def __init__(self, files):
        self.files, self.cut_off, self.asked = dict(files), None, []
        self.open = threading.Event()
        self.open.set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                name = self.path.removeprefix(PREFIX) or "index.html"
                if name not in host.files:
                    return self.send_error(404)
                if name.endswith(".bin"):
                    host.open.wait(60)
                data = host.files[name]
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                cut = host.cut_off and host.cut_off in name
                return self.wfile.write(data[: len(data) // 2] if cut else data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()
