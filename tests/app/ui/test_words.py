from fractions import Fraction

import pytest
from hypothesis import given

import strategies
from liars_dice.app.ui.markup import el
from liars_dice.app.ui.names import company
from liars_dice.app.ui.words import in_100, listed, percent
from liars_dice.engine.setup import Occupant


@pytest.mark.parametrize(
    ("chance", "long", "short"),
    [
        (Fraction(0), "impossible", "0%"),
        (Fraction(1, 201), "less than 1 time in 100", "<1%"),
        (Fraction(1, 200), "1 time in 100", "1%"),
        (Fraction(2349, 10000), "23 times in 100", "23%"),
        (Fraction(2, 3), "67 times in 100", "67%"),
        (1 - Fraction(1, 10**30), "more than 99 times in 100", ">99%"),
        (Fraction(1), "certain", "100%"),
    ],
)
def test_odds_in_words(chance, long, short):
    assert (in_100(chance), percent(chance)) == (long, short)


def test_a_list_in_words():
    assert [listed("abcd"[:n]) for n in (1, 2, 4)] == ["a", "a and b", "a, b, c and d"]


def test_text_stays_text():
    assert el("p", "<b>&", title='"') == '<p title="&quot;">&lt;b&gt;&amp;</p>'


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["Maria Fernanda Rojas", "Maria Fernanda Soto"], ["Maria Rojas", "Maria Soto"]),
        (["Mr Featherstonehaugh", "Mary Jane"], ["Mr Featherstoneha…", "Mary Jane"]),
        (["Sam", "Sam", "SAM"], ["Sam", "Sam 2", "SAM 3"]),
        (["\u202eAnn", "\u200b", "\u3164", "\u200d"], ["Ann", "Player 2", "Player 3", "Player 4"]),
        (["👩\u200d🚀", "שרה"], ["👩\u200d🚀", "\u2068שרה\u2069"]),
        (["", "Player 1"], ["Player 1 2", "Player 1"]),
    ],
)
def test_names_in_a_sentence(given, names):
    assert [who.name for who in company(tuple(Occupant(name, "person") for name in given))] == names


@pytest.mark.parametrize(
    ("names", "kept"),
    [
        (("Maria Fernanda Rojas", "Maria Fernanda Soto"), [" Rojas", " Soto"]),
        (("Alexandria", "Alexandrine"), ["a", "ne"]),
        (("Ana", "Anabel"), ["Ana", "Anabel"]),
    ],
)
def test_a_plate_keeps_the_part_of_a_name_that_differs(names, kept):
    players = company(tuple(Occupant(name, "bold") for name in names))
    assert [who.label[who.shared :] for who in players] == kept
    assert tuple(who.label for who in players) == names


@given(strategies.seats)
def test_no_two_players_share_a_name_and_none_is_blank(seats):
    players = company(tuple(Occupant(*seat) for seat in (*seats[:3], *seats[:3])))
    for names in ([who.name for who in players], [who.label for who in players]):
        assert len(set(names)) == len(names) and all(name.strip() for name in names)
