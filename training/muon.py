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

    def step(self, rate: float) -> None:
        kept = 1 - rate * _DECAY
        with torch.no_grad():
            for weight, momentum in zip(self._weights, self.momenta, strict=True):
                assert weight.grad is not None
                momentum.lerp_(weight.grad, 1 - _MOMENTUM)
                ahead = weight.grad.lerp(momentum, _MOMENTUM).reshape(len(weight), -1)
                # This scale makes a step as long as AdamW's at the same rate.
                scale = 0.2 * max(ahead.shape) ** 0.5
                weight.mul_(kept)
                weight.sub_(_orthogonalised(ahead).view(weight.shape), alpha=rate * scale)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The iterations work on the Gram matrix, which is far smaller than a wide `matrix`."""
    first, second, third = _QUINTIC
    matrix = matrix / (matrix.norm() + 1e-9)
    gram, product = matrix @ matrix.T, None
    for left in reversed(range(_ITERATIONS)):
        factor = torch.addmm(gram, gram, gram, beta=second, alpha=third)
        factor.diagonal().add_(first)
        product = factor if product is None else factor @ product
        gram = factor @ gram @ factor if left else gram
    assert product is not None
    return product @ matrix
