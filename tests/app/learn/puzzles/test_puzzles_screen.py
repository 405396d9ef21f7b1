import functools
import json
from pathlib import Path

import pytest

from busy_states import seated_at
from journals import later, old_device
from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis import puzzles
from liars_dice.app.coach.findings import MISTAKES, Mistake
from liars_dice.app.learn.puzzles import events, stock
from liars_dice.app.learn.puzzles.answers import ANSWERS, Answered
from liars_dice.app.learn.puzzles.events import Answer
from liars_dice.app.learn.puzzles.standing import standing_in
from liars_dice.app.learn.puzzles.state import Puzzles
from liars_dice.app.learn.restock import SHELVES
from liars_dice.app.store import game_links
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.view import action_from_data
from sitting import TODAY, Device, Sitting
from stand_in import position

SEARCH, SHELF = puzzles.search, stock.shelf
STORED = (Path(__file__).parents[3] / "fixtures/v2/profile.json").read_text("utf-8")


@functools.cache
def at_once(seed):
    """Seven dice cannot hold six fours without Ann's. The seed makes each one another record."""
    hands, seats = [(2, 2, 3, 3, 5), (4, 6)], [("", "person"), ("", "expert")]
    game = Game.start(Rules(), hands=hands, opener=1, seed=seed[-40:], seats=seats).play(Bid(6, 4))
    return puzzles.puzzle_at(game, bots.evaluator())


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """Searching is slow, and is tested apart. This lists what was searched for."""
    asked = []

    def search(rules, seed, want, judge):
        asked.append((rules, seed, want))
        return [None, at_once(seed)]

    monkeypatch.setattr(puzzles, "search", search)
    monkeypatch.setattr(stock, "shelf", lambda name: [])
    return asked


def hub(device=None, fragment=""):
    return Sitting(fragment, device).go("puzzles")


def in_hand(sitting):
    return sitting.state.of(Puzzles).sitting


def test_a_puzzle_hides_the_other_cups_and_ends_with_its_why():
    sitting = hub().tap("Practise")
    assert sitting.named("#position .dice") == "Corvina: 2 dice hidden Your dice: 2, 2, 3, 3, 5"
    assert "4, 6" not in sitting.html and not sitting.all("#why")
    assert sitting.settle().press("Liar").text("#outcome") == "Right."
    assert sitting.text("#why") == (
        "Call Liar. Fours count 1⅙: 0 in sight, ⅔ for a third of the 2 hidden, and ½ for the bids."
    )
    assert sitting.text("#trap").startswith("The trap: Raising when the call was better.")
    assert sitting.texts("#reading td")[-2:] == ["4, 6", "1"]
    # Against 800, a rating of 1000 should score 0.76; 64 times the rest is 15.
    assert sitting.text("#rating") == "Your puzzle rating is about 1015 (+15)."
    assert sitting.tap("Next puzzle").all("#answering"), "the next was found meanwhile"
    assert sitting.settle().press("Bid").text("#rating") == "Your puzzle rating is about 965 (−50)."


def test_a_solved_puzzle_lifts_the_cups_and_a_missed_one_keeps_them_down():
    solved, missed = hub().press("Practise", "Liar"), hub().press("Practise", "Bid")
    assert solved.named("#position .dice") == "Corvina’s dice: 4, 6 Your dice: 2, 2, 3, 3, 5"
    game = in_hand(solved).game
    face = game.this_round.standing.face
    assert solved.text("#found") == f"Found {sum(d in (1, face) for h in game.hands for d in h)}"
    assert missed.text("#outcome").startswith("Not this time") and not missed.all("#found")
    assert missed.named("#position .dice") == "Corvina: 2 dice hidden Your dice: 2, 2, 3, 3, 5"


@pytest.mark.parametrize(("misses", "cheers"), [(0, ["Five out of five!"]), (1, [])])
def test_five_of_five_is_cheered(misses, cheers):
    sitting = hub().press("Start")
    for number in range(5):
        assert not sitting.all(".cheer")
        puzzle = in_hand(sitting).puzzle
        sitting.do(Answer(puzzle["trap"]["played"] if number < misses else puzzle["answers"][0]))
        if number < 4:
            sitting.press("Next puzzle")
    assert sitting.texts(".cheer") == cheers


