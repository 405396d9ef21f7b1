"""Sparring partners with fixed habits, for a whole batch at once.

A style is a row of numbers. Seven of them are close fits of the plain bots, and the league draws
thousands more at random, so that the network learns habits and not those seven.
"""

from typing import Any, NamedTuple

import numpy as np

from liars_dice.bots import plain
from liars_dice.bots.expert.arrays import (
    FACES,
    NOBODY,
    Flags,
    Floats,
    Kind,
    Moves,
    Places,
    Sight,
    Small,
    either,
    of_seat,
    total,
)
from liars_dice.bots.expert.counting import TAILS, at_least, backs_a_pass, lot_of
from liars_dice.bots.expert.menu import kept_dice
from liars_dice.bots.expert.position import Position
from liars_dice.bots.expert.reading import Sound
from liars_dice.bots.reader import FOLLOWED, NAMED, PASSED_OVER

BELIEFS = np.array([2, 1, 0.93, 0.85, 0.75, 0.6666, 0.58, 0.5, 0.4], np.float32)


class Style(NamedTuple):
    """It names a quantity for each face, scores the faces, and bids the best or calls."""

    belief: Any = 0
    """An index into BELIEFS: it names the most that is this likely, or else the least allowed."""
    jumps: Any = 0.0
    """How often it adds one."""
    safe: Any = 1.0
    """What the chance of a bid adds to its score, up to `enough`."""
    enough: Any = 1.0
    long: Any = 0.0
    """What each die that it holds adds."""
    high: Any = 0.0
    """What the strength of a bid that it believes adds."""
    same: Any = 0.0
    """What staying on the standing face adds."""
    noise: Any = 0.0
    floor: Any = 0.0
    """With no bid this likely, it makes its safest raise or calls, whichever is likelier right."""
    needs: Any = 0
    """It considers only faces of which it holds so many."""
    opens: Any = -9.0
    """It opens no lower than this above the table's usual count."""
    decoys: Any = 0.0
    """How often its first bid of a round is on a short face, priced without its own dice."""
    bluffs: Any = 0.0
    """How often it imagines a hand. It bids for that unless it goes by belief, and finds none."""
    by_sound: Any = 0.0
    """How often it prices its bids without its own dice."""
    trust: Any = 0.0
    """How far it takes the others to be long in the faces that they bid."""
    doubt: Any = 0.0
    """It calls a bid less likely than this, give or take `whim`."""
    whim: Any = 0.0
    deaf: Any = 0.0
    """How often it judges the standing bid by how far it is above the table's usual count."""
    cornered: Any = 0.0
    """It calls when no raise is this likely."""
    weighs: Any = 0.0
    """It calls when this times the chance of being right beats its best score."""
    calza: Any = 1.0
    """It calls calza, in place of Liar, above this chance."""
    false_passes: Any = 0.0
    rerolls: Any = plain.SAFE
    """It looks for a re-roll when its move is less likely than this to be right."""


FITS = {
    "easy": Style(safe=0, long=1, noise=1.5, doubt=0.35, whim=0.35, deaf=1),
    "caller": Style(noise=0.1, doubt=0.52, whim=0.1, calza=0.45),
    "bluffer": Style(5, 0, 0, long=-1, noise=1, floor=0.4, by_sound=1, doubt=0.3, false_passes=0.7),
    "honest": Style(
        3, safe=0.5, long=1, noise=1e-3, floor=0.4999, needs=1, doubt=0.25, cornered=0.4999
    ),
    "bold": Style(5, 0, 1, 0.6666, high=1, bluffs=0.18, doubt=0.22, cornered=0.22)._replace(
        false_passes=0.35, calza=0.28
    ),
    "steady": Style(1, doubt=0.33333, cornered=0.33333),
    "reader": Style(4, 0, 1, 0.75, noise=0.1, trust=1, weighs=1, calza=0.45, false_passes=0.25),
}


def random_style(rng: np.random.Generator) -> Style:
    def often(share: float, low: float, high: float, otherwise: float = 0) -> float:
        return rng.uniform(low, high) if rng.random() < share else otherwise

    weighs = often(0.45, 0.7, 1.3)
    drawn = Style(
        belief=rng.integers(len(BELIEFS)),
        jumps=often(0.25, 0, 0.5),
        enough=often(0.5, 0.55, 0.9, 1),
        long=often(0.5, -0.08, 0.15) * (1 if weighs else 3),
        high=often(0.2, 0, 0.3),
        same=often(0.3, -0.1, 0.3),
        noise=often(0.8, 0, 0.3),
        floor=often(0.3, 0.2, 0.55),
        needs=often(0.05, 1, 1),
        opens=often(0.55, -2.5, 0.3, -9),
        decoys=often(0.25, 0.1, 0.9),
        bluffs=often(0.5, 0, 0.6),
        by_sound=often(0.15, 0, 1),
        trust=often(0.7, 0.2, 1.4) - often(0.05, 0.5, 1.5),
        doubt=rng.uniform(0, 0.25) if weighs else rng.uniform(0.1, 0.55),
        whim=often(0.6, 0, 0.2),
        deaf=often(0.1, 0, 1),
        cornered=often(0.5, 0.1, 0.45),
        weighs=weighs,
        calza=often(0.6, 0.25, 0.6, 1),
        false_passes=often(0.6, 0, 0.8),
        rerolls=often(0.8, 0.5, 1),
    )
    if rng.random() < 0.7:
        return drawn
    fit = list(FITS.values())[rng.integers(len(FITS))]
    return Style._make(np.where(rng.random(len(fit)) < 0.2, drawn, fit))


