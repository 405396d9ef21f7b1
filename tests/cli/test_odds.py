import json
from fractions import Fraction

import pytest

from liars_dice.cli import COMMANDS, main


@pytest.mark.parametrize("hand", [["4,4,4,2,3"], ["44423"], ["4", "4", "4", "2", "3"]])
def test_odds_as_json(hand, capsys):
    assert main(["odds", "--hand", *hand, "--dice", "20", "--json"]) == 0
    bids = {(b["quantity"], b["face"]): b for b in json.loads(capsys.readouterr().out)["bids"]}
    assert len(bids) == 120
    assert Fraction(bids[4, 4]["exact"]) == 1 - Fraction(2, 3) ** 15


@pytest.mark.parametrize(
    ("flags", "row"),
    [
        ([], "2 17% 33% 33% 100% 33% 33%"),
        (["--rules", "saloon"], "2 17% 0% 0% 17% 0% 0%"),
        (["--exactly"], "2 17% 33% 33% 67% 33% 33%"),
    ],
)
def test_odds_as_a_grid(flags, row, capsys):
    main(["odds", "--hand", "14", "--dice", "3", *flags])
    assert row in [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds --hand 47 --dice 5", "cannot hold '7'"),
        ("odds --hand 444 --dice 2", "only 2"),
        ("odds --dice 61", "1 to 60"),
        ("odds --dice 5 --raises face-first", "not wild"),
        ("odds --dice many", "invalid int"),
        ("play --port 70000 --site .", "not a built site"),
        ("juggle", "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(arguments, words, capsys):
    with pytest.raises(SystemExit) as stopped:
        raise SystemExit(main(arguments.split()))
    error = capsys.readouterr().err
    assert stopped.value.code == 2 and words in error and error.count("\n") == 1


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert (
        f"liars-dice {command}" in " ".join(capsys.readouterr().out.split()).rpartition("xample")[2]
    )
