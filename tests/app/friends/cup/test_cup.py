import json
import re

import pytest
from scipy import stats

from liars_dice.app.core import events as core
from liars_dice.app.friends.cup import events
from liars_dice.app.friends.cup.state import Holding
from sitting import Device, Sitting


def cup_of(sitting):
    return sitting.state.of(Holding).cup


def holding(rules, *hand):
    """A cup that was left with these dice under it."""
    sitting = Sitting(f"cup&rules={rules}")
    sitting.device.remembered["cup"] = cup_of(sitting)._replace(throws=1, hand=hand).as_text()
    return sitting.reload()


def dice_in(sitting):
    return re.findall(r"#die-(\d)|dice: (\d)", sitting.html)


def peeked(sitting):
    sitting.do(events.Peek(True))
    words = sitting.text("#hand-words")
    sitting.do(events.Peek(False))
    return words


def round_of(sitting, *presses):
    return sitting.press("Throw", "Lift", *presses)


def test_a_round_takes_four_presses_and_shows_no_die_until_the_lift():
    sitting = Sitting("cup")
    assert (sitting.text("#cup-round"), sitting.text("#standing")) == ("Round 1", "5 dice")
    sitting.tap("Throw")
    assert sitting.loop.shown.felt.hand == (1,) * 5 and sitting.asked("Buzz", "pattern")
    assert sitting.settle().loop.shown.felt is None and sitting.loop.shown.marks["awake"] == "on"
    hand = sorted(cup_of(sitting).hand)
    words = f"Your dice: {', '.join(map(str, hand))}"
    assert not dice_in(sitting) and not any(
        "dice:" in said for said in sitting.asked("Say", "text")
    )
    assert (
        peeked(sitting) == words and not dice_in(sitting) and "Unsay" in dict(sitting.tab.effects)
    )
    assert sitting.press("Lift").text("#lifted") == words
    assert sitting.press("Fours").text("#count") == str(hand.count(4) + hand.count(1))
    sitting.press("I lost")
    assert (sitting.text("#cup-round"), sitting.text("#standing")) == ("Round 2", "4 dice")
    assert len(cup_of(sitting.press("Throw")).hand) == 4


@pytest.mark.parametrize("press", ["Read my dice", "Lift", "Odds", "Show and re-roll"])
def test_leaving_the_page_covers_the_dice_and_a_reload_brings_the_same_ones(press):
    sitting = Sitting("cup&rules=track", Device(**{"cup-odds": "on"})).press("Throw")
    words = peeked(sitting.press("Odds", "3", "Back"))
    assert dice_in(sitting.press(press))
    again = sitting.reload()
    assert not dice_in(again) and peeked(again) == words
    assert not dice_in(sitting.do(core.PageHidden())) and sitting.loop.shown.private is False


def test_each_phone_draws_its_own_fair_dice():
    hands = [cup_of(Sitting("cup").press("Throw")).hand for _ in range(60)]
    dice = [die for hand in hands for die in hand]
    assert len(set(hands)) > 55 and stats.chisquare([*map(dice.count, range(1, 7))]).pvalue > 1e-4


def test_the_time_since_the_throw_runs_on_through_a_reload():
    sitting = Sitting("cup")
    assert sitting.text("#since") == sitting.press("Throw").text("#since") == "0:00"
    sitting.device.clock += 65_000
    ticks, sitting.tab.timers = sitting.tab.timers, []
    for tick in ticks * 2:
        sitting.loop.receive(tick)
    assert sitting.text("#since") == sitting.reload().text("#since") == "1:05"
    assert len(sitting.tab.timers) == 1


def test_a_second_throw_is_marked_however_it_is_come_by():
    sitting = Sitting("cup")
    twin = sitting.reload()
    first = peeked(sitting.press("Throw"))
    assert peeked(twin.press("Throw")) == first and not sitting.all(".alarm")
    assert sitting.press("Throw again", "Yes").reload().text(".alarm") == "Thrown 2 times"
    assert sitting.press("Lift").text(".alarm") == "Thrown 2 times"
    assert sitting.press("Next round", "Undo").text(".alarm") == "Thrown 2 times"
    assert (
        sitting.press("Rules", "Change the rules", "New game", "Throw").text(".alarm")
        == "Thrown 3 times"
    )
    assert not sitting.press("Lift", "Next round", "Throw").all(".alarm")
    assert not sitting.button("Undo")
    sitting.press("Rules", "Change the rules", "New game", "Throw").device.clock += 3_600_000
    assert not sitting.press("Rules", "Change the rules", "New game", "Throw").all(".alarm")


