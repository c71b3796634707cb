"""The timing loop of the FreeCAD scripts.

BENCH_JOB names a JSON file with the job's kind and one input for each round. The seconds and the
volume of each round are written back to it.
"""

import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


def time_rounds(
    *jobs: Callable[[Any], Any], volume_of: Callable[[Any], float] = float
) -> None:
    """Runs the job that is asked for by its name. `volume_of` its result is not timed."""
    path = Path(os.environ["BENCH_JOB"])
    asked = json.loads(path.read_text())
    job = next(one for one in jobs if one.__name__ == asked["kind"])
    rounds = []
    for given in asked["inputs"]:
        start = time.perf_counter()
        result = job(given)
        seconds = time.perf_counter() - start
        rounds.append({"seconds": seconds, "volume": volume_of(result)})
    path.write_text(json.dumps(rounds))
