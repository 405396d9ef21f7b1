import csv
import json
import os
import sys
from statistics import fmean

import pytest
import torch

from liars_dice import Bid, Rules, bots, chance
from liars_dice.arena.games import play_game
from liars_dice.bots.expert import from_weights
from liars_dice.bots.expert.network import _FIRST_SHAPES, shipped, weights_to_bytes
from liars_dice.cli import main, train
from liars_dice.engine.game import positions


def trained(capsys, path, flags):
    assert main(["train", str(path), "--jobs", "1", "--json", *flags.split()]) == 0
    return json.loads(capsys.readouterr().out)["curve"]


def mean_odds(path):
    """Of the bids that these weights make in real games."""
    table = [from_weights(path.read_bytes()), bots.named("steady")]
    games = (play_game(Rules(dice=2), table, str(n)) for n in range(20))
    turns = (turn for game in games for turn in zip(positions(game), game.moves, strict=False))
    return fmean(
        chance(at.view(0), a) for at, (seat, a) in turns if not seat and isinstance(a, Bid)
    )


def test_a_few_seconds_of_training_improve_it_and_a_second_run_goes_on(tmp_path, capsys):
    path, flags = tmp_path / "net.npz", "--tables 192 --dice 3"
    [first] = trained(capsys, path, f"{flags} --moves 3840")
    wild_guesses = mean_odds(path)
    curve = trained(capsys, path, f"{flags} --moves 30720")
    assert (curve[0], [point["moves"] for point in curve]) == (first, [*range(3840, 30721, 3840)])
    assert curve[-1]["gain"] > first["gain"] + 0.08
    assert curve[-1]["reading"] < first["reading"]
    assert mean_odds(path) > wild_guesses + 0.15
    with path.with_suffix(".csv").open() as file:
        assert [float(row["gain"]) for row in csv.DictReader(file)] == [p["gain"] for p in curve]

    assert main(["train", str(path), "--seed", "2"]) == 2
    assert "differs in its seed and rules" in capsys.readouterr().err
    path.with_suffix(".checkpoint").write_bytes(b"junk")
    assert main(["train", str(path)]) == 2
    assert "cannot be read as a checkpoint" in capsys.readouterr().err


def test_a_checkpoint_from_before_the_layers_grew_goes_on(tmp_path, capsys):
    path, flags = tmp_path / "net.npz", "--tables 16 --dice 1 --start expert"
    [first] = trained(capsys, path, f"{flags} --moves 320")
    saved = torch.load(path.with_suffix(".checkpoint"))
    names = sorted(saved["weights"], key=lambda name: (name.endswith((".bias", ".out")), name))
    muon, adam = (each["state"] for each in saved["optimisers"])
    for name, (units, inputs) in _FIRST_SHAPES.items():
        for weights in saved["weights"], saved["average"]:
            weights[name] = weights[name][:units, :inputs]
        inner = len(saved["optimisers"][0]["param_groups"][0]["params"])
        kept = muon[at] if (at := names.index(name)) < inner else adam[at - inner]
        kept |= {key: value[:units, :inputs] for key, value in kept.items() if key != "step"}
    del saved["terms"]["start"], saved["replaces"]
    torch.save(saved, path.with_suffix(".checkpoint"))
    path.write_bytes(weights_to_bytes({n: saved["average"][n].numpy() for n in shipped().weights}))
    assert trained(capsys, path, f"{flags} --moves 640")[:-1] == [first]
    mine = from_weights(path.read_bytes()).network.weights["reader.out"]
    assert abs(mine - bots.named("expert").network.weights["reader.out"])[:16].max() < 0.02
    assert mine[16:].any()


BRIEF = "--tables 16 --dice 1 --jobs 1 --moves"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("begun", [False, True], ids=["a new run", "going on"])
@pytest.mark.parametrize("name", ["net.csv", "net.npz", "net.checkpoint"])
def test_a_file_that_the_run_did_not_write_is_not_overwritten(tmp_path, capsys, name, begun):
    if begun:
        trained(capsys, tmp_path / "net.npz", f"{BRIEF} 16")
    (tmp_path / name).write_bytes(weights_to_bytes(shipped().weights))
    before = contents(tmp_path)
    assert main(["train", str(tmp_path / "net.npz"), *BRIEF.split(), "32"]) == 2
    assert name in capsys.readouterr().err and contents(tmp_path) == before


@pytest.mark.parametrize("moment", range(6))
def test_a_run_that_is_stopped_between_its_files_goes_on(tmp_path, capsys, monkeypatch, moment):
    path, theirs = tmp_path / "net.npz", tmp_path / "net.npz.part"
    theirs.write_text("mine")
    trained(capsys, path, f"{BRIEF} 16")
    real, calls = os.replace, iter(range(99))

    def replace(*paths):
        if next(calls) == moment:
            raise KeyboardInterrupt
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    assert main(["train", str(path), *BRIEF.split(), "32"]) == 130
    assert trained(capsys, path, f"{BRIEF} 48")[-1]["moves"] == 48
    assert theirs.read_text() == "mine"


def test_a_start_that_the_checkpoint_did_not_have_is_refused(tmp_path, capsys):
    trained(capsys, tmp_path / "net.npz", f"{BRIEF} 16")
    again = ["train", str(tmp_path / "net.npz"), *BRIEF.split(), "32", "--start"]
    assert main([*again, "expert"]) == 2
    assert "differs in its start" in capsys.readouterr().err
    assert main([*again, "nothing"]) == 0


@pytest.mark.parametrize("rival", ["expert", "steady"])
def test_an_exploiter_starts_from_the_expert_and_is_the_same_for_a_seed(tmp_path, capsys, rival):
    made = []
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        flags = f"--against {rival} --tables 16 --moves 192 --dice 1 --seed {seed}"
        trained(capsys, tmp_path / f"{name}.npz", flags)
        made.append((tmp_path / f"{name}.npz").read_bytes())
    assert made[0] == made[1] != made[2]
    mine, theirs = (bot.network.weights for bot in (from_weights(made[0]), bots.named("expert")))
    assert 0 < max(abs(mine[name] - theirs[name]).max() for name in theirs) < 0.01


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("net.txt", "must end in .npz"),
        ("nowhere/net.npz", "no folder nowhere"),
        ("mine.npz", "is there already"),
        ("net.npz --moves 0", "--moves must be from 1"),
        ("net.npz --tables 3", "--tables must be from 16"),
        ("net.npz --players 3", "goes with --against"),
        ("net.npz --against nobody", "no bot 'nobody'"),
        ("net.npz --start mine.npz", "not a file of weights"),
        ("net.npz --start gone.npz", "gone.npz cannot be loaded"),
        ("net.npz --against cheat:Cheat --tables 16", "illegal move, 'liar'"),
    ],
)
def test_bad_input_is_named_and_overwrites_nothing(tmp_path, monkeypatch, capsys, flags, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "mine.npz").write_text("mine")
    (tmp_path / "cheat.py").write_text("class Cheat:\n  def choose(self, v, r): return 'liar'")
    assert main(["train", *flags.split(), "--jobs", "1"]) == 2
    assert cause in capsys.readouterr().err
    assert [(p.name, p.read_text()) for p in tmp_path.glob("*.npz")] == [("mine.npz", "mine")]


def test_without_pytorch_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(train, "find_spec", lambda name: None)
    assert main(["train", str(tmp_path / "net.npz")]) == 2
    assert "pip install '.[train]'" in capsys.readouterr().err
