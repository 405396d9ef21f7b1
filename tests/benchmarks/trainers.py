"""Trains briefly with other people's libraries: python tests/benchmarks/trainers.py [NAME ...]

Install them first, with: pip install tianshou torchrl
"""

import sys

import numpy as np
import torch

from liars_dice.envs import env

SEATS = (3, 4, 6)


def report(library, players, returns):
    """`returns` is [game, seat]. Each game must have paid one winner, and all the losers."""
    wanted = [-1 / (players - 1)] * (players - 1) + [1]
    assert len(returns) and np.allclose(np.sort(returns), wanted), returns
    print(f"{library}, {players} seats: {len(returns)} whole games, each with its winner paid")


def tianshou(players):
    from tianshou.algorithm import DQN
    from tianshou.algorithm.modelfree.dqn import DiscreteQLearningPolicy
    from tianshou.algorithm.multiagent.marl import MultiAgentOffPolicyAlgorithm
    from tianshou.algorithm.optim import AdamOptimizerFactory
    from tianshou.data import Collector, VectorReplayBuffer
    from tianshou.env import DummyVectorEnv, PettingZooEnv
    from tianshou.utils.net.common import Net
    from tianshou.utils.torch_utils import policy_within_training_step

    def table():
        return PettingZooEnv(env("classic", players))

    def learner(sample):
        shape, actions = sample.observation_space["observation"].shape, sample.action_space
        network = Net(state_shape=shape, action_shape=int(actions.n), hidden_sizes=[32])
        policy = DiscreteQLearningPolicy(model=network, action_space=actions, eps_training=0.3)
        return DQN(
            policy=policy, optim=AdamOptimizerFactory(lr=1e-3), n_step_return_horizon=players
        )

    sample = table()
    learners = [learner(sample) for _ in range(players)]
    algorithm = MultiAgentOffPolicyAlgorithm(algorithms=learners, env=sample)
    buffer = VectorReplayBuffer(20_000, 2)
    collector = Collector(algorithm, DummyVectorEnv([table] * 2), buffer, exploration_noise=True)
    with policy_within_training_step(algorithm.policy):
        played = collector.collect(n_episode=6, reset_before_collect=True)
        for _ in range(3):
            algorithm.update(buffer, 128)
    report("Tianshou", players, played.returns)


def torchrl(players):
    from tensordict.nn import TensorDictModule, TensorDictSequential
    from torchrl.envs import PettingZooWrapper
    from torchrl.envs.utils import check_env_specs
    from torchrl.modules import MaskedCategorical, ProbabilisticActor

    table = env("classic", players)
    wrapped = PettingZooWrapper(table, use_mask=True, categorical_actions=True)
    check_env_specs(wrapped)

    def actor(agent):
        size = table.observation_space(agent)["observation"].shape[0]
        layer = torch.nn.Linear(size, int(table.action_space(agent).n))
        return ProbabilisticActor(
            TensorDictModule(layer, [(agent, "observation", "observation")], [(agent, "logits")]),
            in_keys={"logits": (agent, "logits"), "mask": (agent, "action_mask")},
            out_keys=[(agent, "action")],
            distribution_class=MaskedCategorical,
            default_interaction_type="random",
            return_log_prob=True,
            log_prob_key=(agent, "log_prob"),
        )

    agents = table.possible_agents
    policy = TensorDictSequential(*map(actor, agents))
    optimiser, returns = torch.optim.Adam(policy.parameters()), []
    for _ in range(3):
        game = wrapped.rollout(1000, policy)
        returns.append([game["next", agent, "reward"].sum().item() for agent in agents])
        acted = [(game[a, "log_prob"] * game[a, "mask"]).sum() for a in agents]
        (-sum(paid * each for paid, each in zip(returns[-1], acted, strict=True))).backward()
        optimiser.step()
        optimiser.zero_grad()
    # Across the end of a game, with random moves.
    wrapped.rollout(20 * players, break_when_any_done=False)
    report("TorchRL", players, returns)


if __name__ == "__main__":
    torch.set_num_threads(1)
    for name in sys.argv[1:] or ("tianshou", "torchrl"):
        for players in SEATS:
            {"tianshou": tianshou, "torchrl": torchrl}[name](players)
