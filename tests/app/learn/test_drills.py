"""The drills, answered by arithmetic on what the screen shows."""

import re
from fractions import Fraction
from typing import get_args

import pytest

from liars_dice import Call, Rules
from liars_dice.app.core.events import Go
from liars_dice.app.learn.drills.questions import HARDEST, Drill, question
from liars_dice.app.learn.drills.state import Drilling
from liars_dice.app.play.events import Learn
from liars_dice.engine.rules import PRESETS
from sitting import Device, Sitting

FACES = ("aces", "twos", "threes", "fours", "fives", "sixes")
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
PARTS = {"⅙": 1, "⅓": 2, "½": 3, "⅔": 4, "⅚": 5}


def value(text):
    return int(re.match(r"\d*", text)[0] or 0) + Fraction(PARTS.get(text[-1], 0), 6)


def least(before, face):
    number, last = before
    if last != face and 1 in (last, face):
        return (number + 1) // 2 if face == 1 else 2 * number + 1
    return number + (face <= last)


def by_the_card(sitting):
    """Lines 1, 2, 5 and 7, from the words on the screen."""
    face = 1 + next(
        n for n, name in enumerate(FACES) if name in sitting.text("#asked").split(".")[1]
    )
    *others, own = sitting.all("#position .dice")
    cups = dict(re.match(r"(\w+): (\d)", cup.name).groups() for cup in others)
    total = sum(int(die) in (1, face) for die in re.findall(r"\d", own.name))
    latest, before = {}, None
    for text in sitting.texts(".so-far li"):
        *_, number, named = text.split()
        said = NUMBERS.index(number), 1 + [each[:3] for each in FACES].index(named[:3])
        latest[text.split()[0]] = said[1], bool(before) and said[0] > least(before, said[1])
        before = said
    for name, dice in cups.items():
        total += Fraction(int(dice), 6 if face == 1 else 3)
        named, jumped = latest.get(name, (0, False))
        if named == face:
            total += Fraction(1 + (int(dice) > 3) + jumped, 2)
        elif named == 1:
            total += Fraction(1, 2)
    return total


def answer(sitting, *, right):
    drilling = sitting.state.of(Drilling)
    options = drilling.question.options
    place = next(n for n, each in enumerate(options) if (each == drilling.question.answer) == right)
    return sitting.use(sitting.all(".option")[place])


def test_a_player_who_follows_the_card_keeps_a_run_going_as_it_gets_harder():
    sitting, had_bids = Sitting("").go("drills").press("Start: How many"), []
    for run in range(1, 19):
        total = by_the_card(sitting)
        [option] = [each for each in sitting.all(".option") if value(each.text) == total]
        had_bids.append(bool(sitting.all(".so-far")))
        assert sitting.use(option).text("#run") == f"In a row: {run}. Best run: {run}."
        sitting.press("Next")
    assert had_bids == [False] * 6 + [True] * 12


def test_a_miss_ends_the_run_and_the_best_is_kept():
    sitting = Sitting("").go("drills").press("Start: Call or raise")
    for _ in range(2):
        answer(sitting, right=True).press("Next")
    sitting = answer(sitting.reload(), right=False)
    assert sitting.text("#why").startswith("Not this time.")
    assert sitting.reload().text("#run") == sitting.press("Try again").text("#run")
    assert sitting.text("#run") == "In a row: 0. Best run: 2."
    phone = Sitting("").open_file(sitting.export()).go("drills")
    assert phone.texts("#drills small") == ["Best run: 2"]


@pytest.mark.parametrize("rules", [*map(Rules.preset, PRESETS), Rules(dice=1)])
def test_every_drill_has_one_right_answer_at_every_level(rules):
    for drill in get_args(Drill):
        for level in range(HARDEST + 1):
            asked = question(drill, rules, level, f"{drill} {level}")
            assert (
                asked.options.count(asked.answer) == 1 < len({*asked.options}) == len(asked.options)
            )
            assert asked.game.turn == 0 and (asked.game.rules == rules or rules.dice == 1)


def test_always_calling_or_always_raising_gets_nowhere():
    answers = [question("call-or-raise", Rules(), n % 5, str(n)).answer for n in range(100)]
    assert 30 <= answers.count(Call.LIAR) <= 70


def test_with_the_odds_off_no_screen_for_learning_shows_a_chance():
    device = Device(odds="off", hints="on")
    guided = Sitting("pace=instant", device).do(Learn())
    pages = [guided.press(move).html for move in ("Bid", "Bid", "Bid", "Liar")]
    game = Sitting("seed=tavern&dice=2&pace=instant", device).play()
    pages += [game.press("Hint").html, game.press("Liar").finish().html]
    pages += [game.press("Review").text("#stepper"), game.press("Learn from").html]
    puzzle = Sitting("", device).send(Go("puzzles")).tap("Start")
    pages += [puzzle.html, puzzle.tap("Bid").html, " ".join(puzzle.asked("Say", "text"))]
    for html in pages:
        assert not re.search(r"in 100|\d%|odds line|basic odds", html)
