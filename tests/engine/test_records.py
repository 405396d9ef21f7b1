import contextlib
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from liars_dice import Game, RecordError, Rules

SEATS = [("Zoë  <b>", "person"), ("", "steady"), ("end", "")]
START = Game.start(
    Rules.preset("ld1"), seed="two  words", seats=SEATS, opener=1, hands=[(1, 2), (3, 4, 5), (6, 6)]
)
GAME = strategies.play_randomly(START, 3)
RECORD = GAME.record()


@given(strategies.games)
def test_a_record_round_trips(game):
    assert Game.from_record(game.record()) == game
    assert Game.from_record(game.record().encode()) == game


def loosened(line):
    if line.startswith(("seed", "seat")):
        return f"  {line[:4].upper()} \t{line[4:]}  "
    return "\t" + line.upper().replace(" ", " \u00a0 ").replace("=", " = ")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + RECORD,
        RECORD.encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.encode("utf-16-le"),
        RECORD.encode("utf-16-be"),
        RECORD.encode("utf-32"),
        RECORD.encode("utf-32-le"),
        RECORD.encode("utf-32-be"),
        RECORD.replace("\n", "\r\r\n"),
        RECORD.replace("# ", ""),
        RECORD.replace("\n", "\r"),
        "\n\n" + RECORD.replace("\n", "\n \n").rstrip(),
        "# a comment\n" + RECORD.replace("ë", "e\u0308"),
        "\n".join(map(loosened, RECORD.splitlines())),
    ],
    ids=range(14),
)
def test_a_record_opens_as_people_save_it(saved):
    assert Game.from_record(saved) == GAME


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("record 1", "record 4", "Line 1: .*newer release"),
        ("liars-dice", "chess", "Line 1: A record starts"),
        ("dice=5", "dice=9", "Line 2: .*dice cannot be"),
        (" calza=on", "", "Line 2: .*lacks calza"),
        ("seat 1", "seat 2", "Line 6: Expected seat 1"),
        ("hand 1 3", "hand 1 9", "Line 10: .*faces 1 to 6"),
        ("round 1\n", "round 1\n1 bids 99 x 2\n", "Line 14: .*more dice than"),
        ("round 1\n", "round 1\n0 bids 1 x 2\n", "Line 14: It is seat 1's turn"),
        ("round 1\n", "round 1\nhello\n", "Line 14: Cannot read 'hello'"),
        ("\nend\n", "\n0 calls liar\nend\n", "The game is over"),
        ("\nend\n", "\nend\n0 calls liar\n", 'after "end"'),
        ("\nend\n", f"\nend\n{RECORD}", "one record at a time"),
        ("seed two", "seed too", 'Line 4: The seed "too  words" does not match'),
        ("%20%20", "%20%f0", 'Line 4: The seed "two  words" does not match'),
        ("seat 1 steady\n", "seat 1 steady\nsaet 2 bold\n", "Line 7: Cannot read 'saet"),
    ],
)
def test_a_bad_record_names_the_line_and_the_cause(old, new, message):
    assert old in RECORD
    with pytest.raises(RecordError, match=message):
        Game.from_record(RECORD.replace(old, new, 1))


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(RECORD) - 1):
        with pytest.raises(RecordError):
            Game.from_record(RECORD[:length])


@pytest.mark.parametrize(
    ("record", "words"),
    [("x" * 200_001, "limit"), (None, "text or bytes"), (RECORD.encode("cp1252"), "Line 5.*UTF-8")],
    ids=range(3),
)
def test_what_is_no_record_is_refused(record, words):
    with pytest.raises(RecordError, match=words):
        Game.from_record(record)


@pytest.mark.slow
@settings(max_examples=150)
@given(strategies.games, st.integers(0, 10**6), st.binary(max_size=6))
def test_a_mutated_record_raises_only_record_error(game, seed, junk):
    rng = random.Random(seed)
    for _ in range(10):
        lines = game.record().encode().split(b"\n")
        one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        cut = rng.randint(0, len(lines[one]))
        piece = rng.choice([junk, b"", b"9", b"-1", b" ", "²".encode(), lines[other]])
        lines[one] = rng.choice([lines[one][:cut] + piece + lines[one][cut + 1 :], piece])
        with contextlib.suppress(RecordError):
            opened = Game.from_record(b"\n".join(lines))
            assert Game.from_record(opened.record()) == opened


@pytest.mark.parametrize(
    ("drop", "add", "message"),
    [
        ("rules", "", 'The "rules" line is missing'),
        ("seed|#", "", 'The "seed" line is missing'),
        ("$^", "opener", 'This "opener" line is incomplete'),
        ("$^", "round 2", "This is round 1, not round 2"),
        ("$^", "seat 6 bold", "at most 6 players"),
        ("$^", "6 calls liar", "not seat 6's"),
    ],
)
def test_a_line_that_is_missing_or_out_of_place_is_named(drop, add, message):
    *lines, end = Game.start(Rules(), players=6, seed="x").record().splitlines()
    kept = [line for line in lines if not re.match(drop, line)]
    with pytest.raises(RecordError, match=message):
        Game.from_record("\n".join([*kept, add, end]))
