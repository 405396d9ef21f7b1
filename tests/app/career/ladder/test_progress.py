"""The rating, the memory, the ladder and the day's table, as a player meets them."""

import json
import re
from datetime import date, timedelta
from pathlib import Path
from statistics import median

import pytest

from journals import old_device, old_profile
from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.career import memory, rated
from liars_dice.app.career.events import Match
from liars_dice.app.career.ladder import rungs as ladder
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.core import events as core
from liars_dice.app.play import talk
from liars_dice.app.play.events import Daily, NewGame
from liars_dice.app.store import links, saves
from liars_dice.app.store.plan import USUAL, daily
from liars_dice.app.store.saves import Save
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.engine.standings import places
from newcomer import first_game, loser, move, play_out
from sitting import TODAY, Device, Sitting

STORED = (Path(__file__).parents[3] / "fixtures/ladder/profile.json").read_text("utf-8")
FAST = "pace=instant"


def rated_games(sitting):
    return rated.games(sitting.device.journal)


def kinds(sitting):
    return [seat.kind for seat in sitting.game.seats[1:]]


def duel(on=None):
    return Sitting(FAST, on).do(Match(duel=True))


def rating(sitting):
    return rated.latest(sitting.state.journal)


def seated_at(game, *marks, **remembered):
    save = Save(game, "it", TODAY, frozenset(marks), revealing=True)
    on = Device([saves.entry(save)], game="it", **remembered)
    return Sitting(FAST, on, {"screen": "table", "game": "it"})


def last_round(kind, bid, hands=((2, 5), (3,))):
    seats = [("", "person"), ("", kind)]
    return (
        Game.start(Rules(), seed="s", seats=seats, hands=hands, opener=1).play(bid).play(Call.LIAR)
    )


def test_play_seats_three_different_characters_near_the_players_level():
    sitting = Sitting("").send(core.Play())
    assert len({*kinds(sitting)}) == 3 and {*kinds(sitting)} <= {*bots.characters()[:5]}
    assert sitting.game.rules == Rules() and "StartWorker" not in dict(sitting.tab.effects)
    shown = [node.attributes["href"] for node in sitting.all(".seats .portrait use")]
    assert shown == [f"#portrait-{kind}" for kind in kinds(sitting)]
    assert sitting.texts(".seats .name") == [kind.title() for kind in kinds(sitting)]
    strong = {seat.kind for n in range(20) for seat in USUAL.start(str(n), 2000).seats[1:]}
    assert strong == {*sorted(bots.characters(), key=RATINGS.get)[-5:]}


@pytest.mark.parametrize("fragment", ["seed=tavern", "players=4", "rules=ld1"])
def test_a_link_to_a_table_without_bots_seats_steady(fragment):
    assert kinds(Sitting(fragment).play()) == ["steady"] * 3


def test_a_newcomers_game_is_short():
    """The target is 100 s. The limits leave room for the scatter of so few games."""
    moves, seconds = zip(*(first_game() for _ in range(15)), strict=True)
    assert median(moves) < 90 and median(seconds) < 112


def test_a_lost_duel_is_rated_and_the_next_says_the_change():
    sitting = play_out(duel(), loser)
    first = rating(sitting)
    assert sitting.game.rules.dice == 3 and not sitting.all(".cheer") and "2nd" not in sitting.html
    assert sitting.text("#outcome") == f"{kinds(sitting)[0].title()} wins the duel"
    assert sitting.text("#rating b") == f"Your first rating: about {first.value}"
    assert sitting.texts(".result .primary") == ["Review your play"]
    second = rating(play_out(sitting.press("New game"), loser))
    assert second.margin < first.margin and len(kinds(sitting)) == 1
    change = int(re.search(r"\((.*)\)", sitting.text("#rating b"))[1].replace("−", "-"))
    assert change == second.value - first.value
    progress = sitting.reload().go("ladder")
    assert progress.text("#rating-now") == str(second.value)
    assert progress.text("#margin b") == f"{second.value} ± {second.margin}"
    assert len(rated_games(sitting)) == 2


