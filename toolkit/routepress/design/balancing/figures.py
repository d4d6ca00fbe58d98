"""The one figure that shows whether a concern was mended, in any playtest of any draft."""

from collections.abc import Sequence
from typing import NamedTuple

from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import TICKETS, Change, distinct_tickets
from routepress.design.balancing.concerns import Concern
from routepress.maps.ruleset import MapRuleset
from routepress.simulation import design_checks as checks
from routepress.simulation.estimates import Rate
from routepress.simulation.tally import Tally

_REASONS = {
    checks.CANNOT_END: ("Some games had no result.", "Games that end badly"),
    checks.STALLS: ("Some games stalled.", "Games that end badly"),
    checks.SEAT: ("The seats were {too} uneven.", "Wins of seat {}"),
    checks.STYLE: ("The styles were {too} uneven.", "Wins of the {} style"),
    checks.STRONG: ("{} was {too} strong.", "Its holders' wins"),
    checks.WEAK: ("{} was {too} weak.", "Its holders' wins"),
    checks.HARD: ("{} was {too} hard.", "Completed"),
    checks.SHUNNED: ("{} was {too} seldom kept.", "Kept"),
    checks.IDLE: ("{} was {too} seldom built.", "Built in"),
}


class Figure(NamedTuple):
    """`name` is the subject's. A swapped ticket keeps its `number`, and a route its name."""

    code: str
    number: int
    name: str

    @classmethod
    def of(cls, tally: Tally, concern: Concern) -> "Figure":
        code, number = concern.code, concern.number
        ruleset, name = tally.series.ruleset, str(number + 1)
        if code == checks.STYLE:
            name = list(checks.compared_styles(tally)[0])[number]
        elif code == checks.IDLE and isinstance(ruleset, MapRuleset):
            name = ruleset.map.routes[number].name
        elif code in checks.OF_GOALS:
            name = tally.series.engine.goals[number].name
        return cls(code, number, name)

    def reason(
        self, change: Change, known: Sequence[Ruleset], before: float | None, usual: float | None
    ) -> str:
        """It agrees with the figures beside it. `known` are the versions that the designer sees."""
        subject = self.name if any(map(self.is_in, known)) else f"{self.name}, tried in an earlier round,"
        if self.is_beside(change):
            subject = f"It was changed to help {subject.removesuffix(',')}, which"
        size = 0 if before is None else self._size(before, usual or 0)
        too = "too" if size >= 1 else "nearly too" if size >= 1 / 2 else "at risk of becoming too"
        return _REASONS[self.code][0].format(subject, too=too)

    def _size(self, rate: float, usual: float) -> float:
        """1 at the playtest's limit, and 0 where it is as it should be."""
        if least := {checks.SHUNNED: checks.LEAST_KEPT, checks.IDLE: checks.LEAST_BUILT}.get(self.code):
            return least / rate if rate else 1
        gap = rate / usual - 1 if usual else 0
        if limit := {checks.SEAT: checks.SEAT_GAP, checks.STYLE: checks.STYLE_GAP}.get(self.code):
            return abs(gap) / limit
        return (gap if self.code == checks.STRONG else -gap) / checks.GOAL_GAP

    def is_changed_by(self, change: Change) -> bool:
        """If so, its figure afterwards is that of whatever stands in its place."""
        return self.code in checks.OF_GOALS and (TICKETS, self.number) in change.values

    def is_beside(self, change: Change) -> bool:
        """Whether the change is to other tickets, and helps its subject only through them."""
        return any(key[0] == TICKETS for key in change.values) and not self.is_changed_by(change)

    def is_in(self, ruleset: Ruleset) -> bool:
        """A goal may have given way to another."""
        if self.code not in checks.OF_GOALS or not isinstance(ruleset, MapRuleset):
            return True
        return distinct_tickets(ruleset)[self.number].name == self.name

    @property
    def label(self) -> str:
        return _REASONS[self.code][1].format(self.name)

    def rate(self, tally: Tally) -> Rate:
        if self.code == checks.SEAT:
            return tally.seats[self.number].wins
        if self.code == checks.STYLE:
            return tally.styles[self.name].wins
        if self.code == checks.IDLE:
            return next((use for route, use in tally.route_use() if route.name == self.name), Rate())
        if self.code in checks.OF_GOALS:
            record = tally.goals[self.number]
            return {checks.HARD: record.completed, checks.SHUNNED: record.kept}.get(self.code, record.wins)
        bad = (count for ending, count in tally.endings.items() if ending.stalled or not ending.finished)
        return Rate(sum(bad), tally.games)

    def pooled(self, tallies: Sequence[Tally]) -> Rate:
        rates = [self.rate(tally) for tally in tallies]
        return Rate(sum(rate.hits for rate in rates), sum(rate.tries for rate in rates))

    def gap(self, tallies: Sequence[Tally]) -> float:
        """How far it is from what is fair."""
        return abs(self.pooled(tallies).value - (self.usual(tallies[-1]) or 0))

    def usual(self, tally: Tally) -> float | None:
        """What is fair or average, where the figure is judged by that."""
        if self.code in (checks.SEAT, checks.STYLE):
            return 1 / len(tally.seats)
        if self.code in (checks.STRONG, checks.WEAK):
            return tally.all_goals.wins.value
        return tally.completion.value if self.code == checks.HARD else None
