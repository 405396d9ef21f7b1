import json

import pytest

from liars_dice.site import assets, vendor
from liars_dice.site.pages import site_files as assemble
from player import eventually

CACHES = "caches.keys()"


def installed(player):
    eventually(player.page, lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    return player


@pytest.fixture(scope="module")
def next_release(site):
    """A build whose page, scripts and worker all differ from this one's."""
    node = vendor.node_packages(assets.WEB)
    packed = assets.runtime(node, vendor.wheels(assets.WEB)) | assets.game_wheels(node)
    bundles = assets.bundles(node)
    bundles["bridge.js"] += b";globalThis.nextRelease = true;"
    bundles["worker.js"] += b";self.nextRelease = true;"
    return assemble(packed, bundles, b"")


def check_for_update(player):
    return player.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const found = new Promise((done) => (registration.onupdatefound = () => {
        const worker = registration.installing;
        worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && done(worker.state);
      }));
      await registration.update();
      return found;
    }""")


def test_everything_works_after_the_server_is_stopped(player, host, complaints):
    installed(player.open())
    host.stop()
    player.page.goto("about:blank")
    player.sit("seed=tavern&pace=instant&bots=expert&dice=2").finish()
    player.press("Review").sees("against best play")
    # The browser's own check for a new release is the one thing that fails.
    assert all("fetching the script" in text for text in complaints)
    complaints.clear()


def test_the_app_can_be_installed(player, site_files):
    session = installed(player.open()).page.context.new_cdp_session(player.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all(icon["src"] in site_files for icon in json.loads(manifest["data"])["icons"])


@pytest.mark.parametrize("cut_off_first", [False, True])
def test_an_upgrade_arrives_whole_and_never_interrupts_a_game(
    player, host, next_release, complaints, cut_off_first
):
    page = installed(player.sit()).page
    page.evaluate("caches.open('another-project')")
    host.files = next_release
    if cut_off_first:
        host.cut_off = "worker.js"
        assert check_for_update(player) == "redundant"
        page.reload()
        player.wait("turn")
        assert not page.evaluate("globalThis.nextRelease") and len(page.evaluate(CACHES)) == 2
        # The reload began a check of its own, which must fail before the download is mended.
        page.wait_for_timeout(3000)
        host.cut_off = None
        complaints.clear()
    assert check_for_update(player) == "activated"

    # The old page plays on, and still finds its own worker, which the host no longer has.
    player.press("Menu")
    page.get_by_role("switch", name="Offer").check()
    with page.expect_worker() as worker:
        player.press("Return to the table", "Hint").sees("times in 100", "#note")
    assert not worker.value.evaluate("self.nextRelease") and not page.evaluate(
        "globalThis.nextRelease"
    )
    player.press("Liar").saved(lambda entry: entry["revealing"])

    page.reload()
    player.sees("There are eight fives", "#sentence")
    assert page.evaluate("globalThis.nextRelease")
    eventually(page, lambda: len(page.evaluate(CACHES)) == 2)
    assert "another-project" in page.evaluate(CACHES)
