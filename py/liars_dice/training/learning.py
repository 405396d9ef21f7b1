"""A policy gradient on one round at a time. docs/training.md gives the method and its reasons."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import Floats, softmax
from liars_dice.bots.expert.menu import CALZA, LIAR
from liars_dice.bots.expert.network import grown
from liars_dice.bots.expert_shape import MOST_SEATS
from liars_dice.training.deciding import Decisions
from liars_dice.training.model import Model, array
from liars_dice.training.muon import Muon
from liars_dice.training.selfplay import Hall, Step
from liars_dice.training.watching import ILLEGAL

AHEAD = MOST_SEATS + 1
"""Within this many steps a round has ended, or the turn has come back to the learner."""
TRACE = 0.8
STEPS_AN_UPDATE = 2
REVIVAL, PROMISE = 0.002, 0.03
"""A gradient cannot bring back a move that the policy has dropped. So it is also drawn, this
much, toward a softmax of the values at this temperature."""


class Recipe(NamedTuple):
    """Each pair is a value at the start of training and at its end."""

    rate: tuple[float, float] = (2.5e-3, 5e-5)
    entropy: tuple[float, float] = (0.03, 0.003)
    sound_entropy: tuple[float, float] = (0.04, 0.02)
    magnet: tuple[float, float] = (0.005, 0.1)
    """The pull of sound play toward its running average, which stops it going round in circles."""
    averaged: tuple[float, float] = (30, 600)
    """Over how many updates."""


GOING_ON = Recipe((1.1e-3, 4e-5), (0.006, 0.002), (0.03, 0.02), (0.05, 0.1), (150, 500))
"""For weights that already play well, which the first recipe would shake loose."""
EXPLOITING = Recipe(rate=(1.5e-3, 5e-5), entropy=(0.015, 0.002), averaged=(20, 120))
"""An exploiter's rival stands still, so it needs no magnet."""


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


def _falling(ends: tuple[float, float], done: float) -> float:
    """By the same factor in each equal stretch, and finished when three quarters are done."""
    return float(ends[0] * (ends[1] / ends[0]) ** min(done / 0.75, 1))


class _Outlook(NamedTuple):
    """A step, with [seat, table]: what the learner expected there, and what if it went on."""

    step: Step
    expected: Floats
    going_on: Floats


def _outlook(step: Step) -> _Outlook:
    if not (made := step.decisions):
        return _Outlook(step, step.gains, step.gains)
    going_on = np.empty(made.order.shape, np.float32)
    np.put_along_axis(going_on, made.order, array(made.critic), axis=0)
    calls = np.exp(array(made.log_policy[LIAR : CALZA + 1]))[:, None]
    return _Outlook(step, going_on + (calls * (made.calling - going_on)).sum(axis=0), going_on)


def _returns(later: Sequence[_Outlook]) -> Floats:
    """[seat, table]: what each seat wins from the first of these steps on.

    A call's result is known whether or not it is made, so the learner's calls add no noise.
    """
    won = None
    for step, expected, going_on in reversed(later):
        after = won
        won = step.gains.copy() if after is None else np.where(step.ended, step.gains, after)
        if made := step.decisions:
            trace = TRACE * np.minimum(made.weight, 1) * ~step.ended[made.tables]
            surprise = 0 if after is None else after[:, made.tables] - going_on
            won[:, made.tables] = expected + trace * surprise
    assert won is not None
    return won


