import dataclasses
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.app.core import events as core
from liars_dice.app.play import events, guide, picker
from liars_dice.app.play.events import Learn
from liars_dice.app.play.state import CALL, COUNTED, CUP, SPARE_CUP, seated
from liars_dice.app.store import saves
from liars_dice.app.ui.frame import screen_for
from sitting import TAVERN, Device, Sitting

TWO_PEOPLE = f"{TAVERN}&players=2&seat0=person:Ann&seat1=person:Bo"


def test_a_second_press_for_the_same_move_is_dropped():
    sitting = Sitting().play()
    tag = sitting.table.tag
    moves = len(sitting.press("Bid").game.moves)
    assert sitting.phase == "turn"
    assert len(sitting.do(events.MakeBid(tag)).game.moves) == moves


def test_a_new_game_drops_the_move_that_a_bot_was_making():
    sitting = Sitting().send(core.Play())
    tag = sitting.table.tag
    assert sitting.send(events.Replay()).send(events.Moved(tag, [9, 6])).game.moves == ()
    assert sitting.send(events.Moved(sitting.table.tag, [9, 6])).game.moves == ((1, Bid(9, 6)),)


def test_the_table_pauses_while_another_screen_is_shown():
    sitting = Sitting().send(core.Play()).go("menu")
    assert sitting.game.moves == ()
    assert sitting.press("Back").phase == "turn"


def test_picking_a_face_takes_its_least_quantity_and_goes_no_lower():
    sitting = Sitting().play()
    assert sitting.text(".centre") == "Bramble bids four fives true more than 99 times in 100"
    picked = [sitting.press(face).button("Bid").name for face in ("Aces", "Sixes", "Twos")]
    assert picked == ["Bid two aces", "Bid four sixes", "Bid five twos"]
    assert sitting.press("One fewer").button("Bid").name == "Bid five twos"
    assert "must be higher" in sitting.text("#note")


def test_a_quantity_that_the_player_set_outlasts_a_change_of_face():
    sitting = Sitting(TWO_PEOPLE).play().press("I’m ", "Hide", "Fours", *["One more"] * 3, "Fives")
    assert sitting.button("Bid").name == "Bid four fives"
    assert sitting.button("Threes").name == "Threes: four threes"
    sitting.press("Bid", "I’m ", "Sixes", "One more", "Aces")
    assert sitting.button("Bid").name == "Bid two aces"
    assert sitting.press("Twos").button("Bid").name == "Bid five twos"


def test_a_face_that_cannot_be_bid_says_why():
    sitting = Sitting(TWO_PEOPLE).play().press("I’m ", "Aces")
    assert sitting.text("#note") == "Only a player with one die left may open on aces."


def test_the_picker_prices_each_face_from_the_players_own_hand():
    """Holding 1 1 2 5 6, five twos needs two of fifteen at a third each, and five threes three."""
    sitting = Sitting("seed=tavern&rules=ld3&pace=instant").play()
    assert sitting.button("Twos").name == "Twos: five twos, 98 times in 100"
    assert sitting.button("Threes").name == "Threes: five threes, 92 times in 100"
    assert sitting.button("Aces").name == "Aces: two aces, certain"
    assert sitting.button("Calza").name == "Calza exact: 2 times in 100"
    assert sitting.press("Threes", "One more").text("#composed-odds") == "true 79 times in 100"


@pytest.mark.slow
@settings(max_examples=30)
@given(strategies.starts, st.integers(0, 10**6), st.sampled_from(["normal", "instant"]))
def test_any_presses_keep_the_bid_legal_and_the_other_hands_out_of_sight(start, seed, pace):
    rng = random.Random(seed)
    entry = saves.entry(saves.Save(start, "id", ""))
    sitting = Sitting(f"pace={pace}", Device([entry])).send(core.Resume("id"))
    sitting.step()
    for _ in range(80):
        buttons = [node.name for node in sitting.all("#table button") if node.name]
        if sitting.tab.due and (rng.random() < 0.7 or not buttons):
            sitting.step()
        elif sitting.phase != "over":
            sitting.tap(rng.choice([*buttons, *buttons[-3:] * 2]))
        table, game = sitting.table, sitting.game
        if table.persons_turn and (bid := picker.composed(table, game.view(game.turn))):
            assert bid in game.legal_actions()
        hands = tuple(
            hand if seat == table.viewer else tuple(die % 6 + 1 for die in hand)
            for seat, hand in enumerate(game.hands)
        )
        other = table._replace(
            save=table.save._replace(game=dataclasses.replace(game, hands=hands))
        )
        assert screen_for(seated(sitting.state, other)) == sitting.loop.shown


@pytest.mark.parametrize("away", [core.PageHidden(), core.Go("menu")])
def test_a_peeked_hand_and_its_hint_are_covered_when_the_player_looks_away(away):
    sitting = Sitting(TWO_PEOPLE, Device(hints="on")).play().press("I’m ", "Hint")
    assert sitting.text("#hand") == "Bo’s dice: 1, 2, 2, 4, 6" and sitting.text("#note")
    sitting.do(away)
    assert "Unsay" in dict(sitting.tab.effects)
    assert not sitting.go("table").all("#hand") and not sitting.all("#note")
    assert sitting.loop.shown.felt is None
    assert "Peek first" in sitting.press("I’m Bo", "Hide", "Hint").text("#note")


