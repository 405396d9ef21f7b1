"""Every example in the user docs of version 1.0 still runs. Long ones are cut short."""

import doctest
import importlib
import json
import random
import re
import runpy
import shlex
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from liars_dice import Game, bots
from liars_dice.analysis.hint import hint
from liars_dice.analysis.review import review
from liars_dice.cli import lab, main
from sitting import Sitting

EXAMPLES = Path(__file__).with_name("examples-1.0.md")
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", EXAMPLES.read_text("utf-8"), re.DOTALL | re.MULTILINE)
SHORT = {
    "arena": "--games 4 --jobs 1",
    "solve": "--steps 50",
    "train": "--moves 16 --tables 16 --jobs 1",
}
"""The last of two like flags is the one that counts."""


def blocks(*languages):
    return [text for language, text in BLOCKS if language in languages]


MYBOT, LEARN, LEARNED = blocks("python")
[RECORD] = blocks("text")
LINES = [line for text in blocks("sh", "") for line in text.splitlines()]
COMMANDS = [line for line in LINES if line.startswith("liars-dice")]
NEED_TORCH = [line for line in COMMANDS if ".npz" in line or "learned" in line]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    files = {"mybot.py": MYBOT, "learn.py": LEARN, "learned.py": LEARNED, "game.txt": RECORD}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def run(line):
    for blank, value in {"N]": "1]", "S]": "tavern]", "NAME]": "ld1]", "[": "", "]": ""}.items():
        line = line.replace(blank, value)
    _, command, *flags = shlex.split(line.partition(" > ")[0], comments=True)
    assert main([command, *flags, *SHORT.get(command, "").split()]) == 0


def test_the_python_sessions():
    failed, tried = doctest.testfile(str(EXAMPLES), module_relative=False)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("line", [line for line in COMMANDS if line not in NEED_TORCH])
def test_a_command(line, monkeypatch):
    few = {n: replace(lab.EXPERIMENTS[n], full_size=20) for n in ("faces", "dealt", "loaded")}
    monkeypatch.setattr(lab, "EXPERIMENTS", few)
    run(line.replace("--size 5000", "--size 5"))


def test_training():
    pytest.importorskip("torch")
    for line in NEED_TORCH:
        if ".npz" in line:
            run(line)


class Learner:
    """Stands in for sb3-contrib's MaskablePPO, and asks of the environment what that does."""

    def __init__(self, policy="", env=None, **options):
        self.env, self.num_timesteps = env, 0

    def learn(self, moves, **options):
        observation, _ = self.env.reset(seed=1)
        ended = False
        while not ended:
            assert observation in self.env.observation_space
            action, _ = self.predict(observation, self.env.action_masks())
            observation, _, ended, _, _ = self.env.step(action)
            self.num_timesteps += 1

    def predict(self, observation, action_masks, **options):
        return action_masks.argmax(), None

    def save(self, name):
        assert self.num_timesteps

    @classmethod
    def load(cls, name):
        return cls()


def test_learning_in_the_environment(monkeypatch):
    stand_ins = {
        "torch": SimpleNamespace(set_num_threads=int),
        "time": SimpleNamespace(process_time=iter([0, 300]).__next__),
        "sb3_contrib": SimpleNamespace(MaskablePPO=Learner),
        "stable_baselines3.common.env_util": SimpleNamespace(
            make_vec_env=lambda make, count, seed: make()
        ),
    }
    # Before the stand-ins, so that what it imports gets the real modules.
    importlib.import_module("liars_dice.envs")
    with monkeypatch.context() as patch:
        for name, module in stand_ins.items():
            patch.setitem(sys.modules, name, module)
        runpy.run_path("learn.py")
    monkeypatch.setitem(sys.modules, "sb3_contrib", stand_ins["sb3_contrib"])
    run(next(line for line in COMMANDS if "learned" in line))


def test_the_extras_that_pip_is_told_to_install():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert {"train", "envs"} <= project["project"]["optional-dependencies"].keys()


def test_the_record_has_a_review_and_a_hint():
    game = Game.from_record(RECORD)
    assert "summary" in list(review(game, 0, bots.evaluator()))[-1]
    assert "action" in hint(game.view(game.turn), random.Random(1), bots.evaluator())


def test_the_export_with_its_profile_is_imported():
    profile, export = map(json.loads, blocks("json"))
    sitting = Sitting().open_file(json.dumps(export | {"profile": profile}))
    assert "counting" in sitting.export()


@pytest.mark.parametrize(
    "module",
    ["analysis.bookmaker", "lab.provenance.__main__", "site.catalogue"],
)
def test_a_module_that_is_run_with_python_m_is_there(module):
    """Most rewrite the package's own files, so they are not run."""
    assert "__main__" in Path(importlib.import_module(f"liars_dice.{module}").__file__).read_text()
