import pytest

from liars_dice.app.coach.odds.real_table import read_hand
from sitting import Device, Sitting


def page(**remembered):
    return Sitting("", Device(**remembered)).go("odds")


def cell(sitting, quantity, face):
    return sitting.all(".heat tbody tr")[quantity - 1].all("td")[face - 1].text


@pytest.mark.parametrize(
    "text", ["4,4,1", "4 4 1", "441", " 4, 4 ,1, ", "４４１", "4，4，1", "4、4、1", "４\u3000４；1"]
)
def test_a_hand_may_be_typed_any_way(text):
    assert read_hand(text) == (4, 4, 1)


def test_the_odds_are_the_same_after_a_reload():
    sitting = page().press("You: one die fewer", "Seat 2: one die fewer").enter("Or type", "1126")
    assert "18 dice in play" in sitting.html and cell(sitting, 6, 2) == "89%"
    assert cell(sitting.enter("Aces are wild", "off").reload(), 6, 2) == "7%"
    # Exactly five of fourteen at a sixth each: 2002 × 5⁹ / 6¹⁴.
    assert cell(sitting.enter("Exactly", "on").reload(), 6, 2) == "5%"


def test_a_stray_die_is_refused_and_changes_no_counter():
    sitting = page().press(*["Add a 3"] * 6)
    assert "Your counter says 5 dice" in sitting.text(".problem")
    sitting.press("Clear", "Seat 2: one die fewer")
    assert sitting.texts("output") == ["5", "4", "5", "5"] and not sitting.text(".problem")
    assert "at most 6" in sitting.press(*["You: one die more"] * 2).text(".problem")
    assert "says 6 dice" in sitting.enter("Or type", "12345612").text(".problem")


def hand(sitting):
    return sitting.field("Or type").attributes["value"]


def test_a_die_can_be_taken_out():
    assert hand(page().enter("Or type", "１２３４５").press("Remove a 2")) == "1 3 4 5"


def with_dice_on_show():
    sitting = page().enter("Rules", "track").enter("Or type", "44")
    return sitting.press("Another player shows a 4", "Another player shows a 1")


def test_the_last_rounds_dice_on_show_are_not_counted():
    sitting = with_dice_on_show().press("You: one die fewer").enter("Or type", "2356")
    # Seven or more of fifteen at a third each.
    assert cell(sitting, 7, 4) == "20%"


@pytest.mark.parametrize(
    "press",
    ["You: one die fewer", "Seat 3: one die fewer", "Seat 2: one die more", "Remove a seat"],
)
def test_a_counter_begins_a_new_round_unless_the_dice_are_put_back(press):
    sitting = with_dice_on_show().enter("Aces are wild", "off").press(press, press)
    assert (hand(sitting), "on show (0)" in sitting.html) == ("", True)
    assert "aces wild" in sitting.text(".chances h2")
    counters = sitting.texts("output")
    assert hand(sitting.press("Put back")) == "4 4" and cell(sitting, 3, 4) == "100%"
    assert "nothing wild" in sitting.html and sitting.texts("output") == counters


def test_a_hand_that_no_longer_fits_is_not_put_back():
    sitting = page().enter("Or type", "12345").press("You: one die fewer", "Put back")
    assert "says 4 dice" in sitting.text(".problem") and not hand(sitting)
    assert hand(sitting.press("You: one die more", "Put back")) == "1 2 3 4 5"


@pytest.mark.parametrize(("rules", "aces"), [("classic", "aces wild"), ("saloon", "nothing wild")])
def test_a_new_game_has_the_aces_of_its_rules(rules, aces):
    sitting = page().enter("Rules", rules)
    sitting.enter("Aces are wild", "off" if rules == "classic" else "on")
    assert aces in sitting.press("New game").text(".chances h2")


def test_a_slip_in_typing_keeps_the_hand_and_the_text():
    sitting = page().enter("Or type", "44").enter("Or type", "447")
    assert "cannot hold '7'" in sitting.text(".problem") and cell(sitting, 2, 4) == "100%"
    assert sitting.field("Or type").attributes["value"] == "447"


def test_the_counters_keep_to_their_limits_and_a_new_game_resets_them():
    sitting = page().press(*["Seat 2: one die more"] * 41)
    assert "60 dice in play" in sitting.html and "1 to 60 dice" in sitting.text(".problem")
    sitting.press("Add a 1", *["Remove a seat"] * 3)
    assert sitting.texts("output") == ["5", "45"] and "2 to 12 seats" in sitting.text(".problem")
    assert sitting.press("Add a seat", "New game").texts("output") == ["5", "5", "5"]
    assert not sitting.button("Remove a 1")


@pytest.mark.parametrize(
    ("words", "counters"),
    [
        ("123456 5 0 2", ["6", "0", "2"]),
        ("9 5 5", ["5"] * 4),
        ("1 5", ["5"] * 4),
        (" 3 -1", ["5"] * 4),
    ],
)
def test_what_was_remembered_opens_or_gives_way_to_a_fresh_table(words, counters):
    assert page(real=words).texts("output") == counters


def test_one_die_is_spoken_of_as_one():
    assert "1 die in play" in page(real=" 1 0").html


def test_a_hand_is_held_to_its_own_counter_and_wild_aces_are_remembered():
    sitting = page(real=" 2 5").press(*["Seat 2: one die fewer"] * 6, *["Add a 1"] * 3)
    assert sitting.texts("output") == ["2", "0"] and cell(sitting.reload(), 2, 6) == "100%"