def test_practice_is_under_the_players_rules_and_the_days_five_are_everyones(searches):
    hub(fragment="rules=bar")
    hub()
    daily, bar, same_daily, classic = searches
    assert daily == same_daily == (Rules(), f"day-{TODAY}/1", "any")
    assert (bar[0], classic[0]) == (Rules.preset("bar"), Rules()) and bar[1] != classic[1]


def test_the_days_run_carries_on_after_a_reload_and_adds_to_the_streak():
    yesterday = {"days": {"2027-01-14": {"at": 1, "marks": [False] * 5, "streak": 6}}}
    sitting = hub(old_device(**yesterday)).press("Start", "Liar", "Next", "Bid")
    sitting = hub(sitting.device).press("Carry on")
    assert sitting.texts("h2") == ["Today’s five: 3 of 5"]
    sitting.press("Liar", "Next", "Liar", "Next", "Liar", "Finish")
    assert sitting.texts("#today dd") == ["4 of 5", "7"] and not sitting.button("Start")
    assert f"{TODAY}: 4 of 5. ✓ ✗ ✓ ✓ ✓" in sitting.copied("Copy your result")
    kept = standing_in(sitting.device.journal)
    assert [kept.streak(later(days)) for days in (1, 2)] == [7, 0]


def test_a_missed_puzzle_comes_back_until_it_is_right_twice(monkeypatch):
    sitting = hub().press("Practise", "Bid")
    device, missed, rated = sitting.device, in_hand(sitting).game, sitting.text("#rating")
    for days, back in [(0, False), (1, True), (4, False), (5, True), (30, False)]:
        monkeypatch.setattr("sitting.TODAY", later(days))
        sitting = hub(device).press("Practise")
        assert (in_hand(sitting).game == missed) == back
        assert not back or not sitting.press("Liar").all("#rating")
    assert str(standing_in(device.journal).rating) in rated


@pytest.mark.parametrize("due", ["Jan 16, 2027", None, "2037-01-16"])
def test_a_missed_puzzle_whose_day_would_never_come_is_due_now(due):
    sitting = hub(old_device(missed={"key": {"at": 1, "game": "x", "due": due}}))
    assert sitting.texts("#practice dd") == ["1"]


@pytest.mark.parametrize("seat", range(3))
def test_the_player_has_their_own_portrait_at_any_seat(seat):
    seats = [("", "person" if n == seat else "expert") for n in range(3)]
    game = Game.start(Rules(), seats=seats, opener=seat, seed="x")
    sitting = Sitting(f"puzzle={game_links.pack(game)}")
    assert sitting.texts("#position .name") == ["Corvina", "Saffron", "You"]
    assert sitting.all("#position .portrait use")[-1].attributes["href"] == "#portrait-0"


def test_ones_own_mistake_becomes_a_puzzle_once_reviewed():
    turn = position(
        [(2,), (5,)], Bid(2, 6), opener=1, rules=Rules(open_aces="always", aces="double")
    )
    blunder = next(action for action in turn.legal_actions() if action is not Call.LIAR)
    sitting = seated_at(turn).move(blunder).finish().press("Review")
    sitting.go("puzzles").press("Practise")
    assert in_hand(sitting).game == turn and sitting.texts("h2") == ["One that you missed"]


def test_a_link_opens_the_same_puzzle_unrated_and_a_reload_keeps_it():
    sitting = hub().press("Practise", "Liar")
    link = sitting.copied("Copy link to this puzzle")
    folded = f"Try this:\n> {link[:40]}\n> {link[40:]}"
    for friend in (Sitting(link.partition("#")[2]).reload(), Sitting("").paste(folded)):
        assert in_hand(friend).game == in_hand(sitting).game
        assert not friend.press("Liar").all("#rating")
        assert friend.press("More puzzles").screen == "puzzles"


