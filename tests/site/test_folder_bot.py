import http.client
import json
import re
import subprocess
import sys

import pytest

from liars_dice.cli import main
from liars_dice.site.assets import write_tree
from liars_dice.site.folder_bot import gather


def test_only_what_the_bot_imports_or_names_is_gathered_and_none_of_it_runs(tmp_path):
    wanted = {
        "mine/__init__.py": b"raise SystemExit",
        "mine/bot.py": b"import numpy, helper\nfrom . import odds\n'table.csv', '.env', '../out'",
        "mine/odds.py": b"def broken(",
        "mine/table.csv": b"1",
        "helper.py": b"def f():\n    import mine.bot\n    open('data/w.npy')\n'\\0', 'x' * 9, ''",
        "data/w.npy": b"\0",
    }
    write_tree(tmp_path / "in", wanted | dict.fromkeys((".env", "../out", "other.py"), b""))
    assert set(gather("mine.bot:bot", tmp_path / "in")["files"]) == set(wanted)


@pytest.mark.parametrize(
    ("name", "target"),
    [("v2/mine.py", "mine:"), ("v2/mine.py:bot", "mine:bot"), ("./v2/mine:bot", "mine:bot")],
)
def test_a_bot_named_by_its_file_is_gathered_from_beside_it(name, target, tmp_path):
    write_tree(tmp_path, {"v2/mine.py": b"import helper", "v2/helper.py": b""})
    packed = gather(name, tmp_path)
    assert (packed["target"], set(packed["files"])) == (target, {"mine.py", "helper.py"})


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine", "module:object"),
        ("bots/mine.py", "mine.py in this folder"),
        ("absent:bot", "no absent.py"),
        ("absent.npz", "Cannot read absent.npz"),
        ("large:bot", "large.py, the bot is over 5 MB"),
    ],
)
def test_play_names_a_bot_that_it_cannot_serve(bot, cause, tmp_path, monkeypatch, capsys):
    (tmp_path / "large.py").write_bytes(b"#" * 5_000_001)
    monkeypatch.chdir(tmp_path)
    assert main(["play", "--no-open", "--bot", bot]) == 2
    assert cause in capsys.readouterr().err


def test_play_serves_it_as_it_now_is_and_only_by_this_machines_name(tmp_path):
    def get(name):
        connection = http.client.HTTPConnection("127.0.0.1", int(port))
        connection.request("GET", "/own-bot.json", headers={"Host": name})
        answer = connection.getresponse()
        return answer.status, answer.read()

    write_tree(tmp_path, {"site/sw.js": b"", "mine.py": b"1"})
    flags = [
        "-m",
        "liars_dice.cli",
        "play",
        "--no-open",
        "--port",
        "0",
        "--site",
        "site",
        "--bot",
        "mine:bot",
    ]
    with subprocess.Popen([sys.executable, *flags], cwd=tmp_path, stdout=subprocess.PIPE) as play:
        try:
            port = re.search(rb":(\d+)/#workshop=folder ", play.stdout.readline())[1]
            assert json.loads(get("127.0.0.1:1")[1])["bot"]["files"] == {"mine.py": "MQ=="}
            assert get("elsewhere.invalid")[0] == 404
            (tmp_path / "mine.py").unlink()
            assert b"no {path}" in get("localhost:1")[1]
        finally:
            play.terminate()
