import json

import pytest

from drivers import webkit
from liars_dice.site import assets, vendor
from liars_dice.site.pages import site_files as assemble
from player import TAVERN, eventually

pytestmark = pytest.mark.offline_copy

CACHES = "caches.keys().then((names) => names.filter((name) => !name.includes('snapshot')))"
KEPT = f"""{CACHES}.then((names) => Promise.all(names.map(async (name) => (await (await caches.open(name)).keys()).length)))"""
FORGET = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
# The page and the browser look for a release too, and either may find it first. So this reads the
# state, where a listener for "updatefound" could come too late and wait for ever.
SETTLED = """navigator.serviceWorker.getRegistration().then(
  ({ installing, waiting, active }) => !installing && !waiting && active.state === "activated")"""
FETCH_AT_THE_HANDOVER = """navigator.serviceWorker.getRegistration().then((registration) => {
  const watch = (worker = registration.installing) => worker?.addEventListener("statechange", () => {
    if (worker.state === "installed") for (let ms = 0; ms < 30; ms += 2) setTimeout(fetch, ms, "manifest.webmanifest");
  });
  watch();
  registration.addEventListener("updatefound", () => watch());
})"""


def installed(player):
    eventually(player.page, lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    return player


def whole_copy(site_files):
    """What KEPT gives for one release: all but the worker itself and the two downloads."""
    return [len(site_files) - 3]


@pytest.fixture(scope="module")
def next_release(site):
    """A build whose page, scripts and worker all differ from this one's."""
    node = vendor.node_packages(assets.WEB)
    wheels, bundles = vendor.wheels(assets.WEB), assets.bundles(node)
    packed = assets.runtime(node, wheels) | assets.game_wheels(node)
    packed |= assets.interpreter(node, wheels, bundles["python.js"])
    bundles["bridge.js"] += b";globalThis.nextRelease = true;"
    bundles["worker.js"] += b";self.nextRelease = true;"
    return assemble(packed, bundles, b"")


def check_for_update(page):
    """How many caches there are once a check for a new release has run its course."""
    page.evaluate(
        "navigator.serviceWorker.getRegistration().then((r) => r.update()).then(() => {})"
    )
    eventually(page, lambda: page.evaluate(SETTLED))
    return len(page.evaluate(CACHES))


def test_everything_works_after_the_server_is_stopped(player, host, complaints):
    installed(player.open())
    host.stop()
    player.page.goto("about:blank")
    player.sit("seed=tavern&pace=instant&bots=expert&dice=2").finish()
    player.press("Review").sees("at the reveals", "#verdict").press("Back", "Menu", "How to play")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the game").click()
    assert download.value.suggested_filename == "liars-dice.html"
    assert download.value.path().read_bytes() == host.files["liars-dice.html"]
    # The browser's own check for a new release is the one thing that fails.
    assert all("fetching the script" in text for text in complaints)
    complaints.clear()


def test_a_copy_that_was_cut_off_is_tried_again(player, host, complaints):
    host.cut_off = "book.zip"
    page = player.open().page
    player.sees("Not yet saved for playing offline")
    page.get_by_role("link", name="Download the game").click()
    player.sees("not downloaded. A download arrived damaged or cut off")
    assert page.evaluate(KEPT) == []
    host.cut_off = None
    player.sees("Ready to play offline")
    assert page.evaluate(KEPT) == whole_copy(host.files)
    complaints.clear()


def test_a_cache_that_another_project_deleted_is_refilled(player, site_files):
    page = installed(player.open()).page
    page.evaluate(FORGET)
    page.reload()
    eventually(page, lambda: page.evaluate(KEPT) == whole_copy(site_files))


def test_webkit_refills_its_cleared_cache_and_then_plays_offline(host, tmp_path):
    with webkit(tmp_path) as tab:
        for clear in (True, False):
            tab.go("about:blank")
            tab.go(host.url)
            tab.wait("start")
            tab.until(f"{KEPT}.then((kept) => `[${{kept}}]` === '{whole_copy(host.files)}')")
            tab.until("!!navigator.serviceWorker.controller")
            if clear:
                tab.evaluate(FORGET)
        host.stop()
        tab.go("about:blank")
        tab.go(f"{host.url}#{TAVERN}")
        assert tab.press("Play").wait("turn") == "turn"


def test_the_app_can_be_installed(player, site_files):
    session = installed(player.open()).page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all(icon["src"] in site_files for icon in json.loads(manifest["data"])["icons"])


def test_an_upgrade_arrives_whole_and_never_interrupts_a_game(
    player, host, next_release, complaints
):
    page = installed(player.sit()).page
    page.evaluate("caches.open('another-project')")
    host.files, host.cut_off = next_release, "worker.js"
    assert check_for_update(page) == 2
    page.reload()
    player.wait("turn")
    assert not page.evaluate("globalThis.nextRelease") and len(page.evaluate(CACHES)) == 2
    page.evaluate(FETCH_AT_THE_HANDOVER)
    host.cut_off = None
    complaints.clear()
    # A check that began before the download was mended may still have to fail.
    eventually(page, lambda: check_for_update(page) == 3)

    # The old page plays on, and still finds its own worker, which the host no longer has.
    player.press("Menu")
    page.get_by_role("switch", name="Offer").check()
    with page.expect_worker() as worker:
        player.press("Return to the table", "Hint").sees(" count ", "#note")
    assert not worker.value.evaluate("self.nextRelease") and not page.evaluate(
        "globalThis.nextRelease"
    )
    player.press("Liar").saved(lambda entry: entry["revealing"])

    page.reload()
    player.sees("There are eight fives", "#sentence")
    assert page.evaluate("globalThis.nextRelease")
    eventually(page, lambda: len(page.evaluate(CACHES)) == 2)
    assert "another-project" in page.evaluate(CACHES)
