import json
from fractions import Fraction
from itertools import product

import pytest

from liars_dice import Bid, Rules
from liars_dice.app.coach.odds.real_table import RealTable, chances
from liars_dice.cli import main
from liars_dice.engine.round import new_round
from sitting import Device, Sitting


def page(preset, **remembered):
    return Sitting("", Device(**remembered)).go("odds").enter("Rules", preset)


def cell(sitting, quantity, face):
    return sitting.all(".heat tbody tr")[quantity - 1].all("td")[face - 1].text


@pytest.mark.parametrize(
    ("hand", "dice"), [((1, 1, 4, 4, 4), (5, 5)), ((1, 2, 4), (5, 2)), ((), (5, 1)), ((4,), (3, 3))]
)
@pytest.mark.parametrize(("wild", "exactly"), [(True, False), (False, True)])
def test_odds_with_bonuses_equal_brute_force(hand, dice, wild, exactly):
    current, claim = new_round(Rules.preset("bar")), Bid(1, 4, plain=not wild)
    rolls = [hand + roll for roll in product(range(1, 7), repeat=sum(dice) - len(hand))]
    counts = [sum(current.worth(h, claim) for h in (r[: dice[0]], r[dice[0] :])) for r in rolls]
    found = chances(RealTable(hand, dice, exactly, wild), bonuses=True)
    for quantity in range(1, sum(dice) + 1):
        true = sum(count == quantity if exactly else count >= quantity for count in counts)
        assert found[Bid(quantity, 4)] == Fraction(true, len(counts))


def test_the_ruleset_brings_bonuses_and_plain_bids_and_is_remembered():
    sitting = page("bar", real="11444 5 5").reload()
    assert cell(sitting, 6, 4) == "100%" and "aces wild · bonuses" in sitting.html
    sitting.enter("Aces are wild", "off")
    # Of 7776 hands, 4651 have a four, and 600 of those are five different faces.
    assert cell(sitting, 4, 4) == "52%" and "plain (斋)" in sitting.html
    assert cell(sitting.enter("Rules", "classic"), 6, 4) == "87%"
    assert "nothing wild" in sitting.enter("Rules", "saloon").html


def test_dice_on_show_are_known_and_only_where_the_rules_have_them():
    assert not page("bar").all("#shown")
    sitting = page("track", real="44 2 3").press(*["Another player shows a 4"] * 2).reload()
    assert [cell(sitting, quantity, 4) for quantity in (4, 5)] == ["100%", "33%"]
    assert "hold 3 dice" in sitting.press(*["Another player shows a 2"] * 2).text(".problem")
    assert cell(sitting.press("Take back a shown 4"), 4, 4) == "33%"
    assert cell(sitting.press("Clear"), 1, 4) == "87%"


@pytest.mark.parametrize(
    ("arguments", "bid", "exact"),
    [
        ("--rules bar --hand 11444 --dice 10", (6, 4), Fraction(1)),
        ("--rules bar --hand 11444 --dice 10 --plain", (4, 4), Fraction(4051, 7776)),
        ("--rules bar --hand 12346 --dice 6 --cups 5 1", (1, 4), Fraction(1, 3)),
        ("--rules track --hand 44 --shown 41 --dice 5", (5, 4), Fraction(1, 3)),
    ],
)
def test_the_command_gives_the_same_odds(arguments, bid, exact, capsys):
    assert main(["odds", *arguments.split(), "--json"]) == 0
    bids = {(b["quantity"], b["face"]): b for b in json.loads(capsys.readouterr().out)["bids"]}
    assert Fraction(bids[bid]["exact"]) == exact


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--rules bar --dice 13", "--cups 5 5 3"),
        ("--dice 10 --cups 5 4", "share out the 10"),
        ("--rules bar --hand 123456 --dice 10", "your cup 5"),
        ("--hand 44 --shown 444 --dice 4", "hold 2 dice"),
        ("--rules bar --shown 4 --dice 10", "whose dice"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, words, capsys):
    assert main(["odds", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
