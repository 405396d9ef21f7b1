import json
from types import SimpleNamespace

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.review import review
from liars_dice.arena.games import play_game
from liars_dice.cli import main

START = Game.start(
    Rules(),
    hands=[(2, 2, 3), (4, 4, 4)],
    seats=[("Bot", "steady"), ("Zoë", "person")],
    opener=0,
    seed="x",
)
GAME = START.play(Bid(2, 4)).play(Call.LIAR)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.txt").write_text(GAME.record(), encoding="utf-16")
    return str(tmp_path / "game.txt")


@pytest.mark.parametrize(("flags", "seat"), [([], 1), (["--seat", "0"], 0)])
def test_json_is_the_review_of_the_first_person_unless_told(capsys, path, flags, seat):
    assert main(["review", path, "--json", *flags]) == 0
    result = json.loads(capsys.readouterr().out)
    whys = [decision.pop("why") for decision in result["decisions"]]
    assert not seat or whys[0].startswith("The call on Bot came too soon. Fours count")
    assert result["decisions"] == [i["decision"] for i in review(GAME, seat) if "decision" in i]


def test_the_report_puts_the_costliest_first(capsys, path):
    assert main(["review", path]) == 0
    lines = capsys.readouterr().out.splitlines()
    row = lines[lines.index("Costliest decisions") + 2].split()
    assert row[:8] == ["1", "444", "2", "x", "4", "liar", "100%", "100%"]
    assert row[-1] == "mistake"


def test_the_three_costliest_errors_are_listed_worst_first_under_the_luck(capsys, tmp_path):
    reckless = SimpleNamespace(
        choose=lambda view, rng: view.legal_actions()[-2 if view.reveals else -1]
    )
    for seed in "abcdefgh":
        game = play_game(Rules(), [reckless, *map(bots.named, ("steady", "bold"))], seed, opener=1)
        if abs(luck := list(review(game, 0))[-1]["summary"]["luck"]) > 0.01:
            break
    (tmp_path / "game.txt").write_text(game.record())
    assert main(["review", str(tmp_path / "game.txt")]) == 0
    lines = capsys.readouterr().out.splitlines()
    every = lines.index("Every decision")
    top = [line.split()[-2:] for line in lines[lines.index("Costliest decisions") + 2 :][:3]]
    rows = [line.split()[-2:] for line in lines[every + 2 : -3]]
    errors = [row for row in rows if row[1] in ("inaccuracy", "mistake")]
    assert len(errors) > 3
    assert [row[0] for row in top] == sorted((row[0] for row in errors), key=float)[:-4:-1]
    assert ("added" in lines[2]) == (luck > 0)
    assert abs(luck) > 0.01 and f"about {100 * abs(luck):.0f} in 100" in lines[2]


def test_a_seed_that_may_have_been_altered_gets_a_warning(capsys, tmp_path):
    record = GAME.record().replace("# seed-check x\nseed x", "seed ann’s")
    (tmp_path / "old.txt").write_text(record, encoding="utf-8")
    assert main(["review", str(tmp_path / "old.txt")]) == 0
    assert 'The seed "ann’s" may have' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (None, [], "Cannot read"),
        ("", [], "empty"),
        ("x" * 300_000, [], "too long"),
        (GAME.record()[:-5], [], "cut off"),
        (GAME.record(), ["--seat", "2"], "seats are 0 to 1"),
    ],
    ids=["missing", "empty", "huge", "cut", "seat"],
)
def test_bad_input_gets_one_line(capsys, tmp_path, content, flags, cause):
    if content is not None:
        (tmp_path / "game.txt").write_text(content, encoding="utf-8")
    assert main(["review", str(tmp_path / "game.txt"), *flags]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
