"""Times whole processes against a floor, in one run, so that the ratio holds on any machine."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PYTHON = sys.executable
ROUTEPRESS = str(Path(PYTHON).with_name("routepress"))

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run_once(command: Command) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def compare(*commands: Command, runs: int = 7) -> list[Cost]:
    """The median time and peak memory of each. They take turns, after a warm-up, to share any noise."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs + 1)][1:]
    return [
        Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]


def report(what: str, figure: float, unit: str, at_most: float | None = None, note: str = "") -> None:
    """Prints one row of the table in docs/benchmarks.md."""
    target = "" if at_most is None else f"{at_most:g} {unit}, {'met' if figure <= at_most else 'MISSED'}"
    print(f"| {what} | {figure:.{0 if figure >= 100 else 2}f} {unit} | {target} | {note} |", flush=True)
