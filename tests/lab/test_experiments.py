import json
import re
import subprocess
import sys
from functools import cache

import pytest
from scipy import stats

from liars_dice.engine.dealing import deal_hand
from liars_dice.lab import running, tables
from liars_dice.lab.catalogue import EXPERIMENTS, most_size
from liars_dice.lab.published import results
from liars_dice.lab.results import finding, in_english
from liars_dice.lab.running import run
from liars_dice.lab.twins import twins

SIZES = {"loaded": 8000, "fixed-release": 500, "hands": 1300, "sampling": 500, "timestep": 1}
SIZES |= dict.fromkeys(["faces", "pips", "no-bounce", "dealt"], 1000)


@cache
def items(name):
    return list(run(name, size=SIZES.get(name, 40)))


def last(name):
    return in_english(items(name)[-1])


def check_chart(chart):
    assert chart["x_label"] and chart["y_label"] and chart["series"]
    if chart["kind"] == "bars":
        rows = [s["values"] for s in chart["series"]]
        rows += [chart[key] for key in ("expected", "low", "high") if chart[key] is not None]
        assert {len(row) for row in rows} == {len(chart["labels"])}
    else:
        assert chart["kind"] == "curves"
        for x, y in (point for series in chart["series"] for point in series["points"]):
            assert (x > 0 or not chart["log_x"]) and (y > 0 or not chart["log_y"])


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPERIMENTS)
def test_every_item_is_plain_data_that_the_page_can_draw(name):
    for item in items(name):
        # The repr tells a numpy scalar or a tuple from what JSON gives back.
        assert repr(json.loads(json.dumps(item, allow_nan=False))) == repr(item)
        if item.get("chart"):
            check_chart(item["chart"])
    progress = [item["progress"] for item in items(name)]
    assert progress == sorted(progress) and progress.index(1) == len(progress) - 1
    result = items(name)[-1]
    assert (result["name"], result["seed"], result["done"]) == (name, 1, result["size"])
    assert result["chart"] and all(str(each).endswith(".") for each in finding(result))
    assert isinstance(last(name)["chart"]["x_label"], str)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_what_a_player_reads_has_no_internal_name_and_counts_one_in_the_singular(name):
    listed = EXPERIMENTS[name]
    text = f"{listed.title} {listed.question} {listed.method} {last(name)['answer']}"
    names = "|".join(EXPERIMENTS)
    assert not re.search(rf"\bld\d|equivariance|no-bounce|(throws of|As) ({names})\b", text)
    assert not str(listed.amount(1)).split()[1].endswith("s")
    assert str(listed.amount(2000)).startswith("2,000 ")


def test_a_verdict_speaks_of_the_p_that_goes_with_it():
    for name, result in results().items():
        said = re.search(r"about (\d+) times in 100", in_english(result)["answer"])
        assert not said or int(said[1]) == round(100 * result["finding_p"]), name
    dealt = results()["dealt"]
    least = min(dealt["figures"][test]["p"] for test in ("pairs", "seats"))
    assert dealt["finding_p"] == pytest.approx(1 - (1 - least) ** 3)


def test_the_best_seat_reports_on_the_steady_bots_too():
    result = in_english(results()["seats"])
    assert "600 games between Steady bots, each seat won 22.8% to 26.3%" in result["answer"]


@pytest.mark.parametrize("name", ["faces", "pips", "hands", "no-bounce", "dealt", "seats"])
def test_fair_things_pass_with_scipys_p_value(name):
    result = last(name)
    expected = stats.chisquare(result["counts"], result["chart"]["expected"])
    assert (result["chi_square"], result["p"]) == pytest.approx(tuple(expected))
    assert result["p"] > 0.001
    assert sum(result["counts"]) == result["size"] * (30 if name == "dealt" else 1)


def test_the_loaded_die_is_flagged_and_the_fair_one_beside_it_is_not():
    result = last("loaded")
    assert result["p"] < 1e-4 and "clear bias" in result["answer"]
    assert max(result["counts"]) == result["counts"][4]
    assert result["fair"]["p"] > 0.001


def test_the_fixed_release_is_flagged():
    wobbles = last("fixed-release")["wobbles"]
    assert all(w["p"] < 1e-9 for w in wobbles if w["sigma"] <= 0.01)
    assert wobbles[0]["commonest"] > 0.9 and wobbles[-1]["commonest"] < 0.4


