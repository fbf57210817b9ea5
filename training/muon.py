"""The Muon optimiser, in float32: PyTorch's own takes no convolutions and is slow on a CPU."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.92
_DECAY = 0.03
_QUINTIC = (3.4445, -4.775, 2.0315)
"""Keller Jordan's coefficients, which drive every singular value towards 1."""
_ITERATIONS = 4


class Muon:
    """Steps along the orthogonalised momentum, so rare directions learn as fast as common ones."""

    def __init__(self, weights: Iterable[Tensor]) -> None:
        self._weights = list(weights)
        self.momenta = [torch.zeros_like(weight) for weight in self._weights]

    def step(self, rate: Tensor) -> None:
        kept = 1 - rate * _DECAY
        with torch.no_grad():
            for weight, momentum in zip(self._weights, self.momenta, strict=True):
                assert weight.grad is not None
                momentum.lerp_(weight.grad, 1 - _MOMENTUM)
                ahead = weight.grad.lerp(momentum, _MOMENTUM).reshape(len(weight), -1)
                # This scale makes a step as long as AdamW's at the same rate.
                scale = 0.2 * max(ahead.shape) ** 0.5
                weight.mul_(kept)
                weight.addcmul_(_orthogonalised(ahead).view(weight.shape), rate, value=-scale)


def _orthogonalised(matrix: Tensor) -> Tensor:
    first, second, third = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        blend = torch.addmm(gram, gram, gram, beta=second, alpha=third)
        matrix = torch.addmm(matrix, blend, matrix, beta=first)
    return matrix