def test_a_new_game_comes_last_though_the_clock_has_gone_back():
    late = Device(profile=STORED)
    late.clock = -(10**10)
    assert play_out(duel(late), loser).text("#rating b").startswith("Your rating: ")
    assert len(memory.games(late.journal)) == 3


def test_once_out_the_end_is_one_press_away():
    sitting = play_out(Sitting(FAST).play(), loser, until=lambda s: s.table.watching)
    assert sitting.texts(".controls .primary") == ["Skip to the end"]
    place = ["", "1st", "2nd", "3rd", "4th"][places(sitting.press("Skip to").game)[0]]
    assert sitting.text("#outcome") == f"You finished {place} of 4"


def test_the_best_call_is_the_right_one_that_the_odds_liked_least():
    sitting = seated_at(last_round("truffle", Bid(2, 5)), "fresh")
    assert sitting.text("#best-call") == (
        "Your longest shot that came off: Liar on Truffle’s two fives in round 1. "
        "By the basic odds it is right 67 times in 100."
    )


def test_with_no_right_call_it_is_the_bid_that_held():
    seats = [("", "person"), ("", "dabble")]
    game = Game.start(Rules(), seed="s", seats=seats, hands=((5, 5), (3,)), opener=0)
    assert seated_at(game.play(Bid(2, 5)).play(Call.LIAR)).text("#best-call") == (
        "Dabble doubted your two fives in round 1, and was wrong."
    )


def test_replays_shared_deals_and_other_rules_are_not_rated():
    sitting = play_out(duel(), loser)
    link = sitting.copied("Copy link to this deal").partition("#")[2]
    assert play_out(sitting.press("Replay"), loser).text("#rating") == "A replay is not rated."
    assert len(rated_games(sitting)) == len(memory.games(sitting.device.journal)) == 1
    for fragment in (link, "rules=ld1&players=2&bots=dabble"):
        friend = play_out(Sitting(f"{fragment}&{FAST}").play(), loser)
        assert friend.text("#rating").startswith("Only fresh") and not rated_games(friend)


@pytest.mark.parametrize("help_", ["hints", "coach"])
def test_help_makes_a_game_unrated(help_):
    sitting = duel(Device(**{help_: "on"}))
    sitting.press("Hint") if help_ == "hints" else move(sitting)
    sitting.do(core.Set(help_, "off"))
    if sitting.button("Play it anyway"):
        sitting.press("Play it anyway")
    assert "not rated" in play_out(sitting, loser).text("#rating") and not rating(sitting)


@pytest.mark.parametrize("way_out", ["New game", "Hint"])
def test_there_is_no_way_out_of_a_lost_game(way_out):
    sitting = duel(Device(profile=STORED, hints="on"))
    before = rating(sitting)
    play_out(sitting, loser, until=lambda s: s.phase == "turn" and s.game.dice[0] < s.game.dice[1])
    sitting = sitting.reload()
    sitting.press("Hint") if way_out == "Hint" else sitting.do(NewGame())
    assert rating(sitting).value < before.value


def test_a_game_that_was_left_counts_whole_once_it_is_finished():
    sitting = move(duel(), loser)
    left = sitting.table.save.id
    assert rated_games(sitting.do(NewGame()))[left].ending == "left"
    play_out(sitting.do(core.Resume(left)), loser)
    assert {key: e.ending for key, e in rated_games(sitting).items()} == {left: "finished"}


def test_a_game_waits_for_a_judge_that_failed_and_outlives_the_tab():
    sitting = duel()
    sitting.tab.worker_error = "No memory."
    assert "could not be rated yet: No memory." in play_out(sitting, loser).text("#rating")
    assert "±" in Sitting("", sitting.device).go("ladder").text("#margin")


