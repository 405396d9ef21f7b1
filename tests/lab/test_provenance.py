import ast
import json
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from liars_dice.bots import bold
from liars_dice.lab import provenance
from liars_dice.lab.provenance.measured import summary
from liars_dice.lab.published import results
from liars_dice.physics import model

ROOT = Path(__file__).parents[2]
CREDITS = " ".join((ROOT / "CREDITS.txt").read_text("utf-8").split())


def test_the_credits_file_is_what_its_command_writes():
    command = [sys.executable, "-m", "liars_dice.lab.provenance"]
    written = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    stale = "Run: python -m liars_dice.lab.provenance > CREDITS.txt"
    assert (ROOT / "CREDITS.txt").read_text("utf-8") == written, stale


@pytest.mark.parametrize(
    ("phrase", "values"),
    [
        ("simulated die has an edge of # mm", [1000 * model.EDGE]),
        ("defined as # m/s", [model.GRAVITY]),
        ("restitution of #", [model.RESTITUTION]),
        ("friction is #", [model.FRICTION]),
        ("decays at # per", [model.SPIN_DAMPING]),
        ("height of # to # m", model.RELEASE_HEIGHT),
        ("# to # m/s forwards and # to #", [*model.RELEASE_SPEED, *model.RELEASE_CLIMB]),
        ("spins at # to #", model.RELEASE_SPIN),
        ("steps of # s", [model.STEP]),
        ("touches within # mm", [1000 * model.CONTACT_BAND]),
        ("rebound below #", [model.BOUNCE_SPEED]),
        (
            "after # steps under # m/s and #",
            [model.SLEEP_STEPS, model.SLEEP_SPEED, model.SLEEP_SPIN],
        ),
        ("within # rad of level", [model.SLEEP_TILT]),
        ("stopped after # steps", [model.MAX_STEPS]),
        ("chance of #%, calls calza over #%", [100 * bold.DOUBT, 100 * bold.CALZA]),
        ("bluffs #%", [100 * bold.BLUFF_RATE]),
        ("chance is at least #", [bold.BELIEF]),
    ],
)
def test_each_constant_in_the_credits_is_the_one_in_the_code(phrase, values):
    found = re.search(phrase.replace("#", r"(-?\d+(?:[.,/]\d+)?)"), CREDITS)
    printed = [float(Fraction(number.replace(",", ""))) for number in found.groups()]
    assert printed == pytest.approx([float(value) for value in values])


def test_the_tally_counts_the_entries_in_the_file():
    assert Counter(re.findall(r"\[([A-Z]+(?:-qualified)?)\]", CREDITS)) == provenance.tally()
    assert list(provenance.tally()) == list(provenance.TAGS)


def test_each_derived_claim_has_its_test():
    path = "tests/lab/test_derived.py"
    names = [getattr(node, "name", "") for node in ast.parse((ROOT / path).read_text("utf-8")).body]
    cited = [entry.source for entry in provenance.entries() if entry.tag == "DERIVED"]
    assert cited == [f"{path}::{name}" for name in names if name.startswith("test_")]


def test_the_credits_name_the_versions_that_ship():
    pinned = dict(re.findall(r"^(\w+)==(\S+)", (ROOT / "web/wheels.txt").read_text(), re.M))
    pinned |= json.loads((ROOT / "web/package.json").read_text())["dependencies"]
    del pinned["esbuild"]  # it builds the site, and is no part of it
    for package, version in pinned.items():
        assert f"{package.strip('@').replace('/', ' ')} {version} " in CREDITS.lower()


def test_the_manual_gives_the_published_figures():
    rows = (ROOT / "docs/measurements.md").read_text("utf-8").splitlines()
    for name, result in results().items():
        start = f"| `{name}` | {result['size']:,} | {summary(result)} |"
        assert any(row.startswith(start) for row in rows), start
