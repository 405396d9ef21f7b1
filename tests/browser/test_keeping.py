import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from liars_dice import Game
from player import TAVERN, Player, eventually

V1 = Path(__file__).parents[1] / "fixtures/v1"


def shown(player):
    return player.page.locator("body").aria_snapshot().split("- log")[0]


def test_a_reload_in_each_phase_gives_the_same_table(player):
    player.sit()
    for phase, onward in (
        ("turn", "Liar"),
        ("reveal", "Next round"),
        ("turn", None),
        ("over", None),
    ):
        if phase == "over":
            player.finish()
        player.wait(phase)
        before = shown(player)
        player.page.wait_for_timeout(200)
        player.page.reload()
        player.wait(phase)
        assert shown(player) == before
        if onward:
            player.press(onward)


def test_a_reload_mid_throw_mid_thought_and_mid_count_goes_on_from_there(player):
    page = player.open("seed=tavern&pace=slow").press("Play").page
    player.saved(bool)
    page.reload()
    player.sees("Rusty bids", "#log")
    page.reload()
    player.wait("turn")
    assert page.locator(".trail li").count() == 3
    player.press("Liar").saved(lambda entry: entry["revealing"])
    page.reload()
    player.sees("There are eight fives", "#sentence")


def test_if_python_dies_the_page_names_the_cause_and_a_reload_goes_on(player, complaints):
    player.sit().saved(lambda entry: "4 x 5" in entry["record"])
    before = shown(player)
    player.page.evaluate("""() => {
      liarsBridge.connect(() => { throw new Error("<b>Out of bounds"); });
      document.getElementById("liar").click(); }""")
    player.sees("your last saved move. (<b>Out of bounds)", "#failure")
    expect(player.page.locator("#failure")).to_be_visible()
    player.page.reload()
    player.wait("turn")
    assert shown(player) == before
    assert complaints and all("Out of bounds" in complaint for complaint in complaints)
    complaints.clear()


def test_a_closed_tab_resumes_and_two_tabs_never_overwrite_each_other(player):
    first = player.sit().saved(lambda entry: "4 x 5" in entry["record"])
    other = Player(player.page.context.new_page(), player.url).open("pace=instant")
    assert shown(other) == shown(player)
    player.press("Liar").saved(lambda entry: entry["revealing"])
    other.press("Bid").sees("another tab", "#notice")
    copy = other.saved(lambda entry: entry["id"] != first["id"])
    original = player.saved(lambda entry: entry["id"] == first["id"])
    assert "0 calls liar" in original["record"] and "0 bids 2 x 1" in copy["record"]


