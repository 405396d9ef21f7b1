"""Random evenings on three devices, against a model of one device that keeps running totals."""

import functools
import random
import zlib

import pytest

from journals import later
from liars_dice import Bid, Game, Rules, bots
from liars_dice.analysis import form, puzzles
from liars_dice.analysis.rating import Form, course
from liars_dice.app.career.events import Match
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import RUNGS
from liars_dice.app.coach.findings import puzzle_key
from liars_dice.app.core.events import Resume
from liars_dice.app.learn.puzzles import stock
from liars_dice.app.learn.puzzles.standing import standing_in
from liars_dice.app.learn.puzzles.state import Puzzles
from liars_dice.app.play.events import Daily
from liars_dice.app.store import saves
from liars_dice.app.ui.words import ordinal
from liars_dice.engine.standings import places
from newcomer import loser, move, play_out, steady
from sitting import Device, Sitting

DAY_MS = 86_400_000


def quick_form(game, seat, left):
    """In place of the judge: figures that differ with every move made."""
    own = [action for mover, action in game.moves if mover == seat]
    moves, noise = len(own), zlib.crc32(repr(own).encode())
    return Form(len(game.seats), moves, 0, noise % 90 / 100, 2, noise % 7 / 2, 2, 2, 1, 900, left)


@functools.cache
def _any_puzzle():
    return puzzles.puzzle_at(_position("any"), bots.evaluator())


def _position(seed):
    hands, seats = [(2, 2, 3, 3, 5), (4, 6)], [("", "person"), ("", "expert")]
    return Game.start(Rules(), hands=hands, opener=1, seed=seed, seats=seats).play(Bid(6, 4))


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    usual, named = _any_puzzle(), bots.named

    def puzzle_at(game, judge):
        return usual | {
            "record": game.record(),
            "rating": 800 + zlib.crc32(game.seed.encode()) % 600,
        }

    monkeypatch.setattr(puzzles, "puzzle_at", puzzle_at)
    monkeypatch.setattr(puzzles, "search", lambda _, s, *rest: [puzzle_at(_position(s), None)])
    monkeypatch.setattr(stock, "shelf", lambda name: [])
    monkeypatch.setattr(form, "forms", lambda game, seat, left: [quick_form(game, seat, left)])
    monkeypatch.setattr(bots, "named", lambda name, habits=None: named("steady"))


class OneDevice:
    """It hears of all play as it happens, and turns down what it would never have offered."""

    def __init__(self):
        self.rating, self.seen, self.runs, self.missed = 1000, set(), {}, {}
        self.forms, self.places, self.in_time, self.rungs = {}, {}, set(), 0

    def answer(self, day, at, solved):
        key = puzzle_key(at.puzzle["record"])
        if at.order.missed:
            due, right = self.missed.get(key, (None, 0))
            if due is not None and due <= day:
                outcomes = {(True, 0): (day + 4, 1), (True, 1): (None, 0)}
                self.missed[key] = outcomes.get((solved, right), (day + 1, 0))
            return
        if at.mode == "daily":
            if at.number < len(self.runs.setdefault(day, [])):
                return
            self.runs[day].append(solved)
        hoped = 1 / (1 + 10 ** ((at.puzzle["rating"] - self.rating) / 400))
        self.rating += round((64 if len(self.seen) < 10 else 32) * (solved - hoped))
        self.seen.add(key)
        if not solved:
            self.missed[key] = day + 1, 0

    def game(self, save, left):
        new, old = quick_form(save.game, 0, left), self.forms.get(key := save.id.rstrip("+"))
        if new.decisions and (
            not old or (old.left and (not left or new.decisions >= old.decisions))
        ):
            self.forms.pop(key, None)
            self.forms[key] = new


def running(days, today):
    last = today if today in days else today - 1
    return next(length for length in range(99) if last - length not in days)


