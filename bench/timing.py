"""Timing that other work on the machine disturbs little."""

import time
from collections.abc import Callable, Sequence
from typing import ParamSpec

P = ParamSpec("P")


def cpu_ms(work: Callable[P, object], *args: P.args, **options: P.kwargs) -> float:
    """Processor time of the faster of two runs, so that first-use set-up is left out."""
    times = []
    for _run in range(2):
        started = time.process_time()
        work(*args, **options)
        times.append((time.process_time() - started) * 1000)
    return min(times)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