_LEANS = np.arange(-8, 13)
_LEAN_STEP = 0.1


def _leaning_tails() -> Floats:
    """As `TAILS`, once for each lean, which multiplies the odds on every unseen die."""
    exact = -np.diff(TAILS.astype(np.float64), append=0).clip(max=0)
    leaning = exact * np.exp(_LEAN_STEP * _LEANS[:, None, None] * np.arange(exact.shape[1]))
    tails = leaning[..., ::-1].cumsum(axis=2)[..., ::-1]
    shares: Floats = tails / np.maximum(tails[..., :1], 1e-30)
    return shares.reshape(-1, exact.shape[1]).astype(np.float32)


_TAILS = _leaning_tails()
_BELIEVED = np.array([(belief <= _TAILS[:, 1:]).sum(axis=1) for belief in BELIEFS], np.int8)
_BELIEVED[0], _BELIEVED[1] = -40, 0
_SIGNS = np.log(np.array([1, PASSED_OVER, FOLLOWED, NAMED], np.float32))


def signs_of(position: Position, moves: Moves) -> Small:
    """[face, table]: what a bid tells a trusting player, as an index into `_SIGNS`."""
    named = either(position.on_standing_face, 2, 3)
    signs: Small = either(moves.face == FACES, named, 1) * (moves.kind == int(Kind.BID))
    return signs


def _best(scores: Floats, tables: Places) -> tuple[Places, Places, Places]:
    mark, face = np.divmod(scores.reshape(12, -1).argmax(axis=0), 6)
    return mark, face, tables


