"""The table under the rules that add moves. Each position is set by hand, or played in memory."""

import random

import pytest

import strategies
import world_games
from busy_states import seated_at
from liars_dice import Bid, Call, Game, Move, Reroll, Rules
from liars_dice.app.core import events as core
from liars_dice.app.play import lessons
from liars_dice.app.play.events import Learn
from liars_dice.engine.rules import PRESETS, spell_rules
from sitting import TAVERN, Device, Sitting

HANDS = ((1, 1, 4, 4, 4), (1, 2, 3, 4, 6), (2, 2, 5, 5, 1))


def table(preset, *moves, opener=0, hands=HANDS, people=1, bot="steady", **house):
    names = ["Ann", "Bo", "Cy"] if people > 1 else [""] * 3
    seats = [(names[n], "person") if n < people else ("", bot) for n in range(len(hands))]
    rules = Rules.preset(preset, **house)
    game = Game.start(rules, seed="inn", hands=hands, opener=opener, seats=seats)
    for move in moves:
        game = game.play(move)
    return seated_at(game)


def said(sitting):
    return sitting.asked("Say", "text")


def buttons(sitting):
    return [node.name for node in sitting.all(".controls button")]


@pytest.mark.parametrize("name", world_games.TABLES)
def test_a_whole_game_with_a_reload_after_each_kind_of_new_move(name):
    link, game = world_games.rehearsed(name)
    sitting, made = world_games.follow(Sitting(link).play(), game, lambda kind: True)
    assert sitting.game == game and made >= world_games.TABLES[name][1]
    shared = Sitting(sitting.copied("Copy link to this game").removeprefix("here/#"))
    assert shared.text("#stepper h2").endswith(f"of {len(game.moves)}")


@pytest.mark.parametrize(
    ("preset", "added"),
    [
        ("classic", []),
        ("bar", ["Go plain 斋"]),
        ("cacho", ["Reverse"]),
        ("track", ["Re-roll", "Choose dice"]),
    ],
)
def test_a_table_shows_only_its_own_moves_and_keys(preset, added):
    sitting = table(preset)
    assert [node.name.partition(":")[0] for node in sitting.all(".moves button")] == added
    assert not sitting.button("Let it go")
    keys = set(sitting.go("keys").texts("kbd")) & set("ZADOXTWG")
    assert keys == set({"classic": "", "bar": "Z", "cacho": "ADOX", "track": "TW"}[preset])


def test_lives_and_the_least_opening_are_shown():
    sitting = table("bar")
    assert sitting.texts(".count") == ["3 lives"] * 3
    assert sitting.text("#conditions") == "Open with at least three aces, or four of another face."
    assert sitting.button("Twos").name.startswith("Twos: four twos,")


def test_one_press_goes_plain_and_the_odds_lose_the_aces():
    sitting = table("bar", Bid(4, 3), opener=2, bonuses=False).press("Fours", "Go plain")
    # One more four among ten dice: 1 − (5/6)¹⁰.
    assert said(sitting)[-1] == "Four fours plain: true 84 times in 100."
    assert sitting.button("Twos").name.startswith("Twos: five twos plain")
    assert sitting.press("One more").button("Bid").name == "Bid five fours plain"
    assert "You bid five fours plain." in said(sitting.press("Bid"))
    assert sitting.game.moves[1] == (0, Bid(5, 4, plain=True))


def test_flying_doubles_the_quantity_and_is_spoken():
    sitting = table("bar", Bid(4, 3, plain=True), opener=2, bonuses=False)
    assert sitting.text(".trail") == "Morwen: four threes plain"
    assert sitting.press("Fours", "Go wild 飞").button("Bid").name == "Bid eight fours"
    assert "at least double" in sitting.press("One fewer").text("#note")
    assert "You bid eight fours. Aces are wild again (飞)." in said(sitting.press("Bid"))


def test_a_flight_that_the_dice_cannot_bear_says_why():
    sitting = table("bar", Bid(8, 3, plain=True), opener=2).press("Go wild")
    assert "at least double" in sitting.text("#note")
    assert sitting.button("Bid").name.endswith(("plain", "aces"))


