import torch

from liars_dice.training.muon import DECAY, MOMENTUM, Muon


def test_it_takes_the_steps_that_pytorchs_own_does():
    rng = torch.Generator().manual_seed(0)
    start = [torch.randn(shape, generator=rng) for shape in ((12, 30), (30, 12))]
    ours, theirs = ([matrix.clone().requires_grad_() for matrix in start] for _ in "ab")
    peer = torch.optim.Muon(
        theirs, weight_decay=DECAY, momentum=MOMENTUM, adjust_lr_fn="match_rms_adamw"
    )
    optimisers = Muon(ours), peer
    for _ in range(6):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = torch.randn(one.shape, generator=rng)
            other.grad = one.grad.clone()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = 0.1
            optimiser.step()
    for was, one, other in zip(start, ours, theirs, strict=True):
        # The peer rounds to bfloat16.
        assert (one - other).norm() < 0.03 * (other - was).norm()
