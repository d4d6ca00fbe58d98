"""The few things in a playtest that are beyond noise, and large enough to matter, in plain words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from routepress.errors import Location
from routepress.games.ruleset import MapRuleset
from routepress.phrases import counted
from routepress.simulation.comparison import Comparison
from routepress.simulation.contract import RANDOM_STYLE, Goal
from routepress.simulation.estimates import CONFIDENCE, Rate
from routepress.simulation.tally import GoalRecord, Tally
from routepress.simulation.wording import figure, percent

# The least that is worth a designer's time, as a share of what is fair or usual.
_SEAT_GAP = 0.10
_STYLE_GAP = 0.20
_GOAL_GAP = 0.25
_CHANGE = 0.02
_HARD = 0.75
# As plain rates.
_SHUNNED = 0.10
_IDLE = 0.03

_MOST_CHANGES = 4


class Finding(NamedTuple):
    """`code` is stable. `at` is the line of the ruleset to look at."""

    code: str
    message: str
    at: Location


class _Suspicion(NamedTuple):
    """`chance` is how often luck alone would show as much. It matters if its `size` is 1 or more."""

    finding: Finding
    chance: float
    size: float


def find(tally: Tally, comparison: Comparison | None) -> list[Finding]:
    """Games that fail to end come first, then changes, then the largest finding of each other kind."""
    suspicions = [
        *(_changes(comparison) if comparison else ()),
        *_seats(tally),
        *_styles(tally),
        *_goals(tally),
        *_routes(tally),
    ]
    kinds: defaultdict[str, list[Finding]] = defaultdict(list)
    for suspicion in sorted(_beyond_noise(suspicions), key=lambda suspicion: -suspicion.size):
        if suspicion.size >= 1:
            kinds[suspicion.finding.code].append(suspicion.finding)
    changes = kinds.pop("changed", [])[:_MOST_CHANGES]
    return [*_bad_endings(tally), *changes, *(_largest(kinds[code]) for code in _KINDS if code in kinds)]


_KINDS = {
    "seat-ahead": "seat",
    "seat-behind": "seat",
    "style-ahead": "style",
    "style-behind": "style",
    "ticket-changed": "other",
    "ticket-strong": "other",
    "ticket-weak": "other",
    "ticket-hard": "other",
    "ticket-shunned": "other",
    "route-idle": "route",
}


def _largest(findings: list[Finding]) -> Finding:
    first, *others = findings
    if not others:
        return first
    noun = _KINDS[first.code]
    more = counted(len(others), noun if noun == "other" else f"other {noun}")
    return first._replace(message=f"{first.message} The same goes, less so, for {more}.")


def _beyond_noise(suspicions: Iterable[_Suspicion]) -> Iterator[_Suspicion]:
    """Holm's method: however many things are tested, 19 reports in 20 hold no false finding at all."""
    ranked = sorted(suspicions, key=lambda suspicion: suspicion.chance)
    for passed, suspicion in enumerate(ranked):
        if suspicion.chance * (len(ranked) - passed) > 1 - CONFIDENCE:
            return
        yield suspicion


def _bad_endings(tally: Tally) -> Iterator[Finding]:
    for ending, rate in tally.ending_rates():
        games = f"{rate.hits:,.0f} of {counted(tally.games, 'game')}"
        if not ending.finished:
            verdict = "cannot end" if not tally.finished else "does not always end"
            message = f"This game {verdict}. In {games} there was no result: {ending.text}."
            yield Finding("cannot-end", message, ending.at)
        elif ending.stalled:
            verdict = "cannot end" if rate.value == 1 else "does not always end"
            message = f"This game {verdict} as it should: {games} stopped only because {ending.text}."
            yield Finding("stalls", message, ending.at)


def _seats(tally: Tally) -> Iterator[_Suspicion]:
    fair = 1 / len(tally.seats)
    at = tally.series.ruleset.where("rules")
    for seat, record in enumerate(tally.seats, 1):
        ahead = record.wins.value > fair
        mend = "Give the later seats" if (seat <= len(tally.seats) / 2) == ahead else "Give the earlier seats"
        message = (
            f"Seat {seat} wins {percent(record.wins.value)} of games, where {percent(fair)} is fair. "
            f"{mend} a start, or take turns to begin."
        )
        finding = Finding("seat-ahead" if ahead else "seat-behind", message, at)
        yield _Suspicion(finding, record.wins.chance_if(fair), abs(record.wins.value / fair - 1) / _SEAT_GAP)