def test_bonuses_are_counted_and_a_life_is_lost():
    sitting = table("bar", Bid(7, 4), opener=2).press("Liar")
    assert sitting.text("#found") == "Found 7"
    assert [node.name for node in sitting.all(".dice")] == [
        "Rusty’s dice: 1, 2, 3, 4, 6, worth nothing",
        "Morwen’s dice: 1, 2, 2, 5, 5",
        "Your dice: 1, 1, 4, 4, 4, worth six",
    ]
    assert [node.children[0] for node in sitting.all(".bonus")] == ["=0", "+1"]
    assert len(sitting.all(".match")) == 6
    assert sitting.texts(".change") == sitting.texts("#mine .change") == ["loses 1 life: 2 left"]
    assert sitting.text("#sentence") == (
        "Five different faces count as none. Five that all count are worth six. There are seven "
        "fours, counting three wild aces, so the bid is exactly right. You lose a life and open "
        "the next round."
    )


def test_a_plain_count_leaves_out_the_aces():
    sitting = table("bar", Bid(4, 4, plain=True), opener=2).press("Liar")
    assert "There are three fours without the aces, so the bid falls" in sitting.text("#sentence")
    assert len(sitting.all(".match")) == 3


def test_reversing_keeps_the_turn_and_sends_play_the_other_way():
    sitting = table("cacho").press("Reverse").reload()
    assert sitting.text("#conditions") == "Play goes anticlockwise."
    assert "may reverse once" in sitting.press("Reverse").text("#note")
    assert [seat for seat, _ in sitting.press("Bid").game.moves[:3]] == [0, 0, 2]


def test_pass_says_whether_the_hand_backs_it_but_not_to_onlookers():
    assert table("cacho", Bid(2, 2), opener=2).button("Pass").name == "Pass you hold one"
    shared = table("cacho", Bid(2, 2), opener=1, people=3).press("I’m ", "Hide")
    assert shared.button("Pass").name == "Pass"
    assert shared.press("Peek").button("Pass").name == "Pass as a bluff"


@pytest.mark.parametrize(
    ("hand", "found", "ending"),
    [
        ((2, 2, 5, 5, 1), "No pass", "so the pass fails. Morwen loses a die and opens"),
        ((2, 2, 5, 5, 5), "Full house", "so the pass holds. You lose a die and open"),
    ],
)
def test_a_doubted_pass_is_settled_by_the_passers_hand(hand, found, ending):
    sitting = table("cacho", Bid(2, 2), Move.PASS, opener=1, hands=(*HANDS[:2], hand))
    assert sitting.text(".by") == "Morwen passes on"
    assert said(sitting)[-1].endswith("Rusty bids two twos. Morwen passes.")
    sitting.press("Liar! on the pass")
    assert sitting.text(".by") == "You call Liar on Morwen’s pass."
    assert sitting.text("#found") == f"Found {found}" and ending in sitting.text("#sentence")
    spoken = sitting.press("Next round", "Last reveal").texts(".spoken li")
    assert spoken == ["Rusty bids two twos.", "Morwen passes."]


def obliging():
    hands = ((2, 3), (4, 4), (5, 6))
    return table("cacho", Bid(1, 4), opener=2, hands=hands, dice=2).press("Liar", "Next round")


def test_nobody_sees_a_die_before_palifico_is_open_or_closed():
    sitting = obliging()
    assert [name.split()[0] for name in buttons(sitting)] == ["Open", "Closed"]
    assert not sitting.all(".felt .die") and sitting.loop.shown.felt is None
    assert "Your dice" not in said(sitting)[-1]


def test_an_open_round_shows_every_hand_but_your_own():
    sitting = obliging().press("Open round")
    faces = [", ".join(map(str, sorted(hand))) for hand in sitting.game.hands]
    assert [n.name for n in sitting.all(".on-show")] == [f"showing {each}" for each in faces[1:]]
    assert not sitting.all("#hand") and sitting.loop.shown.felt is None
    assert f"You cannot see your own dice. Rusty shows {faces[1]}." in said(sitting)[-1]