@pytest.mark.parametrize(("plain", "aces"), [(False, "are wild"), (True, "do not count")])
def test_the_question_says_whether_aces_count_for_the_bid(plain, aces):
    game = Game.start(Rules.preset("bar"), players=2, seed="x").play(Bid(4, 5, plain=plain))
    assert f"Aces {aces}" in Sitting(f"puzzle={game_links.pack(game)}").text(".question")


def test_a_bad_link_names_its_cause():
    game = position([(2,), (5,)], Bid(2, 6))
    assert "cut off" in Sitting(f"puzzle={game_links.pack(game)[:30]}").notice
    assert "no move to find" in Sitting(f"puzzle={game_links.pack(game.play(Call.LIAR))}").notice


@pytest.mark.parametrize("theme", puzzles.THEMES)
def test_each_theme_finds_a_puzzle_of_its_own(theme):
    *rounds, puzzle = SEARCH(Rules(), "t1", theme, bots.evaluator())
    assert len(rounds) < puzzles.PATIENCE and puzzle["trap"]["clear"] and puzzle["theme"] == theme


def with_no_worker(label, device=None, fragment=""):
    sitting = Sitting(fragment, device)
    sitting.tab.worker_error = "Gone."
    return sitting.go("puzzles").press(label)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("label", ["Practise", "Try: Calling too soon"])
def test_practice_starts_with_no_worker_under_every_preset(monkeypatch, preset, label):
    monkeypatch.setattr(stock, "shelf", SHELF)
    sitting = with_no_worker(label, fragment=f"rules={preset}")
    assert in_hand(sitting).game.rules == Rules.preset(preset) and sitting.all("#answering")
    assert label == "Practise" or in_hand(sitting).puzzle["theme"] == "called-early"
    assert sitting.do(Answer(in_hand(sitting).puzzle["answers"][0])).text("#outcome") == "Right."


def test_the_stock_serves_no_house_rules_and_nothing_twice(monkeypatch):
    monkeypatch.setattr(stock, "shelf", SHELF)
    today = in_hand(with_no_worker("Start", fragment="rules=bar")).game
    assert today == in_hand(with_no_worker("Start")).game and today.rules == Rules()
    assert not with_no_worker("Practise", fragment="rules=bar&dice=6&bonuses=false").all(".face")
    monkeypatch.setattr(stock, "shelf", lambda name: SHELF(name)[:1])
    practice = with_no_worker("Practise")
    practice.do(Answer(in_hand(practice).puzzle["answers"][0]))
    assert not with_no_worker("Practise", practice.device).all("#answering")


def test_the_stock_has_a_puzzle_for_each_day_of_a_year(monkeypatch):
    monkeypatch.setattr(stock, "shelf", SHELF)
    assert len({stock.of_the_day(later(n))["record"] for n in range(366)}) == 366


@pytest.mark.parametrize("name", SHELVES)
def test_each_shelf_is_full_and_fair_and_has_the_answers_of_the_expert_that_ships(name):
    preset, _, want = name.partition("/")
    kept = [stock.unpacked(preset, text) for text in SHELF(name)]
    assert len(kept) == SHELVES[name]
    for puzzle in kept:
        game, answers = Game.from_record(puzzle["record"]), puzzle["answers"]
        assert want in ("any", "daily", puzzle["theme"]) and game.rules == Rules.preset(preset)
        view = game.view(puzzle["seat"])
        assert not puzzles.splits_like_faces(view, [*map(action_from_data, answers)])
    again = puzzles.puzzle_at(game, bots.evaluator())
    assert (again["answers"], again["theme"]) == (answers, puzzle["theme"])
    assert again["trap"]["win"] == pytest.approx(puzzle["trap"]["win"], abs=1e-3)


def test_a_failed_worker_can_be_tried_again():
    sitting = Sitting("")
    sitting.tab.worker_error = "Gone."
    assert sitting.go("puzzles").press("Start").text(".problem") == "No puzzle could be made: Gone."
    sitting.tab.worker_error = None
    assert sitting.press("Try again").all("#answering")


def test_an_answer_counts_once():
    sitting = hub().press("Practise", "Liar")
    assert sitting.do(events.Answer([7, 4])).text("#outcome") == "Right."


