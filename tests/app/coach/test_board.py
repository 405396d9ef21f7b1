"""The board: entering a position, its answer, the roads to it, and a real game written down."""

import itertools
import json
import random

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.analysis.advise import advise, chart
from liars_dice.analysis.causes import bluffs_seen
from liars_dice.analysis.position import Position, read_moves
from liars_dice.analysis.review import judge
from liars_dice.app.coach.board.state import Answers
from liars_dice.app.coach.odds.positions import from_link, position_of, table_of, to_link
from liars_dice.app.core.events import Go
from liars_dice.arena.games import next_move
from liars_dice.cli import main
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.view import action_from_data
from sitting import Device, Sitting
from stand_in import position

HAND = [f"Add a {face}" for face in (1, 4, 4, 2, 6)]
FACING = "board=144.3-4.1:3x5.wild.0.0.0&rules=classic"


def board(*presses):
    return Sitting("board").press(*presses)


def turns(preset):
    """Views of the seat on turn, from games at two to five seats."""
    for number in itertools.count():
        table = [
            *map(bots.named, ("bold", "rascal", "steady", "counter", "easy")[: 2 + number % 4])
        ]
        game, rng = (
            Game.start(Rules.preset(preset), players=len(table), seed=f"{number}"),
            random.Random(number),
        )
        while game.turn is not None:
            if rng.random() < 0.4:
                yield game.view(game.turn)
            game = game.play(*reversed(next_move(game, table)))


