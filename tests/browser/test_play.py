import re
import time

import pytest
from playwright.sync_api import expect

from liars_dice import Call, Game
from liars_dice.engine.rules import PRESETS
from player import TAVERN, eventually, find_game


@pytest.mark.parametrize(
    ("from_file", "dice", "won", "words"),
    [
        pytest.param(False, 5, True, "You win", marks=pytest.mark.offline_copy),
        (False, 2, False, "You finished"),
        (True, 2, True, "You win"),
    ],
)
def test_a_whole_game(visit, from_file, dice, won, words):
    link, game = find_game(f"dice={dice}", lambda game: (game.winner == 0) == won, "steady")
    player = visit(from_file=from_file).sit(link)

    def same_dice(position):
        name = f"Your dice: {', '.join(map(str, sorted(position.hands[0])))}"
        assert player.page.get_attribute("#hand", "aria-label") == name

    player.follow(game, same_dice).sees(words, "#outcome")
    player.press("Replay this game").sees("Round 1 Replay", "#title")


@pytest.mark.parametrize("players", [2, 6])
def test_each_ruleset(player, players):
    for preset in [*PRESETS][players == 2 :: 2]:
        link, game = find_game(f"rules={preset}&players={players}&dice=2&bots=bold", bool)
        print("Playing", link)
        player.open(link).sees("From your link").press("Play").follow(game)


def test_palifico_and_a_right_and_a_wrong_calza(player):
    def eventful(game):
        calzas = {r.caller_was_right for r in game.reveals if (r.caller, r.call) == (0, Call.CALZA)}
        return len(calzas) == 2 and any(r.palifico and 0 in dict(r.bids) for r in game.reveals)

    link, game = find_game("rules=ld1&players=3&dice=3", eventful)
    seen = set()

    def watch(position):
        assert ("Palifico" in player.page.inner_text(".centre")) == position.palifico
        if position.bids:
            expect(player.button("Calza")).to_have_accessible_name(re.compile("exact: "))
        log = player.page.text_content("#log")
        seen.update(re.findall("calza is right|calza is wrong|Palifico", log))

    player.sit(link).follow(game, watch)
    seen.update(re.findall("calza is right|calza is wrong", player.page.text_content("#log")))
    assert seen == {"calza is right", "calza is wrong", "Palifico"}


INK = """() => { const felt = document.getElementById("felt");
  return felt.getContext("2d").getImageData(0, 0, felt.width, felt.height).data.some(Boolean); }"""


def test_two_people_see_a_hand_only_while_they_peek(player):
    link, game = find_game("players=3&dice=2&seat0=person:Ann&seat1=person:Bo", bool)
    page = player.sit(link).page

    def hidden():
        text = page.evaluate("['screen', 'log'].map((id) => document.getElementById(id).innerHTML)")
        return not re.search(r"in 100|%|certain", text[0]) and not page.evaluate(INK)

    def peek(position):
        assert hidden() and not page.locator("#hand").count()
        player.press(f"I’m {position.seats[position.turn].name}")
        hand = ", ".join(map(str, sorted(position.hands[position.turn])))
        expect(page.locator("#hand")).to_have_accessible_name(re.compile(f"’s dice: {hand}$"))
        eventually(page, lambda: page.evaluate(INK))
        assert not hidden()
        player.press("Hide")
        assert hidden() and "dice:" not in page.inner_html("main")

    player.follow(game, peek)


def test_the_deal_of_tavern_and_no_hidden_die_in_the_dom(player):
    page = player.sit().page
    expect(page.get_by_role("img", name="Your dice: 1, 1, 2, 5, 6")).to_be_visible()
    assert set(re.findall(r"dice: [\d, ]+", page.content())) == {"dice: 1, 1, 2, 5, 6"}
    assert not page.locator("#screen .die:not(.bid .die, .face .die, #hand .die)").count()
    player.press("Liar")
    expect(page.get_by_role("img", name="Rusty’s dice: 1, 2, 2, 4, 6")).to_be_visible()
    player.press("Next round")
    expect(page.get_by_role("img", name="Your dice: 2, 2, 4, 5")).to_be_visible()


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_click_never_plays_twice(visit, touch):
    player = visit(has_touch=touch).sit(f"{TAVERN}&players=2&seat1=person").press("I’m ")
    box = player.button("Bid").bounding_box()
    spot = box["x"] + 20, box["y"] + 20
    if touch:
        session = player.page.context.new_cdp_session(player.page)
        now, finger = time.time(), [{"x": spot[0], "y": spot[1]}]
        for step, (kind, points) in enumerate([("touchStart", finger), ("touchEnd", [])] * 2):
            event = {"type": kind, "touchPoints": points, "timestamp": now + 0.05 * step}
            session.send("Input.dispatchTouchEvent", event)
    else:
        player.page.mouse.dblclick(*spot)
    player.saved(lambda entry: "bids" in entry["record"])
    assert player.page.locator(".trail li").count() == 1


def test_set_up_by_hand_is_remembered(player):
    page = player.open("").press("Set up a table").page
    page.get_by_role("radio", name="Saloon").check()
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Name for seat 2").press_sequentially("<img src=x onerror=alert(1)>")
    page.get_by_label("Who is in seat 3").select_option("rusty")
    page.click("summary:has-text('House rules')")
    page.get_by_label("Raising").select_option("face-first")
    page.get_by_label(re.compile("^Aces")).select_option("halve")
    player.sees("that are not wild", ".dock")
    expect(player.button("Play")).to_be_disabled()
    page.get_by_label(re.compile("^Aces")).select_option("plain")
    page.goto(player.url)
    player.press("Play").sees("<img src=x onerror=alert(1)>", ".seats")
    assert not page.locator("img").count()
    game = Game.from_record(player.saved(bool)["record"])
    assert (game.rules.raises, game.seats[2].kind, len(game.seats)) == ("face-first", "rusty", 3)
    player.press("Rules in force").sees("Saloon, with 1 house rule")


def test_back_moves_between_screens_and_keeps_the_game(player):
    page = player.sit().page
    table = page.inner_html("#screen")
    player.go("History").sees("In round 1")
    for screen in ("ladder", "menu", "table", "home"):
        page.go_back()
        expect(page.locator("body")).to_have_attribute("data-screen", screen)
    player.press("Resume your game")
    assert (
        page.inner_text("#standing-odds") in table and "Your dice: 1, 1, 2, 5, 6" in page.content()
    )


def test_odds_at_a_real_table(player):
    page = player.open().go("Ask the coach").press("Add a 4", "Add a 4").page
    expect(page.get_by_label("Or type your hand")).to_have_value("4 4")
    page.get_by_label("Or type your hand").fill("4,4,4,2,3")
    # Five more fours or aces among fifteen dice: 59.6%.
    expect(page.locator(".heat tbody tr").nth(7).locator("td").nth(3)).to_have_text("60%")


def test_the_expert_plays_in_the_page_as_it_does_under_cpython(player):
    link, game = find_game("bots=expert&players=3&dice=2", bool)
    player.sit(link).follow(game)
