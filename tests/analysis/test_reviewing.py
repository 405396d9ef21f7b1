import json
import random
from functools import cache

import pytest

from liars_dice import Bid, Call, Game, Rules, bots, chance
from liars_dice.analysis.arena import play_game
from liars_dice.analysis.duel import Duel
from liars_dice.analysis.hint import hint
from liars_dice.analysis.review import judge, review
from liars_dice.engine.game import positions
from liars_dice.engine.view import action_to_data
from strategies import FIRST_PRESETS


def parts(game, seat, name):
    return [item[name] for item in review(game, seat) if name in item]


def played(hands, *actions, rules=None, seed="x"):
    game = Game.start(rules or Rules(), hands=hands, opener=0, seed=seed)
    for action in actions:
        game = game.play(action)
    return game


@pytest.mark.parametrize("preset", FIRST_PRESETS)
def test_a_review_covers_the_game(preset):
    table = [bots.named(name) for name in ("easy", "bold", "caller")]
    game = play_game(Rules.preset(preset, dice=3), table, preset)
    items = json.loads(json.dumps(list(review(game, 1)), allow_nan=False))
    progress = [item["progress"] for item in items]
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)

    decisions = [item["decision"] for item in items if "decision" in item]
    own = [(n, action_to_data(action)) for n, (seat, action) in enumerate(game.moves) if seat == 1]
    assert [(d["move"], d["played"]) for d in decisions] == own
    before = list(positions(game))
    for d in decisions:
        view = before[d["move"]].view(1)
        assert d["standing_plain"] == (float(chance(view, view.standing)) if view.bids else None)
        assert all(b["action"] in map(action_to_data, view.legal_actions()) for b in d["best"])
        assert d["cost"] == pytest.approx(d["best"][0]["win"] - d["win"])
        assert 0 <= d["win"] <= d["best"][0]["win"] <= 1
        assert d["cost"] > d["noise"] or d["grade"] in ("best", "fine", "forced")

    chances = [item["chances"] for item in items if "chances" in item]
    assert [c["move"] for c in chances] == [n for n, at in enumerate(before) if not at.bids]
    assert all(sum(c["seats"]) == pytest.approx(1) for c in chances)
    assert chances[-1]["seats"][game.winner] == 1
    assert items[-1]["summary"]["cost"] == pytest.approx(sum(d["cost"] for d in decisions))


def test_unseen_dice_change_the_luck_and_not_the_grades():
    moves = Bid(2, 4), Bid(3, 4), Bid(4, 4), Bid(5, 4), Bid(6, 4), Bid(7, 4), Call.LIAR
    mine = (4, 4, 2, 3, 6)
    lucky = played([mine, (2, 3, 3, 5, 6), (2, 2, 5, 5, 6)], *moves)
    unlucky = played([mine, (4, 4, 1, 1, 6), (4, 4, 1, 5, 6)], *moves, seed="other")
    assert len(parts(lucky, 0, "decision")) == 3
    assert parts(lucky, 0, "decision") == parts(unlucky, 0, "decision")
    assert parts(lucky, 0, "summary")[0]["luck"] > 0 > parts(unlucky, 0, "summary")[0]["luck"]


def test_luck_allows_for_what_a_call_gives_away():
    """Whoever calls Liar on three 4s is short of them, so winning that call is the luckier."""
    called = played([(4, 4, 2), (4, 3, 6)], Bid(3, 4))
    won = called.play(Call.LIAR)
    [summary] = parts(won, 0, "summary")
    win, lose = (bots.evaluator().chances(called.view(0), left)[0] for left in ((3, 2), (2, 3)))
    plain = float(chance(called.view(0), Bid(3, 4)))
    unheard = win - (plain * win + (1 - plain) * lose)
    assert 1.5 * unheard < summary["luck"] < win - lose


def test_each_grade_has_its_band_of_cost():
    view = played([(2, 2, 3, 5, 6), (4, 4, 1, 3, 6), (2, 3, 3, 5, 5)], Bid(3, 3)).view(1)
    judged = sorted((judge(view, a) for a in view.legal_actions()[:30]), key=lambda j: j["cost"])
    assert {j["grade"] for j in judged} == {"best", "fine", "inaccuracy", "mistake"}
    assert (judged[0]["grade"], judged[-1]["grade"]) == ("best", "mistake")
    beyond = {
        grade: [j["cost"] - j["noise"] for j in judged if j["grade"] == grade]
        for grade in ("fine", "inaccuracy", "mistake")
    }
    assert max(beyond["fine"]) <= 0 < min(beyond["inaccuracy"])
    assert max(beyond["inaccuracy"]) < min(beyond["mistake"])


