import importlib
import json
import re
from typing import get_args

import pytest

from liars_dice.app.coach.review.requests import ReviewLink
from liars_dice.app.core import effects, events, messages, routes
from liars_dice.app.floor_plan import DRAWN_IN, ScreenName
from liars_dice.app.friends.cup.requests import JoinTable
from liars_dice.app.learn.puzzles.requests import PuzzleLink
from liars_dice.app.play import stages
from liars_dice.app.store import game_links
from liars_dice.app.workshop.events import Replied
from liars_dice.site.assets import SOURCES
from sitting import Sitting

FEATURES = sorted({*DRAWN_IN.values(), "career"})
SCRIPTS = "".join(path.read_text("utf-8") for path in SOURCES.glob("web/js/*.js"))


def leaves(kind):
    return [leaf for sub in kind.__subclasses__() for leaf in leaves(sub) or [sub]]


def test_every_event_has_a_handler():
    for feature in FEATURES:
        importlib.import_module(f"liars_dice.app.{feature}.update")
    # The loop takes the first itself, and the second never leaves the sandbox.
    unrouted = (events.FeaturesLoaded, Replied)
    kinds = [kind for kind in leaves(messages.Event) if not issubclass(kind, unrouted)]
    assert len(kinds) > 80 and all(map(routes.handler_of, kinds))


def test_the_scripts_and_the_first_screen_send_only_events_that_exist():
    names = {kind.wire_name for kind in leaves(messages.Event)}
    sent = set(re.findall(r'\bsend\("([^"]+)"', SCRIPTS))
    assert len(sent) > 10 and sent <= names
    html = (SOURCES / "index.html").read_text("utf-8")
    buttons = re.findall(r"""data-on="([^"]+)"(?: data-with='([^']+)')?""", html)
    pressed = [messages.from_data([name, json.loads(fields or "{}")]) for name, fields in buttons]
    assert {event.screen for event in pressed if type(event) is events.Go} <= {
        *get_args(ScreenName)
    }


def test_every_effect_has_a_function_in_the_scripts():
    kinds = [kind.__name__ for kind in leaves(effects.Effect)]
    assert [name for name in kinds if not re.search(rf"\b{name}[(:,]", SCRIPTS)] == []


def test_a_message_refuses_a_missing_or_unknown_field():
    assert events.Set("pace", text="fast") == events.Set(key="pace", word="", text="fast")
    assert events.Set("pace") != events.Set("theme") and events.Back() != events.Dismiss()
    for make in (events.Go, lambda: events.Go("home", colour="red"), lambda: events.Back(1)):
        with pytest.raises((TypeError, ValueError)):
            make()


@pytest.fixture
def absent(monkeypatch):
    """While it holds anything, no feature can be imported."""
    missing, real = {"later"}, importlib.import_module

    def import_module(name):
        if missing and re.search(r"app\..*(history|board|odds|cup|review|puzzles)", name):
            raise ModuleNotFoundError(name)
        return real(name)

    monkeypatch.setattr(importlib, "import_module", import_module)
    return missing


def test_a_press_waits_for_its_feature_and_can_be_tried_again(absent):
    sitting = Sitting("").go("odds")
    assert sitting.screen == "home" and sitting.tab.effects[-1][0] == "LoadFeatures"
    sitting.do(events.FeaturesLoaded("The connection failed."))
    assert sitting.notice == "That part of the game has not arrived. The connection failed."
    sitting.press("Try again")
    absent.clear()
    assert sitting.do(events.FeaturesLoaded()).screen == "odds" and not sitting.notice


def test_an_invitation_that_met_a_bad_connection_can_be_tried_again(absent, monkeypatch):
    with monkeypatch.context() as unfetched:
        unfetched.delitem(routes._handlers, JoinTable, raising=False)
        sitting = Sitting("cup&rules=bar").do(events.FeaturesLoaded("The connection failed."))
    absent.clear()
    assert sitting.press("Try again").text("#standing") == "3 lives"


@pytest.mark.parametrize(
    ("key", "screen", "event"),
    [
        ("cup", "cup", JoinTable),
        ("game", "review", ReviewLink),
        ("puzzle", "puzzle", PuzzleLink),
    ],
)
def test_a_link_stays_in_the_address_until_its_feature_has_come(
    absent, monkeypatch, key, screen, event
):
    link = "cup&rules=ld3" if key == "cup" else f"{key}={game_links.pack(Sitting().play().game)}"
    with monkeypatch.context() as unfetched:
        unfetched.delitem(routes._handlers, event, raising=False)
        sitting = Sitting(link).do(events.FeaturesLoaded("The connection failed."))
    absent.clear()
    again = sitting.reload()
    assert (again.screen, again.tab.history[-1]["fragment"]) == (screen, "")


def test_a_screen_that_arrives_late_does_not_interrupt_a_game_begun_meanwhile(absent):
    sitting = Sitting().go("odds").play()
    absent.clear()
    assert sitting.do(events.FeaturesLoaded()).screen == "table"


def test_a_reload_on_a_later_feature_draws_nothing_until_it_has_come(absent):
    sitting = Sitting("", place={"screen": "history", "game": ""})
    assert sitting.tab.regions == {}
    absent.clear()
    assert "No games yet" in sitting.do(events.FeaturesLoaded()).html
    assert len(sitting.tab.history) == 1


def test_a_fault_in_a_step_loses_nothing_and_is_reported(monkeypatch):
    sitting = Sitting().play()
    game, reported = sitting.game, []
    sitting.tab.report = reported.append
    monkeypatch.setattr(stages.words, "move_made", lambda table: 1 / 0)
    assert "that step was not taken: ZeroDivisionError" in sitting.press("Bid").notice
    assert sitting.game == game and len(reported) == 1


def test_a_failed_fetch_that_nobody_is_waiting_for_passes_in_silence():
    assert not Sitting("").do(events.FeaturesLoaded("The connection failed.")).notice


def test_a_module_that_is_missing_when_all_has_come_is_a_fault(absent):
    sitting = Sitting("").do(events.FeaturesLoaded())
    with pytest.raises(ModuleNotFoundError):
        sitting.go("odds")
