from liars_dice import Rules, bots
from liars_dice.app.play.setup.words import FIELDS
from liars_dice.app.ui.bot_words import BOTS
from liars_dice.app.ui.ruleset_words import PRESETS
from liars_dice.engine import rules
from sitting import Sitting


def set_up():
    return Sitting("").go("setup")


def test_every_ruleset_rule_and_bot_has_words():
    assert list(PRESETS) == list(rules.PRESETS) and tuple(BOTS) == bots.names()
    for field, values in rules.CHOICES.items():
        assert list(FIELDS[field][1]) == [rules.spell(value) for value in values]


def test_set_up_is_remembered_and_fits_in_a_link():
    sitting = set_up().enter("From a games book").enter("Dice each", "3").enter("6").enter("Bold")
    sitting.enter("Name for seat 6", "A=B").enter("Who is in seat 2", "person")
    sitting.go("more").enter("Seed", "inn").press("Back")
    assert sitting.text("#house summary") == "House rules (1 changed)"
    link = sitting.copied("Copy link to this table").removeprefix("here/#")
    for other, seeded in ((Sitting(link), True), (Sitting("", sitting.device), False)):
        game = other.play().game
        assert game.rules == Rules.preset("ld2", dice=3) and (game.seed == "inn") == seeded
        assert game.seats == (*[("", "person")] * 2, *[("", "bold")] * 3, ("A=B", "bold"))
    assert sitting.press("Reset").play().game.rules == Rules()


def test_a_mix_that_cannot_work_is_refused_until_mended():
    sitting = set_up().enter("Raising", "face-first")
    assert "wild" in sitting.text(".dock") and sitting.press("Play").table is None
    assert "face-first" not in sitting.text(".dock") and "table" not in sitting.device.remembered
    assert sitting.enter("Aces", "plain").press("Play").game.rules.aces == "plain"


def test_a_change_outlasts_back_and_a_reload_and_reaches_new_game():
    sitting = (
        set_up().enter("In a pub").press("Play").go("home").go("setup").enter("From a games book")
    )
    sitting = sitting.press("Back").reload()
    assert "Sudden Dudo · 4 seats" in sitting.html and "From your link" not in sitting.html
    assert sitting.go("menu").press("New game").game.rules == Rules.preset("ld2")


def test_a_seat_that_is_taken_away_and_put_back_keeps_its_name():
    sitting = set_up().enter("6").enter("Name for seat 6", "Ann").enter("Name for seat 5", "Bo")
    sitting.enter("5").enter("3").enter("Bold").enter("6")
    assert sitting.play().game.seats[3:] == (("", "bold"), ("Bo", "bold"), ("Ann", "bold"))


def test_set_up_says_how_two_of_one_name_will_be_told_apart():
    sitting = set_up().enter("Name for seat 1", "Sam")
    assert sitting.text("#renamed") == ""
    assert (
        sitting.enter("Name for seat 3", "sam").text("#renamed") == "Seat 3 will be called “sam 2”."
    )


def test_a_new_seat_is_like_the_last_bot_but_never_a_person():
    sitting = Sitting("players=3&seat2=bold:Bo").go("setup").enter("4")
    sitting.enter("Who is in seat 3", "easy").enter("5").enter("Who is in seat 5", "person").enter(
        "6"
    )
    assert "From your link" not in sitting.go("home").html
    assert [seat.kind for seat in sitting.play().game.seats[2:]] == [
        "easy",
        "bold",
        "person",
        "steady",
    ]
    assert sitting.game.seats[3].name == ""
