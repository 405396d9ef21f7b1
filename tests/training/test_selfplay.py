"""What the network is shown in a batch, held to what it is shown in play."""

import random
from collections import Counter

import numpy as np
import pytest
import torch

import strategies
from liars_dice import Rules, bots
from liars_dice.bots import bold
from liars_dice.bots.expert import Expert, recalling
from liars_dice.bots.expert.book import look_up
from liars_dice.bots.pricing import safest_raise
from liars_dice.engine.bids import bid_of
from liars_dice.engine.odds import chance
from liars_dice.engine.view import fault
from liars_dice.training import learning, selfplay
from liars_dice.training.choices import position_of
from liars_dice.training.deciding import Decisions
from liars_dice.training.league import League, Role, Seating
from liars_dice.training.model import Model
from liars_dice.training.rivals import AnyBot, ExpertCopy, Scribe
from liars_dice.training.selfplay import Hall, Step
from liars_dice.training.styles import FITS

EXPERT = bots.named("expert")
NETWORK = EXPERT.network


@pytest.fixture
def model():
    torch.set_num_threads(1)
    exact = Model(NETWORK.weights, torch.device("cpu"))
    exact.dtype = torch.float32
    return exact


class Host:
    def __init__(self, rules, roles, style=0):
        self.rules, self.roles, self.style = iter(rules), roles, style

    def table(self):
        return next(self.rules)

    def seating(self, table, players):
        return Seating(self.roles, [self.style] * 6)


class Witness(Scribe):
    """Hands each table's view and move to `check`, and lets `copy` play for the rivals."""

    def __init__(self, check, copy=None):
        super().__init__(keeps_reveals=True)
        self.check, self.copy = check, copy

    def begin_round(self, hall, tables, position):
        super().begin_round(hall, tables, position)
        hall.notes.tallies[tables[hall.rounds[tables] == 1]] = 0
        if self.copy:
            self.copy.begin_round(hall, tables, position)

    def moves(self, hall, tables, position):
        return self.copy.moves(hall, tables, position)

    def watch(self, hall, position, moves):
        for table, action in enumerate(moves.actions()):
            view = self.view(hall, table)
            assert fault(view, action) is None, (view, action)
            self.check(hall, table, view, action)
        if self.copy:
            self.copy.watch(hall, position, moves)
        super().watch(hall, position, moves)


def mixed_tables(count):
    rng = random.Random(3)
    rules = [*map(Rules.preset, ("classic", "bar", "cacho", "track"))]
    rules += [strategies.house_rules(rng) for _ in range(count - len(rules))]
    return [(each, rng.choice((2, 2, 3, 4, 6))) for each in rules]


def test_the_batched_expert_has_the_real_ones_habits_and_policy(model):
    real, copy, checked = Expert(NETWORK), ExpertCopy(model, 14, 0, book=False), Counter()

    def check(hall, table, view, action):
        assert (recalling.tallies_of(view, {}) == hall.notes.tallies[table]).all()
        if view.seat == 0 or not view.dice[0]:
            return
        at = np.array([table])
        menu, policy = copy.policy(at, position_of(hall.tables).take(at))
        listed = np.flatnonzero(menu.legal)
        actions = menu.moves(listed, np.zeros_like(listed)).actions()
        expected = real.policy(view)
        # A sliver may fall on either side of the cut.
        assert policy[listed, 0] == pytest.approx([expected.get(a, 0) for a in actions], abs=0.021)
        checked[real.ask(view).safe] += 1

    host = Host(mixed_tables(14), [Role.STYLED, *[Role.RIVAL] * 5], list(FITS).index("steady"))
    hall = Hall(host, 14, 0, Witness(check, copy))
    for _ in range(40):
        hall.step(model, model, reads=False)
    assert min(checked[True], checked[False]) > 20


def test_the_batched_expert_plays_from_the_book_where_it_has_a_page(model):
    copy, booked = ExpertCopy(model, 12, 0, book=True), Counter()

    def check(hall, table, view, action):
        if view.seat and EXPERT.ask(view).safe:
            weights = look_up(view)
            assert action in (weights or EXPERT.policy(view))
            booked[bool(weights)] += 1

    rules = [*map(Rules.preset, ("bar", "cacho", "track"))] * 4
    host = Host([(each, 2) for each in rules], [Role.LEARNER, *[Role.RIVAL] * 5])
    hall = Hall(host, 12, 0, Witness(check, copy))
    for _ in range(16):
        hall.step(model, model, reads=False)
    assert booked[True] > 30 and booked[False] > 15


def test_learners_and_every_style_move_legally_under_any_rules(model):
    made = Counter()

    def check(hall, table, view, action):
        made[hall.roles[view.seat, table], type(action) if bid_of(action) else action] += 1

    roles = [Role.STYLED, Role.LEARNER, Role.TILTED] * 2
    hall = Hall(Host(mixed_tables(150), roles), 150, 0, Witness(check))
    hall.habits[:] = np.arange(150)
    for _ in range(50):
        hall.step(model, model, reads=False)
    assert len({kind for role, kind in made if role == Role.STYLED}) >= 8


