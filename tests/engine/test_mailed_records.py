"""A record that has been through mail opens as the same game, or the message names the cause."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mangling
import strategies
from liars_dice import Bid, Game, RecordError, Rules
from liars_dice.engine import pasted
from liars_dice.engine.game import open_record
from liars_dice.engine.records import looks_like_record

SEATS = [("Mary Jane", "person"), ("", "steady"), ("Bo", "")]
WORDS = ["ann's", '"game"', "-", "--", "well...", "end", "seat 0 person", "#1", ">", "café", " "]
awkward_seeds = (
    st.lists(st.sampled_from([*WORDS, "night-owl", "w" * 70, "大话骰"]), min_size=1, max_size=25)
    .map(lambda words: " ".join(words)[:200])
    .filter(str.strip)
)


def played(seed, rules=None, seats=SEATS):
    return strategies.play_randomly(Game.start(rules or Rules(dice=2), seed=seed, seats=seats), 1)


def without_check(record):
    """As the first release wrote it."""
    return re.sub(r"# seed-check .*\n", "", record)


@settings(max_examples=300)
@given(awkward_seeds, strategies.rules, mangling.journeys())
def test_a_record_opens_the_same_after_any_journey(seed, rules, journey):
    game = strategies.play_randomly(Game.start(rules, seed=seed, seats=SEATS), 1, moves=12)
    text = mangling.mangled(game.record(), journey)
    assert looks_like_record(text)
    assert open_record(text) == (game, None)


@pytest.mark.parametrize("wrap", [mangling.wrapped, mangling.folded])
def test_any_usual_width(wrap):
    game = played("it's the end of the road for seat 1 steady, " * 4)
    for columns in range(38, 170):
        assert Game.from_record(wrap(game.record(), columns)) == game


@pytest.mark.parametrize("mangler", mangling.ALL)
def test_a_record_of_the_first_release_opens_the_same(mangler):
    record = (Path(__file__).parents[1] / "fixtures/v1/ld1.txt").read_text("utf-8")
    opened, clean = Game.from_record(mangler(record)), Game.from_record(record)
    assert replace(opened, setup=replace(opened.setup, seats=clean.seats)) == clean


@pytest.mark.parametrize("seed", ["ann's game", "us - them", "us--them", "far " * 20 + "off"])
def test_with_no_check_an_altered_seed_is_restored_or_named(seed):
    """Duels of one die, whose few moves often fit other dice too."""
    outcomes = set()
    for number in range(60):
        game = played(f"{seed} {number}", Rules(dice=1), SEATS[:2])
        typed = mangling.typeset(without_check(game.record()))
        for text in (typed, mangling.wrapped(typed)):
            try:
                opened, warning = open_record(text)
            except RecordError as error:
                opened, warning = None, error
            if warning:
                assert f'The seed "{seed[:2]}' in str(warning)
                # Only what could be a save is opened in doubt.
                assert opened is None or text == typed
            else:
                assert opened == game
            outcomes.add("named" if warning else "same")
    assert outcomes == {"same", "named"}


def test_a_save_whose_seed_really_has_a_curly_quote_still_opens():
    for number in range(30):
        game = played(f"ann’s\u00a0game – {number}", Rules(dice=1), SEATS[:2])
        assert Game.from_record(without_check(game.record())) == game


def test_a_record_with_more_moves_starts_with_the_same_text():
    game = Game.start(Rules(), seed="ann's game")
    assert game.play(Bid(2, 2)).record().startswith(game.record().removesuffix("\nend\n"))


def test_a_subject_line_may_quote_the_title():
    game = played("x")
    assert Game.from_record(f"Subject: liars-dice record 1\n\nHi!\n{game.record()}") == game


def test_lost_line_breaks_are_named():
    with pytest.raises(RecordError, match="lost its line breaks"):
        Game.from_record(textwrap.fill(played("x").record(), 72))


def test_a_run_of_returns_is_read_one_at_a_time():
    """Looking past each one for a line feed would take time as the square of the run."""
    with pytest.raises(RecordError, match="Line 49999: A record starts"):
        Game.from_record("\r" * 50_000 + "\nhello")


def test_a_long_seed_is_measured_whole():
    record = without_check(played("x").record()).replace("seed x", "seed " + "ß" * 1000)
    with pytest.raises(RecordError, match=r"Line 3: .* this has 1000\."):
        Game.from_record(record)


def test_tidying_keeps_the_text_and_its_line_numbers():
    sent = "> > ```json\r\n> > {\u00a0'a': 1 > 0}\r\n>> ```\n```#seed=x```"
    assert pasted.tidied(sent) == "\n{ 'a': 1 > 0}\n\n#seed=x"
    assert not looks_like_record("https://example.org/liars-dice/#seed=record")
