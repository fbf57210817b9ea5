"""Makes all six models from a seed: python -m training.models WORK [--seed N]"""

import argparse
import os
import shutil
from importlib.util import find_spec
from pathlib import Path

_SHIPPED = Path(__file__).parents[1] / "vision" / "models"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for scenes and checkpoints; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the whole run, for a trial")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--out", type=Path, default=_SHIPPED)
    options = parser.parse_args()
    if not options.share > 0:
        parser.error("--share must be above 0")
    if not (find_spec("torch") and find_spec("onnx")):
        parser.error("PyTorch or ONNX is missing. Run: pip install -e '.[training]'")
    # Each core has a job of its own. NumPy reads this when it is imported.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from training import fonts, run

    fonts.require_training_fonts()
    work = options.work / f"seed-{options.seed}-share-{options.share:g}"
    for folder in (work, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    for model in run.make_models(work, options.seed, options.share, options.device):
        shutil.copyfile(model, options.out / model.name)


if __name__ == "__main__":
    main()