def test_later_reveals_do_not_reach_back_to_a_grade():
    game = play_game(Rules(dice=3), [bots.named("bold")] * 3, "a")
    halfway = list(positions(game))[len(game.moves) // 2]
    early = parts(halfway, 0, "decision")
    assert early
    assert early == parts(game, 0, "decision")[: len(early)]


@pytest.mark.parametrize(
    ("standing", "action", "grade"),
    [
        (Bid(3, 4), Call.LIAR, "mistake"),  # It holds three itself.
        (Bid(3, 4), Bid(8, 2), "mistake"),
        (Bid(6, 6), Call.LIAR, "best"),  # There cannot be six.
        (Bid(8, 1), Call.LIAR, "forced"),
    ],
)
def test_plain_cases_get_plain_grades(standing, action, grade):
    game = played([(2, 2, 2, 2, 2), (4, 4, 4)], standing, rules=Rules(open_aces="always"))
    assert judge(game.view(1), action)["grade"] == grade


@pytest.mark.parametrize("rules", [Rules.preset("bar"), Rules(opens="next"), Rules(reroll=True)])
def test_rules_that_the_search_does_not_know_are_refused_at_once(rules):
    game = Game.start(rules, opener=0)
    for analyse in (
        lambda: review(game, 0),
        lambda: hint(game.view(0), random.Random(0)),
        lambda: Duel(rules, (1, 1)),
    ):
        with pytest.raises(ValueError, match=r"do not cover these rules: \w+=\w+"):
            analyse()


def test_a_game_with_no_moves():
    items = list(review(Game.start(Rules(), players=4, seed="x"), 2))
    assert items[-1]["summary"] == {
        "decisions": 0,
        "cost": 0,
        "luck": 0,
        "start": pytest.approx(0.25),
        "result": pytest.approx(0.25),
    }


def test_a_seat_that_is_not_there_is_refused_at_once():
    with pytest.raises(ValueError, match="seats are 0 to 3"):
        review(Game.start(Rules(), players=4, seed="x"), 4)


@cache
def cost_a_decision(name):
    table = [bots.named(name), bots.named("bold"), bots.named("honest")]
    totals = [parts(play_game(Rules(), table, str(n)), 0, "summary")[0] for n in range(12)]
    return sum(t["cost"] for t in totals) / sum(t["decisions"] for t in totals)


def test_ranks_the_bots_in_their_true_order():
    assert cost_a_decision("easy") > cost_a_decision("steady") > 2 * cost_a_decision("expert")


def test_a_hint_is_the_experts_move_and_is_never_graded_an_error():
    game = play_game(Rules.preset("ld1", dice=3), [bots.named("reader")] * 3, "a")
    for number, position in enumerate(list(positions(game))[:-1]):
        view = position.view(position.turn)
        told = json.loads(json.dumps(hint(view, random.Random(number)), allow_nan=False))
        action = bots.named("expert").choose(view, random.Random(number))
        assert told["action"] == action_to_data(action)
        assert (told["plain"] is None) == isinstance(action, Call)
        assert not view.bids or told["exact_read"] <= told["standing_read"] + 1e-12
        assert judge(view, action)["grade"] in ("best", "fine", "forced")


def test_a_hints_chances_are_those_of_the_bids_that_it_names():
    view = played([(2,), (4, 4, 4, 1)], Bid(3, 4)).view(1)
    told = hint(view, random.Random(0))
    assert (told["standing_plain"], told["standing_read"], told["exact_read"]) == (1, 1, 0)
    assert told["plain"] == chance(view, Bid(*told["action"])) == told["read"] == 1
    assert told["win"] > 0.9

    view = played([(2,), (3, 3, 5, 6)], Bid(3, 4)).view(1)
    told = hint(view, random.Random(0))
    assert (told["action"], told["standing_plain"], told["standing_read"]) == ("liar", 0, 0)
    assert told["win"] == pytest.approx(1)


def test_there_is_no_hint_off_turn():
    with pytest.raises(ValueError, match="whose turn"):
        hint(played([(1,), (2,)]).view(1), random.Random(0))
