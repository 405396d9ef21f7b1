"""A strategy for one seat of a two-player round that is too large to solve in full.

To be small enough to ship, the strategy forgets: it goes by its hand, the standing bid, and whether
this is its first answer to a bid. A strategy trained against an equally forgetful rival leans on
that, and gives its hand away. So the rival here remembers every bid through its first two turns.

A round has four parts: the *lead*, up to the hero's first answer; that *answer*; the rival's
*counter*; and the *tail*, where both forget. Bids are numbered by their place in `ranks`; an
action is one of those `cut` bids, or after them a call.

A *wary* rival keeps one *clue* through the tail: the face of the hero's first answer.
"""

import numpy as np

from liars_dice.bots.expert.duel_index import Flags, Floats
from liars_dice.solver.duel import Duel
from liars_dice.solver.exact import discount

UNLIKELY = 0.004
"""Bids less likely than this, before any die is seen, are left out."""
TIMID = 0.85
"""The hero never opens on a bid likelier than this. Nor does it raise to one below the first such
opening: a longer round would only tell the rival more."""
TREMBLE = 0.01
"""Each player makes every move now and then, so that the other learns an answer to it."""


class _Table:
    """Regrets and the strategy that they give, [situation, action, hand]."""

    def __init__(self, legal: Flags, hands: int) -> None:
        self.legal = legal.astype(np.float32)[:, :, None]
        self.regret = np.zeros((*legal.shape, hands), np.float32)
        self.total = np.zeros_like(self.regret)
        self.width = legal.shape[1] * hands
        self.current = self.normalised(self.regret)

    def normalised(self, weights: Floats) -> Floats:
        shares: Floats = np.maximum(weights, np.float32(1e-20))
        shares *= self.legal
        shares /= shares.sum(axis=1, keepdims=True)
        return shares

    def shaky(self) -> Floats:
        return self.current + self.legal * np.float32(TREMBLE / self.legal.shape[1])

    def learn(self, worth: Floats, step: int, weight: Floats | None = None) -> Floats:
        """Gives the value before learning. Only a table given a `weight` keeps an average."""
        value: Floats = np.einsum("nah,nah->nh", worth, self.current)
        discount(self.regret, worth - value[:, None], step)
        if weight is not None:
            self.total += self.current * (weight[:, None] * np.float32(step**2))
        self.current = self.normalised(self.regret)
        return value


