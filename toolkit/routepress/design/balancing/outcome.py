"""What a run of `balance` changed and what is left, as data and as text."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from routepress.core.errors import Problem
from routepress.core.phrases import capitalized, counted, listed, printable
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import in_words, is_swap
from routepress.design.balancing.rounds import Round
from routepress.design.balancing.search import Draft, net_values
from routepress.simulation.findings import Finding
from routepress.simulation.tally import Tally
from routepress.simulation.terminal import WIDTH, numbered_findings
from routepress.simulation.wording import games_in_words, percent

_ROUNDS_BEFORE = 2


class MadeChange(NamedTuple):
    """`before` and `after` are the rates that `figure` names, and `usual` is what is fair or average."""

    change: str
    reason: str
    figure: str | None = None
    before: float | None = None
    after: float | None = None
    usual: float | None = None


@dataclass(frozen=True)
class Balanced:
    """`findings` are those of the last check. With no `check_seed`, Ctrl-C came before that was done."""

    ruleset: Ruleset
    written: list[Path]
    copied_in: list[Path]
    changes: list[MadeChange]
    findings: list[Finding]
    warnings: list[Problem]
    players: int
    games: int
    check_games: int
    check_seed: int | None

    @property
    def interrupted(self) -> bool:
        return self.check_seed is None

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "ruleset": self.ruleset.name,
            "written": [str(path) for path in self.written],
            "changes": [change._asdict() for change in self.changes],
            "findings": [finding.to_json() for finding in self.findings],
            "warnings": [warning.to_json() for warning in self.warnings],
            "players": self.players,
            "games": self.games,
            "check_games": self.check_games,
            "check_seed": self.check_seed,
            "interrupted": self.interrupted,
        }


def made_changes(
    original: Ruleset, draft: Draft, rounds: list[Round], last: Tally | None
) -> list[MadeChange]:
    """A value that changed several times is told once, with the first reason for a change of its kind."""
    untold, made = net_values(original, draft), []
    tallies = [each.tally for each in rounds]
    for change, why, played, _ in draft.steps:
        keys = [
            key
            for key, new in change.values.items()
            if key in untold and is_swap(original, key, new) == is_swap(original, key, untold[key])
        ]
        if values := {key: untold.pop(key) for key in keys}:
            words = f"{capitalized(in_words(original, values))}."
            if isinstance(why, str):
                made.append(MadeChange(words, f"Validate warned that {why}."))
                continue
            since = [last] if last else []
            if not why.is_changed_by(change) and not why.is_in(draft.ruleset):
                since = [tally for tally in tallies[played:] if why.is_in(tally.series.ruleset)]
            until = [tally for tally in tallies[:played][-_ROUNDS_BEFORE:] if why.is_in(tally.series.ruleset)]
            rates = why.pooled(until), why.pooled(since)
            before, after = (rate.value if rate.tries else None for rate in rates)
            usual = why.usual(last or tallies[-1])
            reason = why.reason(change, (original, draft.ruleset), before, usual)
            made.append(MadeChange(words, reason, why.label, before, after, usual))
    return made


def outcome_text(balanced: Balanced) -> str:
    played = f"{games_in_words(balanced.games)} of {counted(balanced.players, 'player')}"
    blocks = [
        [f"{balanced.ruleset.title}: {counted(len(balanced.changes), 'change')}, after {played}"],
        list(_changes(balanced.changes)),
        list(_verdict(balanced)),
        [f"Wrote {path}" for path in balanced.written],
    ]
    if balanced.copied_in:
        blocks[-1].append(f"The ruleset now holds what was in {listed(p.name for p in balanced.copied_in)}.")
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)


def _changes(changes: list[MadeChange]) -> Iterator[str]:
    for number, made in enumerate(changes, 1):
        rates = (("before", made.before), ("after", made.after))
        figures = ", ".join(f"{percent(rate)} {when}" for when, rate in rates if rate is not None)
        usual = "" if made.usual is None else f" (average {percent(made.usual)})"
        why = f"{made.reason} {made.figure}: {figures}{usual}." if figures else made.reason
        for start, text in ((f"{number:3}. ", made.change), (" " * 5, why)):
            yield from textwrap.wrap(
                text, WIDTH, initial_indent=start, subsequent_indent=" " * 5, break_on_hyphens=False
            )


def _verdict(balanced: Balanced) -> Iterator[str]:
    if balanced.interrupted:
        yield "Stopped early. This is the best version so far, and it has had no check on fresh seeds."
    else:
        check = (
            f"The last check, {games_in_words(balanced.check_games)} on the fresh seed {balanced.check_seed},"
        )
        yield f"{check} found {'what follows' if balanced.findings else 'nothing to report'}."
    if balanced.findings:
        yield "Not mended"
        yield from numbered_findings(balanced.findings)
    if balanced.warnings:
        yield f"Validate still gives {counted(len(balanced.warnings), 'warning')}."
