"""Teaches a rival by PPO: cd tests/benchmarks && python -m self_taught.train NAME

An episode is one round of `classic`, with the seats and their dice drawn at random. The same
command goes on from its checkpoint.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from liars_dice.bots.expert.network import weights_to_bytes
from liars_dice.files import write_whole
from liars_dice.training.muon import Muon
from self_taught import network as net
from self_taught.network import CALL, SEATS, SEEDS, STEPS, WIDTH, Bidding, Network, odds, worth

TABLES, HORIZON, MINIBATCHES = 2048, 6, 6
CLIP, TRACE = 0.2, 0.7
RATE, ENTROPY = 3e-3, (0.06, 0.005)
SIZES = {2: 0.22, 3: 0.26, 4: 0.40, 5: 0.06, 6: 0.06}
SECRETS = 8


def _shares(dice):
    weights = (dice > 0) * (dice + 2.5) ** 5.6
    return weights / weights.sum(axis=-1, keepdims=True)


class Rounds:
    """A round at each table, which is dealt again as soon as it ends."""

    def __init__(self, rng):
        self.rng, self.each, self.bidding = rng, np.arange(TABLES), Bidding(TABLES)
        self.dice, self.turn = np.zeros((TABLES, SEATS), np.intp), np.zeros(TABLES, np.intp)
        self.hands = np.zeros((TABLES, SEATS, 6), np.intp)
        self.deal(self.each)

    def deal(self, tables):
        rng, count = self.rng, len(tables)
        players = rng.choice(list(SIZES), count, p=list(SIZES.values()))
        lost = rng.binomial(4, rng.uniform(0, 0.9, (count, 1)), (count, SEATS))
        self.dice[tables] = dice = (5 - lost) * (np.arange(SEATS) < players[:, None])
        cups = np.repeat(np.arange(dice.size), dice.ravel())
        thrown = np.bincount(6 * cups + rng.integers(6, size=len(cups)), minlength=6 * dice.size)
        self.hands[tables], self.turn[tables] = thrown.reshape(count, SEATS, 6), 0
        self.bidding.clear(tables)

    def turns(self):
        hand = self.hands[self.each, self.turn]
        return net.turns(self.bidding, self.each, hand, self.dice, self.turn)

    def secrets(self, turns, policy):
        """What the critic is told of the hidden dice, averaged over the moves that may be made."""
        each, bidding = self.each, self.bidding
        counts, theirs = worth(self.hands.sum(axis=1)), worth(self.hands[each, turns.following])
        self.lie = counts[each, bidding.face] < bidding.quantity
        unseen = self.dice.sum(axis=1) - self.dice[each, turns.following]
        believed = odds(net.WILD, unseen[:, None], turns.quantities[..., 0] - theirs)
        believed, bids = believed.reshape(TABLES, -1), policy[:, :CALL]
        true = bids * (turns.quantities <= counts[..., None]).reshape(TABLES, -1)
        safe = bids * (turns.quantities < counts[..., None]).reshape(TABLES, -1)
        calls = policy[:, CALL]
        parts = [calls, calls * self.lie, self.lie, true.sum(axis=1), safe.sum(axis=1)]
        parts += [np.einsum("ta,ta->t", part, believed) for part in (bids, true, safe)]
        return torch.from_numpy(np.stack(parts, axis=1, dtype=np.float32))

    def play(self, turns, chosen):
        """[table, seat]: each seat's change in its share of the game, in dice."""
        ended, going = np.flatnonzero(chosen == CALL), np.flatnonzero(chosen != CALL)
        face, step = np.divmod(chosen[going], STEPS)
        quantity, in_play = turns.quantities[going, face, step], self.dice[going].sum(axis=1)
        self.bidding.add(going, self.turn[going], quantity, face, in_play)
        dice, rewards = self.dice[ended], np.zeros((TABLES, SEATS), np.float32)
        loser = turns.order[ended, self.lie[ended].astype(np.intp)]
        before = _shares(dice)
        after = _shares(np.maximum(dice[:, None] - np.eye(SEATS, dtype=np.intp), 0))
        die = (before - after.diagonal(axis1=1, axis2=2)) * 1.4 + 1e-9
        rewards[ended] = ((after[np.arange(len(ended)), loser] - before) / die).clip(-4, 4)
        self.turn = turns.following.copy()
        self.deal(ended)
        return rewards


