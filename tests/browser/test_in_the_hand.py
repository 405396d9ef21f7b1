"""Shake, wake lock, sound, share sheet and file picker, against iphone.js."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from player import eventually

IPHONE = Path(__file__).with_name("iphone.js").read_text("utf-8")
FIXTURES = Path(__file__).parents[1] / "fixtures"
SHAKE_IS_ON = "localStorage['liars-dice:cup-shake'] ??= 'on';"
ANOTHER_ROUND = ("Lift", "Next round")


@pytest.fixture
def iphone(visit):
    return lambda script="": visit(
        script=f"{IPHONE} if (window.phone) {{ {script} }}", has_touch=True, is_mobile=True
    )


def holds(page, expression):
    eventually(page, lambda: page.evaluate(expression))


def thrown_by(page, movement):
    page.evaluate(f"phone.move(60, 2, () => 0), phone.idle(), {movement}")
    return bool(page.locator("#cover").count())


def test_a_shake_throws_at_any_rate_of_readings_and_a_knock_or_a_walk_does_not(iphone):
    player = iphone().open("cup").press("Rules", "Change the rules")
    page = player.page
    assert page.evaluate("phone.motion") == "prompt"
    page.get_by_role("switch", name="Shake to throw").check()
    player.press("Back to the cup").sees("Shake the phone")
    for rate in (20, 60, 200):
        assert not thrown_by(page, f"phone.move({rate}, 1, (t) => (t < 0.05 ? 40 : 0))")
        assert not thrown_by(page, f"phone.shake({rate}, 0.5, 2)")
        for g, hertz in ((3.5, 4), (2, 2.5)):
            assert thrown_by(page, f"phone.shake({rate}, {g}, {hertz})")
            player.press(*ANOTHER_ROUND)


@pytest.mark.parametrize("sound", ["on", "off"])
def test_on_a_later_evening_one_tap_brings_back_the_shake_and_its_first_throw_is_heard(
    iphone, sound
):
    player = iphone(f"{SHAKE_IS_ON} localStorage['liars-dice:sound'] = '{sound}';").open("cup")
    page = player.sees("Tap the cup once").page
    page.tap(".under > .cup", force=True)
    player.sees("Shake the phone")
    assert thrown_by(page, "phone.shake()")
    if sound == "on":
        holds(page, "phone.heard")


def test_motion_that_is_already_allowed_waits_for_the_tap_that_lets_it_be_heard(iphone):
    player = iphone(f"{SHAKE_IS_ON} phone.motion = 'granted';").open("cup").sees("Tap the cup")
    assert not thrown_by(player.page, "phone.shake()")


@pytest.mark.parametrize(
    ("script", "words"),
    [("phone.answer = 'denied';", "not allowed"), ("phone.sensor = false;", "does not report")],
)
def test_a_refusal_and_a_missing_sensor_are_told_apart(iphone, script, words):
    player = iphone(script).open("cup").press("Rules", "Change the rules")
    player.page.get_by_role("switch", name="Shake to throw").click()
    player.sees(words, "#cup-page")
    expect(player.page.get_by_role("switch", name="Shake to throw")).not_to_be_checked()


def test_the_silent_switch_still_silences_the_table(iphone):
    player = iphone().open("cup").press("Throw")
    page = player.page
    holds(page, "phone.heard")
    player.press("Back").sees("Roll in secret")
    page.evaluate("phone.heard = 0, phone.played = false")
    holds(player.press("Play").page, "phone.played")
    assert page.evaluate("phone.heard") == 0


def test_a_guest_who_came_by_the_code_gets_a_wake_lock_at_the_first_tap_and_keeps_it(iphone):
    player = iphone().open("cup=1&rules=bar").sees("To my cup")
    page = player.page
    assert page.evaluate("phone.locks.size") == 0
    player.button("To my cup").tap()
    player.button("Throw").tap()
    holds(page, "phone.locks.size === 1")
    page.evaluate("phone.idle(), phone.show(false), phone.show(true)")
    holds(page, "phone.locks.size === 1")
    # As the system may, to save power.
    page.evaluate("phone.locks.forEach((lock) => lock.release())")
    player.button("Lift").tap()
    holds(page, "phone.locks.size === 1")
    player.press("Back")
    holds(page, "phone.locks.size === 0")


def assert_downloads_the_game(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the game").click()
    assert download.value.suggested_filename == "liars-dice.html"
    assert page.evaluate("phone.sheet") is None


def test_a_phone_shares_a_link_and_downloads_a_download(iphone, host):
    player = iphone().open("cup").press("Invite", "Share this table")
    page = player.page
    assert page.evaluate("phone.sheet.text") == f"{host.url}#cup=1&rules=classic&lang=en"
    player.button("Share this table").press("Enter")
    page.evaluate("phone.sheet.close()")
    assert_downloads_the_game(player.press("Back to the cup").sees("Round 1").press("Back").page)
    assert page.evaluate("phone.copied") == []


def test_a_desktop_with_a_share_sheet_copies_and_downloads(visit, host):
    player = visit(script=IPHONE).open("cup").press("Invite", "Copy link to this table")
    player.sees("Copied to the clipboard")
    assert player.page.evaluate("phone.copied") == [f"{host.url}#cup=1&rules=classic&lang=en"]
    assert_downloads_the_game(player.press("Back to the cup").sees("Round 1").press("Back").page)


def test_the_picker_takes_any_file_and_the_same_name_twice(iphone):
    player = iphone().open("").go("History").sees("No games yet")
    page = player.page
    # An iPhone would grey out whatever `accept` does not name.
    assert page.get_attribute("input[type=file]", "accept") is None
    history = (FIXTURES / "v1/history.json").read_text("utf-8")
    for text, words in (("Dear Ann,", "Nothing was imported"), (history, "Imported")):
        page.get_by_text("Import a file").click()
        page.evaluate("(text) => phone.pick('history.json', text)", text)
        player.sees(words)
    assert player.stored()
