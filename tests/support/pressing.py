"""The presses that make any move, for the tab in memory and for the real page alike."""

from liars_dice import Bid, Reroll, Rules
from liars_dice.app.ui.moves import NAMES
from liars_dice.app.ui.words import bid_words, face_words


def _compose(driver, bid):
    if bid.face != 1 and driver.named("#go-plain").startswith(
        "Go plain" if bid.plain else "Go wild"
    ):
        driver.press("Go ")
    driver.press(face_words(bid.face, Rules()))
    for _ in range(36):
        if driver.named("#bid") == f"Bid {bid_words(bid, Rules())}":
            return
        driver.press("One more")
    raise AssertionError(f"{bid} cannot be composed")


def _choose(driver, shows):
    wanted = list(shows)
    for name, chosen in driver.press("Choose dice").dice_to_show():
        face = int(name[-1])
        if (face in wanted) != chosen:
            driver.press(name)
        if face in wanted:
            wanted.remove(face)


def make(driver, action):
    if driver.named("#take"):
        driver.press("I’m ")
    _press(driver, action)
    return driver.press("Hide and pass on") if driver.named("#pass-on") else driver


def _press(driver, action):
    if isinstance(action, Bid):
        _compose(driver, action)
        return driver.press("Bid")
    if isinstance(action, Reroll):
        _compose(driver, action.bid)
        if f"show {', '.join(map(str, sorted(action.shows)))} and" not in driver.named("#reroll"):
            _choose(driver, action.shows)
        return driver.press("Re-roll")
    return driver.press(str(NAMES[action]))