def heavy_sixes(seed, round_number, seat, dice):
    return (*deal_hand(seed, round_number, seat, dice - 1), 6)


def sticky_neighbours(seed, round_number, seat, dice):
    hand = deal_hand(seed, round_number, seat, dice)
    return (hand[1], *hand[1:])


def lucky_seats(seed, round_number, seat, dice):
    return (*deal_hand(seed, round_number, seat, dice - 1), seat + 1)


@pytest.mark.parametrize(
    ("dealer", "test"), [(heavy_sixes, None), (sticky_neighbours, "pairs"), (lucky_seats, "seats")]
)
def test_a_crooked_dealer_is_flagged(monkeypatch, dealer, test):
    monkeypatch.setattr(tables, "deal_hand", dealer)
    result = in_english([*run("dealt", size=500)][-1])
    assert (result[test] if test else result)["p"] < 1e-9
    assert "clear bias" in result["answer"]


def test_symmetries_hold_and_nudges_tell():
    assert last("position")["changes"] == 0
    for name, turns in (("equivariance-180", 3), ("equivariance-90", 6)):
        assert last(name)["agree"] == last(name)["pairs"] == 40 * turns
    for series in last("sensitivity")["chart"]["series"]:
        assert series["points"][0][1] == 0 and series["points"][-1][1] > 50
    assert 0.1 < last("sampling")["differ"] < 0.7
    assert last("free-flight")["position_error"] < 1e-13


def test_a_long_run_draws_as_it_goes_and_can_be_left(monkeypatch):
    monkeypatch.setattr(running, "REDRAW_SECONDS", 0)
    drawn = (item for item in run("dealt", size=10**6) if "chart" in item)
    first, second = next(drawn), next(drawn)
    assert 0 < first["done"] < second["done"] and second["progress"] < 0.01


@pytest.mark.parametrize("name", ["dealt", "amplification", "hands", "seats"])
def test_the_least_size_claims_nothing(name):
    *_, result = run(name, size=1)
    assert json.dumps(result, allow_nan=False)
    assert "too few" in in_english(result)["answer"] and result["finding_p"] is None


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("luck", {}, "no experiment 'luck'"),
        ("faces", {"size": 0}, "“A blank cube” is a whole number from 1 to 200,000,000"),
        (
            "faces",
            {"size": most_size("faces") + 1},
            "“A blank cube” is a whole number from 1 to 200,000,000",
        ),
        ("faces", {"size": 2.5}, "“A blank cube” is a whole number from 1 to 200,000,000"),
        ("faces", {"seed": -1}, "seed is a whole number"),
    ],
)
def test_bad_input_is_refused_at_once(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        run(name, **options)


@pytest.mark.slow
def test_the_published_run_is_full_and_the_code_still_gives_it():
    published = results()
    assert {name: r["size"] for name, r in published.items()} == {
        name: listed.full_size for name, listed in EXPERIMENTS.items()
    }
    *_, games = run("game-length", size=published["game-length"]["size"])
    assert games == published["game-length"]
    # Rounding differs between machines, and may send a rare throw another way.
    trial = running.Trial("timestep", size=published["timestep"]["size"])
    (job,) = (job for job in trial.jobs if job.variant == 2000)
    for tally in job.work(job):
        trial.tally.update(tally)
    for figure in ("seconds", "contacts"):
        expected = published["timestep"]["figures"]["rates"][1][figure]
        assert trial.result()["figures"]["rates"][0][figure] == pytest.approx(expected, rel=5e-4)


@pytest.mark.parametrize("seed", range(5))
def test_twins_differ_only_by_the_stated_height_and_land_apart(seed):
    first, second, sentence = twins(seed)
    assert first.face_up != second.face_up
    x, y, z, *turn = (b - a for a, b in zip(first.poses[:7], second.poses[:7], strict=True))
    assert [x, y, *turn] == [0] * 6
    assert f"{z * 19.05:.1f} mm higher" in str(sentence)


def test_the_pages_main_thread_needs_no_numpy_and_its_worker_no_processes():
    program = """
import sys
from liars_dice.lab import catalogue, provenance, published, twins
from liars_dice.physics import labelling
provenance.entries(), twins.twins(1)
assert "numpy" not in sys.modules
from liars_dice.lab import running
assert "multiprocessing" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
