"""A return visit starts from a snapshot of Python's memory."""

import base64
import hashlib

import pytest

from liars_dice import Game
from player import TAVERN, eventually

pytestmark = pytest.mark.offline_copy

ENTRY = """const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  const cache = name && (await caches.open(name)), [key] = (await cache?.keys()) ?? [];"""
KEY = f"async () => {{ {ENTRY} return key?.url; }}"
READ = f"async () => {{ {ENTRY} return (await (await cache.match(key)).bytes()).toBase64(); }}"
COPY = f"""async () => {{ {ENTRY}
  await (await caches.open("copy")).put("copy", await cache.match(key)); }}"""
RANDOM = "liarsInterpreter.loadPyodide().runPython('__import__(\"random\").random()')"
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
# A snapshot is made after three quiet seconds. It is put off here until a test allows it.
WHEN_ALLOWED = """{
  const wait = setTimeout;
  const soon = (work) => wait(() => (window.mayMake ? work() : soon(work)), 50);
  window.setTimeout = (work, ms, ...more) => (ms === 3000 ? soon(work) : wait(work, ms, ...more));
}"""


def make_snapshot(player):
    player.page.evaluate("window.mayMake = true")
    eventually(player.page, lambda: player.page.evaluate(KEY))
    return base64.b64decode(player.page.evaluate(READ))


def restored(player, fragment="pace=instant"):
    player.page.goto("about:blank")
    return player.open(fragment).page.evaluate("liarsInterpreter.restored")


def test_a_snapshot_holds_nothing_of_the_player_and_each_return_deals_afresh(visit):
    player = visit(script=WHEN_ALLOWED).sit("pace=instant&dice=1&seat0=person:Wilhelmina")
    first = player.finish().saved(lambda entry: entry["summary"]["winner"] is not None)
    memory = make_snapshot(player)
    seeds = [Game.from_record(first["record"]).seed]
    assert b"liars_dice.app.play" in memory
    assert b"Wilhelmina" not in memory and seeds[0].encode() not in memory

    drawn = []
    for games in (2, 3):
        assert restored(player, "pace=instant&dice=1")
        drawn.append(player.page.evaluate(RANDOM))
        player.press("Play").finish()
        eventually(player.page, lambda games=games: len(player.stored()) == games)
    assert len({Game.from_record(entry["record"]).seed for entry in player.stored()}) == 3
    assert drawn[0] != drawn[1]
    # These need the later parts of both archives, a data file, and the worker.
    player.press("Review").sees("at the reveals", "#verdict")
    assert restored(player, "puzzles&lang=es")
    player.sees("Ejercicios", "h1:visible")


def test_a_snapshot_that_is_damaged_or_stale_gives_an_ordinary_start(visit):
    player = visit(script=WHEN_ALLOWED).open()
    page, whole = player.page, make_snapshot(player)
    key = page.evaluate(KEY)
    # The memory is too large to send back for each case, so the page keeps a copy to spoil.
    page.evaluate(COPY)
    put = """async ([key, flipped, checksum]) => {
      const bytes = await (await caches.match("copy")).bytes();
      if (flipped !== null) bytes[flipped] ^= 1;
      const cache = await caches.open(`liars-dice-snapshot:${location.pathname}`);
      await cache.put(key, new Response(bytes, { headers: { "X-Checksum": checksum } }));
    }"""
    right, of_the_wrong_magic = (
        ",".join(map(str, hashlib.sha256(each).digest()))
        for each in (whole, bytes([whole[0] ^ 1]) + whole[1:])
    )
    cases = {
        "one wrong bit": (key, len(whole) // 2, right),
        "refused by Pyodide": (key, 0, of_the_wrong_magic),
        "of another release": (key.replace("liars_dice.whl.", "liars_dice.whl.0"), None, right),
    }
    for case, spoiled in cases.items():
        page.evaluate(put, spoiled)
        assert not restored(player, TAVERN), case
        assert page.evaluate(KEY) != key and player.wait("start"), case
    page.evaluate(put, [key, None, right])
    assert restored(player)
    # As a page leaves it that hung, or was killed, while starting.
    page.evaluate("localStorage.setItem('liars-dice-trying-snapshot', 'yes')")
    assert not restored(player, TAVERN)
    player.press("Play").wait("turn")


def test_a_link_that_is_opened_or_pasted_into_a_running_page_starts_nothing_again(player, host):
    page = player.sit().page
    page.evaluate("window.first = liarsInterpreter")
    player.open("cup&rules=bar").sees("Round 1")
    page.evaluate(PASTE, f"Come and play: {host.url}#puzzles")
    player.sees("Puzzles", "h1:visible")
    assert page.evaluate("window.first === liarsInterpreter")
