"""Links and exports that have been through mail, chat and word processors."""

import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mangling
import strategies
from liars_dice import Game, RecordError, Rules
from liars_dice.app.career.history import archive
from liars_dice.app.career.history import pasted as pasted_history
from liars_dice.app.store import game_links, links, saves
from liars_dice.app.store.pasted_links import link_within
from liars_dice.app.store.plan import Plan
from liars_dice.engine.setup import Occupant
from sitting import Sitting

ADDRESS = "https://example.org/liars-dice/"
SEEDS = ["tavern", "friday night", "ann's game", "a--b - c...", "café?", "1+1 (two)", "x" * 90]
NAMES = ["", "Zoë", "Mary Jane", "O'Neil Jr."]
plans = st.builds(
    lambda seed, preset, name: Plan(
        preset, (), (Occupant(name, "person"), Occupant("", "bold")), seed
    ),
    st.sampled_from(SEEDS),
    st.sampled_from(["classic", "ld1"]),
    st.sampled_from(NAMES),
)
games = st.builds(
    lambda plan, seed: strategies.play_randomly(plan.start(""), seed, 12), plans, st.integers(0, 99)
)


def told(link):
    return " ".join(map(str, (*link.problems, *link.doubts)))


def by_hand(plan, seed_last):
    """As a person types a link, or as version 1 wrote one."""
    seat = plan.seats[0]
    parts = [f"rules={plan.preset}", "players=2", "seat1=bold", f"seat0=person:{seat.name}"]
    return "&".join([*parts, f"seed={plan.seed}"] if seed_last else [f"seed={plan.seed}", *parts])


@settings(max_examples=400)
@given(plans, mangling.journeys(), st.sampled_from([None, False, True]))
def test_a_link_to_a_table_opens_the_same_or_says_what_it_took(plan, journey, seed_last):
    fragment = links.write(plan) if seed_last is None else by_hand(plan, seed_last)
    link = link_within(mangling.mangled(f"{ADDRESS}#{fragment}", journey))
    if link.plan is None or link.plan.start("x").setup != plan.start("x").setup:
        assert told(link)
        assert link.problems or "was taken as" in told(link)


@pytest.mark.parametrize("mangle", mangling.ALL)
def test_one_step_of_a_journey_does_a_link_of_ours_no_harm(mangle):
    plan = Plan("ld1", (), (Occupant("O'Neil Jr.", "person"), Occupant("", "bold")), "a--b - c...")
    link = link_within(mangle(f"{ADDRESS}#{links.write(plan)}"))
    assert (link.plan, link.problems) == (plan, ())


@pytest.mark.parametrize(
    ("text", "seed", "doubt"),
    [
        ("#seed=friday night&rules=ld1&players=2", "friday night", ""),
        ("Try (here/#rules=ld1&players=2&seed=inn) tonight", "inn", ""),
        ('"here/#rules=ld1&players=2&seed=inn".', "inn", ""),
        ("<here/#rules=ld1&players=2&seed=inn>", "inn", ""),
        ("[here/#seed=inn&rules=ld1&players=2](here/#seed=inn&rules=ld1&players=2)", "inn", ""),
        ("safe/?url=" + quote("here/#seed=a%20b&rules=ld1&players=2") + "&data=9", "a b", ""),
        ("Try #seed=inn&rules=ld1&players=2 or #seed=x&players=3", "inn", ""),
        ("#seed=50%23&rules=ld1&players=2 tonight", "50#", ""),
        ("#seed%3Dinn%26rules%3Dld1%26players%3D2 tonight", "inn", ""),
        ("#rules=ld1&players=2&seed=friday night", "friday", "It may run on into “night”."),
        ("#rules=ld1&players=2&seed=inn.", "inn.", "Its closing . may belong to a sentence"),
        ("#seed=ann’s&rules=ld1&players=2", "ann’s", "Its ’ may have been restyled"),
        ("#seed=friday\nnight&rules=ld1&players=2", "fridaynight", "split over two lines"),
    ],
)
def test_a_pasted_link_sets_up_its_table(text, seed, doubt):
    sitting = Sitting("").paste(text)
    assert sitting.screen == "home" and doubt in sitting.notice
    assert bool(sitting.notice) == bool(doubt)
    game = sitting.play().game
    assert (game.seed, game.rules, len(game.seats)) == (seed, Rules.preset("ld1"), 2)


@settings(max_examples=200)
@given(games, mangling.journeys(), st.sampled_from(["game=", "game%3D"]))
def test_a_link_to_a_game_opens_the_same(game, journey, key):
    text = f"{ADDRESS}#{game_links.to_game(game).replace('game=', key)}"
    assert game_links.unpack(link_within(mangling.mangled(text, journey)).game) == game


def exported(played):
    entries = [saves.entry(saves.Save(g, f"1a-{n}", "2027-01-15")) for n, g in enumerate(played)]
    return archive.export(json.dumps(entries, ensure_ascii=False, separators=(",", ":")))


def imported(text):
    assert pasted_history.looks_like_history(text)
    merger = [*archive.merge(text, "[]")][-1]
    if merger["refused"]:
        raise RecordError(merger["refused"][0][1])
    return merger["entries"]


@settings(max_examples=100)
@given(st.lists(games, min_size=1, max_size=2), mangling.journeys())
def test_an_export_opens_the_same_or_names_the_cause(played, journey):
    text = exported(played)
    try:
        assert imported(mangling.mangled(text, journey)) == imported(text)
    except RecordError as error:
        assert re.search("on its way here|damaged at column", str(error))


@pytest.mark.parametrize("mangle", mangling.ALL)
def test_one_step_of_a_journey_does_an_export_no_harm_unless_it_folds_the_lines(mangle):
    game = Game.start(Rules(), seed="ann's game", seats=[("Mary Jane", "person"), ("", "bold")])
    text = exported([strategies.play_randomly(game, 1, 30)])
    if getattr(mangle, "func", mangle) in (mangling.wrapped, mangling.folded):
        with pytest.raises(RecordError, match="broken into lines"):
            imported(mangle(text))
    else:
        assert imported(mangle(text)) == imported(text)


def test_an_export_with_a_comma_missing_is_told_where():
    lines = json.dumps(json.loads(exported([Game.start(Rules(), seed="x")])), indent=1).split("\n")
    lines[5] = lines[5].rstrip(",")
    notice = Sitting("").open_file("\n".join(lines)).notice
    assert notice.endswith("Line 7: A comma or a bracket is missing before column 4.")


@pytest.mark.parametrize("mangle", mangling.ALL)
def test_a_pasted_record_opens_in_review(mangle):
    game = Game.start(Rules(), seed="ann's #seed=1", seats=[("", "person"), ("", "bold")])
    sitting = Sitting("").paste(mangle(game.record()))
    assert [entry["record"] for entry in sitting.device.games.values()] == [game.record()]


def test_a_link_with_one_key_or_with_a_second_link_after_it():
    assert link_within("Try #seed=a=b").plan.seed == "a=b"
    assert len(link_within("#players=2 or #seed=x&players=3").plan.seats) == 2


def test_a_typeset_name_in_an_export_is_left_as_it_is():
    text = exported([Game.start(Rules(), seed="x", seats=[("D’Arcy", "person"), ("", "bold")])])
    assert imported(mangling.signed(text)) == imported(text)
