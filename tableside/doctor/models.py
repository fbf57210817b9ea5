"""Whether this system's libraries can run the models that the readers need."""

from tableside.doctor import Finding
from vision.selftest import failed_models, model_names


def check_models() -> Finding:
    if failed := failed_models():
        causes = " ".join(f"{name}: {cause}" for name, cause in failed.items())
        remedy = "Install the newest Tableside. If the fault stays, report this line."
        return Finding("models", causes, remedy)
    return Finding("models", f"All {len(model_names())} read the built-in picture.")
