import random

import pytest

from liars_dice import Rules
from liars_dice.app.play.setup import applying
from liars_dice.app.play.setup.examples import example
from liars_dice.app.store.plan import Plan
from liars_dice.engine.rules import CHOICES, PRESETS, spell
from sitting import Sitting


def set_up(preset="classic"):
    return Sitting(f"rules={preset}").go("setup")


def offered(sitting):
    return {node.attributes["id"].removeprefix("rule-") for node in sitting.all(".house-rule")}


def test_each_ruleset_has_its_players_names_and_its_place():
    assert len(set_up().all(".rulesets label")) == len(PRESETS)
    for place, preset, name in (
        ("In China", "bar", "大话骰"),
        ("In Chile", "cacho", "Cachos"),
        ("From a Perudo box", "family", "known as Perudo"),
    ):
        sitting = set_up().enter(place)
        assert sitting.state.plan.preset == preset and name in sitting.text("#chosen")
    assert set_up().field("Calza (spot on, or exact)")


@pytest.mark.parametrize(
    ("preset", "hidden"),
    [
        ("classic", "plain_ones calza_prize calza_penalty palifico_limited palifico_sight"),
        ("bar", "calza_prize calza_penalty palifico palifico_limited palifico_sight"),
        ("cacho", "plain_ones"),
        (
            "track",
            "plain_ones calza_prize calza_penalty bonuses passing palifico_limited palifico_sight",
        ),
    ],
)
def test_only_the_rules_that_apply_are_offered(preset, hidden):
    assert set(CHOICES) - offered(set_up(preset)) == set(hidden.split())


def test_every_value_has_an_example_and_the_screen_follows_the_choice():
    assert all(example(field, spell(value)) for field in CHOICES for value in CHOICES[field])
    sitting = set_up().enter("Raising", "never-lower")
    assert sitting.text("#example-raises") == "After three threes: four fours, but not four twos."
    assert len(sitting.all(".house-rule small")) == len(offered(sitting))


def test_a_rule_that_is_hidden_steps_aside_and_comes_back():
    sitting = set_up("cacho").enter("Lives", "3").enter("Re-rolls", "true")
    assert not sitting.text(".problem") and not offered(sitting) & {"palifico", "passing"}
    assert "One life" in sitting.text("#rule-loss")
    sitting.enter("Lives", "0").enter("Re-rolls", "false")
    assert sitting.press("Play").game.rules == Rules.preset("cacho")


def test_a_refused_plan_can_always_be_mended_by_one_rule_on_show():
    rng, refused = random.Random(1), 0
    for preset in PRESETS:
        plan = Plan(preset)
        for _ in range(60):
            field = rng.choice(applying.shown(plan))
            plan = applying.with_rule(plan, field, spell(rng.choice(CHOICES[field])))
            if plan.problem():
                refused += 1
                assert not applying.with_rule(plan, "raises", "any-face").problem()
    assert refused


def test_a_hidden_cause_of_a_refusal_is_brought_out():
    assert "palifico" in applying.shown(Plan("bar", (("palifico", "1"),)))