@pytest.mark.offline_copy
def test_with_storage_blocked_the_game_goes_on_and_says_so(visit):
    blocked = """for (const name of ["indexedDB", "localStorage", "caches"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
    player = visit(script=blocked).sit().sees("blocked, so this game is not being saved")
    player.finish().go("History").press("Export").sees("will not let")


def test_with_storage_locked_by_another_tab_the_game_starts_says_so_and_saves_later(player):
    first = player.sit().saved(lambda entry: "4 x 5" in entry["record"])
    player.page.evaluate("""() => new Promise((held) => {
      window.locked = true;
      indexedDB.open("liars-dice").onsuccess = ({ target }) => {
        const games = target.result.transaction("games", "readwrite").objectStore("games");
        (function busy() { if (locked) games.count().onsuccess = () => held(busy()); })();
      }; })""")
    other = Player(player.page.context.new_page(), player.url)
    # Its waits for storage are counted in ticks of 250 ms, which here pass five times as fast.
    other.page.add_init_script(
        "{ const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms === 250 ? 50 : ms, ...a); }"
    )
    other.open("seed=inn&pace=instant").press("Play").sees(
        "blocked, so this game is not being saved"
    )
    player.page.evaluate("locked = false")
    other.saved(lambda entry: entry["deal"] == "inn")
    expect(other.page.locator("#unsaved")).to_have_count(0)
    assert first in other.stored()


def test_a_page_too_busy_to_hear_from_storage_does_not_call_it_blocked(visit):
    """As on a slow phone, where Python may hold the page for seconds at the first save."""
    slow = """const open = IDBFactory.prototype.open;
      IDBFactory.prototype.open = function (name, version) {
        const request = open.apply(this, arguments);
        if (name === "liars-dice" && version) request.addEventListener("upgradeneeded", () => {
          for (const end = Date.now() + 4200; Date.now() < end; ) window.held = true; });
        return request; };"""
    player = visit(script=slow).sit()
    player.saved(lambda entry: "4 x 5" in entry["record"])
    assert player.page.evaluate("held") and "not being" not in player.page.text_content("#log")


def test_with_storage_full_the_game_goes_on_and_saves_again_once_there_is_room(visit):
    player = visit(script="delete Navigator.prototype.serviceWorker").open()
    session = player.page.context.new_cdp_session(player.page)
    origin = player.page.evaluate("location.origin")
    player.page.evaluate("""() => { const put = IDBObjectStore.prototype.put; window.full = true;
      IDBObjectStore.prototype.put = function (entry) {
        const ballast = Array.from({ length: full ? 40 : 0 }, () => crypto.getRandomValues(new Uint8Array(65536)));
        return put.call(this, { ...entry, ballast }); }; }""")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player.press("Play").sees("full, so this game is not being saved").wait("turn")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    player.page.evaluate("full = false")
    player.press("Liar").saved(lambda entry: "calls liar" in entry["record"])
    expect(player.page.locator("#unsaved")).to_have_count(0)


def export(player):
    with player.page.expect_download() as download:
        player.press("Export everything")
    return download.value.path()


def test_a_damaged_save_is_set_aside_and_exported_untouched(player):
    entry = player.sit().saved(lambda entry: "4 x 5" in entry["record"])
    damaged = entry | {"record": entry["record"].replace("4 x 5", "4 x 9")}
    player.stored(put=[damaged])
    player.page.reload()
    player.sees("Line 13: A die has faces 1 to 6", "#notice").press("Play").wait("turn", "reveal")
    player.go("History").sees("1 save could not be read")
    assert damaged in json.loads(export(player).read_text("utf-8"))["games"]


def test_export_then_import_makes_no_duplicates(player, visit):
    stored = json.loads((V1 / "history.json").read_text("utf-8"))["games"]
    player.open().go("History").sees("No games yet").stored(put=stored)
    file = export(player.press("Back", "History").sees("8 games"))
    fresh = visit(from_file=True).open().go("History").sees("No games yet")
    for report in ("Imported 8 games; 0 already here", "Imported 0 games; 8 already here"):
        fresh.page.get_by_label("Import a file").set_input_files(file)
        fresh.sees(report, "#notice").sees("8 games", "#games")
    here, there = ([Game.from_record(e["record"]) for e in p.stored()] for p in (fresh, player))
    assert here == there
    fresh.press("Resume").wait("turn", "reveal")


def test_a_record_opens_from_a_file_or_pasted_and_a_bad_one_changes_nothing(player, tmp_path):
    record = (V1 / "ld1.txt").read_text("utf-8")
    page = player.open().go("History").page
    page.get_by_label("Or paste").fill(record[:-30])
    player.press("Open what").sees("cut off", "#notice")
    expect(page.get_by_label("Or paste")).to_have_value(record[:-30])
    assert player.stored() == []
    (tmp_path / "game.txt").write_bytes(record.replace("\n", "\r\n").encode("utf-16"))
    page.get_by_label("Import a file").set_input_files(tmp_path / "game.txt")
    player.sees("Zoë’s chance of winning")


def test_a_shared_game_is_reviewed_and_played_on(player, visit):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.sit(f"{TAVERN}&dice=2")
    game = Game.from_record(
        player.finish().saved(lambda e: e["summary"]["winner"] is not None)["record"]
    )
    links = []
    for name in ("Copy link to this game", "Copy link to this deal"):
        player.press(name).sees("Copied").press("Dismiss")
        links.append(player.page.evaluate("navigator.clipboard.readText()").split("#")[1])

    friend = visit().open(links[0]).sees("at the reveals", "#verdict").sees(f"of {len(game.moves)}")
    friend.saved(bool)
    friend.page.reload()
    friend.sees("Basic odds").press("Next move", "Previous move", "Play on from here").wait("turn")
    assert friend.page.get_attribute("#hand", "aria-label") == "Your dice: 1, 5"

    player.page.goto(f"{player.url}#{links[0]}")
    assert len(player.sees("at the reveals", "#verdict").stored()) == 1

    # The same deal again is known for a replay, though it comes by a link.
    player.page.goto(f"{player.url}#{links[1]}")
    player.sees("From your link").press("Play").sees("Replay", "#title")
    eventually(
        player.page, lambda: sorted(e["marks"] for e in player.stored()) == [[], ["replayed"]]
    )


def test_a_second_tab_that_only_lets_the_bots_move_is_no_conflict(player):
    player.open("seed=tavern&pace=slow").press("Play", "Menu").saved(bool)
    other = Player(player.page.context.new_page(), player.url).open("pace=instant")
    other.saved(lambda entry: "4 x 5" in entry["record"])
    other.page.close()
    player.press("Return to the table").wait("turn")
    player.press("Liar").saved(lambda entry: entry["revealing"])
    assert [entry["marks"] for entry in player.stored()] == [[]]
