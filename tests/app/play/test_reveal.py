"""The call, the cups, the faces, and what none of them may give away."""

import itertools
import random
from types import SimpleNamespace

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from liars_dice.app.core import events as core
from liars_dice.app.play import lifting
from liars_dice.app.play.events import Skip
from liars_dice.app.store import saves
from liars_dice.engine.rules import PRESETS
from sitting import Device, Sitting

CAST = ("person", "tuppence", "rascal", "dabble", "morwen", "bramble")
HANDS = ((2, 3), (4, 4), (1, 6))


def table(hands=HANDS, preset="classic", opener=1):
    seats = [("", kind) for kind in CAST[: len(hands)]]
    return Game.start(Rules.preset(preset), hands=hands, opener=opener, seats=seats, seed="x")


def seated(game, *first):
    sitting = Sitting("", Device([saves.entry(saves.Save(game, "id", ""))]))
    for event in (*first, core.Resume("id")):
        sitting.send(event)
    sitting.step()
    return sitting


def moods(sitting):
    faces = {seat.attributes["id"]: seat.all(".portrait")[0] for seat in sitting.all(".seat")}
    return [faces[key].attributes.get("data-mood") for key in sorted(faces)]


def until_a_cup_lifts(game, moves, monkeypatch):
    """All that is shown, heard and waited for, while everyone makes these moves."""
    script = iter(moves)
    scripted = SimpleNamespace(choose=lambda view, rng: next(script))
    monkeypatch.setattr(bots, "named", lambda kind, habits: scripted)
    sitting, seen, heard = seated(game), [], 0
    while not (sitting.table.revealing and set(sitting.table.cups_up) - {0}):
        assert sitting.table.stage in ("bidding", "counting")
        # From the call on, a screen reader has the result, as it should.
        senses = ("Wait", "Sound", "Focus", "Mark", *["Say"] * (not sitting.table.revealing))
        seen += [sitting.html, *(e for e in sitting.tab.effects[heard:] if e[0] in senses)]
        heard = len(sitting.tab.effects)
        if sitting.table.persons_turn and not sitting.tab.due:
            action = next(script)
            data = action.value if isinstance(action, Call) else [action.quantity, action.face]
            sitting.loop.receive(["play.make-move", {"tag": sitting.table.tag, "action": data}])
        else:
            sitting.step()
    return seen, sitting.game.reveals[-1].changes


@pytest.mark.parametrize("preset", ["classic", "ld2", "bar", "saloon"])
def test_tables_that_differ_in_hidden_dice_are_alike_until_a_cup_lifts(preset, monkeypatch):
    outcomes_differed = 0
    for seed in range(12):
        rng = random.Random(seed)
        players, dice = rng.randint(2, 6), 5 if preset == "bar" else rng.choice([1, 1, 3])
        one, other = ([rng.choices(range(1, 7), k=dice) for _ in range(players)] for _ in "ab")
        games = [table([one[0], *hands[1:]], preset) for hands in (one, other)]
        ahead, moves = games[0], []
        for _ in range(rng.randint(1, 4)):
            if bids := [a for a in ahead.legal_actions() if isinstance(a, Bid) and not a.plain]:
                moves.append(rng.choice(bids[:8]))
                ahead = ahead.play(moves[-1])
        (a, lost_a), (b, lost_b) = (
            until_a_cup_lifts(game, [*moves, Call.LIAR], monkeypatch) for game in games
        )
        assert a == b and "shout landing" in "".join(map(str, a))
        outcomes_differed += lost_a != lost_b
    assert outcomes_differed


def open_by_brute_force(reveal, lifted):
    """Whether other dice under the cups that are down could settle the call the other way."""
    worth, bid = reveal.this_round.worth, reveal.bid
    counts = {sum(worth(reveal.hands[seat], bid) for seat in lifted)}
    for seat, hand in enumerate(reveal.hands):
        if seat not in lifted:
            hands = itertools.combinations_with_replacement(range(1, 7), len(hand))
            counts = {count + n for n in {worth(each, bid) for each in hands} for count in counts}
    exact = reveal.call is Call.CALZA
    return len({n == bid.quantity if exact else n >= bid.quantity for n in counts}) == 2


@pytest.mark.parametrize("preset", PRESETS)
def test_no_other_order_keeps_the_call_open_for_longer(preset):
    def suspense(order):
        stages = (order[:lifted] for lifted in range(1, len(order)))
        return len([*itertools.takewhile(lambda up: open_by_brute_force(reveal, up), stages)])

    rng, lengths = random.Random(preset), set()
    for seed in range(12):
        game = Game.start(Rules.preset(preset), players=4, seed=str(seed))
        game = game.play(rng.choice([a for a in game.legal_actions() if isinstance(a, Bid)][:45]))
        reveal = game.play(rng.choice([a for a in Call if a in game.legal_actions()])).reveals[-1]
        order = lifting.order(reveal, 0)
        rivals = [(0, *others) for others in itertools.permutations((1, 2, 3))]
        assert order in rivals and suspense(order) == max(map(suspense, rivals))
        lengths.add(suspense(order))
    assert len(lengths) > 1


def called():
    """Rascal's three fours hold, with the last die that is lifted."""
    return table().play(Bid(1, 4)).play(Bid(3, 4))


def test_the_cups_lift_one_at_a_time_and_the_faces_follow():
    sitting = seated(called())
    assert moods(sitting) == ["thinking", None, None]
    places = [(s.attributes["id"], s.attributes["data-at"]) for s in sitting.all(".seat")]
    sitting.tap("Liar")
    assert sitting.all("#seat-0 .landing")[0].children == ["Liar!"]
    frames = {}
    while sitting.table.stage == "counting":
        assert moods(sitting) == ["calling", None, None] and not sitting.all(".talk")
        frames[sitting.table.lifted] = sitting.text("#found"), len(sitting.all(".covered"))
        sitting.step()
    assert [*frames.values()] == [("Found 0", 2), ("Found 0", 2), ("Found 2", 1), ("Found 3", 0)]
    assert moods(sitting) == ["caught", None, "winning"]
    assert [(s.attributes["id"], s.attributes["data-at"]) for s in sitting.all(".seat")] == places
    assert sitting.text("#seat-2 .talk") == "True, and nobody is more surprised than me."


def test_a_press_reduced_motion_and_a_screen_reader_each_get_the_result_at_once():
    pressed = seated(called()).tap("Liar")
    assert "You lose a die" in pressed.asked("Say", "text")[-2] and pressed.phase == "waiting"
    assert pressed.send(Skip(pressed.table.tag)).phase == "reveal"
    assert seated(called(), core.MotionPreferred(True)).tap("Liar").phase == "reveal"


def test_a_character_who_goes_out_has_a_last_word_and_the_winner_is_cheered():
    sitting = seated(table(((2,), (4,))).play(Bid(2, 4))).press("Liar")
    assert moods(sitting) == ["winning", "out"]
    assert sitting.text("#seat-1 .talk") == "Oh! Was that my last one?"
    assert sitting.texts(".cheer") == ["You win the table!"] and len(sitting.all(".primary")) == 1
    assert sitting.asked("Sound", "name")[-1] == "win"
