"""Under any rules, nothing shown or said depends on a die that the viewer may not see."""

import dataclasses
import json
import random

import pytest

import strategies
from busy_states import seated_at
from liars_dice import Game, Rules
from liars_dice.app.core.effects import Say
from liars_dice.app.core.messages import from_data
from liars_dice.app.core.routes import update
from liars_dice.app.play import words
from liars_dice.app.play.state import Table, seated
from liars_dice.app.ui.frame import screen_for


def may_see(table, seat):
    """How many of a seat's dice, from the front. Worked out here, and not asked of the view."""
    game, people = table.game, table.people
    current, held = game.this_round, game.dice[seat]
    alone = people[0] if len(people) == 1 and game.dice[people[0]] else None
    viewer = table.actor if table.turn.peeking else alone
    if viewer is not None and not table.revealing:
        if current.sight == "open":
            return 0 if seat == viewer else held
        low = current.sight == "closed" and held <= game.rules.palifico
        if seat == viewer and (current.sight == "own" or low):
            return held
    return len(current.shown_by(seat))


def with_other_dice(table, *also):
    """The same table, with each die changed that can be seen neither there nor at `also`."""
    hands = []
    for seat, hand in enumerate(table.game.hands):
        seen = max(may_see(each, seat) for each in (table, *also))
        hands.append(
            (*hand[:seen], *((die + place) % 6 + 1 for place, die in enumerate(hand[seen:])))
        )
    game = dataclasses.replace(table.game, hands=tuple(hands))
    return table._replace(save=table.save._replace(game=game))


def announced(state, event):
    return [each.text for each in update(state, event, state.now)[1] if isinstance(each, Say)]


def press_something(sitting, rng):
    """And check that, short of a call, it announces the same with other dice."""
    buttons = [node for node in sitting.all("#table button") if node.name]
    node = rng.choice(
        [
            *buttons,
            *sitting.all("#peek") * 2,
            *sitting.all("#take") * 4,
            *sitting.all(".moves button") * 2,
            *buttons[-3:] * 2,
        ]
    )
    event = from_data(
        [node.attributes["data-on"], json.loads(node.attributes.get("data-with", "{}"))]
    )
    state, before = sitting.state, sitting.table
    after = update(state, event, state.now)[0].of(Table)
    if not before.revealing and len(after.game.reveals) == len(before.game.reveals):
        other = seated(state, with_other_dice(before, after))
        assert announced(other, event) == announced(state, event)
    sitting.send(event)


RULES = [
    *(strategies.house_rules(random.Random(seed)) for seed in range(14)),
    *[Rules.preset("cacho", dice=2, palifico_limited=False, interrupts="any")] * 4,
    *[Rules.preset("track", interrupts="any"), Rules.preset("cacho")] * 2,
]


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_the_screen_the_felt_and_the_speech_are_unchanged_by_unseen_dice(seed):
    rng = random.Random(seed)
    kinds = ["person", "person" if seed % 4 > 1 else "bold", *["steady"] * rng.randint(1, 2)]
    sitting = seated_at(Game.start(RULES[seed], seed=str(seed), seats=[("", k) for k in kinds]))
    for _ in range(90):
        if sitting.phase == "over":
            break
        if sitting.tab.due:
            sitting.step()
        else:
            press_something(sitting, rng)
        table = sitting.table
        other = with_other_dice(table)
        assert screen_for(seated(sitting.state, other)) == sitting.loop.shown
        assert words.resumed(other) == words.resumed(table)
        if table.game.this_round.moves:
            assert words.move_made(other) == words.move_made(table)