class Sparring:
    """One turn at each table. `signs` is [face, seat, table], and `style` holds arrays."""

    def __init__(
        self, position: Position, style: Style, signs: Small, rng: np.random.Generator
    ) -> None:
        self.position, self.style, self.rng = position, style, rng
        unseen = position.unseen * (position.sight == int(Sight.OWN))
        lean = (_SIGNS.take(signs) * unseen).sum(axis=1) / np.maximum(total(unseen), 1)
        steps = np.rint(lean * style.trust / _LEAN_STEP).clip(_LEANS[0], _LEANS[-1])
        self._leaning: Places = (steps.astype(np.intp) - _LEANS[0]) * len(TAILS)
        self.lot = position.lot + self._leaning
        hidden = position.dice - total(position.shown)
        self.by_sound = lot_of(hidden, position.counts_aces, position.has("bonuses", True))
        self.sound = Sound(position)
        self.raises = at_least(self.lot, position.least - position.known, _TAILS) * position.may_bid
        self.first = ~of_seat(signs, position.turn).any(axis=0)

    def _sometimes(self, share: Floats) -> Flags:
        return self.rng.random(len(share)) < share

    def _believed(self, known: Small, lot: Places) -> Small:
        """[mark, face, table]: the most that is as likely as its style asks."""
        most: Small = known + _BELIEVED[self.style.belief.astype(np.intp), lot]
        return most

    def _imagined(self) -> tuple[Small, Flags]:
        """The worth of the hand that it bids for, and whether it believes a raise for a bluff."""
        position = self.position
        thrown = self.rng.integers(1, 7, (6, len(position.turn)), np.int8)
        dice = total((thrown * (total(position.hidden) >= FACES))[:, None] == FACES)
        worth = position.worth_of(dice + position.hand - position.hidden)
        believed = self._believed(position.known - position.held + worth, self.lot)
        believes = ((believed >= position.least) & position.may_bid).any(axis=(0, 1))
        bluffs = self._sometimes(self.style.bluffs) & (believes | (self.style.belief == 0))
        return either(bluffs, worth, position.held), bluffs & believes

    def _bid(self, held: Small) -> tuple[tuple[Places, Places, Places], Small, Floats, Flags]:
        position, style = self.position, self.style
        decoy = self._sometimes(style.decoys) & self.first
        blind = self._sometimes(style.by_sound) | decoy
        known = either(blind, self.sound.on_show, position.known - position.held + held)
        lot = np.where(blind, self.by_sound + self._leaning, self.lot)

        believed = self._believed(known, lot)
        opening = (self.sound.usual + style.opens).astype(np.int8) * (position.quantity == 0)
        quantity = np.maximum(believed, position.least) + self._sometimes(style.jumps)
        quantity = np.maximum(quantity, opening)
        quantity = np.minimum(quantity, position.most)
        chance, strength = at_least(lot, quantity - known, _TAILS), position.strength(quantity)
        scores = style.safe * np.minimum(chance, style.enough) + style.long * held
        scores -= 0.3 * decoy * held
        scores += style.same * position.on_standing_face
        scores += style.high * (quantity <= believed) * strength / 100
        scores += style.noise * self.rng.random(scores.shape, np.float32)
        credible = (chance >= np.maximum(style.floor, 0.5 * decoy)) & (held >= style.needs)
        ranked = np.where(credible, scores, self.raises - 20) + 1e-10 * strength.astype(np.float64)
        at = _best(np.where(position.may_bid, ranked, -99), position.tables)
        stuck = ~credible[at]
        score = np.where(stuck | decoy, self.raises.max(axis=(0, 1)), scores[at])
        return at, either(stuck, position.least[at], quantity[at]), score, stuck

    def _kind(self, score: Floats, stuck: Flags, bluffing: Flags) -> Small:
        position, style, at = self.position, self.style, self.position.standing
        needed = position.quantity - position.known[at]
        true = at_least(self.lot[at], needed, _TAILS)
        exact = true - at_least(self.lot[at], needed + 1, _TAILS)
        sounds = 0.5 - (position.quantity - self.sound.usual[at]) / 5
        felt = np.where(self._sometimes(style.deaf) & (true > 0) & (true < 1), sounds, true)
        safest = (self.raises * (position.held >= style.needs)).max(axis=(0, 1))
        calls = felt < style.doubt + style.whim * self.rng.uniform(-1, 1, len(true))
        weighs = np.where(stuck, 1, style.weighs)
        calls |= (true == 0) | (safest < style.cornered) & ~bluffing
        calls |= (weighs > 0) & (weighs * (1 - true) > score)
        calls &= (position.passer == NOBODY) | (safest <= plain.FALSE_PASS)
        calls = (calls | ~position.kinds[Kind.BID]) & position.kinds[Kind.LIAR]
        calza = position.kinds[Kind.CALZA] & (exact > style.calza) & (safest < 0.67)
        return either(calza, int(Kind.CALZA), either(calls, int(Kind.LIAR), int(Kind.BID)))

    def moves(self) -> Moves:
        """The moves that only some rules have are made as `bots/plain.py` makes them."""
        position, style, each = self.position, self.style, self.position.tables
        held, bluffing = self._imagined()
        (mark, face, _), quantity, score, stuck = self._bid(held)
        kind = self._kind(score, stuck, bluffing)
        bidding = kind == int(Kind.BID)

        declares = position.chance(quantity)[1, face, each] >= plain.DECLARES
        declares &= position.hand[face, each] > position.hand[0]
        mark = mark | declares & (position.least[1, face, each] <= quantity)
        mark &= quantity <= position.most[1, face, each]
        right = np.where(
            bidding, position.chance(quantity)[mark, face, each], 1 - position.standing_chance
        )

        kept = kept_dice(position)
        thrown = total(position.hidden) - total(kept)
        at = either(bidding, quantity, position.least[0])
        hope = at_least(position.lot[0] + thrown, at - position.known[0])
        hope *= position.may_bid[0] & (thrown > 0) & (position.held[0] > 0)
        hope *= ~bidding | (face + 1 == FACES) & (mark == 0)
        best = hope.argmax(axis=0)
        rerolls = (
            position.has("reroll", True) & (right < style.rerolls) & (hope[best, each] > right)
        )
        face, quantity = np.where(rerolls, best, face), either(rerolls, at[best, each], quantity)

        bluffs = (right < plain.CORNERED) & self._sometimes(style.false_passes)
        passes = np.where(backs_a_pass(position.hand), bidding | (right < plain.SAFE), bluffs)
        mine, ahead, behind = (
            position.dice[seat, each] for seat in (*position.order[:2], position.previous)
        )
        for then, when in (
            (Kind.BID, rerolls),
            (Kind.PASS, passes),
            (Kind.REVERSE, behind < ahead),
            (Kind.OBLIGE_CLOSED, True),
            (Kind.OBLIGE_OPEN, ahead > 2 * mine),
        ):
            kind = either(position.kinds[then] & when, int(then), kind)
        bidding = kind == int(Kind.BID)
        return Moves(
            kind,
            position.turn,
            quantity * bidding,
            (face + 1).astype(np.int8),
            (mark == 1) & bidding & ~rerolls,
            kept[:, face, each] * (rerolls & bidding),
        )
