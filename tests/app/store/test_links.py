import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from liars_dice import Rules
from liars_dice.app.store import game_links, links
from sitting import Sitting


def test_a_fragment_sets_up_a_table():
    fragment = "calza=off&seat2=Person:Zo%C3%AB%26co&bots=bold&rules=LD1&players=3&seed=Tavern"
    sitting = Sitting(fragment)
    assert not sitting.notice
    line = "From your link: Traditional Dudo, with 1 house rule · 3 seats · a set deal"
    assert line in sitting.html
    game = sitting.play().game
    assert (game.rules, game.seed) == (Rules.preset("ld1", calza="off"), "tavern")
    assert game.seats == (("", "person"), ("", "bold"), ("Zoë&co", "person"))


def test_a_list_of_bots_sets_the_size_of_the_table():
    plan = links.read("bots=bold,easy&Open-Aces=never").plan
    assert [seat.kind for seat in plan.seats] == ["person", "bold", "easy"]
    assert plan.house == (("open_aces", "never"),)


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("rules=poker", "no ruleset 'poker'. Choose from classic, "),
        ("players=9", "2 to 6 players, not 9"),
        ("players=many", "not 'many'"),
        ("dice=0", "dice cannot be '0'"),
        ("bots=wizard", "no bot 'wizard'"),
        ("players=3&bots=bold,bold,bold", "names 3 bots, and has room for 2"),
        ("bots=" + ",".join(["bold"] * 6), "2 to 6 players, not 7"),
        ("raises=face-first", "wild"),
        ("seat4=bold", "no seat4 at a table of 4"),
        ("seat1=cat", "no kind of player 'cat'"),
        ("colour=red", "no setting 'colour'"),
        ("pace=warp", "no pace 'warp'"),
        ("seed=", "cannot be empty"),
        ("seed=" + "x" * 1000, "this has 1000"),
        ("seed=caf%E9", "'caf%E9', is cut off or is not in UTF-8"),
        ("game=abc", "cut off"),
        ("x" * 100_001, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_fragment_is_named_and_the_page_still_starts(fragment, words):
    sitting = Sitting(fragment)
    assert words in sitting.notice.replace("1,000", "1000")
    assert sitting.play().phase in ("turn", "reveal")


@pytest.mark.parametrize(
    ("fragment", "seed", "doubt"),
    [
        ("players=2&seed=tavern.", "tavern.", "Its closing . may belong to a sentence instead."),
        ("players=2&seed=tavern%22", 'tavern"', 'Its closing " may belong to a sentence instead.'),
        ("seed=friday+night&players=2", "friday+night", "Its + may have been a space."),
        ("seed=a%2520b&players=2", "a%20b", "It may have been encoded twice, from “a b”."),
    ],
)
def test_a_seed_that_may_have_been_changed_deals_as_it_stands_and_says_so(fragment, seed, doubt):
    sitting = Sitting(fragment)
    assert sitting.notice == f"This link’s seed was taken as “{seed}”. {doubt}"
    assert sitting.play().game.seed == seed


@pytest.mark.parametrize(
    "fragment",
    [
        "seed=a.%2Bb&players=2.",
        "seed=a.%2Bb&players=2)%22",
        "seed=a.%2Bb&amp;players=2",
        "seed%3Da.%252Bb%26players%3D2",
    ],
)
def test_a_fragment_whose_meaning_is_plain_opens_in_silence(fragment):
    link = links.read(fragment)
    assert (link.plan.seed, len(link.plan.seats), link.problems, link.doubts) == ("a.+b", 2, (), ())


@given(st.lists(st.tuples(st.sampled_from(links.KEYS), st.text(max_size=8))))
def test_any_fragment_leaves_a_plan_that_starts(pairs):
    plan = links.read("&".join(map("=".join, pairs))).plan
    assert plan is None or plan.start("x").turn is not None


@settings(max_examples=50)
@given(strategies.games)
def test_links_round_trip(game):
    assert game_links.unpack(links.read(game_links.to_game(game)).game) == game
    dealt = links.read(links.to_deal(game)).plan.start("unused")
    assert (dealt.rules, dealt.seed, len(dealt.seats)) == (game.rules, game.seed, len(game.seats))
    assert not any(seat.name for seat in dealt.seats)
