"""Each preset answers the questions as the engine plays it, and must be led back to itself."""

import pytest

from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.app.play.setup.quiz import QUESTIONS
from liars_dice.engine.rules import PRESETS
from sitting import Sitting

NO_HELP = (2, 3, 3, 4, 4)


def deal(rules, *hands):
    return Game.start(rules, hands=hands, opener=0, seed="x")


def wild(rules, dice):
    game = deal(rules, dice, NO_HELP)
    return {4: "Four", 2: "Two"}[game.this_round.worth(dice, Bid(4, 5))]


def stake(rules, dice):
    game = deal(rules, dice, NO_HELP).play(Bid(4, 6)).play(Call.LIAR)
    return {0: "No dice", 1: "One die", 2: "Two dice"}[5 - game.dice[0]]


def show(rules, dice):
    game = deal(rules, (*dice, 2, 3, 5), NO_HELP)
    return "Yes" if Reroll(Bid(2, 4), dice) in game.legal_actions() else "No"


def exact(rules, dice):
    game = deal(rules, (*dice, 5, 5), NO_HELP).play(Bid(3, 2))
    return "Yes" if Call.CALZA in game.legal_actions() else "No"


def halving(rules, dice):
    game = deal(rules, NO_HELP, (*dice, 2, 3, 6)).play(Bid(4, 5))
    return "Yes" if Bid(2, 1) in game.legal_actions() else "No"


def custom(rules, dice):
    legal = deal(rules, NO_HELP, dice, NO_HELP).play(Bid(3, 4)).legal_actions()
    if Move.PASS in legal:
        return "I may pass"
    if Bid(4, 5) not in legal:
        return "I may not"
    on_ones = any(Bid(1, 1) in deal(rules, hand, NO_HELP).legal_actions() for hand in (dice, (3,)))
    return "None of these" if on_ones else "Neither"


@pytest.mark.parametrize("preset", PRESETS)
def test_four_questions_at_most_find_the_preset(preset):
    every = wild, stake, show, exact, halving, custom
    answerers = {str(QUESTIONS[f.__name__].text): f for f in every}
    sitting, asked = Sitting("rules=bar&dice=3").go("setup").press("Not sure"), 0
    while question := sitting.text("#question"):
        answerer, asked = answerers[question], asked + 1
        assert sitting.asked("Focus", "id")[-1] == "question"
        sitting.press(answerer(Rules.preset(preset), QUESTIONS[answerer.__name__].dice))
    assert asked <= 4 and sitting.asked("Focus", "id")[-1] == "chosen"
    assert sitting.tap("Play").game.rules == Rules.preset(preset)


def test_leaving_the_questions_changes_nothing():
    sitting = Sitting("rules=bar&dice=3").go("setup")
    before = sitting.html
    assert sitting.press("Not sure", "Four", "Choose from the list").html == before