@pytest.mark.parametrize("each", [4, pytest.param(-(-500 // len(PRESETS)), marks=pytest.mark.slow)])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_answer_to_a_typed_position_is_the_reviews(preset, each):
    for view in itertools.islice(turns(preset), each):
        position, players = position_of(from_link(to_link(table_of(view)))), len(view.dice)
        habits = {(seat - view.seat) % players: bots.habits(view, seat) for seat in range(players)}
        found = advise(position, habits)
        reviewed = judge(view, action_from_data(found["claim"]["action"]))
        assert [move["action"] for move in found["good"]] == [m["action"] for m in reviewed["good"]]
        for figure in ("share", "win"):
            wanted = [move[figure] for move in reviewed["good"]]
            assert [move[figure] for move in found["good"]] == pytest.approx(wanted, abs=1e-4)


def test_four_seats_and_three_bids_take_fourteen_presses_and_the_odds_need_no_worker():
    presses = ["Ask the coach", *HAND, "Add bids", "5", "Fours", "6", "Twos", "7", "Fours"]
    sitting = Sitting("").go("learn").press(*presses[:6])
    assert 1 + len(presses) <= 15 and sitting.all(".heat") and not sitting.asked("RunJob", "job")
    sitting.press(*presses[6:])
    assert sitting.texts("#so-far li") == [
        "Seat 2 five fours",
        "Seat 3 six twos",
        "Seat 4 seven fours",
    ]
    moves = read_moves("1:5x4 2:6x2 3:7x4")
    found = advise(Position(Rules(), (5,) * 4, (1, 4, 4, 2, 6), moves))
    shares = [f"{move['share']:.0%}" for move in found["good"][:2]]
    assert sitting.texts("#good small")[:2] == shares
    assert "Fours count 10½: 3 in sight, 5 for a third of the 15 hidden, and 2½" in sitting.text(
        "#advice"
    )
    assert sitting.reload().text("#answer") == sitting.text("#answer")


def test_a_move_is_graded_and_the_replies_step_forward_and_back():
    sitting = Sitting(FACING)
    answer = sitting.text("#answer")
    assert sitting.press("7", "Sixes").text("#grade") == "seven sixes Mistake"
    assert sitting.press("Step back").text("#answer") == answer
    sitting.use(sitting.all("#good button")[0]).settle()
    assert sitting.text("#grade").endswith("Best move")
    shares = [share for _action, share in sitting.state.of(Answers).replies]
    assert shares == sorted(shares, reverse=True) and 0.8 < sum(shares) <= 1.0001
    assert len(sitting.use(sitting.all("#replies button")[0]).settle().all("#so-far li")) == 3


def test_who_they_are_changes_the_answer():
    def doubt(kind):
        sitting = Sitting("board=236.3-3.1:2x5.wild.0.0.0&rules=classic").enter("Seat 2", kind)
        return 1 - sitting.state.of(Answers).advice["standing_read"]

    assert doubt("honest") + 0.1 < doubt("bluffer")


def test_the_chart_agrees_with_asking_about_every_hand():
    position = Position(Rules(), (2, 3), moves=read_moves("1:2x5"))
    rows = [row for row in chart(position) if row]
    assert [(row["holding"], round(9 * row["dealt"])) for row in rows] == [(0, 4), (1, 4), (2, 1)]
    for row in rows:
        hands = [
            h
            for h in itertools.product(range(1, 7), repeat=2)
            if h.count(5) + h.count(1) == row["holding"]
        ]
        goods = (advise(position._replace(hand=hand))["good"] for hand in hands)
        calls = sum(move["share"] for good in goods for move in good if move["action"] == "liar")
        assert row["replies"].get("call", 0) == pytest.approx(calls / len(hands), abs=1e-6)
    assert len(board("Add bids").all("#chart li")) == 5, "with no bids it is an opening chart"


def test_the_sheet_has_the_card_and_a_chart_for_each_usual_table():
    sitting = Sitting("").go("sheet").press("Print")
    assert len(sitting.all(".count-card li")) == 7 and "Print" in dict(sitting.tab.effects)
    assert [len(chart.all("li")) for chart in sitting.all(".kinds")] == [5, 5, 5, 3]


@pytest.mark.parametrize(
    ("presses", "cause", "kept"),
    [
        (("5", "Fours", "6", "Twos", "One fewer"), "Move 2, 5×2, cannot be made.", 2),
        (("Aces",), "Move 1, 1×1, cannot be made. Only a player with one die", 1),
    ],
)
def test_an_impossible_bid_is_named_and_stays_to_be_mended(presses, cause, kept):
    sitting = board(*HAND, "Add bids", *presses).reload()
    assert cause in sitting.text("#bids .problem") and len(sitting.all("#so-far li")) == kept
    assert not sitting.press("Step back").text("#bids .problem")


def test_a_missing_die_is_asked_for_and_the_turn_can_be_made_the_players():
    sitting = board(*HAND[:4], "Add bids", "Fours", "Fives", "Make it my turn")
    assert sitting.texts("#so-far li") == ["Seat 3 one four", "Seat 4 one five"]
    assert sitting.text("#missing") == "You have 5 dice, and 4 of them entered."
    assert sitting.press(HAND[4]).all("#advice")


def test_a_position_has_a_link_and_a_name_and_leaves_the_usual_table_alone():
    sitting = Sitting("board=11444.5-5.1:4x4p.wild.0.23.stranger-greta&rules=bar")
    link = sitting.copied("Copy link to this position")
    other = Sitting("").paste(f"What now? ({link}).")
    assert (
        other.text("#answer") == sitting.text("#answer") != ""
        and other.state.plan.preset == "classic"
    )
    sitting.enter("A name for", "<i>Friday").press("Keep", "Step back")
    phone = Sitting("").open_file(sitting.export()).go("odds").press("Add bids", "<i>Friday")
    assert phone.text("#answer") == other.text("#answer")
    assert not phone.press("Forget").all("#kept")
    assert "cut off" in Sitting("board=11444.5-5.1:4x").notice


@pytest.mark.parametrize(
    "link",
    [
        FACING,
        "board=25.2-0-3.2:2x3.wild.0.0.0&rules=classic",
        "board=5.1-3-2.0:1x5-1:2x5-2:3x5.plain.0.0.0&rules=ld1",
        "board=446.3-3.0:1x4s4-1:2x5s5.wild.5.0.0&rules=track",
    ],
)
def test_a_position_is_played_out_with_the_hand_and_bids_that_it_has(link):
    position = position_of(from_link(link))
    game = Sitting(link, Device(pace="instant")).press("Play it out").game
    assert sorted(game.hands[0]) == sorted(position.hand) and game.palifico == position.palifico
    assert [move for _, move in game.this_round.moves] == [move for _, move in position.moves]
    assert game.turn == 0 and game.dice == tuple(filter(None, position.dice))


def test_the_rivals_hands_fit_their_bids():
    link = "board=236.3-3.1:2x5.wild.0.0.stranger-honest&rules=classic"
    hands = [Sitting(link).press("Play it out").game.hands[1] for _ in range(12)]
    # By chance alone, twelve hands would hold twelve.
    assert sum(hand.count(5) + hand.count(1) for hand in hands) > 14


def test_a_review_a_puzzle_and_a_lifted_cup_each_open_on_the_board():
    review = Sitting("seed=tavern&dice=2&pace=instant").play().finish().press("Review")
    hand = review.game.reveals[0].hands[0]
    assert review.press("Ask the coach about it").field("Or type").attributes["value"].split() == [
        *map(str, hand)
    ]
    assert review.all("#advice") and review.press("Back").screen == "review"
    puzzle = Sitting("").send(Go("puzzles")).tap("Start").tap("Bid")
    bids = len(puzzle.all(".so-far li"))
    assert len(puzzle.press("Ask the coach about it").all("#so-far li")) == bids
    cup = Sitting("cup").press("Throw", "Lift")
    dice = cup.text("#lifted").removeprefix("Your dice: ").split(", ")
    assert sorted(cup.press("Ask the coach").field("Or type").attributes["value"].split()) == dice
    assert "Odds on" not in cup.press("Back").text("#marks")


def test_the_board_is_a_hint_in_a_game_and_a_mark_on_a_cup():
    sitting = Sitting("pace=instant").play().go("odds")
    assert (
        sitting.all("#gate")
        and not sitting.all(".heat")
        and "unrated" not in sitting.entry["marks"]
    )
    assert sitting.press("Open it anyway").all(".heat") and "unrated" in sitting.entry["marks"]
    cup = Sitting("cup").press("Throw").go("odds").go("cup")
    assert "Odds on" in cup.text("#marks") and "Odds on" in cup.press("Lift").text("#marks")
    assert "Odds on" not in cup.press("Next round", "Throw").text("#marks")


def test_a_real_game_is_written_down_with_the_hands_that_were_seen():
    sitting = Sitting("board=44.2-2.1:2x5-0:liar.wild.0.0.0&rules=classic&dice=2")
    assert "how many were found" in sitting.press("Write this round").notice
    assert "cannot be 3" in sitting.enter("The bid was", "3").press("Write this round").notice
    sitting.enter("The bid was", "1").press("Write this round")
    assert (
        sitting.texts("output") == ["2", "1"]
        and sitting.text("#written") == "1 round is written down."
    )
    sitting.press("Add a 6", "Add a 1", "Threes", "2", "Sixes", "Liar")
    sitting.enter("The dice of Seat 2", "3").press("Write this round")
    [entry] = sitting.device.games.values()
    game = Game.from_record(entry["record"])
    assert [reveal.count for reveal in game.reveals] == [1, 2] and game.winner == 0
    assert game.moves[2:] == ((1, Bid(1, 3)), (0, Bid(2, 6)), (1, Call.LIAR))
    assert game.setup.guessed == {(1, 1)} and "unrated" in entry["marks"]
    review = sitting.reload().go("history").press("Review")
    assert review.named("#stepper .dice") == "Your dice: 4, 4 Friend: 2 dice hidden"
    assert review.all("#verdict .lines") and "What they did hold" not in review.html


def test_the_command_gives_the_same_answer_and_names_a_fault(capsys):
    assert main(["advise", "--hand", "1,4,4", "--dice", "3,4", "--bids", "1:3x5", "--json"]) == 0
    assert (
        json.loads(capsys.readouterr().out)["good"]
        == Sitting(FACING).state.of(Answers).advice["good"]
    )
    for flags, cause in (
        ("--hand 144 --dice 3,4 --bids 1:3x5,0:2x5", "Move 2, 2×5"),
        ("--hand 14 --dice 3,4", "3 dice, and 2"),
        ("--hand 147 --dice 3,4", "'7'"),
        ("--hand 144 --dice 3,4 --bids 3x5", "Cannot read '3x5'"),
        ("--hand 144 --dice 3,4,4 --bids 1:3x5", "seat 2's turn"),
        ("--hand 144 --dice 3", "at least one other"),
        ("--hand 144 --dice 3,4 --who shark", "no kind of rival"),
    ):
        assert main(["advise", *flags.split()]) == 2 and cause in capsys.readouterr().err


def test_a_hand_that_was_made_up_teaches_the_coach_nothing():
    played = position([(2, 2, 3), (4, 4, 6)], Bid(1, 2), Bid(2, 5), Call.LIAR)
    record = played.record().replace("record 1", "record 3")
    seen = Game.from_record(record).view(0)
    made_up = Game.from_record(record.replace("hand 1 4 4 6", "hand 1 4 4 6 guessed")).view(0)
    assert (bluffs_seen(seen, 1), bluffs_seen(made_up, 1)) == ([1, 1], [0, 0])
    assert bots.habits(seen, 1)["bids_shortest"] == [1, 1]
    assert {tuple(counts) for counts in bots.habits(made_up, 1).values()} == {(0, 0)}
    assert bots.habits(made_up, 0) == bots.habits(seen, 0)
