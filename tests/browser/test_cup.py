"""Friends at a table, each with a phone of their own."""

import io
import itertools
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.ui.words import face_words
from player import Player, eventually

SMALL = {"width": 320, "height": 568}
LOST = re.compile("^I lost$")


def peek(player):
    page = player.page
    page.locator("#cover").hover()
    page.mouse.down()
    words = page.text_content("#hand-words")
    page.mouse.up()
    return [int(die) for die in re.findall(r"\d", words)]


def assert_covered(player):
    page = player.page
    assert not page.locator("#screen .die, #screen canvas").count()
    assert "dice:" not in page.inner_html("main") + page.locator("body").aria_snapshot()


@pytest.mark.offline_copy
def test_three_phones_play_a_whole_game_offline_under_classic_and_bar(visit, host, complaints):
    players = [visit().open("cup") for _ in range(3)]
    for player in players:
        player.sees("Round 1")
        eventually(
            player.page,
            lambda p=player: p.page.evaluate("!!navigator.serviceWorker.controller"),
            90,
        )
    host.stop()
    tables = {"rules=classic&dice=2": Rules(dice=2), "rules=bar": Rules.preset("bar")}
    for fragment, rules in tables.items():
        for player in players:
            player.open(f"cup&{fragment}").sees("Round 1")
        play_to_the_end(players, rules)
    # The browser's own check for a new release is the one thing that fails.
    assert all("fetching the script" in text for text in complaints)
    complaints.clear()


def play_to_the_end(players, rules):
    """The first seat bids, the second calls, and the engine settles the same hands."""
    left = dict.fromkeys(players, rules.lives or rules.dice)
    for number in range(1, 99):
        seated = [player for player in players if left[player]]
        if len(seated) == 1:
            break
        hands = [peek(player.press("Throw").sees(f"Round {number}")) for player in seated]
        assert list(map(len, hands)) == [rules.dice if rules.lives else left[p] for p in seated]
        if number == 2:
            seated[0].page.reload()
            assert peek(seated[0].sees("Round 2")) == hands[0]
            assert_covered(seated[0])
        quantity = max(sum(map(len, hands)) // 2, len(seated) + 1 if rules.lives else 1)
        bid = Bid(quantity, 2 + number % 5, plain=bool(rules.lives and number % 2))
        [reveal] = Game.start(rules, hands=hands, opener=0).play(bid).play(Call.LIAR).reveals
        counts = []
        for player, change in zip(seated, reveal.changes, strict=True):
            page = player.press("Lift").page
            if bid.plain:
                page.get_by_role("switch", name="Plain bid").check()
            counts.append(
                int(player.press(face_words(bid.face, Rules())).page.text_content("#count"))
            )
            page.get_by_role("button", name=LOST if change else "Next round").click()
            left[player] += change
        assert sum(counts) == reveal.count
    for player in players:
        assert ("You are out" in player.page.inner_text("#standing")) == (not left[player])


def test_the_cup_is_covered_unless_it_is_held_by_finger_or_key(visit):
    listen = """window.heard = window.buzzed = 0; const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (at) { heard++; start.call(this, at); };
      navigator.vibrate = () => ++buzzed;"""
    player = visit(script=listen, from_file=True).open("cup").sees("Round 1")
    page = player.page
    expect(player.button("Throw")).to_be_focused()
    page.keyboard.press("Enter")
    eventually(page, lambda: page.evaluate("heard && buzzed"))
    assert_covered(player)
    hand = peek(player)
    assert_covered(player)
    page.locator("#cover").focus()
    for cover in (
        lambda: page.keyboard.up("Space"),
        lambda: page.evaluate("""Object.defineProperty(document, "hidden", { value: true });
          document.dispatchEvent(new Event("visibilitychange"))"""),
    ):
        page.keyboard.down("Space")
        drawn = re.findall(r"#die-(\d)", page.inner_html("#cover"))
        assert list(map(int, drawn)) == hand
        cover()
        assert_covered(player)
    expect(page.locator("#since")).not_to_have_text("0:00")


@pytest.mark.painted
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_decoder_reads_the_invitation_off_a_small_screen(visit, host, scheme):
    player = visit(viewport=SMALL, color_scheme=scheme).open(
        "cup&rules=cacho&interrupts=any&dice=4"
    )
    player.press("Invite").until("#qr")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
    assert code.text == f"{host.url}#cup=1&rules=cacho&dice=4&interrupts=any&lang=en"


def test_the_installed_game_has_a_shortcut_to_the_cup(site_files):
    assert b'"url": "./#cup"' in site_files["manifest.webmanifest"]


STORED = "localStorage['liars-dice:cup']"
# Whatever drops a tap for being quick sees these a minute apart.
SLOW_TAPS = """let taps = 0; addEventListener("pointerdown", () => taps++, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => taps * 60_000 });"""


def tap_twice(player, button, across):
    """The second tap may show no die and change no hand, even while the finger is down."""
    page = player.page
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    page.mouse.click(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
    player.until("#cup, #cup-page")

    def seen():
        cup = json.loads(page.evaluate(STORED))
        return cup["secret"], cup["hand"], page.locator(".lifted, .dice, .choosing, .heat").count()

    *before, showing = seen()
    page.mouse.down()
    held = seen()
    page.mouse.up()
    for now in (held, seen()):
        assert now[:2] == tuple(before) and now[2] <= showing, button


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320)])
def test_no_second_tap_shows_or_replaces_a_hand_however_late(visit, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = visit(script=SLOW_TAPS, viewport=viewport).open("cup=1-odds&rules=track")
    page = player.press("To my cup").sees("Round 1").page
    fresh = page.evaluate(STORED)
    paths = [
        ["Throw"],
        ["Throw", "Lift"],
        ["Throw", "Lift", "Cover"],
        ["Throw", "Lift", "Next round"],
        ["Throw", "Lift", "I lost 5"],
        ["Throw", "Lift", "Next round", "New game", "Back to the last game"],
        ["Throw", "Throw again"],
        ["Throw", "Throw again", "Yes"],
        ["Throw", "Show and re-roll", "Cancel"],
        ["Throw", "Show and re-roll", "Show a", "Re-roll"],
        ["Throw", "Back", "Friends", "A cup on every phone"],
    ]
    for (*first, last), across in itertools.product(paths, (0.1, 0.9)):
        # As another tab would, which puts the cup down too.
        page.evaluate(
            f"(cup) => ({STORED} = cup, dispatchEvent(new Event('storage')))",
            json.dumps(json.loads(fresh) | {"secret": f"{first}{last}{across}"}),
        )
        for name in first:
            link = page.locator("#places").get_by_role("link", name=name)
            (link if name == "Friends" else player.button(name)).first.dispatch_event("click")
        # After a key, the last path's taps count for nothing.
        page.keyboard.press("Shift")
        tap_twice(player, player.button(last).first, across)


def test_two_tabs_are_one_cup(visit, host):
    one = visit().open("cup").press("Throw", "Lift")
    other = Player(one.page.context.new_page(), host.url).open("cup").sees("Round 1")
    hand = peek(one.press("Next round", "Throw"))
    other.sees("Round 2").sees("Hold to peek")
    assert_covered(other)
    assert peek(other) == hand