def test_a_hand_is_replaced_only_after_a_question():
    sitting = Sitting("cup").do(events.Throw()).do(events.Throw())
    first = cup_of(sitting)
    assert first.throws == 1 and "Give up these dice" in sitting.press("Throw again").html
    assert not dice_in(sitting) and cup_of(sitting.do(events.Shaken()).press("Keep them")) == first
    assert cup_of(sitting.press("Throw again", "Yes").do(events.Throw())).throws == 2


@pytest.mark.parametrize(
    "presses",
    [
        (),
        ("Lift",),
        ("Lift", "Cover"),
        ("Lift", "I lost 5"),
        ("Throw again",),
        ("Throw again", "Yes"),
    ],
)
def test_the_focus_never_moves_to_what_a_second_enter_would_show_or_give_up(presses):
    sitting = Sitting("cup&rules=track").press("Throw", *presses)
    [focused] = sitting.all(f"#{sitting.loop.shown.focus[0]}")
    assert "data-on" not in focused.attributes


@pytest.mark.parametrize(
    ("rules", "hand", "plain", "counts"),
    [
        ("classic", (1, 1, 4, 4, 6), False, [2, 2, 2, 4, 2, 3]),
        ("saloon", (1, 1, 4, 4, 6), False, [2, 0, 0, 2, 0, 1]),
        ("bar", (1, 1, 4, 4, 4), False, [2, 2, 2, 6, 2, 2]),
        ("bar", (1, 1, 4, 4, 4), True, [2, 0, 0, 3, 0, 0]),
        ("bar", (3, 3, 3, 3, 3), False, [0, 0, 7, 0, 0, 0]),
        ("bar", (1, 2, 3, 4, 6), False, [0] * 6),
    ],
)
def test_a_face_is_counted_by_the_rules(rules, hand, plain, counts):
    sitting = holding(rules, *hand).press("Lift")
    if plain:
        sitting.enter("Plain bid", "on")
    names = sitting.texts(".faces button")
    assert [int(name[-1]) for name in names] == counts
    assert [int(sitting.press(name).text("#count")) for name in names] == counts
    assert ("Plain bid" in sitting.html) == (rules == "bar")


def test_a_bonus_and_a_pass_are_explained():
    assert "earns a bonus" in holding("bar", 1, 1, 4, 4, 4).press("Lift", "Fours").text(".worth")
    assert "count as nothing" in holding("bar", 1, 2, 3, 4, 6).press("Lift", "Fours").text(".worth")
    assert holding("cacho", 2, 2, 5, 5, 5).press("Lift").text(".worth") == "Good for a pass."
    assert holding("cacho", 2, 2, 5, 5, 1).press("Lift").text(".worth") == "Not good for a pass."


def test_lives_are_lost_with_all_five_dice_kept_until_the_last():
    sitting = Sitting("cup&rules=bar")
    assert [round_of(sitting, "I lost").text("#standing") for _ in range(2)] == [
        "2 lives",
        "1 life",
    ]
    assert len(cup_of(sitting.press("Throw")).hand) == 5
    assert sitting.press("Lift", "I lost").text("#standing") == "You are out"
    assert not sitting.button("Throw")
    sitting = sitting.reload()
    assert sitting.press("Undo").text("#standing") == "1 life"
    assert sitting.press("I lost", "New game").text("#standing") == "3 lives"


def test_a_loss_of_several_a_die_won_back_and_a_tally():
    assert round_of(Sitting("cup&rules=ld2"), "I lost 3").text("#standing") == "2 dice"
    sitting = Sitting("cup&rules=ld1")
    assert not round_of(sitting).button("I won one back")
    assert round_of(sitting.press("I lost"), "I won one back").text("#standing") == "5 dice"
    sitting.press("Rules", "Change the rules").enter("Only count", "on").press("Back")
    for _ in range(6):
        round_of(sitting, "I lost")
    assert sitting.text("#standing") == "7 rounds lost"
    assert len(cup_of(sitting.press("Throw")).hand) == 5


def test_falling_to_one_die_begins_palifico_and_the_others_press_for_it():
    fallen = round_of(Sitting("cup&rules=ld1&dice=2"), "I lost")
    assert "Palifico: aces are not wild" in fallen.text("#marks")
    assert "Palifico:" not in round_of(fallen, "Next round").text("#marks")
    other = holding("ld1", 1, 1, 4, 4, 6).press("Palifico", "Lift", "Fours")
    assert other.text("#count") == "2"
    assert not holding("classic", 1).button("Palifico")
    limited = round_of(Sitting("cup&rules=family&dice=2"), "I lost")
    assert "Palifico:" not in round_of(round_of(limited, "I won one back"), "I lost").text("#marks")