@pytest.mark.parametrize(("preset", "least"), [("classic", 0.995), ("bar", 0.9), ("track", 0.95)])
def test_the_fit_of_steady_makes_steadys_moves(model, preset, least):
    agreed, steady = [], bots.named("steady")

    def check(hall, table, view, action):
        agreed.append(steady.choose(view, random.Random(0)) == action)

    host = Host([(Rules.preset(preset), 3)] * 30, [Role.STYLED] * 6, list(FITS).index("steady"))
    hall = Hall(host, 30, 0, Witness(check))
    for _ in range(40):
        hall.step(model, model, reads=False)
    assert np.mean(agreed) >= least


def test_the_fit_of_bold_bluffs_as_bold_does(monkeypatch):
    monkeypatch.setattr(selfplay, "read_moves", lambda *_: None)
    monkeypatch.setattr(selfplay, "judging_loss", lambda *_: None)
    monkeypatch.setattr(bold, "BLUFF_RATE", 1)
    monkeypatch.setitem(FITS, "bold", FITS["bold"]._replace(bluffs=1))
    rng, fit, real = random.Random(0), Counter(), Counter()

    def check(hall, table, view, action):
        safest = safest_raise(view)
        cornered = safest and chance(view, safest[0]) < bold.DOUBT
        for made, move in (fit, action), (real, bold.BOT.choose(view, rng)):
            made["the safest raise"] += bool(safest) and move == safest[0]
            made["a cornered raise"] += bool(cornered and bid_of(move))

    host = Host([(Rules(), 2)] * 100, [Role.STYLED] * 6, list(FITS).index("bold"))
    hall = Hall(host, 100, 0, Witness(check))
    for _ in range(60):
        hall.step(None, None, reads=False)
    for kind, times in real.items():
        assert abs(fit[kind] - times) < 4 * times**0.5 < times, kind


@pytest.mark.parametrize("name", FITS)
def test_each_fit_shows_the_habits_of_its_bot(name, monkeypatch):
    # Only the tallies matter here, so no network need read the moves or judge the games.
    monkeypatch.setattr(selfplay, "read_moves", lambda *_: None)
    monkeypatch.setattr(selfplay, "judging_loss", lambda *_: None)
    host = Host([(Rules(), 4)] * 100, [Role.STYLED, Role.RIVAL] * 3, list(FITS).index(name))
    hall = Hall(host, 100, 0, AnyBot(bots.named(name), 0))
    for _ in range(45):
        hall.step(None, None, reads=False)
    (fit, fit_of), (real, real_of) = (hall.notes.tallies[:, n::2].sum((0, 1)) + 1 for n in (0, 1))
    seen = np.minimum(fit_of, real_of)
    assert (seen > 300).sum() >= 8
    assert (abs(fit / fit_of - real / real_of) < 0.02 + 2 / seen**0.5).all()


def test_a_return_counts_a_call_by_its_chance_and_follows_the_raise_that_was_made():
    def seats(first):
        return np.array([[first], [-first], *[[0]] * 4], np.float32)

    log_policy = torch.full((102, 1), -99.0)
    log_policy[[0, learning.LIAR], 0] = torch.tensor([0.75, 0.25]).log()
    made = Decisions(
        *(np.array([0]), np.arange(6)[:, None], log_policy, None, torch.tensor(seats(0.1))),
        *(None, np.array([0]), np.ones(1), None, np.stack([seats(-0.5), seats(0)])),
    )
    steps = [
        Step(made, np.array([False]), seats(0), None),
        Step(None, np.array([True]), seats(0.5), None),
        Step(None, np.array([True]), seats(9), None),
    ]
    won = learning._returns([learning._outlook(step) for step in steps])
    expected = 0.25 * -0.5 + 0.75 * 0.1 + learning.TRACE * (0.5 - 0.1)
    assert won[:2, 0] == pytest.approx([expected, -expected])


def test_a_fifth_of_the_league_is_classic_play_among_three_or_more_networks():
    league, strong = League(0), 0
    for table in range(2000):
        rules, players = league.table()
        roles = {*league.seating(table, players).roles}
        assert Role.GUEST not in roles
        strong += rules == Rules() and players > 2 and roles <= {Role.LEARNER, Role.ELDER}
    assert 0.17 < strong / 2000 < 0.25


def test_a_brief_game_stops_short_of_its_duel_and_a_guest_and_the_elder_play_in_it(model):
    class Brief(Host):
        def seating(self, table, players):
            return Seating(self.roles, [0] * 6, brief=table < 10)

    moved, fewest = Counter(), [6] * 20

    def check(hall, table, view, action):
        moved[int(hall.roles[view.seat, table])] += 1
        fewest[table] = min(fewest[table], sum(map(bool, view.dice)))
        assert view.dice[0] or table >= 10

    host = Brief([(Rules(dice=1), 4)] * 20, [Role.LEARNER, Role.ELDER, *[Role.GUEST] * 4])
    hall = Hall(host, 20, 0, guest=Witness(check, ExpertCopy(model, 20, 0, False, Role.GUEST)))
    with torch.no_grad():
        for _ in range(30):
            hall.step(model, model)
    assert fewest == [3] * 10 + [2] * 10
    assert {*moved} == {Role.LEARNER, Role.ELDER, Role.GUEST}
    assert min(table for table, _, _ in hall.finished) >= 10
