"""What goes wrong on real phones, against stand-ins in Chromium and in WebKit."""

import contextlib
from pathlib import Path

import pytest
from playwright.sync_api import Error

import drivers
from hosting import Host, find_chromium
from player import STORE, TAVERN
from sitting import Sitting

# Each part can be set off from a test.
STAND_IN = """
window.connections = [];
// A service worker that takes over throws the page out of the back/forward cache.
ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
  const request = open.apply(this, given);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
Object.defineProperty(navigator, "clipboard", { value: {
  writeText: () => Promise.reject(new DOMException("", "NotAllowedError")) } });
window.locks = 0;
window.mostLocks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  mostLocks = Math.max(mostLocks, ++locks);
  return { release: () => locks-- };
} } });
addEventListener("pageshow", ({ persisted }) => (window.shown = { persisted, text: document.body.innerHTML }));
"""
# No desktop browser opens content:, so the game's scripts are given such a `location` of their own.
ANDROID = """
window.Blob = class extends Blob {
  constructor(parts, options) {
    const place = 'const location = new URL("content://downloads/document/42");';
    const ours = parts[0] instanceof ArrayBuffer && new TextDecoder().decode(parts[0]).includes("liarsBridge");
    super(ours ? [place, ...parts] : parts, options);
  }
};
"""
# Each keeps the game's next save from ending, until the page is left.
HELD_UP = {
    "waiting": """(() => {
      const games = connections.find((db) => db.name === "liars-dice").transaction("games", "readwrite").objectStore("games");
      (function busy() { games.count().onsuccess = busy; })();
      addEventListener("pagehide", () => games.transaction.abort(), { once: true });
    })()""",
    "writing": """(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (entry) {
        IDBObjectStore.prototype.put = put;
        const busy = () => (this.count().onsuccess = busy);
        busy();
        return put.call(this, entry);
      };
    })()""",
}
HAND = "document.getElementById('hand')?.getAttribute('aria-label')"
INK = """(({ width, height }) => felt.getContext("2d").getImageData(0, 0, width, height).data.some(Boolean))(felt)"""


@pytest.fixture(scope="module")
def whole_chromium(browser_type, browser_type_launch_args):
    """With the back/forward cache, which Playwright turns off and the headless shell lacks."""
    whole = find_chromium()
    if not (whole or Path(browser_type.executable_path).exists()):
        drivers.lacking("The whole of Chromium")
    options = browser_type_launch_args | {"executable_path": whole, "channel": "chromium"}
    browser = browser_type.launch(**options, ignore_default_args=["--disable-back-forward-cache"])
    yield browser
    browser.close()


@contextlib.contextmanager
def chromium(browser):
    page = browser.new_page()
    session = page.context.new_cdp_session(page)

    def run(promise):
        try:
            answer = session.send("Runtime.evaluate", {"expression": promise, "awaitPromise": True})
        except Error:
            # The page was between two documents.
            return "{}"
        return answer["result"].get("value", "{}")

    try:
        yield drivers.Tab(page.goto, run)
    finally:
        page.context.close()


@pytest.fixture
def host(site_files):
    host = Host(drivers.with_script(site_files, STAND_IN) | {"elsewhere.html": b"<p>Elsewhere"})
    yield host
    host.stop()


@pytest.fixture(params=["chromium", "webkit"])
def tab(request, browser_name, tmp_path):
    """`whole_chromium` depends on `browser_name`, which pytest must know of before the test starts."""
    in_webkit = request.param == "webkit"
    with (
        drivers.webkit(tmp_path)
        if in_webkit
        else chromium(request.getfixturevalue("whole_chromium")) as tab
    ):
        yield tab


def until_saved(tab, text):
    tab.until(f"({STORE})([]).then((all) => all.some(({{ record }}) => record.includes({text!r})))")


def sees(tab, text):
    return tab.until(f"document.querySelector('main')?.innerText.includes({text!r})")


