import json
import random
from functools import cache
from itertools import product

import pytest

from liars_dice import Bid, Call, Game, Rules, bots, chance
from liars_dice.analysis.hindsight import hands_that_fit
from liars_dice.analysis.hint import hint
from liars_dice.analysis.luck import lucks
from liars_dice.analysis.review import judge, review
from liars_dice.app.coach.advice import advice, why
from liars_dice.app.ui.names import company
from liars_dice.arena.games import play_game
from liars_dice.engine.game import positions
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.view import action_from_data, action_to_data
from liars_dice.solver.scope import check_scope
from stand_in import StandIn


def parts(game, seat, name):
    return [item[name] for item in review(game, seat) if name in item]


def played(hands, *actions, rules=None, seed="x"):
    game = Game.start(rules or Rules(), hands=hands, opener=0, seed=seed)
    for action in actions:
        game = game.play(action)
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_a_review_covers_the_game(preset):
    table = [bots.named(name) for name in ("easy", "bold", "caller")]
    game = play_game(Rules.preset(preset), table, preset)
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
        assert 0 <= d["win"] <= 1
        error = d["grade"] in ("inaccuracy", "mistake")
        assert d["cost"] > d["noise"] if error else d["cost"] == 0
        assert bool(d["cause"]) == bool(why(company(game.seats), view, d)) == error

    chances = [item["chances"] for item in items if "chances" in item]
    assert [c["move"] for c in chances] == [
        n for n, at in enumerate(before) if not at.this_round.moves
    ]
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
    assert unheard < summary["luck"] < win - lose


def steadys_round(hand):
    """It opens, and seat 1 calls."""
    seats = [("", "steady"), ("", "person")]
    game = Game.start(Rules(), hands=[hand, (2, 3)], opener=0, seed=str(hand), seats=seats)
    return game.play(bots.named("steady").choose(game.view(0), random.Random(0))).play(Call.LIAR)


def test_a_shipped_bot_is_taken_to_hold_only_hands_that_it_would_play_so():
    rounds = {hand: steadys_round(hand) for hand in product(range(1, 7), repeat=2)}
    game = rounds[1, 4]
    found = hands_that_fit(list(positions(game)), 0)
    assert {*found} == {hand for hand in rounds if rounds[hand].moves == game.moves}
    assert not hands_that_fit(list(positions(game)), 1), "a person cannot be asked again"
    # It opens only on what it holds, so a call on that is lost for certain, and no luck.
    assert [parts(game, 1, "summary")[0]["luck"] for game in rounds.values()] == pytest.approx(
        [0] * 36
    )


def test_a_sure_call_between_two_others_is_no_luck_for_the_third():
    seats = [("", "steady"), ("", "person"), ("", "person")]
    game = Game.start(Rules(), hands=[(4,), (2, 3, 5, 6), (2, 3)], opener=0, seed="s", seats=seats)
    game = game.play(bots.named("steady").choose(game.view(0), random.Random(0))).play(Call.LIAR)
    assert list(lucks(bots.evaluator(), game, 2)) == pytest.approx([0])


def test_hands_are_found_for_a_bot_that_seldom_repeats_itself():
    """In a long round of random raises, few tries make all the same moves."""
    seats, found = [("", "easy")] * 2, []
    for number in range(40):
        game = play_game(Rules(), [bots.named("easy")] * 2, str(number), seats=seats)
        first = [at for at in positions(game) if not at.reveals]
        played = list(positions(game))[: len(first) + 1]
        if len(first) in (6, 7):
            found.append(len(hands_that_fit(played, 0)))
    assert len(found) >= 10 and all(found)


@pytest.mark.slow
def test_luck_has_no_lean_against_a_bot_that_calls_without_looking():
    """The judge's reading alone makes this over 20 points a game."""
    table, seats = [bots.named("honest"), bots.named("easy")], [("", "honest"), ("", "easy")]
    games = (play_game(Rules.preset("ld1"), table, str(n), seats=seats) for n in range(60))
    assert abs(sum(sum(lucks(bots.evaluator(), game, 0)) for game in games) / 60) < 0.08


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
def test_the_solver_refuses_rules_that_it_does_not_know(rules):
    with pytest.raises(ValueError, match=r"does not cover these rules: \w+=\w+"):
        check_scope(rules)


