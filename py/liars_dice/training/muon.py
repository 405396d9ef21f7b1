"""Muon: momentum, with each layer's step made about orthogonal.

PyTorch's own always works in bfloat16, which takes a quarter of the training's time on a processor
that lacks it.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

MOMENTUM, DECAY = 0.9, 0.03
_QUINTIC = (3.4445, -4.775, 2.0315)
"""Keller Jordan's coefficients: five rounds of them bring every singular value near 1."""


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    first, third, fifth = _QUINTIC
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = first * matrix + (third * square + fifth * square @ square) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            pace = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
            ahead = matrix.grad.lerp(pace.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
            # Sized as Adam's steps are, so that one rate serves both.
            size = 0.2 * max(matrix.shape) ** 0.5
            matrix.data -= group["lr"] * (DECAY * matrix.data + size * _orthogonal(ahead))