def test_nothing_is_given_away_before_its_animation():
    sitting = Sitting("seed=tavern").send(core.Play())
    assert "Your dice" not in sitting.html and sitting.loop.shown.felt.seconds == 0.9
    assert "Your dice: 1, 1, 2, 5, 6" in sitting.settle().html
    sitting.tap("Liar")
    marked = set()
    while sitting.table.stage == "counting":
        assert "lose" not in sitting.html and "20 dice in play" in sitting.html
        assert sitting.text("#found") == f"Found {sitting.html.count('shown match')}"
        marked.add(sitting.html.count("shown match"))
        sitting.step()
    assert marked == {0, 3, 4, 8}
    assert sitting.texts(".change") == sitting.texts("#mine .change") == ["loses 1 die: 4 left"]


def test_the_pace_sets_each_wait_and_the_sounds_follow_the_play():
    sitting = Sitting("seed=tavern&pace=slow").play().press("Liar")
    # The fourth five is under the third cup, so the last is only a formality.
    reveal = [round(1.6 * ms) for ms in (CALL, CUP, CUP, SPARE_CUP, COUNTED)]
    assert sitting.asked("Wait", "ms") == [1250, *[1120] * 3, *reveal]
    assert sitting.asked("Sound", "name") == [*["bid"] * 3, "call", *["count"] * 4, "lose"]
    assert not Sitting("seed=tavern", Device(sound="off")).play().asked("Sound", "name")


def test_the_screen_stays_awake_only_while_the_bots_play():
    sitting = Sitting("seed=tavern").send(core.Play())
    assert sitting.loop.shown.marks["awake"] == "on"
    assert sitting.settle().loop.shown.marks["awake"] == "off"


def test_each_bid_and_hand_is_announced_once_and_a_reveal_is_one_summary():
    sitting = Sitting("seed=tavern").play().press("Liar")
    assert sitting.asked("Say", "text") == [
        "Round 1, with 20 dice in play. Your dice: 1, 1, 2, 5, 6. Rusty opens.",
        "Rusty bids three twos.",
        "Morwen bids three sixes.",
        "Bramble bids four fives. Your turn.",
        "You call Liar on Bramble’s four fives. There are eight fives, counting five wild aces, so "
        "the bid holds. You lose a die and open the next round.",
        "Bramble: “I say what I mean.”",
    ]
    assert sitting.asked("Focus", "id") == ["table-top", "bid", "skip", "next"]


def test_the_last_reveal_can_be_seen_again():
    sitting = Sitting().play().press("Liar", "Next round", "Last reveal")
    bids = ["Rusty bids three twos.", "Morwen bids three sixes.", "Bramble bids four fives."]
    assert sitting.texts(".spoken li") == bids and sitting.text("#found") == "Found 8"
    assert sitting.press("Return to the table").text("#status") == "Your turn to open."


def test_skipping_to_the_end_gives_the_game_that_watching_does():
    ends = []
    for onward in ("Next round", "Skip to the end"):
        sitting = Sitting("seed=tavern&bots=bold&dice=2&pace=fast").play()
        while sitting.phase != "over":
            if sitting.phase == "turn":
                sitting.press("Liar" if sitting.game.bids else "Bid")
            else:
                sitting.press(onward if sitting.table.watching else "Next round")
        ends.append(sitting.game)
    assert ends[0] == ends[1] and ends[0].dice[0] == 0 and sitting.table.skipping


def test_the_result_ranks_the_seats_by_how_long_they_lasted():
    sitting = Sitting(f"{TAVERN}&dice=1&seat2=bold").play().finish()
    names = ["You", "Rusty Steady", "Morwen Bold", "Bramble Steady"]
    gone = [reveal.changes.index(-1) for reveal in sitting.game.reveals]
    order = [sitting.game.winner, *reversed(gone)]
    ranks = zip(("1st", "2nd", "3rd", "4th"), order, strict=True)
    shown = [text.replace(" ", "") for text in sitting.texts(".standings li")]
    assert shown == [f"{place}{names[seat]}".replace(" ", "") for place, seat in ranks]


def test_the_guide_reaches_every_lesson():
    sitting = Sitting("pace=instant").do(Learn())
    for lesson in (guide.THE_BID, guide.THE_ODDS, guide.THE_ACES):
        assert sitting.text("#note") == str(lesson) == sitting.asked("Say", "text")[-1]
        if lesson is guide.THE_ACES:
            assert sitting.game.bids[-1][1].face == 1
        sitting.press("Bid")
    assert sitting.game.bids[-1][1] == guide.OVERBID
    assert sitting.text("#note") == str(guide.THE_CALL)
    assert sitting.press("Liar").text("#note") == str(guide.THE_END)
    assert sitting.game.dice[0] == 5 and not sitting.press("Next round").all("#note")