def _styles(tally: Tally) -> Iterator[_Suspicion]:
    """That a bot beats the random one says nothing of the design."""
    earnest = {name: record.wins for name, record in tally.styles.items() if name != RANDOM_STYLE}
    usual = Rate(
        sum(wins.hits for wins in earnest.values()), sum(wins.tries for wins in earnest.values())
    ).value
    at = tally.series.ruleset.where("scoring")
    for name, wins in earnest.items() if usual else ():
        ahead = wins.value > usual
        message = (
            f"The {name} style wins {percent(wins.value)} of its games, against {percent(usual)} "
            f"for all styles. If they should be level, score this way of playing {'less' if ahead else 'more'}."
        )
        finding = Finding("style-ahead" if ahead else "style-behind", message, at)
        yield _Suspicion(finding, wins.chance_if(usual), abs(wins.value / usual - 1) / _STYLE_GAP)


def _goals(tally: Tally) -> Iterator[_Suspicion]:
    noun = tally.series.engine.goal_noun
    for goal, record in zip(tally.series.engine.goals, tally.goals, strict=True):
        yield from _goal(goal, noun, record, tally.all_goals)


def _goal(goal: Goal, noun: str, record: GoalRecord, usual: GoalRecord) -> Iterator[_Suspicion]:
    wins, completed, kept = record.wins, record.completed, record.kept
    if wins.tries and usual.wins.value:
        strong = wins.value > usual.wins.value
        message = (
            f"Players who hold {goal.name} win {percent(wins.value)} of the time, against "
            f"{percent(usual.wins.value)} for the average {noun}. "
            f"Try it at {'fewer' if strong else 'more'} points."
        )
        finding = Finding("ticket-strong" if strong else "ticket-weak", message, goal.at)
        size = abs(wins.value / usual.wins.value - 1) / _GOAL_GAP
        yield _Suspicion(finding, wins.chance_if(usual.wins.value), size)
    if completed.tries and usual.completed.value:
        message = (
            f"{goal.name} is completed by only {percent(completed.value)} of those who hold it, against "
            f"{percent(usual.completed.value)} for the average {noun}. Make it easier, or worth more."
        )
        size = (1 - completed.value / usual.completed.value) / (1 - _HARD)
        yield _Suspicion(
            Finding("ticket-hard", message, goal.at), completed.chance_if(usual.completed.value), size
        )
    if kept.tries and usual.kept.value < 1:
        message = (
            f"{goal.name} is kept {percent(kept.value)} of the times it is offered. Shorten it, or pay more."
        )
        yield _Suspicion(
            Finding("ticket-shunned", message, goal.at), kept.chance_if(_SHUNNED), 2 - kept.value / _SHUNNED
        )


def _routes(tally: Tally) -> Iterator[_Suspicion]:
    ruleset = tally.series.ruleset
    for number, route in enumerate(ruleset.map.routes if isinstance(ruleset, MapRuleset) else ()):
        use = tally.route_use(number)
        share = f"built in {percent(use.value)} of games" if use.hits else "never built"
        message = f"The route {route.name} is {share}. Give players a reason to go that way, or take it out."
        yield _Suspicion(
            Finding("route-idle", message, route.at), use.chance_if(_IDLE), 2 - use.value / _IDLE
        )


def _changes(comparison: Comparison) -> Iterator[_Suspicion]:
    tally, other = comparison.tally, comparison.other
    against = f"Against {other.series.ruleset.name}"
    for change in comparison.changes():
        before, after = (figure(value, rate=change.is_rate) for value in (change.before, change.after))
        way = "up" if change.after > change.before else "down"
        finding = Finding("changed", f"{against}, {change.label}: {way} from {before} to {after}.", change.at)
        scale = 1 if change.is_rate else max(abs(change.before), abs(change.after), 5)
        yield _Suspicion(finding, change.chance, abs(change.difference.value) / scale / _CHANGE)
    earlier = {
        goal.name: record.completed
        for goal, record in zip(other.series.engine.goals, other.goals, strict=True)
    }
    for goal, record in zip(tally.series.engine.goals, tally.goals, strict=True):
        if old := earlier.get(goal.name):
            new = record.completed
            message = (
                f"{against}, {goal.name} is completed by {percent(new.value)}, not {percent(old.value)}."
            )
            size = abs(new.value - old.value) / _SEAT_GAP
            yield _Suspicion(Finding("ticket-changed", message, goal.at), new.chance_of_gap(old), size)
