"""`balance` on a game made from each extract and table of places, against a playtest of 1,000 games.

python benchmarks/balancing.py [--extends RULESET] FOLDER...
"""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from measure import ROUTEPRESS, report, run_once

import routepress

GAMES = 2000
OTHER_SEEDS = range(77, 82)


def source_option(file: Path) -> str | None:
    if ".osm" in file.suffixes or file.suffix == ".pbf":
        return "--osm"
    return "--places" if file.suffix == ".csv" else None


def main(folders: list[Path], base: str) -> None:
    for file in (file for folder in folders for file in sorted(folder.iterdir())):
        if option := source_option(file):
            with tempfile.TemporaryDirectory() as scratch:
                town = Path(scratch) / "town"
                run_once([ROUTEPRESS, "new", "ruleset", town, option, file, "--extends", base])
                measure(file, town, Path(scratch) / "balanced")


def measure(file: Path, town: Path, balanced: Path) -> None:
    before, floor = timed("playtest", town, "--games", 1000)
    told, seconds = timed("balance", town, "--out", balanced)
    after = [timed("playtest", balanced, "--games", GAMES, "--seed", seed)[0] for seed in OTHER_SEEDS]
    old, new = ({(t.name, t.points) for t in routepress.load(game).tickets} for game in (town, balanced))
    swapped = dict(old).keys() - dict(new).keys()
    note = (
        f"{seconds:.0f} s, {told['games']:,} games, {len(told['changes'])} changes; "
        f"of {len(old)} tickets, {len(swapped)} swapped and {len(old - new) - len(swapped)} revalued; "
        f"findings before: {codes(before)}; in the last check: {codes(told)}; "
        f"on other seeds: {' / '.join(map(codes, after))}; {len(routepress.validate(balanced))} warnings"
    )
    report(f"Balancing {file.name}, against 1,000 games", seconds / floor, "x", 20, note)


def timed(*arguments: object) -> tuple[Any, float]:
    """What a command says, and its processor time, which the machine's other work hardly sways."""
    start = processor_seconds()
    done = subprocess.run([ROUTEPRESS, *map(str, arguments), "--json"], capture_output=True, check=True)
    return json.loads(done.stdout), processor_seconds() - start


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def codes(told: Any) -> str:
    return ", ".join(finding["code"] for finding in told["findings"]) or "none"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--extends", default="north-america")
    given = parser.parse_args()
    main(given.folders, given.extends)
