"""The few things in a playtest that are beyond noise, and large enough to matter, in plain words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from routepress.core.errors import Location
from routepress.core.phrases import counted, listed
from routepress.simulation.comparison import Comparison
from routepress.simulation.design_checks import CANNOT_END, CHANGED, STALLS, DesignCheck, design_checks
from routepress.simulation.estimates import CONFIDENCE
from routepress.simulation.tally import Tally

_MOST_CHANGES = 4
_MOST_NAMED = 3

Advice = Callable[[str, int], str]
"""From a finding's code and the number of its subject: its cause, and a change to make."""
Advising = Callable[[Tally], Advice]


class Finding(NamedTuple):
    """`code` is stable. `at` is the line of the ruleset to look at."""

    code: str
    message: str
    at: Location

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.at._asdict()}


def find(tally: Tally, comparison: Comparison | None, advising: Advising | None = None) -> list[Finding]:
    """Games that fail to end come first, then changes, then one finding of each other kind."""
    tested = list(design_checks(tally, comparison))
    held = sorted((each for each in _beyond_noise(tested) if each.size >= 1), key=lambda each: -each.size)
    advice = cache(lambda: advising(tally)) if advising else None

    def advised(message: str, code: str, number: int | None) -> str:
        return message if advice is None or number is None else f"{message} {advice()(code, number)}"

    findings = [
        found._replace(message=advised(found.message, found.code, number))
        for number, found in _bad_endings(tally)
    ]
    told: set[str | None] = set()
    for code in dict.fromkeys(each.code for each in tested):
        alike = [each for each in held if each.code == code and each.subject not in told]
        if code == CHANGED:
            findings += _largest_changes(alike)
        elif alike:
            first = alike[0]
            message = advised(first.message, code, first.number)
            findings.append(_finding([first._replace(message=message), *alike[1:]]))
            told |= {first.subject} - {None}
    return findings


def _largest_changes(changes: Iterable[DesignCheck]) -> list[Finding]:
    """One on each topic, since a lower score is no news once its parts have fallen."""
    topics: dict[str | None, DesignCheck] = {}
    for change in changes:
        topics.setdefault(change.subject, change)
    return [_finding([change]) for change in topics.values()][:_MOST_CHANGES]


def _beyond_noise(tested: Iterable[DesignCheck]) -> Iterator[DesignCheck]:
    """Holm's method: however many things are tested, 19 reports in 20 hold no false finding at all."""
    ranked = sorted(tested, key=lambda check: check.chance)
    for passed, check in enumerate(ranked):
        if check.chance * (len(ranked) - passed) > 1 - CONFIDENCE:
            return
        yield check


def _finding(alike: Sequence[DesignCheck]) -> Finding:
    """The largest in full, and the rest by name."""
    largest, *others = alike
    names = [other.subject for other in others if other.subject]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
    likewise = f" The same was found for {listed(names)}." if names else ""
    return Finding(largest.code, largest.message + likewise, largest.at)


def _bad_endings(tally: Tally) -> Iterator[tuple[int, Finding]]:
    for number, (ending, rate) in enumerate(tally.ending_rates()):
        games = f"{rate.hits:.0f} of {counted(tally.games, 'game')}"
        if not ending.finished:
            verdict = "does not always end" if tally.finished else "cannot end"
            message = f"This game {verdict}. In {games} there was no result: {ending.text}."
            yield number, Finding(CANNOT_END, message, ending.at)
        elif ending.stalled:
            verdict = "does not always end" if rate.value < 1 else "cannot end"
            message = f"This game {verdict} as it should: {games} stopped only because {ending.text}."
            yield number, Finding(STALLS, message, ending.at)
