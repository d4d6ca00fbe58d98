"""A report's figures as tables of words, for the terminal and the PDF alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from routepress.core.phrases import counted, spoken
from routepress.simulation.comparison import Comparison
from routepress.simulation.estimates import CONFIDENCE, Mean, Spread
from routepress.simulation.report import Report
from routepress.simulation.tally import FIGURES, MARGIN, POINTS, SCORE, TURNS, WINNING_SCORE, Record, Tally
from routepress.simulation.wording import NOTHING, figure, games_in_words, with_interval

NO_FINDINGS = "Nothing stands out from noise. More games can show smaller effects."
INTERVALS = f"Brackets hold {CONFIDENCE:.0%} confidence intervals."
_ROUTES_SHOWN = 5


class ReportTable(NamedTuple):
    """The first heading is also the table's title."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def heading(report: Report) -> str:
    series = report.tally.series
    games = games_in_words(report.games)
    notes = [series.ruleset.name, games, counted(series.players, "player"), f"seed {series.seed}"]
    if report.comparison:
        notes.append(f"against {report.comparison.other.series.ruleset.name}")
    if report.unfinished:
        notes.append(f"{report.unfinished:,} unfinished")
    if report.interrupted:
        notes.append("stopped early")
    return ", ".join(notes)


def seats(tally: Tally) -> ReportTable:
    return _records("Seat", ((str(seat), record) for seat, record in enumerate(tally.seats, 1)))


def styles(tally: Tally) -> ReportTable:
    return _records("Style", tally.styles.items())


def _records(title: str, records: Iterable[tuple[str, Record]]) -> ReportTable:
    rows = [
        (
            name,
            with_interval(record.wins.estimate(), rate=True),
            with_interval(record.score.estimate(), rate=False),
        )
        for name, record in records
    ]
    return ReportTable((title, "Wins", "Mean score"), rows)


def averages(tally: Tally) -> ReportTable:
    def row(name: str, mean: Mean, spread: Spread | None = None) -> tuple[str, ...]:
        middle = f"{spread.percentile(0.1)} to {spread.percentile(0.9)}" if spread else ""
        return name, with_interval(mean.estimate(), rate=False), middle

    rows = [
        row("score", tally.mean(SCORE), tally.scores),
        *(row(f"  for {spoken(kind)}", mean) for kind, mean in tally.means(POINTS).items()),
        row("winning score", tally.mean(WINNING_SCORE), tally.winning_scores),
        *([row("winning margin", tally.mean(MARGIN))] if len(tally.seats) > 1 else []),
        row("turns per player", tally.mean(TURNS), tally.rounds),
        *(row(name, mean) for name, mean in tally.means(FIGURES).items()),
    ]
    return ReportTable(("In a game", "Mean", "8 in 10 are"), rows)


def endings(tally: Tally) -> ReportTable:
    rows = [(ending.text, with_interval(rate.estimate(), rate=True)) for ending, rate in tally.ending_rates()]
    return ReportTable(("The game ended when", "Games"), rows)


def goals(tally: Tally) -> ReportTable:
    """A column that says nothing in this game is left out."""
    ranked = tally.ranked_goals()
    records = [record for _, record in ranked]
    columns = {tally.series.engine.goal_noun.capitalize(): [*(goal.name for goal, _ in ranked), "all"]}
    if any(goal.points is not None for goal, _ in ranked):
        columns["Points"] = [*(str(goal.points) for goal, _ in ranked), ""]
    if tally.goals_are_chosen:
        kept = [record.kept for record in (*records, tally.all_goals)]
        columns["Kept"] = [figure(rate.value, rate=True) if rate.tries else NOTHING for rate in kept]
    completed = [*(record.completed.estimate() for record in records), tally.completion.estimate()]
    columns["Completed"] = [with_interval(estimate, rate=True) for estimate in completed]
    if tally.goals_differ_in_holders:
        effects = (with_interval(tally.win_effect(record), rate=True, signed=True) for record in records)
        columns["Effect on winning"] = [*effects, ""]
    return ReportTable(list(columns), list(zip(*columns.values(), strict=True)) if ranked else [])


def routes(tally: Tally) -> list[ReportTable]:
    ranked = sorted(tally.route_use(), key=lambda both: -both[1].value)
    rows = [(route.name, with_interval(use.estimate(), rate=True)) for route, use in ranked]
    shown = min(_ROUTES_SHOWN, -(-len(rows) // 2))
    return [
        ReportTable(("Busiest routes", "Built in"), rows[:shown]),
        ReportTable(("Quietest routes", "Built in"), rows[::-1][:shown]),
    ]


def changes(comparison: Comparison) -> ReportTable:
    rows = [
        (
            change.label,
            figure(change.before, rate=change.is_rate),
            figure(change.after, rate=change.is_rate),
            with_interval(change.difference, rate=change.is_rate, signed=True),
        )
        for change in comparison.changes()
    ]
    names = (tally.series.ruleset.name for tally in (comparison.other, comparison.tally))
    return ReportTable(("What changed", *names, "Difference"), rows)