def test_a_closed_round_shows_your_last_die_and_no_other():
    sitting = obliging().press("Closed round").reload()
    assert sitting.text("#hand") == f"Your dice: {sitting.game.hands[0][0]}"
    assert sitting.loop.shown.felt.hand == sitting.game.hands[0] and not sitting.all(".on-show")


def test_one_press_shows_the_dice_that_count_and_throws_the_rest():
    sitting = table("track", Bid(5, 4), opener=2, hands=((1, 5, 5, 2, 3), *HANDS[1:]))
    before = sitting.loop.shown.felt
    # Two more among twelve at a third each: 1 − (2/3)¹² − 4 × (2/3)¹¹.
    offer = "Re-roll: bid five fives, show 1, 5, 5 and throw the rest: true 95 times in 100."
    assert sitting.press("Fives").button("Re-roll").name == offer
    sitting.tap("Re-roll")
    hand, felt = sitting.game.hands[0], sitting.loop.shown.felt
    assert sitting.game.moves[1] == (0, Reroll(Bid(5, 5), (5, 5, 1)))
    assert felt.hand == tuple(sorted(hand[3:])) and felt.key != before.key
    label = f"Your dice: {', '.join(map(str, sorted(hand)))}, with 1, 5, 5 on show"
    assert sitting.text("#hand") == label and any(label in text for text in said(sitting))


def test_any_dice_can_be_chosen_but_not_all_or_none():
    sitting = table("track", hands=((1, 5, 5, 2, 3), *HANDS[1:])).press("Fives", "Choose dice")
    assert [chosen for _, chosen in sitting.dice_to_show()] == [True, False, False, True, True]
    assert "at least one" in sitting.press("Show die 2", "Show die 3", "Re-roll").text("#note")
    sitting.press("Show die 1", "Show die 4", "Show die 5", "Bid")
    assert sitting.game.moves[0] == (0, Reroll(Bid(1, 5), (3, 2)))


def test_dice_on_show_are_for_all_but_choosing_them_needs_a_peek():
    sitting = table("track", Reroll(Bid(3, 4), (4, 1)), people=3)
    sitting.press("I’m ", "Hide and pass on", "I’m ", "Hide")
    assert sitting.named(".on-show") == "showing 1, 4"
    assert sitting.button("Re-roll").name == "Re-roll"
    assert "Peek first" in sitting.press("Re-roll").text("#note")
    assert sitting.press("Peek", "Choose dice").all("#show-0")
    assert not sitting.do(core.PageHidden()).all("#show-0")


@pytest.mark.parametrize("pace", ["instant", "slow"])
def test_the_table_waits_for_a_call_out_of_turn_at_any_pace(pace):
    sitting = Sitting(f"seed=tavern&pace={pace}&interrupts=any").play()
    assert sitting.phase == "turn" and sitting.game.moves == ((1, Bid(3, 2)),)
    assert said(sitting)[-1] == "Rusty bids three twos. Call out of turn, or let it go."
    assert sitting.asked("Focus", "id")[-1] == "let-go"
    assert len(sitting.press("Bid").game.moves) == 1
    assert len(sitting.press("Let it go").game.moves) == 2
    assert sitting.press("Liar").game.moves[2] == (0, Call.LIAR)
    assert sitting.text(".by") == "Out of turn! You call Liar on Morwen’s three sixes."


def test_only_calza_may_interrupt_where_the_rules_say_so():
    sitting = Sitting(f"{TAVERN}&calza=on&interrupts=calza").play()
    assert "only calza" in sitting.press("Liar").text("#note")
    assert sitting.press("Calza").game.moves[1] == (0, Call.CALZA)


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_people_are_asked_first_and_then_bots_in_order_of_play(bot):
    hands = ((2, 2, 3, 3, 4),) * 5
    sitting = table("classic", Bid(24, 6), opener=1, hands=hands, bot=bot, interrupts="any")
    assert len(sitting.game.moves) == 1
    assert sitting.press("Let it go").game.moves[1] == (3, Call.LIAR)