def test_the_guide_follows_a_player_who_leaves_its_script():
    sitting = Sitting("pace=instant", Device()).do(Learn())
    sitting.press(*["One more"] * 7, "Bid")
    assert sitting.text("#note") == str(guide.THE_CALL) and "in 100" in sitting.html
    assert sitting.press("Liar").text("#note") == str(guide.AN_EARLY_END)


def test_a_refusal_in_the_guide_leaves_the_lesson_in_view():
    note = Sitting("pace=instant").do(Learn()).press("Liar").text("#note")
    assert note == f"There is no bid to call yet: the opener must bid. {guide.THE_BID}"


def test_the_odds_can_be_hidden():
    sitting = Sitting().play()
    assert "in 100" in sitting.html
    html = sitting.go("menu").enter("Show the odds", "off").press("Back").html
    assert "in 100" not in html and "%" not in html and "certain" not in html


def test_a_hint_is_off_by_default_and_sets_up_a_legal_move():
    sitting = Sitting().play()
    assert not sitting.button("Hint")
    assert sitting.do(core.Set("hints", "on")).tap("Hint").text("#note") == "Asking the expert…"
    note, bid = sitting.settle().text("#note"), sitting.button("Bid").name
    assert note.startswith((bid, "Call Liar."))


def test_a_late_hint_leaves_the_players_own_pick():
    sitting = Sitting(device=Device(hints="on")).play().tap("Hint").press("Threes")
    assert sitting.button("Bid").name == "Bid five threes" and " count " in sitting.text("#note")


def test_a_hint_gives_the_count_as_it_is_and_says_where_the_expert_parts_from_it():
    sitting = Sitting().play()
    claim = {"action": "liar", "plain": None, "read": 0.21, "swayed_by": [3, 1]}
    sitting.do(events.Hinted(sitting.table.tag, {"action": "liar", "claim": claim}))
    assert sitting.text("#note") == (
        "Call Liar. Fives count 9: 3 in sight, 5 for a third of the 15 hidden, and 1 for the bids. "
        "The count would raise, but it trusts a bid that Bramble may have been forced into."
    )


def test_a_mixed_table_names_its_styles_only_at_the_end():
    sitting = Sitting("seed=tavern&bots=mystery&dice=1&pace=instant").play()
    kinds = ["honest", "bold", "bluffer"]
    assert not any(kind in sitting.html.lower() for kind in kinds)
    assert not any(kind in sitting.go("history").html.lower() for kind in kinds)
    assert all(kind in sitting.go("table").finish().html.lower() for kind in kinds)


def test_a_worker_that_fails_leaves_two_ways_on():
    sitting = Sitting(f"{TAVERN}&bots=expert", Device(hints="on"))
    sitting.tab.worker_error = "numpy could not be loaded."
    stuck = "Corvina has not moved. It stopped with an error: numpy could not be loaded."
    assert sitting.play().text("#stuck p") == stuck
    assert "Saffron has not moved" in sitting.press("Let a simpler bot").text("#stuck")
    assert sitting.game.moves == ((1, Bid(3, 2)),)
    sitting.tab.worker_error = None
    assert sitting.press("Try again").phase == "turn"
    sitting.tab.worker_error = "Gone."
    assert sitting.press("Hint").text("#note") == "The expert could not be asked: Gone."


def test_a_slow_bot_can_be_passed_over_and_its_late_move_is_dropped():
    sitting = Sitting(f"{TAVERN}&players=2&bots=expert").send(core.Play())
    while not sitting.asked("RunJob", "job"):
        sitting.step()
    sitting.send(core.JobSlow(sitting.asked("RunJob", "job")[0]))
    assert "still loading, or thinking" in sitting.text("#stuck")
    assert len(sitting.press("Let a simpler bot").game.moves) == 1 and sitting.phase == "turn"


@pytest.mark.parametrize(
    ("choose", "words"),
    [
        (lambda view, rng: Call.CALZA, "Its move was illegal. These rules have no calza."),
        (lambda view, rng: 1 / 0, "division by zero"),
    ],
)
def test_a_bot_that_errs_does_not_stall_the_table(monkeypatch, choose, words):
    monkeypatch.setattr(bots.named("bold"), "choose", choose)
    sitting = Sitting(f"{TAVERN}&seat1=bold").play()
    assert sitting.text("#stuck p") == f"Morwen has not moved. {words}"
    assert sitting.press("Let a simpler bot").phase == "turn"


@pytest.mark.parametrize(
    ("kinds", "words"),
    [
        (("person", "steady", "steady"), "You may change the face"),
        (("steady", "steady", "person"), "the face is locked"),
        (("person", "person", "person"), "You may change the face"),
    ],
)
def test_a_palifico_round_says_what_binds_the_reader(kinds, words):
    hands, seats = [(2, 3), (4, 4), (5, 5)], [("", kind) for kind in kinds]
    game = Game.start(Rules.preset("ld1"), hands=hands, opener=0, seats=seats, seed="x")
    entry = saves.entry(saves.Save(game.play(Bid(6, 6)).play(Call.LIAR), "id", ""))
    sitting = Sitting("", Device([entry])).send(core.Resume("id"))
    sitting.step()
    assert words in sitting.text(".flag")