def test_open_and_closed_palifico_show_the_dice_only_to_those_who_may_see():
    fallen = round_of(Sitting("cup&rules=cacho&dice=2"), "I lost").press("Throw")
    assert not dice_in(fallen.do(events.Peek(True))) and "Nobody looks" in fallen.text("#cover")
    assert peeked(fallen.press("Closed palifico"))
    other = holding("cacho", 2, 3).press("Closed palifico")
    assert not dice_in(other.do(events.Peek(True))) and not other.button("Read my dice")
    other.press("Open palifico").do(events.Peek(True))
    assert len(dice_in(other)) == 2 and "dice:" not in str(other.asked("Say", "text")) + other.html


def test_a_re_roll_keeps_the_dice_on_show_for_all_to_see():
    sitting = holding("track", 5, 2, 1, 3, 6).press("Show and re-roll", "Re-roll")
    assert "at least one die on show" in sitting.text(".problem")
    sitting.press("Show a 5", "Show a 1", "Re-roll")
    assert sitting.reload().text(".on-view") == "On show: 1, 5" and len(dice_in(sitting)) == 2
    assert "1 re-roll" in sitting.text("#marks") and not sitting.all(".alarm")
    hand = cup_of(sitting).hand
    assert hand[:2] == (1, 5) and len(hand) == 5 and hand[2:] != (2, 3, 6)
    assert len(sitting.press("Show and re-roll").all(".choosing button")) == 3


def test_the_odds_are_for_the_hidden_hand_and_the_cover_says_that_they_are_on():
    sitting = holding("classic", 1, 1, 2, 6)
    assert not sitting.button("Odds") and "Odds on" not in sitting.html
    sitting.press("Rules", "Change the rules").enter("Offer the odds", "on").press("Back")
    assert "Odds on" in sitting.text("#marks")
    sitting.press("Odds", "4", "Seat 2: one die fewer")
    assert sitting.all(".heat tbody tr")[5].all("td")[1].text == "89%"
    sitting.press("Back", "Rules", "Change the rules").enter("Offer the odds", "off").press("Back")
    assert "Odds on" in sitting.text("#marks")
    assert "Odds on" not in sitting.press("Lift", "I lost").text("#marks")


def test_the_odds_ask_how_many_play_and_count_only_this_rounds_dice():
    sitting = holding("track", 2, 3, 5, 6, 6).do(events.SwitchOption("cup-odds", text="on"))
    assert not sitting.press("Odds").all(".heat") and "How many are playing" in sitting.html
    assert "15 dice in play" in sitting.press("3").text(".chances h2")
    sitting.press("Another player shows a 4", "Another player shows a 1", "Seat 2: one die fewer")
    assert sitting.all(".heat tbody tr")[1].all("td")[3].text == "100%"
    sitting.press("Back", "Lift", "Next round", "Throw", "Odds")
    assert "on show (0)" in sitting.html and sitting.texts("output") == ["4", "5"]
    sitting.press("Back", "Rules", "Change the rules", "New game", "Throw", "Odds")
    assert sitting.texts("output") == ["5", "5"]
    assert "2 to 12 seats" in sitting.press("Remove a seat", "Remove a seat").notice


def test_house_rules_come_from_set_up():
    sitting = Sitting("rules=ld1&dice=3").go("cup").press("Rules", "Change the rules")
    assert "Traditional Dudo, with 1 house rule" in sitting.texts("option")
    assert sitting.enter("Rules", "ld1&dice=3").press("Back").text("#standing") == "3 dice"


def test_the_cup_and_the_odds_page_leave_each_other_alone():
    sitting = Sitting("").go("odds").press("You: one die fewer", "You: one die fewer")
    sitting.enter("Or type", "446").go("cup")
    assert sitting.text("#standing") == "5 dice"
    words = peeked(round_of(round_of(sitting, "I lost"), "Next round").press("Throw"))
    assert sitting.go("odds").texts("output") == ["3", "5", "5", "5"]
    assert sitting.field("Or type").attributes["value"] == "446"
    again = sitting.press("New game").enter("Rules", "bar").go("cup").reload()
    assert again.texts("#title") + again.texts("#cup-round") == ["Classic", "Round 3"]
    assert (again.text("#standing"), peeked(again)) == ("4 dice", words)