class Learner:
    def __init__(self, hall: Hall, model: Model, recipe: Recipe) -> None:
        self.hall, self.model, self.recipe = hall, model, recipe
        self._pending: deque[_Outlook] = deque()
        self._steps = 0
        self._seen: defaultdict[str, list[float]] = defaultdict(list)
        while "judge.out" not in model.weights or "critic.out" not in model.weights:
            hall.step(model, model)
        self.average = Model(model.weights, model.device)
        weights = sorted(model.weights.items())
        inner = [w for name, w in weights if not name.endswith((".bias", ".out"))]
        outer = [w for name, w in weights if name.endswith((".bias", ".out"))]
        self._optimisers: list[torch.optim.Optimizer] = [
            Muon(inner),
            torch.optim.Adam(outer, betas=(0.8, 0.99)),
        ]

    def state(self) -> dict[str, Any]:
        optimisers = [optimiser.state_dict() for optimiser in self._optimisers]
        return {
            "weights": self.model.weights,
            "average": self.average.weights,
            "optimisers": optimisers,
            "steps": self._steps,
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        self.average, self._steps = Model(state["average"], self.model.device), state["steps"]
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
            for weights, kept in optimiser.state.items():
                for name in kept.keys() - {"step"}:
                    kept[name] = self.model.tensor(grown(array(kept[name]), weights.shape))

    def means(self) -> dict[str, float]:
        """For the learning curve, since it was last asked."""
        seen = {name: self._seen.pop(name, []) or [0] for name in ("gain", "reading", "entropy")}
        return {name: round(sum(values) / len(values), 4) for name, values in seen.items()}

    def step(self, done: float) -> None:
        """One move at every table. `done` is the share of the training that is behind it."""
        self._steps += 1
        updates = self._steps % STEPS_AN_UPDATE == 0
        step = self.hall.step(self.model, self.average, reads=updates)
        self._pending.append(_outlook(step))
        losses = dict(self.hall.losses)
        if len(self._pending) > AHEAD and (made := self._pending.popleft().step.decisions):
            losses |= self._losses(made, _returns(self._pending), done)
        if losses:
            torch.autograd.backward(list(losses.values()))
        self._seen["gain"] += step.score.tolist()
        if updates:
            self._seen["reading"].append(losses["reading"].item())
            self._update(done)

    def _losses(self, made: Decisions, returns: Floats, done: float) -> dict[str, Tensor]:
        tensor, recipe, each = self.model.tensor, self.recipe, np.arange(len(made.tables))
        after = tensor(np.take_along_axis(returns[:, made.tables], made.order, axis=0))
        calling = tensor(made.calling[:, made.order[0], each])
        raised = tensor(((made.chosen != LIAR) & (made.chosen != CALZA)).astype(np.float32))
        weight, chosen = raised * tensor(made.weight), tensor(made.chosen[None])
        calls, policy, usual = (
            slice(LIAR, CALZA + 1),
            made.log_policy.exp(),
            made.critic[0].detach(),
        )

        gain = weight * (after[0] - usual) * made.log_policy.gather(0, chosen)[0]
        gain += (policy[calls] * (calling - usual)).sum(0)
        entropy = -(policy * made.log_policy).sum(0)
        first_sound = len(each) - made.magnet.shape[1]
        drift = -entropy[first_sound:] - (policy[:, first_sound:] * tensor(made.magnet)).sum(0)
        bonus = (
            _falling(recipe.entropy, done) * entropy[:first_sound].sum()
            + _falling(recipe.sound_entropy, done) * entropy[first_sound:].sum()
            - _between(recipe.magnet, done) * drift.sum()
        )
        promising = softmax(array(made.values) / PROMISE + ~made.legal * np.float32(ILLEGAL))
        bonus += REVIVAL * (tensor(promising) * made.log_policy).sum()
        error = raised * (made.values.gather(0, chosen)[0] - after[0]) ** 2
        error += (tensor(made.legal[calls]) * (made.values[calls] - calling) ** 2).sum(0) / 2
        self._seen["entropy"].append(entropy.mean().item())
        return {
            "policy": -(gain.sum() + bonus) / len(each),
            "value": error.mean() / 2,
            "critic": (weight * (made.critic - after) ** 2).mean(),
        }

    @torch.no_grad()
    def _update(self, done: float) -> None:
        warmed = min(self._steps / (20 * STEPS_AN_UPDATE), 1)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = warmed * _between(self.recipe.rate, done)
            optimiser.step()
            optimiser.zero_grad()
        # A short run would otherwise be averaged with its own beginning.
        span = min(_between(self.recipe.averaged, done), 1 + self._steps / STEPS_AN_UPDATE / 10)
        for name, weights in self.average.weights.items():
            weights.lerp_(self.model.weights[name], 1 / span)
