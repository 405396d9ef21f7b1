"""What a list of answers adds up to, case by case."""

from journals import later
from liars_dice.app.learn.puzzles.answers import ANSWERS, Answered, marks
from liars_dice.app.learn.puzzles.standing import Standing
from liars_dice.app.store.journal import changed
from sitting import TODAY


def answer(key, source="practice", solved=True, day=0, **more):
    return Answered(1, later(day), key, source, solved, **more)


def of_the_day(number, **more):
    return answer(f"p{number}", "daily", run=TODAY, number=number, **more)


def test_the_rating_takes_half_the_step_after_ten_answers():
    standing, steps = Standing(), []
    for number in range(12):
        before = standing.rating
        standing = standing.after([answer(str(number), strength=before)])
        steps.append(standing.rating - before)
    assert steps == [32] * 10 + [16] * 2


def test_a_day_joins_the_streak_with_its_fifth_puzzle_even_after_midnight():
    four = Standing().after([*map(of_the_day, (0, 1, 2, 3, 3))])
    assert four.streak(TODAY) == 0
    assert four.after([of_the_day(4, day=1)]).streak(TODAY) == 1


def test_a_second_try_at_one_of_the_days_five_changes_nothing():
    first, second = of_the_day(0), of_the_day(0, solved=False, game="x")._replace(at=2)
    assert Standing().after([first, second]).due(later(1)) == {}
    assert marks(changed({}, map(ANSWERS.add, [first, second])), TODAY, 3) == [True]


def test_a_missed_puzzle_must_be_right_twice_running_and_only_when_it_is_due():
    def due_on(*days_and_results):
        again = [answer("p", "again", solved, day) for day, solved in days_and_results]
        standing = Standing().after([answer("p", solved=False, game="x"), *again])
        since = days_and_results[-1][0]
        return next((day for day in range(since, 20) if standing.due(later(day))), None)

    assert due_on((1, True), (5, True)) is None
    assert due_on((1, True), (5, False)) == 6
    assert due_on((1, True), (5, False), (6, True)) == 10
    assert due_on((1, True), (2, True)) == 5