def test_an_invitation_opens_the_same_rules_and_loses_nothing_the_second_time():
    link = Sitting("cup&rules=bar&lives=5").press("Invite").copied("Copy link to this table")
    assert link == "here/#cup=1&rules=bar&lives=5&lang=en"
    for friend in (Sitting(link.partition("#")[2]), Sitting("").paste(f"Join ({link}).")):
        friend.press("To my cup")
        assert (friend.screen, friend.text("#standing"), friend.notice) == ("cup", "5 lives", "")
        assert friend.state.plan.preset == "classic"
    words = peeked(friend.press("Throw"))
    assert peeked(friend.follow(link.partition("#")[2])) == peeked(friend.follow("cup")) == words
    assert "no language 'xx'" in Sitting("cup&lang=xx").notice


def test_an_invitations_language_outlasts_a_reload():
    assert Sitting("cup&rules=bar&lang=zh").reload().tab.history[-1]["fragment"] == "lang=zh"


@pytest.mark.parametrize("name", ["Invite", "Rules", "Odds"])
def test_the_browsers_back_closes_a_page_over_the_cup(name):
    sitting = Sitting("", Device(**{"cup-odds": "on"})).go("cup").press("Throw", name)
    assert sitting.do(core.Back()).all("#cover")
    assert sitting.press(name, "Back", "Back").screen == "home"


def test_a_reload_keeps_a_page_over_the_cup_unless_it_tells_of_the_hand():
    sitting = Sitting("", Device(**{"cup-odds": "on"})).go("cup").press("Throw", "Odds").reload()
    assert sitting.all("#cover")
    assert sitting.press("Invite").reload().asked("MakeCode", "text")


def test_a_new_game_from_the_rules_leaves_no_step_behind():
    assert (
        Sitting("").go("cup").press("Rules", "Change the rules", "New game", "Back").screen
        == "home"
    )


def test_motion_is_asked_for_only_when_shaking_is_turned_on_and_throws_only_an_empty_cup():
    sitting = Sitting("cup").do(events.Shaken())
    assert not cup_of(sitting).hand and not sitting.asked("WatchMotion", "on")
    sitting.press("Rules", "Change the rules").enter("Shake to throw", "on").press("Back")
    assert cup_of(sitting.do(events.Shaken()).do(events.Shaken())).throws == 1
    assert sitting.reload().asked("WatchMotion", "on") == [True]
    sitting.press("Rules", "Change the rules").do(events.MotionChanged("absent"))
    assert "press Throw instead" in sitting.text(".problem")
    assert not sitting.reload().asked("WatchMotion", "on")


@pytest.mark.parametrize(
    "damage",
    [
        {"hand": [9]},
        {"round": "2"},
        {"palifico": "x"},
        {"hand": 3},
        {"shown": 1},
        {"throws": -1},
        {"others": [5, "5"]},
        {"others_show": [4]},
        {"rules": 3},
        {"version": 1},
        {"secret": "\ud800"},
    ],
)
def test_a_damaged_cup_gives_way_to_a_fresh_one(damage):
    whole = cup_of(Sitting("cup"))._replace(round=4).as_text()
    stored = json.dumps(json.loads(whole) | damage)
    assert Sitting("cup", Device(cup=stored)).text("#cup-round") == "Round 1"
    assert Sitting("cup", Device(cup=whole)).text("#cup-round") == "Round 4"


def test_a_second_tab_follows_the_first_and_so_has_no_other_hand_to_offer():
    one = round_of(Sitting("cup"))
    other, away = one.reload().press("Lift"), one.reload().go("home")
    words = peeked(one.press("I lost", "Throw"))
    news = core.RememberedElsewhere(dict(one.device.remembered))
    other.tab.effects.clear()
    assert not dice_in(other.do(news)) and not other.asked("Remember", "key")
    for tab in (other, away.do(news).go("cup")):
        assert (tab.text("#cup-round"), tab.text("#standing")) == ("Round 2", "4 dice")
        assert peeked(tab) == words


def test_a_look_in_a_closed_palifico_is_marked_however_it_is_come_by():
    def closed():
        return holding("cacho", 2, 3).press("Closed palifico")

    assert not closed().do(events.Peek(True)).press("Lift").all(".alarm")
    assert closed().press("Lift", "Cover").text(".alarm") == "Dice seen"
    for switch in ("Closed palifico", "Open palifico"):
        sitting = closed().press(switch)
        peeked(sitting)
        assert not sitting.all(".alarm")
        assert sitting.press("Closed palifico").text(".alarm") == "Dice seen"


