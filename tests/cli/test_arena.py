import json
import sys

import pytest

from liars_dice import Game, Rules, bots
from liars_dice.arena.games import play_game
from liars_dice.bots.expert.network import MAX_FILE
from liars_dice.cli import main
from sitting import Sitting

OWN_BOTS = """
from liars_dice import Bid

class Timid:
    def choose(self, view, rng):
        print("thinking")
        return view.legal_actions()[-1]

class Cheat:
    def choose(self, view, rng):
        return Bid(99, 2)

class Broken:
    def choose(self, view, rng):
        return 1 / 0

timid, number = Timid(), 3
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def result(capsys, flags):
    assert main(["arena", "--json", *flags.split()]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_result_does_not_depend_on_the_number_of_processes(capsys):
    flags = "--rules ld1 --dice 2 --bots bold,steady,steady --games 70 --jobs"
    alone = result(capsys, f"{flags} 1")
    assert alone == result(capsys, f"{flags} 3")
    assert sum(bot["wins"] for bot in alone["bots"]) == 70


def test_kept_seats_give_the_games_played_one_by_one(capsys):
    found = result(capsys, "--bots bold,steady --games 15 --seed x --keep-seats")
    table = [bots.named("bold"), bots.named("steady")]
    games = [play_game(Rules(), table, f"x/{number}") for number in range(15)]
    assert found["bots"][1]["wins"] == sum(game.winner for game in games)
    assert found["mean_rounds"] == sum(game.round for game in games) / 15


@pytest.mark.parametrize(
    "name", ["own_bots:timid", "own_bots:Timid", "own_bots.py:timid", "./own_bots:Timid"]
)
def test_a_bot_from_the_current_folder_is_credited_with_its_own_games(capsys, own_bots, name):
    found = result(capsys, f"--bots {name},steady --games 40 --jobs 2")
    assert [(bot["name"], bot["wins"]) for bot in found["bots"]] == [(name, 0), ("steady", 40)]


@pytest.mark.parametrize("ending", ["", "bot = Mine()"], ids=["its only class", "called bot"])
def test_files_of_one_name_are_two_bots_each_with_its_own_helper(capsys, tmp_path, ending):
    source = f"from helper import choose\nclass Mine:\n  choose = staticmethod(choose)\n{ending}"
    helpers = {
        "old one": "def choose(view, rng): return view.legal_actions()[-1]",
        "new": "from liars_dice import bots\nchoose = bots.named('steady').choose",
    }
    for folder, helper in helpers.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "my-bot.py").write_text(source)
        (tmp_path / folder / "helper.py").write_text(helper)
    names = ",".join(str(tmp_path / folder / "my-bot.py") for folder in helpers)
    assert main(["arena", "--bots", names, "--games", "10", "--json"]) == 0
    assert [bot["wins"] for bot in json.loads(capsys.readouterr().out)["bots"]] == [0, 10]


def test_a_huge_file_of_weights_is_not_read_whole(capsys, own_bots):
    with open("huge.npz", "wb") as file:
        file.truncate(10 * MAX_FILE)
    assert main(["arena", "--bots", "steady,huge.npz"]) == 2
    assert "huge.npz cannot be loaded: It is over 20 MB" in capsys.readouterr().err


def test_saved_records_are_the_games_and_open_in_review_and_the_page(capsys, own_bots, tmp_path):
    flags = "--bots easy,own_bots:timid --dice 1 --games 24 --jobs 2"
    found = result(capsys, f"{flags} --save games/new")
    assert found == result(capsys, flags)
    paths = sorted((tmp_path / "games/new").iterdir())
    games = [Game.from_record(path.read_bytes()) for path in paths]
    winners = [game.seats[game.winner].kind.replace("own", "own_bots-timid") for game in games]
    assert [path.name for path in paths] == [f"{n:02}-{w}.txt" for n, w in enumerate(winners, 1)]
    assert winners.count("easy") == found["bots"][0]["wins"]
    path = next(path for path, game in zip(paths, games, strict=True) if game.seats[1].name)
    assert main(["review", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["seat"] == 1
    assert "own_bots:timid" in Sitting().open_file(path.read_text()).html


def test_the_later_rules_are_flags(capsys):
    flags = "--rules bar --lives 2 --passing on --interrupts any --plain-ones once-bid"
    rules = result(capsys, f"{flags} --bots expert,bold,easy --games 3")["rules"]
    names = ("aces", "lives", "passing", "interrupts", "plain_ones")
    assert [rules[name] for name in names] == ["high", "2", "true", "any", "once-bid"]


def test_the_table_shows_intervals(capsys):
    assert main(["arena", "--bots", "steady, steady", "--games", "10"]) == 0
    assert "steady 5 50.0% 23.7% to 76.3%" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots steady", "2 to 6"),
        ("--bots steady,nobody", "no bot 'nobody'"),
        ("--save .", "holds other files"),
        ("--save own_bots.py", "Cannot write to the folder own_bots.py"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--seed " + "x" * 195, "at most"),
        ("--raises face-first", "not wild"),
        ("--bots steady,absent:bot", "No module named 'absent'"),
        ("--bots steady,own_bots:absent", "no attribute 'absent'"),
        ("--bots steady,absent.py", "there is no file absent.py"),
        ("--bots steady,own_bots.py", "as in own_bots.py:MyBot"),
        ("--bots steady,own_bots:number", "no choose"),
        ("--bots steady,own_bots:Cheat --jobs 2", "own_bots:Cheat (seat"),
        ("--bots steady,own_bots:Broken --jobs 1", "ZeroDivisionError"),
    ],
)
def test_bad_input_gets_one_line(capsys, own_bots, flags, cause):
    assert main(["arena", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