def test_a_dropped_connection_cleared_storage_and_a_refused_clipboard(tab, host):
    tab.go(f"{host.url}#{TAVERN}")
    tab.wait("start")
    tab.press("Play").wait("turn")
    until_saved(tab, "4 x 5")

    # As Safari does it: no event, and an InvalidStateError at the next use.
    assert tab.evaluate("connections.map((db) => db.close()).length") > 0
    tab.press("Liar")
    until_saved(tab, "0 calls liar")
    assert not tab.evaluate(
        "document.getElementById('log').textContent.includes('not being saved')"
    )

    wipe = "new Promise((done) => (localStorage.clear(), indexedDB.deleteDatabase('liars-dice').onsuccess = () => done(true)))"
    tab.evaluate(wipe)
    tab.press("Next round")
    until_saved(tab, "0 calls liar")

    tab.press("Menu", "Set up a new table", "Copy link to this table")
    sees(tab, "Copy this by hand")
    link = tab.evaluate("document.querySelector('#notice input').value")
    assert link == f"{host.url}#rules=classic&players=4"

    tab.press("Back", "Return to the table").wait("turn")
    # The bots may only now have moved, and a save still on its way would bring the game back.
    until_saved(tab, Sitting(TAVERN).play().press("Liar", "Next round").game.record())
    tab.evaluate(wipe)
    tab.leave("location.reload()")
    sees(tab, "no longer in this browser’s storage")


def test_a_return_from_the_back_forward_cache_shows_no_peeked_hand(tab, host):
    tab.go(f"{host.url}#{TAVERN}&players=2&seat0=person:Ann&seat1=person:Bo")
    tab.wait("start")
    tab.press("Play", "I’m Bo")
    assert tab.until(HAND) == "Bo’s dice: 1, 2, 2, 4, 6" and tab.until(INK)
    until_saved(tab, "seed tavern")
    tab.leave("location.assign('elsewhere.html')")
    tab.until("document.body?.innerText === 'Elsewhere'")
    tab.leave("history.back()")
    shown = tab.until("window.shown")
    assert shown["persisted"] and "Pass the phone to Bo" in shown["text"]
    assert "dice: 1" not in shown["text"] and not tab.evaluate(INK)
    assert tab.press("I’m Bo").until(HAND) == "Bo’s dice: 1, 2, 2, 4, 6"


@pytest.mark.parametrize("held_up", HELD_UP)
def test_a_page_left_in_mid_save_frees_storage_and_saves_on_its_return(tab, host, held_up):
    tab.go(f"{host.url}#{TAVERN}")
    tab.wait("start")
    tab.press("Play").wait("turn")
    until_saved(tab, "4 x 5")
    tab.evaluate(HELD_UP[held_up])
    tab.press("Liar").wait("reveal")
    tab.leave("location.assign('elsewhere.html')")
    tab.until("document.body?.innerText === 'Elsewhere'")
    records = f"({STORE})([]).then((all) => all.map(({{ record }}) => record))"
    locked = "new Promise((done) => setTimeout(done, 20000, ['locked']))"
    [record] = tab.evaluate(f"Promise.race([{records}, {locked}])")
    assert "4 x 5" in record and "0 calls liar" not in record
    tab.leave("history.back()")
    assert tab.until("window.shown")["persisted"]
    until_saved(tab, "0 calls liar")
    assert not tab.evaluate("document.body.textContent.includes('not being saved')")


def test_a_reload_that_cannot_read_storage_does_not_say_that_the_game_is_gone(
    tab, host, site_files
):
    once = "if (sessionStorage.refuse) delete sessionStorage.refuse, (indexedDB.open = null);"
    host.files = drivers.with_script(site_files, STAND_IN + once)
    tab.go(f"{host.url}#{TAVERN}")
    tab.wait("start")
    tab.press("Play").wait("turn")
    until_saved(tab, "4 x 5")
    tab.evaluate("sessionStorage.refuse = 'yes'")
    tab.leave("location.reload()")
    sees(tab, "will not let the game read its storage")


def test_the_screen_is_kept_awake_while_the_bots_play(tab, host):
    tab.go(f"{host.url}#seed=tavern&pace=fast")
    tab.wait("start")
    tab.press("Play").wait("turn")
    assert tab.until("locks === 0") and tab.evaluate("mostLocks") == 1


def test_a_link_made_in_a_download_opened_by_android_names_no_path(tab, host, site_files):
    host.files = drivers.with_script(site_files, STAND_IN + ANDROID)
    tab.go(f"{host.url}liars-dice.html")
    tab.wait("start")
    tab.press("Set up a table", "Copy link to this table")
    link = tab.until("document.querySelector('#notice input')?.value")
    seats = "seat1=matched&seat2=matched&seat3=matched"
    assert link == f"liars-dice.html#rules=classic&{seats}&players=4"
