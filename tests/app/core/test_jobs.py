import json

from liars_dice import Game, Rules
from liars_dice.app.coach.review.events import Judge
from liars_dice.app.core.jobs import Jobs
from liars_dice.app.core.messages import to_json
from liars_dice.app.play.jobs import Think
from liars_dice.engine.view import view_to_data

GAME = Game.start(Rules(), seed="tavern")


def order(jobs, job):
    jobs.take(to_json({"name": job.wire_name, "number": 7, "job": job}))


def answers(jobs):
    steps = map(json.loads, iter(jobs.step, None))
    return [(step["name"], step["error"] or (step["event"] or ["done"])[0]) for step in steps]


def test_a_bots_move_overtakes_a_review():
    jobs = Jobs()
    order(jobs, Think("tag", "steady", view_to_data(GAME.view(1)), 0))
    order(jobs, Judge("run", GAME.record(), 0, []))
    assert answers(jobs) == [
        ("play.think", "play.moved"),
        ("play.think", "done"),
        *[("coach.review.judge", "coach.review.judged")] * 2,
        ("coach.review.judge", "done"),
    ]


def test_a_job_that_fails_says_why_and_one_that_is_stopped_says_nothing():
    jobs = Jobs()
    order(jobs, Judge("run", "", 0, []))
    assert answers(jobs) == [("coach.review.judge", "The record is empty.")]
    order(jobs, Judge("run", GAME.record(), 0, []))
    jobs.take(json.dumps({"name": Judge.wire_name}))
    assert answers(jobs) == []
