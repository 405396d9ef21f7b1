"""What the sandbox stops in each browser, hosted and from the single file (docs/workshop.md).

python tests/benchmarks/sandbox.py [chromium] [firefox] [webkit]
"""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from drivers import Tab, firefox, webkit
from hosting import Host, find_chromium
from liars_dice.site.assets import read_tree
from liars_dice.site.building import cached_site


@contextlib.contextmanager
def chromium(folder):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        yield Tab(page.goto, page.evaluate)


def tries_every_door(url):
    """Code that fails with the list of what it could reach. It asks `url` for "leak"."""
    return f"""
import js
def ask():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{url}leak", False)
    request.send()
js.fetch("{url}leak", mode="no-cors")
doors = {{
    "saves": lambda: js.indexedDB.open("liars-dice"),
    "settings": lambda: js.localStorage.length,
    "page": lambda: js.document.title,
    "network": ask,
    "console": lambda: js.console.log,
}}
def opens(door):
    try:
        doors[door]()
    except Exception:
        return False
    return True
raise LookupError(list(filter(opens, doors)))
"""


def told(tab, code):
    tab.until("Boolean(document.getElementById('code'))")
    typed = f"Object.assign(document.getElementById('code'), {{value: {json.dumps(code)}}})"
    tab.evaluate(f"{typed}.dispatchEvent(new Event('input', {{bubbles: true}}))")
    return tab.press("Duel").until("document.getElementById('fault')?.textContent", 130)


def main():
    site = cached_site(print)
    host = Host(read_tree(site))
    cases = {
        tries_every_door(host.url): "LookupError: ['console']",
        "while True: pass": "stopped after 3 seconds",
        "sum(range(10**15))": "was shut down",
        "1 / 0": "ZeroDivisionError",
    }
    drivers = {driver.__name__: driver for driver in (chromium, firefox, webkit)}
    for name in sys.argv[1:] or drivers:
        for url in (host.url, (site / "liars-dice.html").as_uri()):
            scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            with scratch as folder, drivers[name](Path(folder)) as tab:
                tab.go(f"{url}#workshop")
                for code, expected in cases.items():
                    said = told(tab, code)
                    print(name, url[:4], said, flush=True)
                    assert expected in said
            assert not any("leak" in path for path in host.asked)


if __name__ == "__main__":
    main()
