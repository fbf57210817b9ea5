"""Makes all six models from a seed: python -m training.models WORK [--seed N]"""

import argparse
from pathlib import Path

from training.drawing import Drawing

_SHIPPED = Path(__file__).parents[1] / "vision" / "models"
_ROUNDS, _STEPS = 200, 32_000
_SCENES = {"dice": 120_000, "stacks": 40_000, "pieces": 48_000, "boards": 28_000}
_FEWEST_SCENES = 30
"""In a round. Fewer might lack a kind of piece."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for scenes and a checkpoint; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the whole run, for a trial")
    parser.add_argument("--device", choices=["cpu", "cuda"], help="by default, a GPU if it fits")
    parser.add_argument("--out", type=Path, default=_SHIPPED)
    options = parser.parse_args()
    if not options.share > 0:
        parser.error("--share must be above 0")
    rounds = max(2, round(_ROUNDS * options.share))
    part = options.share / rounds
    scenes = {kind: max(_FEWEST_SCENES, round(count * part)) for kind, count in _SCENES.items()}
    work = options.work / f"seed-{options.seed}-share-{options.share:g}"
    with Drawing(work / "drawn", options.seed, scenes, rounds) as drawing:
        # Only now, so that the workers are forked without it, and draw while it loads.
        from training.run import Run

        run = Run(drawing, work, max(1, round(_STEPS * part)), options.device)
        run.train()
        run.export(options.out)


if __name__ == "__main__":
    main()