def test_progress_survives_full_storage_two_tabs_and_an_export():
    full = Device()
    full.trouble = "full"
    sitting = play_out(duel(full), loser)
    assert "progress is not being saved" in sitting.notice and not full.journal
    elsewhere = Sitting("", Device()).open_file(sitting.export())
    assert rating(elsewhere) == rating(sitting) is not None
    other = Sitting(FAST, elsewhere.device)
    for tab in (elsewhere, other):
        play_out(tab.do(Match(duel=True)), loser)
    assert len(rated_games(other)) == len(memory.games(elsewhere.hear().state.journal)) == 3


def test_the_stored_sample_opens_whole():
    sitting = Sitting("", Device(profile=STORED))
    assert "Done: 2nd<br>" in sitting.tab.regions["day-tile"]
    assert "3 days running" in sitting.html and "Next: Barnaby" in sitting.html
    sitting.go("ladder")
    assert "From 3 rated games" in sitting.text("#rating") and sitting.all("#rating .band")
    assert sitting.texts(".calendar b") == ["4th", "1st", "3rd", "2nd"]
    assert sitting.press("The month before").texts(".calendar b") == ["1st"]
    assert "Seen in 17 of 18 chances." in sitting.go("characters").text("#memory")


@pytest.mark.parametrize("junk", [None, "x", -1, 1e300, [], [1], {"a": [2, 1]}, True])
def test_a_damaged_entry_is_passed_over(junk):
    sections = json.loads(STORED)["sections"]
    for entries in sections.values():
        first = next(iter(entries.values()))
        for n, field in enumerate([*first.keys() - {"at"}, "record"]):
            entries[f"junk{n}"] = first | {field: junk}
    sitting = Sitting(FAST, old_device(**sections))
    assert sitting.go("ladder").text("#rating-now") and sitting.go("characters").text("#memory")
    assert sitting.do(Match()).phase in ("turn", "reveal")


def habits_given(sitting):
    return [job[1]["habits"] for job in sitting.asked("RunJob", "job") if job[0] == "play.think"]


def test_memory_is_used_in_a_fresh_deal_and_in_no_other():
    def begun(fragment, event):
        return move(Sitting(f"{fragment}&{FAST}", Device(profile=STORED)).do(event), loser)

    table = "players=2&bots=corvina"
    fresh = play_out(begun(table, core.Play()), loser, until=lambda s: s.phase == "reveal")
    assert {habits[0]["opens_longest"][1] for habits in habits_given(fresh)} == {18}
    assert fresh.text(".talk q").startswith("I remember you. You like to open on the face that")
    play_out(fresh, loser).tab.effects.clear()
    others = begun(f"{table}&seed=a", core.Play()), begun(FAST, Daily()), fresh.press("Replay")
    for sitting in others:
        play_out(sitting, until=habits_given)
        assert habits_given(sitting) and not any(habits_given(sitting))


def test_a_character_that_needs_no_worker_remembers_too(monkeypatch):
    given, named = [], bots.named
    monkeypatch.setattr(bots, "named", lambda n, habits: given.append(habits) or named(n))
    move(Sitting(f"players=2&bots=rascal&{FAST}", Device(profile=STORED)).play(), loser)
    assert given and all(habits[0]["opens_longest"] == (17, 18) for habits in given)


def test_the_memory_is_of_the_reveals_and_a_wipe_outlasts_an_old_copy():
    sitting = play_out(duel())
    shown = {name: tuple(n) for name, n in bots.habits(sitting.game.view(0), 0).items() if n[1]}
    assert memory.habits(sitting.state.journal) == shown
    old, before = sitting.export(), rating(sitting)
    sitting.go("characters").press("Wipe their memory", "Keep it", "Wipe their memory", "Wipe it")
    assert not memory.MEMORY.read(sitting.device.journal)
    sitting = sitting.open_file(old).go("table").reload().go("characters")
    assert "know nothing" in sitting.text("#memory") and rating(sitting) == before
    assert not memory.MEMORY.read(sitting.device.journal)


