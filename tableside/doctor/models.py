"""Whether this system's libraries can run the models that the readers need."""

import cv2

from tableside.doctor import Finding
from vision.selftest import failed_models, model_names


def check_models() -> Finding:
    if failed := failed_models():
        causes = " ".join(f"{name}: {cause}" for name, cause in failed.items())
        remedy = "Install the newest Tableside. If the fault stays, report this line."
        return Finding("models", f"With OpenCV {cv2.__version__}, {causes}", remedy)
    return Finding("models", f"All {len(model_names())} run with OpenCV {cv2.__version__}.")
