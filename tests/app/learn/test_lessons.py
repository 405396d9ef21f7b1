"""The course. The positions are made again with the expert, so no test names a stocked one."""

import re
from fractions import Fraction

import pytest

from liars_dice import Bid, Call, View, bots
from liars_dice.app.learn.lessons import course, events, finding, positions, steps
from liars_dice.app.learn.lessons.course import LESSONS
from liars_dice.app.learn.lessons.done import LESSONS_DONE, LessonDone, passed
from liars_dice.app.learn.lessons.state import Studying
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.view import action_to_data, legal_bids
from sitting import Device, Sitting


def begun(lesson, device=None, fragment=""):
    sitting = Sitting(fragment, device)
    sitting.tab.worker_error = "Gone."
    return sitting.go("puzzles").do(events.Begin(lesson))


def studying(sitting):
    return sitting.state.of(Studying)


def give(sitting, answer):
    return sitting.do(events.Answer(answer if type(answer) is int else action_to_data(answer)))


def solve(sitting):
    return give(sitting, course.answers(studying(sitting).lesson, studying(sitting).view)[0])


def stocked(lesson):
    return [*positions.shelf(lesson, 0), *positions.shelf(lesson, 1)]


def seen(lesson, dice, hand, *bids):
    table = positions.start(lesson, dice, len(bids))
    for bid in bids:
        table = table.play(Bid(*bid))
    return View.holding(table, 0, hand)


def own_and_a_share(view, bid):
    wild = view.wild and bid.face != 1
    held = sum(die == bid.face or (wild and die == 1) for die in view.hand)
    return held + Fraction(view.unseen, 3 if wild else 6) - bid.quantity


def by_thirds_of_the_table(view):
    third = sum(view.dice) // 3
    if view.standing and view.standing.quantity > third:
        return Call.LIAR
    face = max(range(2, 7), key=view.hand.count)
    bids = (bid for bid in legal_bids(view) if bid.face == face and bid.quantity >= third)
    return next(bids, legal_bids(view)[0])


def ignoring_the_bids(view):
    best = max(legal_bids(view), key=lambda bid: (own_and_a_share(view, bid), -bid.face))
    line = 0 if sum(view.dice) <= 4 else -1
    both = view.standing and own_and_a_share(view, view.standing) + own_and_a_share(view, best)
    return Call.LIAR if view.standing and both < line else best


HABITS = {
    "always call": lambda view: Call.LIAR,
    "always calza": lambda view: Call.CALZA,
    "the least raise": lambda view: legal_bids(view)[0],
    "always aces": lambda view: next((b for b in legal_bids(view) if b.face == 1), None),
    "one more": lambda view: view.standing and Bid(view.standing.quantity + 1, view.standing.face),
    "the whole count": course.whole_count,
    "thirds of the table": by_thirds_of_the_table,
    "ignoring the bids": ignoring_the_bids,
}


def ever_passes(lesson, habit):
    runs = (positions.practice(lesson, str(seed), n) for seed in range(30) for n in range(6))
    return any(all(habit(view) in course.answers(lesson, view) for view in run) for run in runs)


@pytest.mark.parametrize("lesson", LESSONS[1:])
@pytest.mark.parametrize("habit", HABITS)
def test_no_habit_passes_a_lesson(lesson, habit):
    its_idea = (lesson, habit) == ("opening", "thirds of the table")
    assert ever_passes(lesson, HABITS[habit]) == its_idea


