import pytest

from liars_dice import Bid, Call, Game, Rules, chance
from liars_dice.app.coach.review import events
from liars_dice.app.coach.review.requests import ReviewSaved
from liars_dice.app.coach.review.state import Review
from liars_dice.app.play.events import Daily
from liars_dice.app.store import game_links
from liars_dice.engine.game import positions
from sitting import TAVERN, TODAY, Sitting


def reviewed(fragment=f"{TAVERN}&dice=2&players=3"):
    return Sitting(fragment).play().finish().press("Review")


def test_each_move_can_be_stepped_to_and_each_decision_is_judged():
    sitting = reviewed()
    game = sitting.game
    sitting.do(events.StepTo(0))
    for move, (position, (seat, action)) in enumerate(
        zip(positions(game), game.moves, strict=False)
    ):
        assert sitting.text("#stepper h2") == f"Move {move + 1} of {len(game.moves)}"
        assert bool(sitting.all("#stepper table")) == (seat == 0)
        if seat == 0 and isinstance(action, Bid):
            made = next(row for row in sitting.all("#stepper tr") if row.text.startswith("Made"))
            shown = int(made.all("td")[0].text.strip("<>%"))
            assert shown == pytest.approx(100 * chance(position.view(0), action), abs=1)
        sitting.press("Next move")
    assert sitting.text("#stepper h2") == f"Move {len(game.moves)} of {len(game.moves)}"
    own = [n + 1 for n, (seat, _) in enumerate(game.moves[:-1]) if seat == 0]
    for move in reversed(own):
        assert sitting.press("Previous decision").text("#stepper h2").startswith(f"Move {move} ")
    assert sitting.press("Next decision").text("#stepper h2").startswith(f"Move {own[1]} ")


def told(sitting, **item):
    return sitting.do(events.Judged(sitting.state.of(Review).run, {"progress": 1.0, **item}))


def test_the_costliest_decisions_come_first():
    sitting = reviewed()
    decisions = list(sitting.state.of(Review).decisions.values())
    given = [(0.02, "inaccuracy"), (0.09, "mistake"), (0.5, "fine"), (0.04, "inaccuracy")]
    given += [(0.011, "inaccuracy")] * len(decisions)
    for decision, (cost, grade) in zip(decisions, given, strict=False):
        cause = None if grade == "fine" else "called-early"
        told(sitting, decision=decision | {"cost": cost, "grade": grade, "cause": cause})
    assert sitting.texts("#costliest .tag") == ["Mistake", "Inaccuracy"]
    assert sitting.texts("#costliest small") == [
        f"Calling too soon. It cost about {n}.0 points." for n in (9, 4)
    ]
    sitting.press("Show number 1")
    assert sitting.text("#stepper h2").startswith(f"Move {decisions[1]['move'] + 1} ")
    assert sitting.asked("Focus", "id")[-1] == "stepper"


def test_what_an_earlier_review_still_sends_is_dropped():
    sitting = reviewed()
    before = sitting.html
    assert (
        sitting.do(events.Judged("old", {"progress": 0.1, "summary": {"luck": 1}})).html == before
    )


def test_a_review_that_cannot_be_judged_can_be_tried_again():
    sitting = Sitting(f"{TAVERN}&dice=1").play().finish()
    sitting.tab.worker_error = "No numpy."
    assert "could not be judged: No numpy." in sitting.press("Review").text("#verdict")
    sitting.tab.worker_error = None
    assert "at the reveals" in sitting.press("Try again").text("#verdict")


def test_playing_on_keeps_the_moves_so_far_and_is_a_replay():
    sitting = reviewed()
    game, finished = sitting.game, sitting.entry["id"]
    sitting.do(events.StepTo(4)).tap("Play on from here")
    assert sitting.game.moves == game.moves[:4] and sitting.game.seats == game.seats
    assert sitting.settle().entry["id"] != finished and sitting.entry["marks"] == ["replayed"]


@pytest.mark.parametrize(
    ("seat", "kinds"), [("2", ["steady", "steady", "person"]), ("1", ["person", "person", "bold"])]
)
def test_playing_on_in_a_bots_seat_is_against_bots(seat, kinds):
    sitting = reviewed(f"{TAVERN}&dice=1&players=3&seat1=person&seat2=bold")
    sitting.enter("Whose decisions", seat).press("Play on from here")
    assert [seat.kind for seat in sitting.game.seats] == kinds


def test_a_record_and_a_link_are_of_the_game_under_review():
    sitting = reviewed()
    assert sitting.press("Save the record").asked("Download", "text") == [sitting.game.record()]
    link = sitting.copied("Copy link to this game")
    assert game_links.unpack(link.removeprefix("here/#game=")) == sitting.game


def friends_game(seed):
    seats = [("", kind) for kind in ("person", "steady", "bold", "expert")]
    return game_links.to_game(
        Game.start(Rules(), seed=seed, seats=seats).play(Bid(20, 6)).play(Call.LIAR)
    )


@pytest.mark.parametrize("begun", [False, True])
def test_a_friends_table_of_the_day_is_not_shown_unasked(begun):
    sitting = Sitting("pace=instant")
    if begun:
        sitting.do(Daily())
    sitting.follow(friends_game(f"day-{TODAY}"))
    assert sitting.screen == "home" and "shows every hand of a table of the day" in sitting.notice
    assert sitting.do(Daily()).entry["marks"] == ["daily"]

    sitting = sitting if begun else Sitting("pace=instant")
    assert sitting.follow(friends_game(f"day-{TODAY}")).press("Show it anyway").screen == "review"
    assert sitting.do(Daily()).entry["marks"] == ["daily", "replayed"]
    assert len(sitting.device.games) == 2


def test_a_past_or_finished_deal_opens_at_once_but_one_in_play_does_not():
    assert Sitting(friends_game("day-2027-01-14")).screen == "review"
    sitting = Sitting(f"{TAVERN}&dice=1").play()
    assert "a deal that you are playing" in sitting.follow(friends_game("tavern")).notice
    assert sitting.go("table").finish().follow(friends_game("tavern")).screen == "review"


def test_an_unfinished_game_from_elsewhere_can_be_finished():
    game = Game.start(Rules(), seed="tavern").play(Bid(2, 2)).play(Bid(3, 2))
    sitting = Sitting(game_links.to_game(game)).tap("Finish this game")
    assert sitting.game.moves == game.moves and sitting.game.seats[0].kind == "person"


def test_history_reviews_the_game_that_was_asked_for_and_not_the_one_in_hand():
    sitting = Sitting(f"{TAVERN}&dice=1").play().finish()
    first = sitting.entry["id"]
    sitting.press("New game").finish().do(ReviewSaved(first))
    assert sitting.state.of(Review).game.seed == "tavern"
    assert sitting.asked("Say", "text")[-1] == "The review is complete."


def test_a_link_to_ones_own_finished_game_does_not_make_a_replay_of_it():
    sitting = Sitting(f"{TAVERN}&dice=1").play().finish()
    assert sitting.follow(game_links.to_game(sitting.game)).entry["marks"] == []
