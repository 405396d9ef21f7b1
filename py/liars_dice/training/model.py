"""The network in PyTorch, with the critic that only learning needs."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor

from liars_dice.bots.expert.arrays import Floats
from liars_dice.bots.expert.layers import Layers
from liars_dice.bots.expert_shape import MOST_SEATS

CRITIC = 64
# Batches are padded to a multiple of this, since PyTorch compiles a kernel for each new size.
_GRAIN = 64


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def _quickest_type(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float32
    native = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if native else torch.float32


class Model(Layers):
    """A layer that it lacks is made when first used, from the seed, to fit its inputs."""

    def __init__(
        self, weights: Mapping[str, Any], device: torch.device, seed: int = 0, learns: bool = False
    ) -> None:
        self.device, self.dtype, self.learns = device, _quickest_type(device), learns
        self._generator = torch.Generator().manual_seed(seed)
        self.weights = {name: self._own(value) for name, value in weights.items()}

    def _own(self, value: Any) -> Tensor:
        copied = torch.as_tensor(value).detach().to(self.device, torch.float32, copy=True)
        return copied.requires_grad_(self.learns)

    def linear(self, name: str, units: int, inputs: Tensor) -> Tensor:
        if name not in self.weights:
            scale = (0.05 if name.endswith(".out") else 1) / len(inputs) ** 0.5
            drawn = torch.randn(units, len(inputs), generator=self._generator)
            self.weights[name] = self._own(drawn * scale)
            self.weights[f"{name}.bias"] = self._own(torch.zeros(units, 1))
        # Copies, so that a graph outlives the updates that are made before its round has ended.
        matrix, bias = (self.weights[n].to(self.dtype, copy=True) for n in (name, f"{name}.bias"))
        return torch.addmm(bias, matrix, inputs.flatten(1)).view(units, *inputs.shape[1:])

    def relu(self, values: Tensor) -> Tensor:
        return values.relu()

    def joined(self, *parts: Tensor) -> Tensor:
        return torch.cat(parts)

    def greatest(self, rows: Tensor) -> Tensor:
        return rows.amax(1)

    def critic(self, table: Tensor, secrets: Tensor) -> Tensor:
        """[place, table]: what each seat will win, if the mover does not call. It sees all dice."""
        found = self.relu(self.linear("critic.0", CRITIC, self.joined(table.detach(), secrets)))
        found = self.relu(self.linear("critic.1", CRITIC, found))
        return self.linear("critic.out", MOST_SEATS, found).float()

    def given(self, inputs: Floats, exact: bool = False) -> Tensor:
        """An array as the layers take it. The caller drops the padding from what they give."""
        count = inputs.shape[-1]
        shape = (*inputs.shape[:-1], count + -count % _GRAIN)
        padded = torch.zeros(shape, dtype=torch.float32 if exact else self.dtype)
        padded[..., :count] = torch.from_numpy(inputs)
        return padded.to(self.device)

    def tensor(self, values: Any) -> Tensor:
        return torch.as_tensor(values, device=self.device)

    def shipped(self) -> dict[str, Floats]:
        return {n: array(w) for n, w in self.weights.items() if not n.startswith("critic")}


def array(values: Tensor) -> Floats:
    found: Floats = np.asarray(values.detach().float().cpu())
    return found