def test_a_bot_may_call_before_your_turn_and_if_none_does_you_are_told():
    assert table("classic", Bid(15, 6), opener=2, interrupts="any").game.moves[1] == (1, Call.LIAR)
    sitting = table("classic", Bid(2, 6), opener=2, interrupts="any")
    assert said(sitting)[-1] == "Your turn." and sitting.asked("Focus", "id")[-1] == "bid"


def test_a_worker_that_fails_over_a_call_out_of_turn_can_be_passed_over():
    sitting = table("classic", bot="expert", interrupts="any")
    sitting.tab.worker_error = "Gone."
    assert sitting.press("Bid").text("#stuck p").startswith("Saffron has not moved")
    assert sitting.press("Let a simpler bot").text("#stuck p").startswith("Corvina has not moved")


def test_in_pass_and_play_any_of_the_people_may_peek_and_call():
    hands = (*HANDS, (6, 6, 6, 6, 2))
    sitting = table("classic", Bid(4, 6), opener=3, hands=hands, people=3, interrupts="any")
    assert sitting.texts(".callers button") == ["Bo", "Cy"]
    assert sitting.press("Peek as Bo", "I’m Bo").text("#hand") == "Bo’s dice: 1, 2, 3, 4, 6"
    assert not sitting.press("Cy").all("#hand")
    assert sitting.press("Liar").game.moves[1] == (2, Call.LIAR)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_ruleset_has_a_hint(preset):
    sitting = Sitting(f"{TAVERN}&rules={preset}", Device(hints="on")).play().press("Hint")
    assert sitting.text("#note").startswith(("Bid ", "Call ", "Pass", "Reverse"))


@pytest.mark.parametrize(
    ("rules", "presses"),
    [
        ("rules=bar", ["Bid", "Bid", "Go plain"]),
        ("rules=cacho", ["Reverse", "Bid", "Pass"]),
        ("rules=track", ["Bid", "Bid", "Re-roll"]),
        ("rules=ld3&interrupts=any", ["Bid", "Let it go"]),
    ],
)
def test_the_guide_brings_up_each_new_move_when_it_can_be_made(rules, presses):
    sitting, pressed = Sitting(f"pace=instant&{rules}").do(Learn()), []
    names = ("Reverse", "Pass", "Re-roll", "Go plain", "Let it go", "Liar", "Bid")
    while sitting.phase == "turn":
        note = sitting.text("#note")
        assert note == said(sitting)[-1]
        name = next((name for name in names if name in note), "Bid")
        assert sitting.button(name).attributes["aria-disabled"] == "false"
        pressed.append(name)
        sitting.press(name)
        if name == "Go plain":
            sitting.press("Bid")
    assert set(pressed) == {*presses, "Liar"} and sitting.text("#note")
    assert sitting.game.reveals[0].caller == 0 and sitting.game.reveals[0].caller_was_right


@pytest.mark.parametrize("preset", list(PRESETS)[1:])
def test_the_guide_gives_the_whole_course_of_the_ruleset_that_is_set_up(preset):
    sitting, notes = Sitting(f"pace=instant&rules={preset}").do(Learn()), []
    course = [*map(str, lessons.course(Rules.preset(preset)))]
    for _ in course:
        notes.append(sitting.text("#note"))
        sitting.press("Reverse" if "Reverse" in notes[-1] else "Bid")
    assert sitting.text("#note").endswith("press Liar.")
    assert notes == course and sitting.game.rules == Rules.preset(preset)


@pytest.mark.parametrize("seed", range(12))
def test_set_up_leads_to_a_guided_round_that_ends_under_any_mix(seed):
    rules = strategies.house_rules(random.Random(seed))
    link = "&".join(f"{field}={word}" for field, word in spell_rules(rules).items())
    sitting = Sitting(f"pace=instant&{link}").go("setup").press("Learn these rules")
    while sitting.phase == "turn":
        raising = sitting.button("Bid").attributes["aria-disabled"] == "false"
        sitting.press("Let it go" if sitting.table.callers else "Bid" if raising else "Liar")
    assert sitting.game.rules == rules and len(sitting.game.reveals) == 1
