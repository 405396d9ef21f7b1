"""Reads the dice off the canvas, pixel by pixel."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy import ndimage

from player import eventually


def read_dice(page):
    """The pips on each die's brightest face, left to right. Dice that touched would read as one."""
    address = page.evaluate("document.getElementById('felt').toDataURL()")
    pixels = np.array(Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))))
    solids, count = ndimage.label(pixels[..., 3] > 250)
    values = []
    for number, box in sorted(
        enumerate(ndimage.find_objects(solids), 1), key=lambda d: d[1][1].start
    ):
        top = (solids[box] == number) & (pixels[box][..., 1] > 240)
        holes = ndimage.binary_opening(ndimage.binary_fill_holes(top) & ~top, iterations=2)
        values.append(ndimage.label(holes)[1])
    assert len(values) == count
    return values


def shows_the_hand(page):
    hand = [int(die) for die in page.get_attribute("#hand[role]", "aria-label")[11:].split(",")]
    return eventually(page, lambda: read_dice(page) == hand, 5)


def test_the_face_on_top_is_the_engines_after_a_throw_a_skip_and_a_turn_of_the_phone(visit):
    player = visit(device_scale_factor=2).open("seed=tavern&dice=6").press("Play")
    page = player.page
    assert shows_the_hand(page)
    for skip, size in ((True, None), (False, (844, 390)), (True, (1280, 800)), (False, (320, 568))):
        if player.wait("turn", "reveal") == "turn":
            player.press("Liar" if player.button("Liar").is_enabled() else "Bid")
        while not player.button("Next round").count():
            page.keyboard.press("l" if player.wait("turn", "waiting", "reveal") == "turn" else "s")
        player.press("Next round")
        if size:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        if skip:
            page.locator("#table-top").click()
        assert shows_the_hand(page)


def test_dice_tumble_unless_motion_is_reduced(visit):
    count_frames = """window.frames_drawn = 0; const request = requestAnimationFrame;
      requestAnimationFrame = (f) => { if (/blob:/.test(new Error().stack)) frames_drawn++; return request(f); };"""
    for motion, moves in (("no-preference", True), ("reduce", False)):
        player = visit(reduced_motion=motion, script=count_frames, device_scale_factor=2)
        player.open("seed=tavern&pace=slow").press("Play").sees("Round 1", ".centre")
        assert shows_the_hand(player.page)
        assert (player.page.evaluate("frames_drawn") > 0) == moves


def test_with_no_canvas_the_game_is_still_playable(visit):
    player = visit(script="HTMLCanvasElement.prototype.getContext = () => null").sit()
    expect(player.page.locator("#hand .die").first).to_be_visible()
    player.finish()


@pytest.mark.parametrize("muted", [False, True])
def test_a_throw_is_heard_unless_muted_and_the_mute_is_remembered(visit, muted):
    listen = """window.heard = 0; const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (at) { heard++; start.call(this, at); };"""
    player = visit(script=listen).sit()
    if muted:
        player.press("Mute")
    player.page.goto("about:blank")
    player.open("seed=other&pace=slow").press("Play").wait("turn")
    assert (player.page.evaluate("heard") == 0) == muted


@pytest.mark.offline_copy
def test_nothing_runs_while_the_table_waits_for_the_player(visit):
    track = """window.waiting = new Set();
      for (const [start, stop] of [["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
        const [begin, end] = [window[start], window[stop]];
        window[start] = (run, ms, ...rest) => {
          const id = begin((...given) => { waiting.delete(start + id); run(...given); }, ms, ...rest);
          waiting.add(start + id);
          return id;
        };
        window[stop] = (id) => { waiting.delete(start + id); end(id); };
      }
      window.setInterval = () => waiting.add("interval");"""
    player = visit(script=track).open("seed=tavern&pace=fast&bots=expert").press("Play")
    busy = "waiting.size + document.getAnimations().length"
    player.wait("turn", "reveal")
    # The snapshot is the last thing that a first visit does by itself.
    made = "caches.keys().then((names) => names.some((name) => name.includes('snapshot')))"
    eventually(player.page, lambda: player.page.evaluate(made), 90)
    eventually(player.page, lambda: player.page.evaluate(busy) == 0, 5)
    for _ in range(10):
        player.page.wait_for_timeout(50)
        assert player.page.evaluate(busy) == 0