class Pupil(nn.Module):
    """The network, with a critic that says what each seat will win."""

    def __init__(self):
        super().__init__()
        self.network = Network()
        self.told, self.seen = nn.Linear(SECRETS, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.inner, self.value_out = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, SEATS + 1)
        with torch.no_grad():
            for layer in self.network.bid_out, self.network.call_out:
                layer.weight *= 0.02

    def values(self, whole, secrets):
        """[table, place]: the places are `Turns.order`, and then the seat that follows."""
        found = (self.seen(whole) + self.told(2 * secrets)).relu()
        return self.value_out(self.inner(found).relu()).float()


@torch.no_grad()
def gather(pupil, rounds):
    """Some moves at every table, each with its λ-return."""
    steps, each = [], rounds.each[:, None]
    for _ in range(HORIZON + 1):
        turns = rounds.turns()
        inputs = turns.rows.bfloat16(), turns.table.bfloat16(), turns.barred
        log_policy, whole = pupil.network(*inputs)
        secrets = rounds.secrets(turns, log_policy.softmax(1).numpy())
        places = np.column_stack([turns.order, turns.following])
        values = np.zeros((TABLES, SEATS), np.float32)
        values[each, places] = pupil.values(whole, secrets).numpy()
        if len(steps) == HORIZON:
            break
        chosen = net.drawn(log_policy, rounds.rng)
        picked = torch.from_numpy(chosen)[:, None]
        kept = *inputs, secrets, picked, log_policy.gather(1, picked)
        steps.append((kept, places, values, chosen == CALL, rounds.play(turns, chosen)))
    later, samples = values, []
    for kept, places, values, ended, rewards in reversed(steps):
        won = np.where(ended[:, None], rewards, later)
        later = values + TRACE * (won - values)
        advantage = (won - values)[each, places[:, :1]]
        samples.append((*kept, torch.from_numpy(won[each, places]), torch.from_numpy(advantage)))
    return [torch.cat(column) for column in zip(*samples, strict=True)]


def loss_of(pupil, sample, bonus):
    *inputs, secrets, chosen, before, won, advantage = sample
    log_policy, whole = pupil.network(*inputs)
    ratio = (log_policy.gather(1, chosen) - before).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(log_policy.softmax(1) * log_policy).sum(1).mean()
    error = (pupil.values(whole, secrets) - won).square().mean()
    return error - gain.mean() - bonus * entropy, entropy.item()


def train(name, moves, checkpoint):
    torch.manual_seed(SEEDS[name])
    pupil, done = Pupil(), 0
    named = dict(pupil.named_parameters())
    inner = [key for key, w in named.items() if w.ndim == 2 and "_out" not in key]
    outer = [w for key, w in named.items() if key not in inner]
    optimisers = Muon([named[key] for key in inner]), torch.optim.Adam(outer)
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, weights_only=True)
        for part, state in zip((pupil, *optimisers), states, strict=True):
            part.load_state_dict(state)
    rounds = Rounds(np.random.default_rng([SEEDS[name], done]))
    while done < moves:
        share = done / moves
        bonus = ENTROPY[0] * (ENTROPY[1] / ENTROPY[0]) ** share
        with torch.autocast("cpu", torch.bfloat16):
            samples = gather(pupil, rounds)
        for some in torch.randperm(TABLES * HORIZON).chunk(MINIBATCHES):
            with torch.autocast("cpu", torch.bfloat16):
                loss, entropy = loss_of(pupil, [c.index_select(0, some) for c in samples], bonus)
            loss.backward()
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = RATE * (1.005 - share)
                optimiser.step()
                optimiser.zero_grad()
        done += TABLES * HORIZON
        if done % (25 * TABLES * HORIZON) == 0 or done >= moves:
            torch.save([done, *(part.state_dict() for part in (pupil, *optimisers))], checkpoint)
            weights = {key: w.numpy() for key, w in pupil.network.state_dict().items()}
            write_whole(net.weights_file(name), weights_to_bytes(weights))
            print(f"{done:,} moves, {time.process_time():.0f} s, entropy {entropy:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=SEEDS)
    parser.add_argument("--moves", type=int, default=28_000_000)
    parser.add_argument("--checkpoint", type=Path, help="default NAME.checkpoint")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(args.name, args.moves, args.checkpoint or Path(f"{args.name}.checkpoint"))