def test_only_the_whole_count_passes_the_first_lesson():
    def most(view):
        return max(map(view.hand.count, range(2, 7)))

    assert ever_passes("counting", lambda v: most(v) + v.hand.count(1) + v.unseen // 3)
    assert not ever_passes("counting", lambda v: most(v) + v.unseen // 3)
    assert not ever_passes("counting", lambda v: sum(v.dice) // 3)
    assert not any(ever_passes("counting", lambda v, n=n: n) for n in course.COUNTS)


def test_the_card_without_the_idea_does_not_pass():
    card = bots.named("counter")
    assert not ever_passes("bluffing", card.honestly) and not ever_passes("calza", card.honestly)
    for short in (0, -1):

        def calls_a_short_bid(view, short=short):
            calls = course.spare(view, view.standing) < 6 * short
            return Call.LIAR if calls else course.best_raise(view)

        assert not ever_passes("calling", calls_a_short_bid)


OF_ITS_KIND = {
    "counting": lambda view, n: n in course.COUNTS,
    "opening": lambda view, bid: bid.quantity == sum(view.dice) // 3 and not view.bids,
    "reading": lambda view, bid: bid.face in [said.face for seat, said in view.bids if seat],
    "calling": lambda view, move: move is Call.LIAR,
    "aces": lambda view, bid: bid.face == 1 != view.standing.face,
    "bluffing": lambda view, bid: not {1, bid.face} & {*view.hand} and not view.bids,
    "last-dice": lambda view, move: move is Call.LIAR and sum(view.dice) <= 4,
    "calza": lambda view, move: move is Call.CALZA and len(view.dice) > 2,
    "palifico": lambda view, move: move is Call.LIAR and not view.wild and 1 in view.hand,
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_answers_are_of_the_lessons_kind_and_the_expert_that_ships_agrees(lesson):
    for view in stocked(lesson) if lesson == "bluffing" else positions.shelf(lesson, 0):
        assert all(OF_ITS_KIND[lesson](view, each) for each in course.answers(lesson, view))
    for kind, size in enumerate(finding.SIZES):
        shelf = positions.shelf(lesson, kind)
        assert len(shelf) == size
        assert all(finding.suits(lesson, kind, view, bots.evaluator()) for view in shelf)


def test_a_bluff_may_be_on_any_face_that_is_lacking():
    view = seen("bluffing", [5, 5, 5], (2, 4, 4, 6, 6))
    assert course.answers("bluffing", view) == [Bid(5, 3), Bid(5, 5)]


# Each step's figures, worked out by hand.
WORKED = [
    ("counting", [5, 4, 5], (1, 2, 5, 5, 6), [], ["3", "9 3", "6"], "six fives is likely true"),
    (
        "opening",
        [5, 5, 5],
        (1, 2, 5, 5, 6),
        [],
        ["6⅓ 3 3⅓ 10", "15 5", "1⅓"],
        "So open with five fives.",
    ),
    (
        "reading",
        [3, 5, 4],
        (5, 5, 6),
        [(2, 6), (4, 6)],
        ["5 2 3 9 0", "2½", "6½ 1 3 9 2½ 1½", ""],
        "so bid five sixes.",
    ),
    (
        "calling",
        [4, 3],
        (2, 3, 4, 5),
        [(3, 6)],
        ["1½ 0 1 3 ½ 1½", "½ 0 ½ 3 1½", "−1½ −1½ −3 −1½"],
        "That is below −1½, so call Liar.",
    ),
    (
        "aces",
        [3, 5],
        (1, 1, 4),
        [(4, 6)],
        ["4⅔ 3 1⅔ 5 ⅓", "", "2⅚ 2 ⅚ 5 ⅚", ""],
        "so bid two aces.",
    ),
    (
        "bluffing",
        [5, 4, 4, 4],
        (2, 4, 5, 6, 6),
        [],
        ["", "17 5", "", ""],
        "Here that is five sixes.",
    ),
    (
        "last-dice",
        [2, 1],
        (3, 6),
        [(1, 5)],
        ["3 ½ 1 0", "⅚ 0 ⅓ 1 ½ ⅙", "1⅓ 1 ⅓ 1 ⅓", "−⅙ ⅓ ⅙ 0"],
        "That is not below 0, so bid one six.",
    ),
    (
        "calza",
        [3, 1, 2],
        (2, 6, 6),
        [(4, 6)],
        ["3", "0 ½ 3½ 2 1 3 ½ ½", "½ ½ 0 ½ 3 1½", "−½ −1½ −2 −1"],
        "So do not call Calza.",
    ),
    (
        "palifico",
        [5, 5, 1],
        (1, 1, 2, 3, 4),
        [(3, 6)],
        ["0", "1½ 0 1 6 ½ 1½", "1½ 0 1 6 ½ 2½", "−1½ −2½ −4 −1"],
        "so call Liar.",
    ),
]


@pytest.mark.parametrize(("lesson", "dice", "hand", "bids", "figures", "end"), WORKED)
def test_each_number_of_a_working(lesson, dice, hand, bids, figures, end):
    said = [step.text for step in steps.working(lesson, seen(lesson, dice, hand, *bids))]
    assert [" ".join(re.findall(r"−?[\d⅙⅓½⅔⅚]+", text)) for text in said] == figures
    assert end in said[-1]


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_example_goes_a_step_a_press_and_three_right_answers_pass_with_no_odds(lesson):
    sitting = begun(lesson)
    example = steps.worked_example(lesson, positions.example(lesson))
    for number, step in enumerate(example, 1):
        assert sitting.text("#progress") == f"Example: step {number} of {len(example)}"
        assert sitting.text("#step") == step.text == sitting.asked("Say", "text")[-1]
        assert bool(sitting.all(".sum")) == bool(step.bid) and "%" not in step.text
        sitting.press("Next" if number < len(example) else "Your turn")
    for number in (1, 2, 3):
        assert sitting.text("#progress") == f"Your turn: {number} of 3"
        assert studying(sitting).view != positions.example(lesson)
        assert not re.search("%|in 100", sitting.tab.regions["screen"])
        assert not passed(sitting.device.journal)
        if solve(sitting).text("#outcome") == "Right.":
            sitting.press("Next")
    assert sitting.text("#outcome") == "Lesson passed!"
    assert passed(sitting.device.journal) == {lesson}
    if lesson != LESSONS[-1]:
        assert studying(sitting.press("Next lesson")).lesson == LESSONS[LESSONS.index(lesson) + 1]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_lesson_starts_with_no_worker_under_every_preset(preset):
    assert begun("aces", fragment=f"rules={preset}").do(events.Practise()).all("#answering")


def test_a_miss_shows_the_working_and_begins_a_run_of_other_positions():
    sitting = solve(begun("reading").do(events.Practise())).press("Next")
    missed = studying(sitting)
    assert sitting.press("Liar").text("#outcome").startswith("Not this time")
    assert sitting.texts("#working li") == [s.text for s in steps.working("reading", missed.view)]
    assert solve(sitting).text("#outcome").startswith("Not this time"), "an answer counts once"
    for again in (sitting.reload(), sitting.press("Try again")):
        after = studying(again)
        assert again.text("#progress") == "Your turn: 1 of 3"
        assert missed.view not in positions.practice("reading", after.seed, after.attempt)


def test_looking_at_the_example_again_neither_loses_a_run_nor_undoes_a_miss():
    sitting = solve(begun("reading").do(events.Practise())).press("See the example")
    assert sitting.do(events.Practise()).text("#progress") == "Your turn: 2 of 3"
    sitting.press("Liar", "See the example").do(events.Practise())
    assert sitting.text("#progress") == "Your turn: 1 of 3"


def test_a_reload_keeps_the_step_and_the_run():
    sitting = begun("calling").press("Next", "Next", "Next", "Previous").reload()
    assert sitting.text("#progress") == "Example: step 3 of 4"
    solve(sitting.do(events.Practise())).press("Next")
    assert studying(sitting.reload()) == studying(sitting)


@pytest.mark.parametrize(
    ("place", "screen"),
    [
        ({"screen": "lesson", "lesson": "unheard-of"}, "puzzles"),
        ({"screen": "lesson", "lesson": "aces", "step": "99", "number": "7"}, "lesson"),
        ({"screen": "puzzle", "mode": "lesson", "name": "aces"}, "puzzles"),
    ],
)
def test_a_place_that_another_release_left_opens(place, screen):
    assert Sitting("", place={"game": "", **place}).screen == screen


def test_the_names_that_players_have_stored_are_done_and_the_next_lesson_stands_out():
    names = ("counting", "calling", "aces", "reading", "bluffing", "last-dice")
    device = Device().noting(*(LESSONS_DONE.add(LessonDone(1, name)) for name in names))
    sitting = Sitting("", device).go("puzzles")
    assert sitting.texts("#lessons small") == ["Done"] * 6
    assert sitting.named("#lessons .primary") == "Learn: Open at a third"
