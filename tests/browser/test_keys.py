"""Keys struck twice, and keyboards in other scripts."""

import time

import pytest

from player import TAVERN

TWO_PEOPLE = f"{TAVERN}&players=2&seat0=person:Ann&seat1=person:Bo"
KEYS = {
    "Enter": {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 13},
    "Space": {"key": " ", "code": "Space", "text": " ", "windowsVirtualKeyCode": 32},
    "B": {"key": "b", "code": "KeyB"},
    "Cyrillic L": {"key": "д", "code": "KeyL"},
    "French 6": {"key": "§", "code": "Digit6"},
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


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_key_struck_again_and_again_on_bid_does_not_peek_for_the_next_player(player, key):
    page = player.sit(TWO_PEOPLE).page
    keyboard = Keyboard(page)
    keyboard.strike(key, 0)
    assert page.get_attribute("#hand", "aria-label").startswith("Bo’s dice")
    keyboard.strike(key, 1, 0.13, 0.5, 0.5)
    assert page.inner_text("#status") == "Ann’s turn." and not page.locator("#hand").count()
    keyboard.strike(key, 1)
    assert page.get_attribute("#hand", "aria-label").startswith("Ann’s dice")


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


def test_a_key_struck_twice_on_the_way_to_the_table_does_not_peek(player):
    page = player.sit(TWO_PEOPLE).page
    keyboard = Keyboard(page)
    player.press("Menu").button("New game").focus()
    keyboard.strike("Enter", 0, 0.13)
    assert player.wait("turn") and not page.locator("#hand").count()
    keyboard.strike("Enter", 1)
    assert page.locator("#hand").count() == 1
