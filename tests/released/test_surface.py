"""A program, a link or a date made for version 1 means the same today."""

import json

import pytest

from liars_dice import Rules, bots
from liars_dice.app.store import links, plan
from liars_dice.engine.rules import read_value, spell, spell_rules
from released import surface

PINNED = json.loads((surface.V1 / "surface.json").read_text("utf-8"))

# The fixture has every name that version 1 had. These are in none of its docs, so they may change.
NEVER_SHOWN = {
    *("Game", "Game.bids", "Game.dice", "Game.palifico", "Game.round"),
    *("Game.rules", "Game.seats", "Game.seed", "Game.setup"),
    *("Reveal", "Reveal.bid", "Reveal.bidder", "Reveal.caller_was_right", "Reveal.palifico"),
    *("View", "View.standing", "View.turn", "View.unseen", "View.wild"),
    *("IllegalAction", "RecordError", "Rules.wild"),
}
NAMES = [name for name in PINNED["names"] if name.removeprefix("liars_dice.") not in NEVER_SHOWN]


def test_the_exported_names_remain():
    """Of a class whose constructor no doc shows, this is all that is promised."""
    exported = {name for name in PINNED["names"] if name.count(".") == 1}
    assert exported <= surface.public_names().keys()


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_takes_what_it_took(name):
    released, today = PINNED["names"][name], surface.public_names()[name]
    if released is None:
        return
    positional = [p for p in released if p[1] != "KEYWORD_ONLY"]
    assert [p[:2] for p in today[: len(positional)]] == [p[:2] for p in positional]
    defaults = {parameter: default for parameter, _, default in today}
    for parameter, _, default in released:
        assert default in (None, defaults.pop(parameter))
    assert [new for new, default in defaults.items() if default is None] == []


def test_the_released_bots_rulesets_and_rule_values_remain():
    assert set(PINNED["bots"]) <= set(bots.names())
    for name, fields in PINNED["presets"].items():
        assert fields.items() <= spell_rules(Rules.preset(name)).items()
    for field, words in PINNED["rule_values"].items():
        assert [spell(read_value(field, word)) for word in words] == words


@pytest.mark.parametrize("command", PINNED["flags"])
def test_a_command_keeps_its_flags(command):
    released, today = PINNED["flags"][command], surface.flags(command)
    assert {flag: today.get(flag) for flag in released} == released
    assert [flag for flag in today if flag not in released and today[flag][2]] == []


@pytest.mark.parametrize("command_line", PINNED["json_keys"])
def test_a_command_keeps_its_json_keys(command_line):
    assert set(PINNED["json_keys"][command_line]) <= set(surface.json_keys(command_line))


def check_table(game, pinned):
    assert pinned["rules"].items() <= spell_rules(game.rules).items()
    assert [seat.kind for seat in game.seats] == pinned["kinds"]
    assert (game.seed, game.turn) == (pinned["seed"], pinned["turn"])
    assert list(map(list, game.hands)) == pinned["hands"]


@pytest.mark.parametrize("fragment", PINNED["mystery"])
def test_a_mystery_link_seats_the_same_bots_when_more_ship(fragment, monkeypatch):
    monkeypatch.setitem(bots.KINDS, "aardvark", bots.KINDS["steady"])
    check_table(links.read(fragment).plan.start(""), PINNED["mystery"][fragment])


@pytest.mark.parametrize("day", PINNED["daily"])
def test_the_table_of_a_day_stays_the_same(day):
    check_table(plan.daily(day).start(""), PINNED["daily"][day])


@pytest.mark.parametrize("table", PINNED["moves"])
def test_the_plain_bots_play_as_they_did(table):
    assert surface.moves(table) == PINNED["moves"][table]
