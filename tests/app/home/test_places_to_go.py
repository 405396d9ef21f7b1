"""The first screen, and Learn, Friends, You and More."""

import re

import pytest

from liars_dice import Rules
from liars_dice.app.career import rated
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.floor_plan import DRAWN_IN, PLACE_OF
from liars_dice.app.play.events import Daily
from liars_dice.app.store.plan import YOU
from liars_dice.site.assets import SOURCES
from sitting import TODAY, Device, Sitting

INDEX = (SOURCES / "index.html").read_text("utf-8")
BAR = re.findall(r'href="#(\w*)" data-place="(\w+)" .*?"screen":"(\w+)"', INDEX)


def test_each_place_is_a_link_that_shows_the_bar_with_itself_marked():
    assert [place for _, place, _ in BAR] == ["play", "learn", "friends", "you", "more"]
    for fragment, place, screen in BAR:
        marks = Sitting(fragment).loop.shown.marks
        assert (marks["screen"], marks["place"]) == (screen, place)
    assert {*PLACE_OF.values()} == {place for _, place, _ in BAR}
    assert Sitting().play().loop.shown.marks["place"] == ""


def test_every_screen_that_needs_no_game_is_one_press_inside_a_place():
    found = {screen for *_, screen in BAR} | {*re.findall(r'"screen":"(\w+)"', INDEX)}
    for *_, screen in BAR:
        found |= {*re.findall(r"screen&quot;:&quot;(\w+)", Sitting("").go(screen).html)}
    in_a_game = ("table", "last", "rules", "duel", "duel-notes")
    further_in = ("review", "puzzle", "lesson", "drill", "sheet", "compare")
    assert {*DRAWN_IN} - found == {*in_a_game, *further_in}


def test_the_rules_fold_away_once_a_game_has_been_finished():
    sitting = Sitting("dice=1&players=2&pace=instant")
    assert sitting.loop.shown.marks["regular"] == ""
    sitting.play().finish()
    assert Sitting("", sitting.device).loop.shown.marks["regular"] == "yes"


def test_the_first_screen_seats_the_next_character_who_greets_you():
    sitting = Sitting("pace=instant")
    assert sitting.tab.regions["progress-tile"].endswith("Next: Tuppence")
    assert 'data-on="career.ladder.climb"' in INDEX and Climb.wire_name == "career.ladder.climb"
    assert sitting.do(Climb()).text("#seat-1 .talk") == "Is it my go? Oh, hello! Be gentle."
    assert "Be gentle" not in sitting.press("Bid").html


def test_pass_and_play_keeps_the_rules_and_names_and_leaves_the_usual_table():
    sitting = Sitting("rules=cacho&seat0=person:Ann&pace=instant")
    plan, game = sitting.state.plan, sitting.go("friends").press("3 people").game
    assert game.seats == (("Ann", "person"), YOU, YOU) and game.rules == Rules.preset("cacho")
    assert sitting.state.plan == plan


@pytest.mark.parametrize(
    "table", ["", "players=6", "rules=cacho", "rules=ld3&interrupts=any", "players=3&bots=bold"]
)
def test_the_player_acts_in_the_first_round_of_a_fresh_game(table):
    for _ in range(15):
        sitting = Sitting(f"pace=instant&{table}").play()
        assert sitting.table.persons_turn and not sitting.game.reveals


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("", "This game is rated."),
        ("dice=3&players=2&bots=dabble", "This game is rated."),
        ("seat1=dabble&seat2=mystery", "for practice"),
        ("bots=dabble&seed=x", "the deal was chosen"),
        ("bots=dabble&rules=ld1", "not the classic rules"),
        ("bots=dabble&dice=2", "not the classic rules"),
        ("bots=dabble&seat1=person", "a lone player"),
        ("bots=steady", "for practice"),
        (f"bots=steady,bold,expert&seed=day-{TODAY}", "This game is rated."),
        ("bots=steady,bold,expert&seed=day-2027-01-01", "another day’s"),
    ],
)
def test_what_is_said_of_the_rating_beforehand_comes_true(table, said):
    sitting = Sitting(table)
    at_home = "· Rated" in sitting.html
    assert said in sitting.go("setup").text("#stakes")
    sitting.tap("Play")
    while sitting.table is None:
        sitting.step()
    assert rated.counts(sitting.table.save) == at_home == (said == "This game is rated.")


def test_the_coach_is_named_as_the_reason_for_no_rating():
    assert "the coach is on" in Sitting("", Device(coach="on")).go("setup").text("#stakes")


def test_the_table_of_the_day_seats_the_cast_over_the_bots_that_it_always_had():
    sitting = Sitting("pace=instant").do(Daily())
    assert [seat.kind for seat in sitting.game.seats] == ["person", "steady", "bold", "expert"]
    assert sitting.texts(".seat .name") == ["Rusty", "Morwen", "Corvina", "You"]


def test_no_headline_has_a_statisticians_word():
    sitting = Sitting("dice=3&players=2&bots=dabble&pace=instant").play().finish()
    headlines = [sitting.text("#rating b"), sitting.press("Review").text("#verdict b")]
    for screen in ("home", "learn", "friends", "ladder", "habits", "history", "setup", "puzzles"):
        sitting.go(screen)
        headlines += [sitting.text(kind) for kind in ("h1", "h2", "h3", ".headline", "dd")]
        headlines += [sitting.tab.regions["progress-tile"]]
    assert "first rating" in headlines[0] and headlines[1]
    assert not re.search("±|points|seed", " ".join(headlines), re.IGNORECASE)
