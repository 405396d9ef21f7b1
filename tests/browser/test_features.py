"""Features that arrive on need, and the way back to them."""

import pytest
from playwright.sync_api import expect

from player import eventually

NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"


def test_the_first_turn_does_without_the_later_features_which_can_be_asked_for_again(
    visit, host, complaints
):
    whole = host.files
    host.files = {name: data for name, data in whole.items() if "later" not in name}
    player = visit(script=NO_OFFLINE_COPY).sit("seed=tavern&bots=mystery&dice=2&pace=instant")
    player.finish().press("Menu").sees("has not arrived", "#notice")
    host.files = whole
    player.press("Try again").until("body[data-screen=menu]")
    player.go("History").sees("Your record")
    complaints.clear()


def test_back_and_a_reload_find_the_same_spot_on_the_page(player):
    page = player.open().go("Are the dice fair?").sees("The short answer").page
    player.button("Credits and sources").first.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 100
    player.press("Credits and sources").sees("RECONSTRUCTED")
    assert page.evaluate("scrollY") == 0
    player.press("Back").sees("The short answer")
    eventually(page, lambda: page.evaluate("scrollY") == top, 5)
    page.reload()
    player.sees("The short answer")
    eventually(page, lambda: page.evaluate("scrollY") == top, 5)


def test_a_changed_set_up_outlasts_the_back_arrow_and_a_reload(player):
    page = player.open("").press("Set up a table").page
    page.get_by_role("radio", name="Saloon").check()
    player.press("Play").wait("turn")
    player.go("Play").press("Set up a table")
    page.get_by_role("radio", name="Sudden Dudo").check()
    player.press("Back").sees("Sudden Dudo", "#planned")
    page.reload()
    expect(page.locator("#planned span")).to_contain_text("Sudden Dudo · 4 seats", timeout=60_000)


def test_an_expert_that_cannot_be_loaded_can_be_tried_again(visit, host, complaints):
    whole = host.files
    host.files = {name: data for name, data in whole.items() if "numpy" not in name}
    player = visit(script=NO_OFFLINE_COPY).open("seed=tavern&pace=instant&bots=expert")
    player.press("Play").sees("Corvina has not moved", "#stuck").sees("404", "#stuck")
    host.files = whole
    assert player.press("Try again").wait("turn") == "turn"
    complaints.clear()


@pytest.mark.parametrize("size", [(390, 720), (568, 320)])
def test_the_odds_and_a_refusal_show_without_scrolling(visit, size):
    player = visit(viewport=dict(zip(("width", "height"), size, strict=True))).open()
    player.go("Ask the coach").press(*["Add a 4"] * 5)
    rows = player.page.locator(".heat tbody tr")
    expect(rows.nth(7 if size[1] > 400 else 3)).to_be_in_viewport(ratio=1)
    expect(player.press("Add a 4").page.locator(".afloat p")).to_be_in_viewport(ratio=1)
