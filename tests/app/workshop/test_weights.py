"""Weights from `liars-dice train`, in the page, from a folder and in the arena."""

import json

import pytest

from liars_dice import Rules, bots
from liars_dice.arena.games import play_game
from liars_dice.bots.expert import from_weights
from liars_dice.cli import main
from liars_dice.site.assets import PACKAGE
from liars_dice.site.folder_bot import gather
from sitting import Device, Sitting
from written_bots import RAISES, open_file, played_by

WEIGHTS = (PACKAGE / "bots/expert/weights.npz").read_bytes()
TABLE = "seed=tavern&pace=instant&dice=2"


def test_they_take_a_seat_outlast_a_reload_and_leave_the_code():
    sitting = Sitting(f"{TABLE}&workshop", Device(**{"bot-code": RAISES}))
    sitting = open_file(sitting, "Tuesday.npz", WEIGHTS).press("Duel").reload().finish()
    assert sitting.game.seats[1] == ("Tuesday", "own") and not sitting.notice
    assert played_by(sitting.game, 1, from_weights(WEIGHTS))
    sitting.go("workshop").press("Go back to the code", "Save as a file")
    assert sitting.asked("Download", "text") == [RAISES]


@pytest.mark.parametrize("bad", [WEIGHTS[:9999], b"", b"text"], ids=["cut off", "empty", "text"])
def test_bad_ones_name_their_cause_and_leave_the_good(bad, tmp_path, capsys):
    with pytest.raises(ValueError) as refusal:
        from_weights(bad)
    sitting = open_file(open_file(Sitting("workshop"), "good.npz", WEIGHTS), "bad.npz", bad)
    assert (sitting.text("#fault"), sitting.text("#bot h2")) == (str(refusal.value), "good")
    (tmp_path / "bad.npz").write_bytes(bad)
    assert main(["arena", "--bots", f"{tmp_path / 'bad.npz'},easy"]) == 2
    assert f"bad.npz cannot be loaded: {refusal.value}" in capsys.readouterr().err


def test_they_come_from_a_folder(tmp_path):
    (tmp_path / "mine.npz").write_bytes(WEIGHTS)
    device = Device()
    device.folder = json.dumps({"bot": gather("mine.npz", tmp_path)})
    game = Sitting(f"{TABLE}&workshop=folder", device).press("Duel").finish().game
    assert game.seats[1].name == "mine" and played_by(game, 1, from_weights(WEIGHTS))


def test_the_arena_plays_them(tmp_path):
    (path := tmp_path / "my bot.npz").write_bytes(WEIGHTS)
    flags = ["--dice", "2", "--games", "1", "--keep-seats", "--save", str(tmp_path / "games")]
    assert main(["arena", "--bots", f"{path},steady", *flags]) == 0
    table, seats = (
        [from_weights(WEIGHTS), bots.named("steady")],
        [("my bot", "own"), ("", "steady")],
    )
    [saved] = (tmp_path / "games").iterdir()
    assert saved.read_text() == play_game(Rules(dice=2), table, "1/0", seats=seats).record()
