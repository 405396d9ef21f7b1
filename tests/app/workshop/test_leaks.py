import json

import pytest

from liars_dice import Rules
from liars_dice.app.workshop import findings, studying
from liars_dice.arena.exploit import exploit
from sitting import Sitting
from written_bots import RAISES, bot

STEADY = "from liars_dice import bots\nbot = bots.named('steady')"
CALLS = bot("return view.legal_actions()[-1]")


def workshop(code, fragment=""):
    return Sitting(fragment).go("more").press("Your own bot").enter("Code", code)


def test_it_gives_the_commands_figure_under_the_rules_that_are_set_up(monkeypatch):
    monkeypatch.setattr(studying, "SLICE", 0.002)
    sitting = workshop(STEADY, "rules=saloon").press("Study it")
    found = exploit("steady", Rules.preset("saloon"), (1, 1))
    assert f"wins {found.wins:.1%} of these rounds" in sitting.text("#student")
    assert len(sitting.all("#leaks li")) == 5 and not sitting.all("#sampled")
    assert len(sitting.asked("AskApart", "job")) > 1 and not sitting.asked("RunJob", "job")


@pytest.mark.parametrize(
    ("code", "told"),
    [
        (RAISES, "Line 5: return hand[99]"),
        (CALLS + "    def policy(self, view):\n        return []\n", "must give a dictionary"),
    ],
    ids=["raises", "bad policy"],
)
def test_a_fault_stops_the_study(code, told):
    sitting = workshop(code).press("Study it")
    assert told in sitting.text("#fault") and sitting.text("#study") == "Study it"


@pytest.mark.parametrize(
    "forged",
    [{"wins": 7}, {"interval": "ab"}, {"lines": [[[[True, [1, 9]]], 0.1, 1]]}, {"lines": 3}],
)
def test_a_forged_finding_is_not_drawn(forged):
    honest = {"wins": 0.6, "exact": True, "interval": None, "lines": [[[[True, [1, 2]]], 0.1, 1]]}
    assert findings.read(json.dumps({"found": honest})).wins == 0.6
    assert findings.read(json.dumps({"found": honest | forged})) is None
