"""The few things in a playtest that are beyond noise, and large enough to matter, in plain words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from routepress.errors import Location
from routepress.phrases import counted, listed
from routepress.simulation.comparison import Comparison
from routepress.simulation.estimates import CONFIDENCE
from routepress.simulation.suspicions import CHANGED, Suspicion, suspicions
from routepress.simulation.tally import Tally

_MOST_CHANGES = 3
_MOST_NAMED = 3


class Finding(NamedTuple):
    """`code` is stable. `at` is the line of the ruleset to look at."""

    code: str
    message: str
    at: Location


def find(tally: Tally, comparison: Comparison | None) -> list[Finding]:
    """Games that fail to end come first, then changes, then one finding of each other kind."""
    tested = list(suspicions(tally, comparison))
    kinds: dict[str, list[Suspicion]] = {suspicion.code: [] for suspicion in tested}
    for suspicion in sorted(_beyond_noise(tested), key=lambda suspicion: -suspicion.size):
        if suspicion.size >= 1:
            kinds[suspicion.code].append(suspicion)
    changes = [[change] for change in kinds.pop(CHANGED, [])[:_MOST_CHANGES]]
    return [*_bad_endings(tally), *(_finding(alike) for alike in (*changes, *kinds.values()) if alike)]


def _beyond_noise(tested: Iterable[Suspicion]) -> Iterator[Suspicion]:
    """Holm's method: however many things are tested, 19 reports in 20 hold no false finding at all."""
    ranked = sorted(tested, key=lambda suspicion: suspicion.chance)
    for passed, suspicion in enumerate(ranked):
        if suspicion.chance * (len(ranked) - passed) > 1 - CONFIDENCE:
            return
        yield suspicion


def _finding(alike: Sequence[Suspicion]) -> Finding:
    """The largest in full, and the rest by name."""
    largest, *others = alike
    names = [other.subject for other in others if other.subject]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
    likewise = f" Likewise {listed(names)}." if names else ""
    return Finding(largest.code, largest.message + likewise, largest.at)


def _bad_endings(tally: Tally) -> Iterator[Finding]:
    for ending, rate in tally.ending_rates():
        games = f"{rate.hits:.0f} of {counted(tally.games, 'game')}"
        if not ending.finished:
            verdict = "does not always end" if tally.finished else "cannot end"
            message = f"This game {verdict}. In {games} there was no result: {ending.text}."
            yield Finding("cannot-end", message, ending.at)
        elif ending.stalled:
            verdict = "does not always end" if rate.value < 1 else "cannot end"
            message = f"This game {verdict} as it should: {games} stopped only because {ending.text}."
            yield Finding("stalls", message, ending.at)
