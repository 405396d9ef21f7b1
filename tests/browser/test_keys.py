"""Keys struck twice, and keyboards in other scripts."""

import itertools
import time

import pytest

from player import TAVERN

TWO_PEOPLE = f"{TAVERN}&players=2&seat0=person:Ann&seat1=person:Bo"
KEYS = {
    "Enter": {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 13},
    "Space": {"key": " ", "code": "Space", "text": " ", "windowsVirtualKeyCode": 32},
    "B": {"key": "b", "code": "KeyB"},
    "Cyrillic L": {"key": "д", "code": "KeyL"},
    "French 6": {"key": "-", "code": "Digit6"},
    "P": {"key": "p", "code": "KeyP"},
    "Dvorak Q": {"key": "q", "code": "KeyL"},
}


class Keyboard:
    """Stamps each stroke with a time of its own, so that a slow machine changes nothing."""

    def __init__(self, page):
        self.session, self.now = page.context.new_cdp_session(page), time.time()

    def strike(self, key, *pauses):
        for pause in pauses:
            self.now += pause
            for kind in ("keyDown", "keyUp"):
                event = {"type": kind, "timestamp": self.now, **KEYS[key]}
                self.session.send("Input.dispatchKeyEvent", event)


@pytest.mark.parametrize(
    "keys", [("Enter", "Enter"), ("Space", "Space"), ("B", "Enter"), ("B", "B")]
)
def test_no_key_struck_after_a_bid_however_late_acts_for_the_next_player(player, keys):
    page = player.sit(TWO_PEOPLE).press("I’m Bo").page
    keyboard = Keyboard(page)
    keyboard.strike(keys[0], 1)
    keyboard.strike(keys[1], 0.13, 0.42, 0.7, 5)
    assert (
        page.inner_text("#status") == "Pass the phone to Ann." and not page.locator("#hand").count()
    )
    assert page.locator(".trail li").count() == 1
    keyboard.strike("P", 1)
    assert page.get_attribute("#hand", "aria-label").startswith("Ann’s dice")


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (568, 320), (1440, 900)])
def test_a_second_tap_on_any_move_misses_the_hand_over(visit, size):
    player = visit(viewport=dict(zip(("width", "height"), size, strict=True)))
    page = player.sit(f"{TWO_PEOPLE}&rules=track&players=3&seat2=person:Cy&interrupts=any").page
    moves, hand_overs = [], []
    for name in ("I’m ", "Re-roll", "Hide and pass on", "Let it go", "I’m ", "Bid", "Let it go"):
        box = player.button(name).first.bounding_box()
        (hand_overs if name == "I’m " else moves).append(box)
        player.press(name)
    for move, take in itertools.product(moves, hand_overs):
        assert move["y"] >= take["y"] + take["height"] or move["y"] + move["height"] <= take["y"]
    assert not page.locator("#hand").count()


def test_a_key_struck_twice_makes_one_bid_and_any_layout_has_the_shortcuts(player):
    page = player.sit(f"{TAVERN}&players=6&dice=6").page
    keyboard = Keyboard(page)
    for bids, key in enumerate(("Enter", "B"), 1):
        keyboard.strike(key, 1, 0.13)
        assert player.wait("turn") and page.text_content("#log").count("You bid") == bids
    keyboard.strike("French 6", 1)
    assert "six" in page.get_attribute("#bid", "aria-label")
    keyboard.strike("Dvorak Q", 1)
    assert player.wait("turn", "reveal") == "turn"
    keyboard.strike("Cyrillic L", 1)
    player.sees("You call Liar", "#log")
