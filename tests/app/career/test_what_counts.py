"""Which games count toward the rating, the ladder, the memory and the days, case by case."""

import pytest

from journals import later
from liars_dice import Bid, Call, Game, Rules
from liars_dice.analysis.rating import Form
from liars_dice.app.career import judging, memory, rated, settling, tables
from liars_dice.app.career.ladder import rungs
from liars_dice.app.store.journal import changed
from liars_dice.app.store.plan import daily
from liars_dice.app.store.saves import Save
from sitting import TODAY, Sitting


def table(*rivals, **options):
    seats = [("", kind) for kind in ("person", *rivals)]
    return Game.start(options.pop("rules", Rules()), seed="s", seats=seats, **options)


def saved(game, *marks, started=TODAY, key="it"):
    return Save(game, key, started, frozenset(marks))


def journal_of(section, *entries):
    return changed({}, map(section.add, entries))


def losing_a_die(game, *seats):
    """Each of these in turn claims every die, and is called by the next."""
    for seat in seats:
        while game.turn != seat:
            game = game.play(game.legal_actions()[0])
        game = game.play(Bid(sum(game.dice), 6)).play(Call.LIAR)
        assert game.reveals[-1].caller_was_right
    return game


@pytest.mark.parametrize(
    ("save", "counts"),
    [
        (saved(table("dabble"), "fresh"), True),
        (saved(table("dabble", rules=Rules(dice=3)), "fresh"), True),
        (saved(table("dabble", rules=Rules(dice=2)), "fresh"), False),
        (saved(table("dabble", rules=Rules(dice=6)), "fresh"), False),
        (saved(table("dabble", "easy"), "fresh"), False),
        (saved(table("dabble", "person"), "fresh"), False),
        (saved(table("dabble"), "fresh", "imported"), False),
        (saved(table("dabble", "steady"), "fresh", "mixed"), False),
        (saved(daily(TODAY).start(""), "daily"), True),
        (saved(daily(later(-1)).start(""), "daily"), False),
    ],
)
def test_a_game_is_rated_only_where_the_rivals_ratings_hold(save, counts):
    assert rated.counts(save) is counts


def test_both_copies_of_a_game_that_went_two_ways_are_one_rated_game():
    assert {rated.key_of(saved(table("dabble"), key=key)) for key in ("a", "a+", "a++")} == {"a"}


def rated_game(at, ending, decisions):
    return rated.RatedGame(at, "it", ending, [*Form(2, decisions)[:-1]])


@pytest.mark.parametrize(
    ("first", "second", "stands"),
    [
        (("finished", 5), ("finished", 9), 1),
        (("finished", 5), ("left", 9), 1),
        (("left", 9), ("finished", 5), 2),
        (("left", 5), ("left", 9), 2),
        (("left", 9), ("left", 5), 1),
    ],
)
def test_a_game_counts_by_its_first_finish_or_else_as_far_as_it_went(first, second, stands):
    journal = journal_of(rated.RATED, rated_game(1, *first), rated_game(2, *second))
    assert [entry.at for entry in rated.games(journal).values()] == [stands]


def test_a_player_is_matched_below_their_rating_by_half_its_margin():
    journal = journal_of(rated.RATED, rated_game(1, "finished", 5))
    value, margin = rated.latest(journal)
    assert rated.level(journal) == value - margin / 2


@pytest.mark.parametrize(
    ("dice", "forfeits"), [((2, 3, 4), True), ((3, 3, 4), False), ((3, 2, 4), False)]
)
def test_taking_help_forfeits_a_game_only_when_behind_every_rival(dice, forfeits):
    game = table("dabble", "rusty", hands=[(2,) * n for n in dice], opener=0).play(Bid(1, 2))
    state, _ = settling.forfeit_if_losing(Sitting("").state, saved(game, "fresh"))
    assert bool(judging.to_be_rated(state.journal)) is forfeits