class Player:
    def __init__(self, seed):
        self.rng, self.model, self.exports = random.Random(seed), OneDevice(), []
        self.devices, self.day = [Device() for _ in range(3)], 0

    def puzzles(self, tab, button):
        if not tab.go("puzzles").button(button):
            return
        tab.press(button)
        for _ in range(self.rng.choice([1, 3, 5, 5])):
            if tab.screen == "puzzle":
                solved = self.rng.random() < 0.6
                self.model.answer(self.day, tab.state.of(Puzzles).sitting, solved)
                tab.press("Liar" if solved else "Bid")
                tab.press("Finish" if tab.button("Finish") else "Next")

    def five(self, tab):
        self.puzzles(tab, "Carry on" if tab.go("puzzles").button("Carry on") else "Start")

    def practise(self, tab):
        self.puzzles(tab, "Practise")

    def sit(self, tab, event):
        before = tab.state.in_hand
        save = tab.do(event).table.save
        if before and before.id != save.id and not saves.decided(before.game):
            self.model.game(before, left=True)
        return save

    def finish(self, tab):
        save = play_out(tab, self.rng.choice([steady, steady, loser])).table.save
        self.model.game(save, left=False)
        if save.marked("ladder") and "Rung passed" in tab.text("#rung"):
            hosts = [rung.host for rung in RUNGS]
            self.model.rungs = max(self.model.rungs, hosts.index(save.game.seats[-1].kind) + 1)

    def begin(self, tab):
        self.sit(tab, Match(duel=True))
        move(move(tab))
        if saves.decided(tab.game):
            self.finish(tab)

    def resume(self, tab):
        unfinished = [key for key, e in tab.device.games.items() if not e["summary"]["decided"]]
        if unfinished:
            self.sit(tab, Resume(self.rng.choice(unfinished)))
            self.finish(tab)

    def climb(self, tab):
        self.sit(tab, Climb(12))
        self.finish(tab)

    def table(self, tab):
        day = self.day - (self.rng.random() < 0.25)
        if not saves.decided(self.sit(tab, Daily(later(day))).game):
            play_out(tab, self.rng.choice([steady, loser]))
            self.model.places.setdefault(day, places(tab.game)[0])
            if day == self.day:
                self.model.in_time.add(day)
                self.model.game(tab.table.save, left=False)

    def export(self, tab):
        self.exports.append(tab.export())

    def bring(self, tab):
        if self.exports:
            tab.open_file(self.rng.choice(self.exports[-3:] + self.exports[:1]))

    def evening(self):
        doings = [self.five, self.five, self.practise, self.practise, self.begin, self.resume]
        doings += [self.climb, self.table, self.export, self.export, self.bring, self.bring]
        for device in self.devices:
            device.clock = self.day * DAY_MS
        for device in self.rng.choices(self.devices, k=3):
            tab = Sitting("pace=instant", device)
            for doing in self.rng.sample(doings, 4):
                doing(tab)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_device_ends_with_what_one_would_have_had(seed, monkeypatch):
    player = Player(seed)
    for player.day in range(7):
        monkeypatch.setattr("sitting.TODAY", later(player.day))
        player.evening()
    model, today, rng = player.model, player.day, player.rng
    tabs = [Sitting("", device) for device in player.devices]
    files = [tab.export() for tab in tabs] + rng.sample(player.exports, 2)
    *_, rating = course(model.forms.values())
    five = model.runs.get(today, [])
    streak = running({day for day, marks in model.runs.items() if len(marks) == 5}, today)
    for tab in tabs:
        for file in rng.sample(files, len(files)):
            tab.open_file(file)
        tab = tab.reload().go("ladder")
        assert tab.text("#margin b") == f"{rating.value} ± {rating.margin}"
        assert f"From {len(model.forms)} rated" in tab.text("#rating")
        assert tab.text(".host small") == f"Rung {model.rungs + 1} of 13 · Rated"
        assert tab.texts(".calendar b") == [ordinal(n) for _, n in sorted(model.places.items())]
        assert tab.text("#streak").split()[0] == str(running(model.in_time, today) or "No")
        solved = [f"{sum(five)} of {len(five) or 5}", str(streak)] if five or streak else []
        assert tab.go("puzzles").texts("#today dd") == solved
        assert tab.texts("#practice dd")[0] == str(model.rating)
        for day in range(today, today + 5):
            due = {key for key, (on, _) in model.missed.items() if on is not None and on <= day}
            assert {*standing_in(tab.state.journal).due(later(day))} == due
