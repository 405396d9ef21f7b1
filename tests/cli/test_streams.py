"""The commands' output, in real processes whose streams are not a UTF-8 terminal."""

import json
import os
import subprocess
import sys

import pytest

from liars_dice import Bid, Call, Game, Rules

COMMAND = [sys.executable, "-m", "liars_dice.cli"]


def test_a_windows_code_page_loses_no_name_or_sign(tmp_path):
    seats = [("小明", "person"), ("Zoë", "person")]
    game = Game.start(Rules(), hands=[(2, 2, 3), (4, 4, 4)], seats=seats, opener=0, seed="x")
    (tmp_path / "game.txt").write_text(game.play(Bid(2, 4)).play(Call.LIAR).record(), "utf-8")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONIOENCODING": "cp1252"}}
    for arguments, sign in (
        ("review game.txt --seat 1", "小明"),
        ("puzzle --seed 骰 --count 1", "骰"),
    ):
        assert sign in subprocess.check_output([*COMMAND, *arguments.split()], **options).decode()


@pytest.mark.skipif(os.name != "posix", reason="It closes a stream as the process starts.")
@pytest.mark.parametrize(
    ("flags", "code"), [("--games 40 --jobs 2", 0), ("--games 0", 2)], ids=["result", "error"]
)
def test_with_standard_error_closed_only_the_result_is_printed(flags, code):
    command = [*COMMAND, "arena", "--json", *flags.split()]
    done = subprocess.run(command, preexec_fn=lambda: os.close(2), stdout=subprocess.PIPE)
    assert done.returncode == code
    assert done.stdout == b"" if code else json.loads(done.stdout)["games"] == 40
