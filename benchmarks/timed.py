"""Wall time, CPU time and peak memory of a whole command (POSIX only).

A child's peak memory starts from its parent's. So ``measure`` does not start the command itself:
it runs this file as a small process in between.
"""

from __future__ import annotations

import json
import os
import resource
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: int
    exit_code: int
    timed_out: bool
    last_words: str


def measure(command: Sequence[str], timeout: float, folder: Path | None = None) -> Cost:
    """Run the command in ``folder``, and kill it after ``timeout`` seconds."""
    # Installed packages have bytecode. Without this, only a source checkout would pay to compile.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    launcher = [sys.executable, "-I", "-S", __file__, str(timeout), *command]
    answer = subprocess.check_output(launcher, cwd=folder, env=environment)
    return Cost(**json.loads(answer))


def _launch(command: Sequence[str], timeout: float) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        # A timer, because waiting with a timeout polls, which rounds the wall time up.
        timer = threading.Timer(timeout, child.kill)
        timer.daemon = True
        timer.start()
        errors = child.communicate()[1].decode(errors="replace").strip()
    wall = time.perf_counter() - start
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(
        wall_seconds=wall,
        cpu_seconds=usage.ru_utime + usage.ru_stime,
        peak_bytes=usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024),
        exit_code=child.returncode,
        timed_out=child.returncode != 0 and wall >= timeout,
        last_words=errors.rpartition("\n")[2],
    )


if __name__ == "__main__":
    print(json.dumps(asdict(_launch(sys.argv[2:], float(sys.argv[1])))))
