import json

from liars_dice import Bid, Game, Rules
from liars_dice.app.core.messages import from_data, to_json
from liars_dice.app.play.jobs import Think
from liars_dice.engine.view import view_to_data


def test_the_worker_hands_the_expert_the_habits_that_come_with_a_job():
    view = Game.start(Rules(), hands=[(2, 3, 4, 6, 6)] * 3, opener=2, seed="x").play(Bid(6, 5))
    liar = {"opens_shortest": [40, 40], "bids_shortest": [40, 40], "opens_longest": [0, 40]}
    honest = {"opens_longest": [40, 40], "bids_safest": [40, 40], "opens_sure": [40, 40]}
    jobs = (Think("", "expert", view_to_data(view.view(0)), 0, ({}, {}, h)) for h in (liar, honest))
    sent = (from_data(json.loads(to_json(job))) for job in jobs)
    assert [next(job.steps()).action == "liar" for job in sent] == [True, False]