@pytest.mark.parametrize("preset", ["bar", "cacho", "track"])
def test_any_legal_move_can_be_judged_and_worded_in_turn_or_out_of_it(preset):
    rules, rng = Rules.preset(preset, interrupts="any", calza="on"), random.Random(preset)
    game = play_game(rules, [bots.named("reader")] * 3, preset)
    tables, causes = [at for at in positions(game) if at.turn is not None], set()
    for at in rng.sample(tables, min(len(tables), 25)):
        for view in map(at.view, range(3)):
            legal = view.legal_actions()
            for action in {*legal[-2:], *rng.sample(legal, min(len(legal), 1))}:
                judged = json.loads(json.dumps(judge(view, action), allow_nan=False))
                assert bool(why(company(game.seats), view, judged)) == (judged["cost"] > 0)
                causes.add(judged["cause"])
    assert {"out-of-turn", "rash-calza", None} <= causes


def test_a_game_with_no_moves():
    items = list(review(Game.start(Rules(), players=4, seed="x"), 2))
    assert items[-1]["summary"] == {
        "decisions": 0,
        "errors": 0,
        "habit": None,
        "performance": None,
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
    totals = [parts(play_game(Rules(), table, str(n)), 0, "summary")[0] for n in range(6)]
    return sum(t["cost"] for t in totals) / sum(t["decisions"] for t in totals)


@pytest.mark.slow
def test_ranks_the_bots_in_their_true_order():
    assert cost_a_decision("easy") > cost_a_decision("steady") > cost_a_decision("expert") == 0


@pytest.mark.parametrize(("preset", "players"), [("classic", 2), *((p, 3) for p in PRESETS)])
def test_following_every_hint_gives_no_error_and_costs_nothing(preset, players):
    game, rng = Game.start(Rules.preset(preset), players=players, seed="h5"), random.Random(0)
    while game.turn is not None and len(game.reveals) < 6:
        view = game.view(game.turn)
        action = bots.named("bold").choose(view, rng)
        if game.turn == 0:
            told = json.loads(json.dumps(hint(view, rng), allow_nan=False))
            assert advice(company(game.seats), view, told["claim"]).endswith(".")
            action = action_from_data(told["action"])
        game = game.play(action)
    [summary] = parts(game, 0, "summary")
    assert summary["decisions"] > 2 and (summary["errors"], summary["cost"]) == (0, 0)


def test_a_hints_chances_are_those_of_the_bids_that_it_names():
    view = played([(2,), (4, 4, 4, 1)], Bid(3, 4)).view(1)
    told = hint(view, random.Random(0))
    assert (told["standing_plain"], told["standing_read"], told["exact_read"]) == (1, 1, 0)
    assert told["plain"] == pytest.approx(chance(view, Bid(*told["action"])))
    assert told["win"] > 0.9

    view = played([(2,), (3, 3, 5, 6)], Bid(3, 4)).view(1)
    told = hint(view, random.Random(0))
    assert (told["action"], told["standing_plain"], told["standing_read"]) == ("liar", 0, 0)
    assert told["win"] == pytest.approx(1)


def test_there_is_no_hint_off_turn():
    with pytest.raises(ValueError, match="whose turn"):
        hint(played([(1,), (2,)]).view(1), random.Random(0))


def test_the_summary_is_of_the_seat_that_was_asked_for():
    game = played([(2,), (3, 3, 5)], Bid(1, 2), Bid(4, 6))
    stand_in = StandIn({Call.LIAR: 0.0, Bid(4, 6): -0.2})
    *_, last = review(game, 1, stand_in)
    summary = last["summary"]
    assert (summary["start"], summary["result"]) == (0.75, 0.75)
    assert (summary["decisions"], summary["errors"]) == (1, 1), "an inaccuracy is an error too"