def test_table_talk_fits_the_reveal_and_can_be_switched_off():
    def remark(bid, **settings):
        sitting = seated_at(last_round("dabble", bid, ((2, 5), (3, 3))), **settings)
        speaking = [seat for seat in sitting.all(".seat") if seat.all(".talk")]
        return sitting.text(".talk q"), "".join(s.all(".name")[0].text for s in speaking)

    voice = talk.VOICES["dabble"]
    assert remark(Bid(2, 3)) == (str(voice.held), "Dabble")
    assert remark(Bid(3, 3)) == (str(voice.caught), "Dabble")
    assert remark(Bid(3, 3), talk="off") == ("", "")
    assert not any(line.values for voice in talk.VOICES.values() for line in voice)
    assert tuple(talk.VOICES) == bots.characters()


def test_the_ladder_runs_from_the_first_character_to_three_experts():
    assert [rung.host for rung in ladder.RUNGS[:-1]] == list(bots.characters())
    assert [seat.kind for seat in ladder.RUNGS[-1].plan.seats] == ["person", *["expert"] * 3]
    assert kinds(Sitting(FAST).do(Climb(5))) == ["tuppence"]


def test_a_lost_rung_teaches_its_tell_and_a_won_one_leads_on():
    tell = str(CHARACTERS["tuppence"].tell)
    sitting = Sitting(FAST).go("ladder")
    assert tell not in sitting.html
    assert sitting.press("Take your seat").text("#note") == "The goal: Win the table."
    assert "Not yet" in play_out(sitting, loser).text("#rung") and tell in sitting.text("#rung")
    assert kinds(sitting.press("Try this rung again")) == ["tuppence"]
    won = last_round("tuppence", Bid(3, 6))
    assert "does not climb" in seated_at(won, "ladder", "replayed").text("#rung")
    sitting = seated_at(won, "ladder", "fresh")
    assert kinds(sitting.press("Next rung: Dabble")) == ["dabble"]
    assert sitting.go("ladder").text(".host").startswith("Rung 2 of 13")


@pytest.mark.parametrize(
    ("goal", "hands", "bid", "met"),
    [
        ("spare", ((2, 5), (3,)), Bid(3, 6), True),
        ("spare", ((2,), (3,)), Bid(2, 6), False),
        ("outlast", ((2,), (3,)), Bid(2, 6), True),
        ("outlast", ((2,), (3,)), Bid(1, 3), False),
        ("catch", ((2,), (3,)), Bid(2, 6), False),
        ("win", ((2,), (3,)), Bid(1, 3), False),
    ],
)
def test_a_goal(goal, hands, bid, met):
    assert ladder.Rung("dabble", goal, 3).met(last_round("dabble", bid, hands)) is met


def test_two_catches_meet_that_goal():
    game = last_round("truffle", Bid(4, 6), ((2, 2), (3, 3))).play(Bid(3, 6)).play(Call.LIAR)
    assert game.reveals[1].caller_was_right and ladder.Rung("truffle", "catch", 4).met(game)


def test_days_played_under_an_earlier_release_join_the_calendar_and_the_streak():
    def played(back, begun_back):
        day, begun = (str(date.fromisoformat(TODAY) - timedelta(n)) for n in (back, begun_back))
        game = daily(day).start("")
        while not saves.decided(game):
            game = game.play(
                Call.LIAR if game.bids else Bid(sum(game.dice) if not game.turn else 1, 6)
            )
        return saves.entry(Save(game, game.seed, begun, frozenset({"daily"}), updated=1))

    sitting = Sitting(FAST, Device([played(1, 1), played(2, 2), played(3, 1), played(4, 4)]))
    assert sitting.go("ladder").text("#streak") == "2 days running"
    assert len(sitting.texts(".calendar b")) == 4 and "Not played yet" in sitting.go("home").html
    assert "3 days running" in play_out(sitting.do(Daily()), loser).copied("Copy your result")
    assert "✓ Done: 4th" in sitting.go("home").html


