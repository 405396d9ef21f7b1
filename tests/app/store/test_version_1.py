import json
from pathlib import Path

import pytest

from liars_dice import Game
from liars_dice.app.store import game_links, links, saves
from sitting import Device, Sitting

V1 = Path(__file__).parents[2] / "fixtures/v1"
EXPECTED = json.loads((V1 / "expected.json").read_text("utf-8"))


def facts(game):
    hands = [list(hand) for hand in game.hands]
    return {"hands": hands, "moves": len(game.moves), "seats": [list(s) for s in game.seats]}


@pytest.mark.parametrize("name", EXPECTED["records"])
def test_records_open(name):
    assert facts(Game.from_record((V1 / name).read_bytes())) == EXPECTED["records"][name]


@pytest.mark.parametrize("fragment", EXPECTED["links"], ids=lambda text: text[:20])
def test_links_open(fragment):
    link = links.read(fragment)
    assert link.problems == link.doubts == ()
    game = game_links.unpack(link.game) if link.game else link.plan.start("")
    assert facts(game) == EXPECTED["links"][fragment]


def test_the_storage_dump_opens_and_imports():
    text = (V1 / "history.json").read_text("utf-8")
    stored = json.loads(text)["games"]
    assert {e["id"]: facts(saves.read(e).game) for e in stored} == EXPECTED["saves"]
    kept, imported = Sitting("", Device(stored)).go("history"), Sitting("").open_file(text)
    assert imported.notice == "Imported 8 games; 0 already here."
    assert len(kept.texts("#games li")) == 8 and kept.texts("#games") == imported.texts("#games")
    assert kept.open_file(imported.export()).notice == "Imported 0 games; 8 already here."


def test_settings_open():
    state = Sitting("", Device(**json.loads((V1 / "settings.json").read_text("utf-8")))).state
    assert (state.settings.pace, state.settings.sound, state.plan.preset) == ("fast", "off", "ld3")
    assert Sitting("", Device(pace="warp", game="gone")).state.settings.pace == "normal"