def test_a_lift_that_the_page_interrupts_is_no_look_and_is_still_told():
    def lifted():
        return holding("cacho", 2, 3).press("Closed palifico", "Lift")

    for sitting in (lifted().reload(), lifted().do(core.PageHidden())):
        assert not dice_in(sitting) and "Lifted" in sitting.texts(".flag")
        assert not sitting.all(".alarm") and not sitting.press("Lift").all(".alarm")


def test_a_round_that_is_reached_again_by_a_new_game_shows_the_games_number():
    sitting = round_of(Sitting("cup").press("Rules", "Change the rules", "New game"), "Next round")
    assert "Game" not in sitting.text("#marks")
    sitting.press("Rules", "Change the rules", "New game", "Rules", "Change the rules", "New game")
    assert "Game 2" in round_of(sitting, "Next round").reload().text("#marks")
    sitting.device.clock += 86_400_000
    assert "Game" not in sitting.press("Rules", "Change the rules", "New game").text("#marks")


def test_an_invitation_on_another_evening_begins_a_new_game():
    link = "cup&rules=classic"
    sitting = round_of(Sitting(link), "I lost")
    assert sitting.follow(link).text("#standing") == "4 dice"
    sitting.device.clock += 86_400_000
    assert sitting.follow(link).text("#standing") == "5 dice"
    assert Sitting(link, Device(real="12 2 5")).text("#standing") == "5 dice"


@pytest.mark.parametrize("rules", ["family", "cacho"])
def test_the_last_two_players_can_do_without_palifico_where_the_rules_have_none(rules):
    fallen = round_of(Sitting(f"cup&rules={rules}&dice=2"), "I lost")
    assert "only two players" in fallen.text(".how")
    assert peeked(fallen.press("No palifico", "Throw")) and "Palifico" not in fallen.text("#marks")


@pytest.mark.parametrize("stored", ["", "null", "[" * 100_000], ids=["empty", "null", "deep"])
def test_what_is_no_cup_gives_way_to_a_fresh_one(stored):
    assert Sitting("cup", Device(cup=stored)).text("#cup-round") == "Round 1"


@pytest.mark.parametrize("way", ["reload", "home", "left open"])
def test_another_evening_begins_a_new_game_and_the_last_can_be_taken_up_again(way):
    sitting = round_of(Sitting("cup&rules=ld3"), "I lost").press("Throw")
    words = peeked(sitting)
    sitting.device.clock += 86_400_000
    if way == "left open":
        sitting.loop.receive(sitting.tab.timers[-1])
    else:
        sitting = sitting.reload() if way == "reload" else sitting.go("home").go("cup")
    assert (sitting.text("#cup-round"), sitting.text("#marks")) == ("Round 1", "5 dice")
    sitting = sitting.reload().press("Back to the last game")
    assert not dice_in(sitting) and peeked(sitting.reload()) == words
    assert (sitting.text("#cup-round"), sitting.text("#title")) == ("Round 2", "Modern Dudo")


def scanned(link):
    return Sitting(link).press("To my cup")


def invitation_of(host):
    link = host.press("Invite").copied("Copy link to this table")
    host.press("Back to the cup")
    return link.partition("#")[2]


def test_an_invitation_brings_the_options_that_the_table_shares():
    host = (
        Sitting("cup")
        .press("Rules", "Change the rules")
        .enter("Only count", "on")
        .enter("Offer the odds", "on")
    )
    link = invitation_of(host.enter("Shake", "on").press("Back"))
    for guest in (Sitting(link), Sitting("").paste(f"Join us: here/#{link}.")):
        assert (
            guest.press("To my cup").text("#marks") == host.text("#marks") == "0 rounds lostOdds on"
        )
        assert not guest.asked("WatchMotion", "on") and not guest.notice
    assert guest.follow("cup&rules=classic&lang=en").text("#marks") == "0 rounds lostOdds on"
    assert guest.follow(invitation_of(Sitting("cup"))).text("#marks") == "5 dice"


def test_the_winner_begins_a_rematch_and_its_code_brings_everyone():
    host = Sitting("cup&rules=ld2")
    link = invitation_of(host)
    out, still_in = round_of(scanned(link), "I lost 5"), round_of(scanned(link), "I lost 2")
    assert round_of(scanned(link), "I lost 5").follow(link).text("#standing") == "5 dice"
    rematch = invitation_of(round_of(host, "Next round").press("New game"))
    for player in (host, out.follow(rematch), still_in.follow(rematch), scanned(rematch).reload()):
        assert (player.text("#cup-round"), player.text("#marks")) == ("Round 1", "5 diceGame 2")
    round_of(still_in, "I lost 2")
    assert still_in.follow(rematch).follow(link).text("#marks") == "3 diceGame 2"