@pytest.mark.parametrize(
    ("bid", "regret", "explained"),
    [(Bid(2, 6), 9, True), (Bid(2, 6), 0, False), (Bid(1, 2), 9, False)],
)
def test_a_win_that_lowers_the_rating_says_why(bid, regret, explained):
    first = json.loads(STORED)["sections"]["rated"]["a"]
    entries = {"a": first, "it": first | {"at": first["at"] + 1, "regret": regret}}
    game = last_round("dabble", bid, hands=((2,), (3,)))
    sitting = seated_at(game, "fresh", profile=old_profile(rated=entries))
    assert ("(−" in sitting.text("#rating b")) == bool(regret)
    assert ("a win can lower it" in sitting.text("#rating small")) == explained


def test_a_wrong_call_and_a_call_on_another_rival_are_no_catch():
    wrong = last_round("truffle", Bid(1, 3), ((2, 2, 2), (3, 3, 3)))
    assert wrong.reveals[0].caller == 0 and ladder.catches(wrong) == 0
    seats = [("", "person"), ("", "dabble"), ("", "truffle")]
    start = Game.start(Rules(), seed="s", seats=seats, hands=[(2, 2)] * 3, opener=2)
    assert ladder.catches(start.play(Bid(6, 6)).play(Call.LIAR)) == 1
    by_a_rival = start.play(Bid(1, 2)).play(Bid(6, 6)).play(Call.LIAR)
    assert by_a_rival.reveals[0].caller_was_right and ladder.catches(by_a_rival) == 0


def test_a_newcomer_who_leaves_a_game_has_no_rating_yet():
    sitting = move(duel(), loser).do(NewGame())
    assert len(rated_games(sitting)) == 1 and rated.level(sitting.state.journal) == 800
    assert sitting.go("ladder").texts("#rating p")[0].startswith("Finish a game")
    assert "Rating" not in sitting.go("home").tab.regions["progress-tile"]


def test_help_in_a_game_that_was_left_does_not_say_that_the_player_was_behind():
    def level_and_begun(sitting):
        return sitting.phase == "turn" and any(seat == 0 for seat, _ in sitting.game.moves)

    on = Device(profile=STORED, hints="on")
    while (sitting := play_out(duel(on), until=level_and_begun)).game.dice != (3, 3):
        on.games.clear()
    left = sitting.table.save.id
    play_out(sitting.do(NewGame()).do(core.Resume(left)).press("Hint"))
    assert sitting.text("#rating small").startswith("You left this game and later took help")


def test_a_table_played_before_its_day_asks_first_and_adds_nothing_to_the_streak(monkeypatch):
    sitting = Sitting(f"{links.write(daily('2027-01-16'))}&{FAST}").play()
    assert "will not count toward your streak" in sitting.notice and not sitting.device.games
    play_out(sitting.press("Play it anyway"), loser)
    monkeypatch.setattr("sitting.TODAY", "2027-01-16")
    assert sitting.go("ladder").text("#streak") == "No streak yet."
    assert sitting.texts(".calendar b") == ["4th"]


def test_the_ladder_says_before_the_first_move_that_the_coach_voids_a_rung():
    sitting = Sitting(FAST, Device(coach="on")).go("ladder")
    assert "cannot pass a rung" in sitting.text("#coached")
    assert "cannot pass a rung" in sitting.press("Take your seat").text("#note")
    sitting.go("ladder").press("Turn the coach off")
    assert not sitting.all("#coached") and sitting.go("table").text("#note").startswith("The goal")


@pytest.mark.parametrize("table", ["bots=expert", "bots=steady", "rules=ld1", "seed=inn"])
def test_a_game_played_on_hints_is_not_the_players_own_at_any_table(table):
    sitting = Sitting(f"{table}&players=2&dice=2&{FAST}", Device(hints="on")).play()
    play_out(play_out(sitting, until=lambda s: s.phase == "turn").press("Hint"), loser)
    assert sitting.go("history").texts("#games .tag") == ["Unrated"] and not sitting.all("#record")
    assert "Finish 5 more games" in sitting.go("habits").text("#soon")
