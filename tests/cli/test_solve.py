import json

import pytest

from liars_dice import Bid, Call, Rules
from liars_dice.arena.exploit import exploit
from liars_dice.cli import main


def test_json_gives_the_value_and_exploitability(capsys):
    assert main(["solve", "--rules", "saloon", "--calza", "off", "--dice", "1, 1", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert round(result["value"], 4) == -0.1111
    assert result["exploitability"] < 0.001
    assert all(sum(mix.values()) > 0.97 for mix in result["opening"].values())


def test_the_table_says_how_far_it_got(capsys):
    assert main(["solve", "--steps", "3"]) == 0
    assert "after 3 steps" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--dice 2,2", "too large"),
        ("--dice 6,6", "too large"),
        ("--dice 2", "two counts"),
        ("--dice 0,1", "two counts"),
        ("--dice 1,1,1", "two counts"),
        ("--target nan", "--target"),
        ("--steps 0", "--steps"),
        ("--rules bar", "does not cover"),
        ("--export .", "there already"),
        ("--rules poker", "no ruleset"),
    ],
)
def test_bad_input_gets_one_line(capsys, flags, cause):
    assert main(["solve", *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.parametrize("aces", ["high", "low"])
def test_the_exported_strategy_is_as_exploitable_as_it_says(tmp_path, aces):
    path, rules = tmp_path / "strategy.json", Rules(aces=aces, open_aces="never")
    flags = f"--aces {aces} --open-aces never --steps 5 --export"
    assert main(["solve", *flags.split(), str(path)]) == 0
    solved = json.loads(path.read_text("utf-8"))

    class Reader:
        choose = print

        def policy(self, view):
            turn = solved["strategy"][", ".join(f"{q} x {f}" for _, (q, f) in view.bids)]
            return {
                Call(move) if move.isalpha() else Bid(*map(int, move.split(" x "))): chance
                for move, chance in turn[str(*view.hand)].items()
            }

    found = exploit(Reader(), rules, (1, 1))
    assert found.exploitability == pytest.approx(solved["exploitability"], abs=1e-4)
