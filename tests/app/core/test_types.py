"""mypy must catch a slip of the pen in an event, a stage or a mark."""

import re

from mypy import api

from liars_dice.site.assets import SOURCES

PREAMBLE = """\
from liars_dice.app.core import events
from liars_dice.app.core.state import State
from liars_dice.app.play.events import PickFace
from liars_dice.app.play.stages import enter
from liars_dice.app.play.state import Table
def check(state: State, table: Table) -> None:
    save = table.save
"""
RIGHT_AND_WRONG = [
    ("events.Play()", "events.Paly()"),
    ("events.Go('history')", "events.Go('histroy')"),
    ("PickFace('', face=4)", "PickFace('', fcae=4)"),
    ("PickFace('', 4)", "PickFace('', '4')"),
    ("enter(state, table, 'bidding', [])", "enter(state, table, 'biding', [])"),
    ("print(table.stage == 'verdict')", "print(table.stage == 'verdcit')"),
    ("table.save.marked('daily')", "table.save.marked('dialy')"),
    ("save._replace(marks=frozenset({'daily'}))", "save._replace(marks=frozenset({'dialy'}))"),
]


def test_mypy_rejects_a_misspelt_event_stage_or_mark(tmp_path, monkeypatch):
    monkeypatch.chdir(SOURCES)
    lines = [line for pair in RIGHT_AND_WRONG for line in pair]
    (tmp_path / "slips.py").write_text(PREAMBLE + "".join(f"    {line}\n" for line in lines))
    report, _, _ = api.run(["--strict", str(tmp_path / "slips.py")])
    first = PREAMBLE.count("\n") + 1
    refused = {lines[int(n) - first] for n in re.findall(r"slips.py:(\d+): error", report)}
    assert refused == {wrong for _, wrong in RIGHT_AND_WRONG}