class LongDuel:
    """Discounted CFR for the seat `hero`. Each matrix is [hero's hand, rival's hand]."""

    def __init__(self, duel: Duel, hero: int, wary: bool = False) -> None:
        self.hero, self.steps = hero, 0
        ranked, rival = duel.ranked, 1 - hero
        blind = np.array([duel.blind_chance(rank) for rank in range(ranked.top)])
        # Some rules set a floor, and no bid is ever made below it.
        lowest = duel.raises[0][ranked.top][0] if duel.rules.opening == "seats" else 0
        self.ranks = ranks = np.flatnonzero((blind > UNLIKELY) & (np.arange(ranked.top) >= lowest))
        self.cut = cut = len(ranks)
        self.deal = [duel.hands[player].chance.astype(np.float32) for player in (hero, rival)]
        mine, theirs = map(len, self.deal)

        def legal(player: int) -> Flags:
            raises = duel.legal[player][ranks][:, ranks]
            return np.hstack([raises, np.ones((cut, len(duel.calls)), bool)])

        def calls(player: int) -> Floats:
            pays = [
                [duel.payoff(player, rank, call) for call in duel.calls] for rank in ranks.tolist()
            ]
            return np.array(pays, np.float32)

        # [standing, call, hero's hand, rival's hand], both for the hero.
        self.my_calls, self.their_calls = calls(hero), -calls(rival).swapaxes(2, 3).copy()
        opens = duel.legal[0][ranked.top, ranks]
        self.low = low = int((blind[ranks] < TIMID).argmax())
        """The hero's lowest bid."""
        bold = legal(hero)
        bold[:, :low] = False
        if hero == 0:
            opens = opens & (blind[ranks] < TIMID)
            self.reply = _Table(legal(rival), theirs)
            # Each history that the hero first answers, in order of its standing bid.
            self.standing, self.opened = np.nonzero((legal(rival)[:, :cut] & opens[:, None]).T)
        else:
            self.standing = np.flatnonzero(opens)
        self.opening = _Table(opens[None], len(duel.hands[0].chance))
        self.answer = _Table(bold, mine)
        self.counters = {
            rank: _Table(np.tile(row[rank + 1 :], (int((self.standing < rank).sum()), 1)), theirs)
            for rank, row in enumerate(legal(rival)[low:], low)
        }
        self.clue = [(ranked.bids[rank].face - 1) * wary for rank in ranks.tolist()]
        self.clues = max(self.clue) + 1
        self.my_tail = _Table(bold, mine)
        self.their_tail = _Table(np.tile(legal(rival), (self.clues, 1)), theirs)

    def step(self) -> None:
        self.steps += 1
        self._walk(hero_learns=True)
        self._walk(hero_learns=False)

    def strategies(self) -> tuple[Floats, Floats, Floats]:
        """The average opening, first answer and later answers, [standing, action, hand]."""

        def average(table: _Table) -> Floats:
            return table.normalised(table.total / (table.total.sum(axis=1, keepdims=True) + 1e-37))

        return average(self.opening), average(self.answer), average(self.my_tail)

    def _walk(self, *, hero_learns: bool) -> None:
        """Chances flow from the lead to the tail, and values flow back."""
        mine, theirs = self._lead()
        answer = self.answer.shaky()
        hands, rival_hands = mine.shape[1], theirs.shape[1]
        # The rival's bid and hand share one axis here, which makes each counter one product.
        entering = np.zeros((self.clues, self.cut * rival_hands, hands), np.float32)
        flows = []
        for rank, counter in self.counters.items():
            heads, above = len(counter.current), (self.cut - rank - 1) * rival_hands
            me = mine[:heads] * answer[self.standing[:heads], rank]
            them = (counter.shaky() * theirs[:heads, None]).reshape(heads, counter.width)
            entering[self.clue[rank], (rank + 1) * rival_hands :] += them[:, :above].T @ me
            flows.append((me, them[:, :above], them[:, above:]))
        by_bid = entering.reshape(self.clues, self.cut, rival_hands, hands).swapaxes(2, 3).copy()
        tail = self._tail(by_bid, hero_learns).swapaxes(2, 3).reshape(entering.shape)

        # For the hero, the worth of each answer; for the rival, the value of each history.
        worth = np.zeros((len(mine), *answer.shape[1:]), np.float32)
        value = np.zeros_like(theirs)
        for (rank, counter), (me, raising, calling) in zip(
            self.counters.items(), flows, strict=True
        ):
            raised = tail[self.clue[rank], (rank + 1) * rival_hands :]
            called = self.their_calls[rank].swapaxes(1, 2).reshape(-1, hands)
            if hero_learns:
                worth[: len(me), rank] = raising @ raised + calling @ called
            else:
                gains = -np.hstack([me @ raised.T, me @ called.T]).reshape(counter.current.shape)
                value[: len(me)] += counter.learn(gains, self.steps)
        for rank in np.unique(self.standing):
            here = self.standing == rank
            if hero_learns:
                worth[here, self.cut :] = np.tensordot(theirs[here], self.my_calls[rank], (1, 2))
            else:
                calling = mine[here, None] * answer[rank, self.cut :]
                value[here] -= np.tensordot(calling, self.my_calls[rank], 2)
        if hero_learns:
            self._teach_hero(mine, worth)
        else:
            self._teach_rival(value)

    def _lead(self) -> tuple[Floats, Floats]:
        """[history, hand]: each player's chance of holding the hand and playing up to here."""
        opening = self.opening.shaky()[0]
        if self.hero == 1:
            theirs = opening[self.standing] * self.deal[1]
            return np.tile(self.deal[0], (len(theirs), 1)), theirs
        reply = self.reply.shaky()[self.opened, self.standing]
        return opening[self.opened] * self.deal[0], reply * self.deal[1]

    def _teach_hero(self, mine: Floats, worth: Floats) -> None:
        # Histories that the hero cannot tell apart count by how often it plays into each.
        pooled, weight = np.zeros_like(self.answer.regret), np.zeros_like(self.answer.regret[:, 0])
        for rank in np.unique(self.standing):
            here = self.standing == rank
            weight[rank] = mine[here].sum(axis=0)
            pooled[rank] = np.einsum("nh,nah->ah", mine[here] / weight[rank], worth[here])
        value = np.einsum("nah,nah->nh", worth, self.answer.current[self.standing])
        self.answer.learn(pooled, self.steps, weight)
        if self.hero == 0:
            calling = self.reply.shaky()[:, self.cut :] * self.deal[1]
            opening = np.einsum("rco,rcho->rh", calling, self.their_calls)
            np.add.at(opening, self.opened, value)
            self.opening.learn(opening[None], self.steps, self.deal[0][None])

    def _teach_rival(self, value: Floats) -> None:
        if self.hero == 1:
            worth = np.zeros_like(self.opening.regret)
            worth[0, self.standing] = value
            self.opening.learn(worth, self.steps)
            return
        worth = np.zeros_like(self.reply.regret)
        worth[self.opened, self.standing] = value
        opened = self.opening.shaky()[0] * self.deal[0]
        worth[:, self.cut :] = -np.einsum("rh,rcho->rco", opened, self.their_calls)
        self.reply.learn(worth, self.steps)

    def _tail(self, entering: Floats, hero_learns: bool) -> Floats:
        """From the chance of each deal entering with each clue and bid, its value to the hero."""
        shape = self.clues, self.cut, *self.their_tail.current.shape[1:]
        shaky, current = self.their_tail.shaky(), self.their_tail.current
        by_clue = zip(entering, shaky.reshape(shape), current.reshape(shape), strict=True)
        values, worths = zip(
            *(self._with_clue(*each, hero_learns) for each in by_clue), strict=True
        )
        if hero_learns:
            self.my_tail.learn(np.sum(worths, axis=0), self.steps, entering.sum(axis=(0, 3)))
        else:
            self.their_tail.learn(-np.concatenate(worths), self.steps)
        return np.stack(values)

    def _with_clue(
        self, my_turn: Floats, shaky: Floats, them: Floats, hero_learns: bool
    ) -> tuple[Floats, Floats]:
        """The values, and the worth of the learner's actions. It adds later turns to `my_turn`."""
        cut, low = self.cut, self.low
        their_turn, me = np.zeros_like(my_turn), self.my_tail.shaky()
        for rank in range(low + 1, cut):
            under = slice(low, rank)
            my_turn[rank] += np.einsum("so,sho->ho", shaky[under, rank], their_turn[under])
            their_turn[rank] = np.einsum("sh,sho->ho", me[under, rank], my_turn[under])

        me = self.my_tail.current
        facing_me = np.einsum("sch,scho->sho", me[:, cut:], self.my_calls)
        facing_them = np.einsum("sco,scho->sho", them[:, cut:], self.their_calls)
        worth = np.zeros_like(me if hero_learns else them)
        for rank in reversed(range(low, cut)):
            up = slice(rank + 1, cut)
            facing_me[rank] += np.einsum("rh,rho->ho", me[rank, up], facing_them[up])
            facing_them[rank] += np.einsum("ro,rho->ho", them[rank, up], facing_me[up])
            if hero_learns:
                worth[rank, up] = np.einsum("ho,rho->rh", my_turn[rank], facing_them[up])
            else:
                worth[rank, up] = np.einsum("ho,rho->ro", their_turn[rank], facing_me[up])
        if hero_learns:
            worth[:, cut:] = np.einsum("sho,scho->sch", my_turn, self.my_calls)
        else:
            worth[:, cut:] = np.einsum("sho,scho->sco", their_turn, self.their_calls)
        return facing_me, worth