def test_a_game_left_before_the_players_first_move_is_not_rated():
    game = table("dabble", hands=[(2,), (2, 2)], opener=1).play(Bid(1, 2))
    state, _ = settling.forfeit_if_losing(Sitting("").state, saved(game, "fresh"))
    assert judging.to_be_rated(state.journal) == []


@pytest.mark.parametrize(("marks", "places"), [((), {TODAY: 4}), (("replayed",), {})])
def test_a_replay_of_the_days_table_is_not_the_days_result(marks, places):
    game = daily(TODAY).start("")
    game = losing_a_die(game, *[0] * game.dice[0])
    state, _ = settling.settle(Sitting("").state, saved(game, "daily", *marks))
    assert tables.places(state.journal) == places


def test_where_two_devices_played_one_day_the_first_result_stands():
    results = tables.TablePlayed(1, TODAY, 4, True), tables.TablePlayed(2, TODAY, 1, True)
    assert tables.places(journal_of(tables.TABLES, *results)) == {TODAY: 4}


@pytest.mark.parametrize(
    ("out", "goals"),
    [((2, 1), {"outlast", "win"}), ((2, 0), {"outlast"}), ((1, 0), set()), ((0,), set())],
)
def test_to_outlast_is_to_outlast_the_host_and_needs_no_win(out, goals):
    game = losing_a_die(table("dabble", "truffle", hands=[(2,)] * 3, opener=0), *out)
    met = {goal for goal in ("outlast", "win", "spare") if rungs.Rung("truffle", goal, 3).met(game)}
    assert met == goals


def test_a_catch_is_a_call_of_liar_on_the_host():
    start = table("dabble", "truffle", hands=[(2, 2), (2, 2), (2,)], opener=2)
    on_another = losing_a_die(start, 2, 1)
    assert [(r.caller, r.bidder) for r in on_another.reveals] == [(0, 2), (0, 1)]
    assert rungs.catches(on_another) == 1
    exact = table("truffle", rules=Rules(calza="on"), hands=[(2, 2), (2, 3)], opener=1)
    exact = exact.play(Bid(3, 2)).play(Call.CALZA)
    assert exact.reveals[0].caller_was_right and rungs.catches(exact) == 0


def test_only_a_passed_rung_of_a_ladder_game_is_climbed():
    tries = rungs.RungPlayed(1, "tuppence", True), rungs.RungPlayed(2, "dabble", False)
    assert rungs.climbed(journal_of(rungs.LADDER, *tries)) == 1
    won = losing_a_die(table("tuppence", hands=[(2,), (2,)], opener=1), 1)
    assert rungs.passes(saved(won, "fresh", "ladder")) and not rungs.passes(saved(won, "fresh"))


def test_a_rung_that_was_lost_can_still_be_passed():
    journal = journal_of(rungs.LADDER, rungs.RungPlayed(1, "tuppence", False))
    won = losing_a_die(table("tuppence", hands=[(2,), (2,)], opener=1), 1)
    assert rungs.climbed(changed(journal, rungs.played(journal, saved(won, "ladder"), 2))) == 1


def test_the_characters_remember_the_latest_twenty_games_of_one_person():
    watched = (memory.Watched(n, str(n), {}) for n in range(1, 23))
    remembered = memory.games(journal_of(memory.MEMORY, *watched))
    assert [game.at for game in remembered] == [*range(22, 2, -1)]
    assert not memory.watches(saved(table("rascal", "person"), "fresh"))


@pytest.mark.parametrize(
    ("habits", "remarks"),
    [
        ({"opens_longest": (7, 7)}, []),
        ({"opens_longest": (7, 8)}, ["opens_longest"]),
        ({"opens_longest": (6, 8)}, []),
        ({"calls_under_22": (1, 4), "calls_under_33": (2, 4)}, ["calls_late"]),
    ],
)
def test_a_habit_is_remarked_on_only_when_it_stands_out_and_has_had_eight_chances(habits, remarks):
    assert [noticed.habit for noticed in memory.noticed(habits)] == remarks