def attempts(device):
    return len(ANSWERS.read(device.journal))


def test_two_tabs_that_write_at_once_lose_nothing():
    device = Device()
    one, other = hub(device), hub(device)
    one.press("Practise", "Liar")
    other.press("Practise", "Liar")
    assert attempts(device) == 2 and one.hear().go("puzzles").texts("#practice dd") == ["1029"]


def test_full_storage_is_told_and_the_progress_is_in_the_export_and_the_next_write():
    sitting = hub()
    sitting.device.trouble = "full"
    assert "progress is not being saved" in sitting.press("Practise", "Liar").notice
    elsewhere = Sitting("").open_file(sitting.export()).go("puzzles")
    assert elsewhere.texts("#practice dd") == ["1015"]
    sitting.device.trouble = None
    assert attempts(sitting.press("Next", "Liar").device) == 2 and not sitting.notice


def test_damaged_entries_are_passed_over():
    junk = {"at": 1, "rating": "x", "marks": 3, "game": "x", "due": "", "stages": {"early": [1]}}
    sections = {name: {TODAY: junk, "b": 7} for name in ("puzzles", "days", "missed", "games")}
    sitting = hub(Device(profile=json.dumps({"version": 1, "sections": sections})))
    assert "1015" in sitting.press("Practise", "Liar").text("#rating")
    assert sitting.go("habits").all("#soon")


def test_a_stored_profile_opens_whole_and_keeps_what_a_later_release_added():
    sitting = hub(Device(profile=STORED))
    assert sitting.texts("dd") == ["1 of 2", "3", "1042", "1"]
    assert sitting.texts("#lessons small") == ["Done"]
    assert in_hand(sitting.press("Practise")).game.hands == ((2, 2, 3, 3, 5), (4, 6))
    written = json.loads(sitting.press("Liar").export())["profile"]["sections"]["old-later"]
    assert {key: entry for _, key, entry in written} == json.loads(STORED)["sections"]["later"]


@pytest.mark.parametrize(
    ("begin", "heading"),
    [("Start", "Today’s five: 2 of 5"), ("Practise", "Find")],
)
def test_a_reload_goes_on_with_the_run_before_and_after_an_answer(begin, heading):
    sitting = hub().press(begin, "Liar", "Next")
    game, again = in_hand(sitting).game, sitting.reload()
    assert again.text("h2").startswith(heading) and in_hand(again).game == game
    answered = again.press("Bid").reload()
    assert answered.text("#outcome").startswith("Not this time") and attempts(sitting.device) == 2
    assert in_hand(answered.press("Next")).number == 2
    shown = {"Start": ["1 of 2", "0", "965"], "Practise": ["965"]}[begin]
    assert answered.go("puzzles").texts("dd") == shown


def test_a_reload_at_a_missed_puzzle_still_counts_its_answer(monkeypatch):
    device = hub().press("Practise", "Bid").device
    monkeypatch.setattr("sitting.TODAY", later(1))
    sitting = hub(device).press("Practise").reload()
    assert sitting.texts("h2") == ["One that you missed"]
    assert sitting.press("Liar").go("puzzles").texts("#practice dt") == ["puzzle rating, estimated"]


def test_a_puzzle_whose_answer_was_seen_by_its_link_is_never_rated():
    seen = Sitting(f"puzzle={game_links.pack(in_hand(hub().press('Start')).game)}").press("Liar")
    assert not hub(seen.device).press("Start", "Liar").all("#rating")


def test_no_missed_puzzle_is_dropped_and_those_promised_for_today_come_first():
    turns = [MISTAKES.add(Mistake(n, f"turn {n}", "x")) for n in range(120)]
    answers = [
        Answered(200 + n, later(-1), f"p{n}", "practice", False, game="x") for n in range(60)
    ]
    device = Device().noting(*turns, *map(ANSWERS.add, answers))
    assert hub(device).texts("#practice dd")[1] == "180"
    assert [key[0] for key in standing_in(device.journal).due(TODAY)] == ["p"] * 60 + ["t"] * 120
