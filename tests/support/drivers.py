"""Drives Firefox and WebKit, which Playwright cannot do in their stock builds.

    with webkit(tmp_path) as tab:
        tab.go(host.url)
        tab.until("document.body.dataset.phase === 'start'")
        assert tab.evaluate("caches.keys()")

To run a script before the page's own, serve `with_script(files, script)`.
"""

import base64
import contextlib
import hashlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from websockets.sync.client import connect

PATIENCE = 270
# With a proxy that nothing listens on, Firefox's own background traffic stays on this machine.
QUIET_FIREFOX = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# WebKitGTK's compiler of WebAssembly now and then corrupts the program (see docs/hosting.md), so
# Python is interpreted there. Set JSC_useBBQJIT=1 to try it compiled.
STEADY_WEBKIT = {"JSC_useBBQJIT": "0"}


def lacking(name):
    """Skips the test, except in CI, which installs every browser."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def listening(command, port, home):
    environment = STEADY_WEBKIT | os.environ | {"HOME": str(home), "NO_AT_BRIDGE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            for _ in range(600):
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _digest(data):
    return b"sha256-" + base64.b64encode(hashlib.sha256(data).digest())


def with_script(files, script):
    """The site's files, with a script that both pages run first and their policy allows."""
    files, script = dict(files), script.encode()
    before = _digest(files["index.html"])
    for name in ("index.html", "liars-dice.html"):
        page = files[name].replace(b"script-src ", b"script-src '%s' " % _digest(script), 1)
        files[name] = page.replace(b"</head>", b"<script>%s</script></head>" % script, 1)
    files["sw.js"] = files["sw.js"].replace(before, _digest(files["index.html"]))
    return files


class Tab:
    def __init__(self, go, run):
        self.go, self._run = go, run

    def evaluate(self, expression):
        """The value of a JavaScript expression, awaited, as JSON carries it."""
        answer = json.loads(
            self._run(
                f"(async () => JSON.stringify({{ value: await ({expression}) }}))()"
                ".catch((error) => JSON.stringify({ error: String(error) }))"
            )
        )
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def leave(self, expression):
        """WebKit never answers a question that is put while the page is going away."""
        self.evaluate(f"setTimeout(() => {expression}, 50)")
        time.sleep(1.5)

    def until(self, expression, seconds=120):
        deadline = time.monotonic() + seconds
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, (
                expression,
                self.evaluate("document.body.innerText"),
            )
            time.sleep(0.05)
        return value

    def wait(self, *phases):
        phase = "document.body?.dataset.phase"
        return self.until(f"{json.dumps(phases)}.find((phase) => phase === {phase})")

    def press(self, *names):
        """Click each visible button whose name starts so, once it is there."""
        for name in names:
            self.until(f"""[...document.querySelectorAll("button")].some((button) =>
              button.getClientRects().length
              && (button.getAttribute("aria-label") ?? button.textContent).startsWith({json.dumps(name)})
              && !button.click())""")
        return self


@contextlib.contextmanager
def firefox(folder):
    port, closed = free_port(), free_port()
    prefs = QUIET_FIREFOX | {"network.proxy.http_port": closed, "network.proxy.ssl_port": closed}
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in prefs.items()
    )
    (folder / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--profile", str(folder)]
    with (
        listening([*command, "--remote-debugging-port", str(port)], port, folder),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as bidi,
    ):
        numbers = itertools.count()

        def call(method, **params):
            bidi.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            answer = json.loads(bidi.recv(PATIENCE))
            assert "result" in answer, answer
            return answer["result"]

        def run(promise):
            done = call("script.evaluate", expression=promise, target=tab, awaitPromise=True)
            assert "result" in done, done
            return done["result"]["value"]

        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}
        yield Tab(
            lambda url: call("browsingContext.navigate", **tab, url=url, wait="complete"), run
        )


@contextlib.contextmanager
def webkit(folder):
    port = free_port()
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    binary = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))[-1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, **body):
        address = f"http://127.0.0.1:{port}/session{path}"
        try:
            with opener.open(address, json.dumps(body).encode(), PATIENCE) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(refusal.read().decode()) from None

    with listening(command, port, folder):
        options = {"binary": str(binary), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 900 * PATIENCE}}
        session = call("", capabilities={"alwaysMatch": wanted})["sessionId"]
        yield Tab(
            lambda url: call(f"/{session}/url", url=url),
            lambda promise: call(
                f"/{session}/execute/async", script=f"{promise}.then(arguments[0])", args=[]
            ),
        )
