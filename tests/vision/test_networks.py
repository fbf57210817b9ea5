import os
import subprocess
import sys


def test_the_runtime_says_nothing_and_keeps_no_identity_for_its_maker(tmp_path):
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    program = "from vision.selftest import failed_models as f; assert not f()"
    # A bare environment, as a service has.
    run = subprocess.run(
        [sys.executable, "-c", program],
        env={**home, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
    )
    assert (run.returncode, run.stderr, list(tmp_path.iterdir())) == (0, b"", [])
