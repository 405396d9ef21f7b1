import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from liars_dice import Rules
from liars_dice.app import effects, links
from sitting import Sitting


def test_a_fragment_sets_up_a_table():
    fragment = "calza=off&seat2=Person:Zo%C3%AB%26co&bots=bold&rules=LD1&players=3&seed=Tavern"
    game = Sitting(fragment).press("play").game
    assert (game.rules, game.seed) == (Rules.preset("ld1", calza="off"), "tavern")
    assert game.seats == (("", "person"), ("", "bold"), ("Zoë&co", "person"))


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("rules=poker", "no ruleset 'poker'"),
        ("players=9", "2 to 6 players, not 9"),
        ("players=many", "not 'many'"),
        ("dice=0", "dice cannot be '0'"),
        ("bots=wizard", "no bot 'wizard'"),
        ("players=3&bots=bold,bold,bold", "3 bots for 2 seats"),
        ("raises=face-first", "not wild"),
        ("seat5=bold", "no seat5"),
        ("colour=red", "no setting 'colour'"),
        ("pace=warp", "no pace 'warp'"),
        ("seed=", "cannot be empty"),
        ("game=abc", "cut off"),
        ("x" * 100_001, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_fragment_is_named_and_the_page_still_starts(fragment, words):
    sitting = Sitting(fragment)
    assert words in sitting.state.notice.text
    assert sitting.press("play").phase in ("turn", "reveal")


@given(st.lists(st.tuples(st.sampled_from(links.KEYS), st.text(max_size=8))))
def test_any_fragment_leaves_a_plan_that_starts(pairs):
    plan = links.read("&".join(map("=".join, pairs))).plan
    assert plan is None or plan.start("x").turn is not None


@settings(max_examples=50)
@given(strategies.games)
def test_links_round_trip(game):
    assert links.read(links.to_game(game)).game == game
    dealt = links.read(links.to_deal(game)).plan.start("unused")
    assert (dealt.rules, dealt.seed, len(dealt.seats)) == (game.rules, game.seed, len(game.seats))


def test_set_up_is_remembered_and_fits_in_the_fragment():
    sitting = Sitting("")
    for value, text in [("preset", "ld2"), ("rule:dice", "3"), ("players", "6"), ("name:5", "A=B")]:
        sitting.press("plan", value, text)
    plan = sitting.state.plan
    assert Sitting(sitting.of(effects.Address)[-1].fragment).state.plan == plan
    assert Sitting("", settings=dict(sitting.of(effects.Remember))).state.plan == plan


def test_a_mix_that_cannot_work_is_refused_until_mended():
    sitting = Sitting("").press("go", "setup").press("plan", "rule:raises", "face-first")
    assert "that are not wild" in sitting.html and sitting.press("play").table is None
    assert sitting.press("plan", "rule:aces", "plain").press("play").game.rules.aces == "plain"
