import json
from dataclasses import replace
from functools import partial

import pytest

from liars_dice.cli import lab, main
from liars_dice.lab import running
from liars_dice.lab.catalogue import EXPERIMENTS
from liars_dice.lab.results import in_english


def printed(capsys, *arguments):
    assert main(["lab", *arguments]) == 0
    return capsys.readouterr().out


def test_a_test_of_fit_prints_its_counts_statistic_and_p(capsys):
    lines = [line.split() for line in printed(capsys, "dealt", "--size", "100").splitlines()]
    figures = {words[0]: words[1:] for words in lines}
    assert sum(map(int, figures["counts"])) == 3000
    assert float(figures["chi_square"][0]) > 0 and 0 < float(figures["p"][0]) < 1


def test_the_result_is_the_pages_on_any_number_of_cores(capsys, monkeypatch):
    monkeypatch.setitem(running.DESIGNS, "pips", running.DESIGNS["pips"]._replace(batch=100))
    *_, in_page = running.run("pips", size=250, seed=7)
    for processes in (1, 3):
        monkeypatch.setattr(lab, "spread", partial(lab.spread, processes=processes))
        result = json.loads(printed(capsys, "pips", "--size", "250", "--seed", "7", "--json"))
        assert result == in_english(in_page) | {"method": EXPERIMENTS["pips"].method}


def test_phrases_are_left_unworded_on_request_and_the_seed_matters(capsys):
    *_, in_page = running.run("dealt", size=100, seed=7)
    asked = "dealt", "--size", "100", "--phrases"
    assert json.loads(printed(capsys, *asked, "--seed", "7")) == in_page
    assert json.loads(printed(capsys, *asked))["figures"] != in_page["figures"]


def test_all_runs_each_experiment_and_full_takes_its_full_size(capsys, monkeypatch):
    few = {name: EXPERIMENTS[name] for name in ("faces", "pips", "settling", "game-length")}
    monkeypatch.setattr(lab, "EXPERIMENTS", {n: replace(e, full_size=20) for n, e in few.items()})
    results = json.loads(printed(capsys, "all", "--full", "--json"))
    assert {name: result["size"] for name, result in results.items()} == dict.fromkeys(few, 20)
    assert sum(results["faces"]["counts"]) == sum(results["pips"]["counts"]) == 20


def test_rows_of_figures_are_printed_a_line_each(capsys):
    assert printed(capsys, "fixed-release", "--size", "2").count("\n    sigma ") == 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["luck", "--full"], "no experiment 'luck'"),
        (["faces", "--size", "-3"], "size of “A blank cube”"),
        (["faces", "--seed", "-1"], "seed"),
    ],
)
def test_bad_input_is_one_line_and_exit_code_2(capsys, arguments, cause):
    assert main(["lab", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
