"""Runs a benchmark on the program as it was at an earlier commit."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import click

baseline_option = click.option("--baseline", metavar="COMMIT", help="Measure that commit too.")


def run_at(commit: str, module: str, options: list[str]) -> None:
    """`module` is the benchmark's file. The rest of `bench` is that commit's."""
    print(f"At {commit}:", flush=True)
    packed = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(packed)) as tar:
        tar.extractall(folder)
        for file in (module, __file__):
            shutil.copy(file, Path(folder, "bench"))
        command = [sys.executable, "-m", "bench", Path(module).stem, *options]
        subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": folder}, check=True)
