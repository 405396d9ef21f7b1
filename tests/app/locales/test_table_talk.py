"""What each language's own tables would say."""

import pytest

from busy_states import seated_at
from liars_dice import Bid, Game, Move, Rules
from liars_dice.app.play import picker
from liars_dice.app.play.events import Learn
from liars_dice.app.ui.words import listed
from liars_dice.engine.odds import chance
from liars_dice.engine.rules import PRESETS
from sitting import Sitting

HANDS = ((2, 2, 4, 4, 5), (2, 3, 3, 4, 5), (2, 2, 5, 5, 3))


def table(preset, *moves, opener=2, hands=HANDS):
    seats = [("", "person"), ("", "steady"), ("", "steady")]
    game = Game.start(Rules.preset(preset), seed="inn", hands=hands, opener=opener, seats=seats)
    for move in moves:
        game = game.play(move)
    return seated_at(game)


def test_only_going_wild_at_double_the_number_is_called_flying():
    assert table("bar", Bid(4, 4)).press("Go plain").speak("zh").text("#go-plain") == "不斋"
    assert table("bar", Bid(4, 4, plain=True)).speak("zh").text("#go-plain") == "飞"


def test_the_direction_stays_in_view_while_a_pass_stands():
    sitting = table("cacho", Move.REVERSE, Bid(2, 2), Move.PASS)
    assert all(word in sitting.text("#conditions") for word in ("pass claims", "anticlockwise"))


@pytest.mark.parametrize("code", ["en", "es"])
def test_the_opener_of_a_cacho_palifico_is_asked_to_oblige(code):
    sitting = table("cacho", Bid(1, 2), hands=((2, 2), *HANDS[1:])).press("Liar", "Next round")
    assert "obligar" in sitting.speak(code).text("#oblige").lower()


def test_spanish_counts_none_as_spanish_does():
    sitting = table("classic", Bid(2, 6)).press("Liar")
    assert "There are no sixes, so the bid falls short." in sitting.text("#sentence")
    assert "No hay seises: la apuesta no se cumple." in sitting.speak("es").text("#sentence")


@pytest.mark.parametrize(
    ("name", "word"), [("Inés", "e"), ("hilda", "e"), ("Íñigo", "e"), ("Hielo", "y"), ("Bo", "y")]
)
def test_spanish_turns_y_into_e_before_the_sound_of_i(name, word):
    Sitting("").speak("es")
    assert listed(["Ana", name]) == f"Ana {word} {name}"


@pytest.mark.parametrize("eager", [False, True])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_guide_never_asks_for_a_raise_over_a_hopeless_bid(preset, eager):
    sitting = Sitting(f"pace=instant&rules={preset}").do(Learn())
    while sitting.phase == "turn" and "press Liar" not in (note := sitting.text("#note")):
        view = sitting.game.view(0)
        assert view.standing is None or chance(view, view.standing) > 0.05, note
        if "Go plain" in note or (eager and sitting.button("Go plain")):
            sitting.press("Go plain")
        assert eager or chance(view, picker.composed(sitting.table, view)) > 0.1, note
        sitting.press("Bid")
