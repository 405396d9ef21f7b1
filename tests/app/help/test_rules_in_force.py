import pytest

from liars_dice import Rules
from liars_dice.app.help.words import in_force
from liars_dice.engine.rules import CHOICES
from liars_dice.site.assets import SOURCES
from sitting import Device, Sitting


@pytest.mark.parametrize("field", CHOICES)
def test_every_rule_changes_the_rules_in_force(field):
    values = CHOICES[field]
    aces = {"aces": "high"} if field == "plain_ones" else {}
    base = {"palifico": int(field != "lives"), **aces}
    texts = {str(in_force(Rules.preset("saloon", **base | {field: v}))) for v in values}
    assert len(texts) == len(values)


def test_the_heading_is_the_ruleset_that_the_player_chose():
    sitting = Sitting("calza=on&palifico=1").play().press("Rules in force")
    assert sitting.text("h2") == sitting.reload().text("h2") == "Classic, with 2 house rules"
    unknown = sitting.entry | {"preset": ""}
    assert (
        Sitting("", Device([unknown], game=unknown["id"])).go("rules").text("h2") == "House rules"
    )


def test_the_help_says_who_may_open_on_aces():
    assert Rules().open_aces == "one-die"
    assert "down to one die may open a round on aces" in (SOURCES / "index.html").read_text("utf-8")


def test_each_section_says_what_its_rule_does_and_is_there_only_if_it_can_apply():
    def sections(preset, **house):
        return {name: " ".join(said) for name, said in in_force(Rules.preset(preset, **house))}

    assert "wins you a die back, up to 5 dice" in sections("ld1")["Calza"]
    assert "takes a die from every other player" in sections("saloon")["Calza"]
    assert "exactly 1 die" in sections("ld1")["Palifico"]
    assert "Palifico" not in sections("ld1", dice=1) | sections("classic")
