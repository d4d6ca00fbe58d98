"""For each thing that a playtest can find: its cause, and the changes that may mend it, best first."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from routepress.core.phrases import counted, listed
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import ROUTES, TICKETS, Change, distinct_tickets, value_at
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.contract import (
    IsFixed,
    Sharing,
    balancing_of,
    map_balancing_of,
    route_balancing_of,
    sheet_balancing_of,
)
from routepress.design.balancing.deck_mends import DeckMends
from routepress.design.balancing.seating import extras_of
from routepress.design.balancing.tickets import TicketMends
from routepress.maps.network import Route
from routepress.maps.paths import Network
from routepress.maps.ruleset import MapRuleset
from routepress.simulation import design_checks as checks
from routepress.simulation.tally import SCORE
from routepress.simulation.wording import percent

_MOST_EXTRA = 8
_COST_OF_AN_EXTRA = 5e-6
_WORTH_A_ROUTE = 1 / 3
"""The risk from which a route is doubled, or a shared one taken out. That upsets every ticket near it."""


def mends(ruleset: Ruleset, risks: Risks, concern: Concern, *, may_swap: bool = True) -> Iterator[Change]:
    """`ruleset` is the one that was played, perhaps with some changes since.

    Unless it `may_swap`, no ticket gets other ends. Weighing those takes most of the time.
    """
    family, tally = balancing_of(ruleset), risks.forecast.tally
    if concern.code in (checks.CANNOT_END, checks.STALLS):
        yield from family.for_ending(ruleset, tally.ending_rates()[concern.number][0])
    elif concern.code == checks.SEAT:
        yield from _head_starts(ruleset, risks)
    elif concern.code == checks.STYLE:
        wins, usual = checks.compared_styles(tally)
        style, rate = list(wins.items())[concern.number]
        yield from family.for_style(ruleset, style, is_ahead=rate.value > usual)
    elif not isinstance(ruleset, MapRuleset):
        if concern.code == checks.HARD:
            yield from sheet_balancing_of(ruleset).for_hard_goal(ruleset, concern.number)
    elif concern.code == checks.IDLE:
        yield from _for_idle_route(ruleset, risks, concern, may_swap)
    else:
        if concern.code in (checks.STRONG, checks.WEAK):
            yield from _usual_value(ruleset, risks.forecast.ways.network, concern.number)
        yield from _for_ticket(ruleset, risks, concern, may_swap)


def _for_idle_route(ruleset: MapRuleset, risks: Risks, concern: Concern, may_swap: bool) -> Iterator[Change]:
    route, use = risks.forecast.tally.route_use()[concern.number]
    # A bonus may need every route that has its tag.
    taken_out = [] if route.tags else [Change({(ROUTES, route.name): None})]
    if isinstance(sharing := risks.forecast.hands, Sharing):
        yield from DeckMends(ruleset, risks, sharing, concern, may_swap).changes()
        if concern.risk > _WORTH_A_ROUTE:
            yield from taken_out
        return
    options = [*route_balancing_of(ruleset).more_inviting(ruleset, route)]
    # One that nobody ever wants is in the wrong place, whatever it costs.
    yield from options + taken_out if use.hits else taken_out + options
    if ruleset.tickets and may_swap:
        yield from TicketMends(ruleset, risks).leading_over(route)


def _for_ticket(ruleset: MapRuleset, risks: Risks, concern: Concern, may_swap: bool) -> Iterator[Change]:
    if isinstance(sharing := risks.forecast.hands, Sharing):
        yield from DeckMends(ruleset, risks, sharing, concern, may_swap).changes()
        return
    if concern.code == checks.HARD and concern.risk > _WORTH_A_ROUTE:
        route, _ = _bottleneck(risks, concern.number)
        if route not in ruleset.map.routes:  # it has just been eased for another ticket
            return
        yield from route_balancing_of(ruleset).easier(ruleset, route, len(risks.forecast.tally.seats))
    direction = {checks.STRONG: -1, checks.HARD: 0}.get(concern.code, 1)
    yield from TicketMends(ruleset, risks).changes(concern.number, direction, concern.risk, may_swap)


def mends_for_warnings(ruleset: Ruleset, is_fixed: IsFixed) -> Iterator[Change]:
    if isinstance(ruleset, MapRuleset):
        network = Network(ruleset.map.routes)
        for number in range(len(distinct_tickets(ruleset))):
            yield from _usual_value(ruleset, network, number)
    yield from balancing_of(ruleset).for_warnings(ruleset, is_fixed)


def _usual_value(ruleset: MapRuleset, network: Network, number: int) -> Iterator[Change]:
    """The nearest value that `validate` accepts, for a ticket whose own it does not."""
    ticket = distinct_tickets(ruleset)[number]
    values = map_balancing_of(ruleset).ticket_values(ruleset, network.distance(ticket.ends) or 0)
    if ticket.is_pair and values and ticket.points not in values:
        points = min(max(ticket.points, min(values)), max(values))
        yield Change({(TICKETS, number): ruleset.data[TICKETS][number] | {"points": points}})


def cause(risks: Risks, concern: Concern) -> str:
    """A sentence on what lies behind it, or nothing where the finding says all."""
    tally, ruleset = risks.forecast.tally, risks.forecast.ruleset
    if concern.code == checks.SEAT:
        scores = listed(f"{seat.score.value:.1f}" for seat in tally.seats)
        return f"In order of play, the seats score {scores} on average."
    if concern.code == checks.STYLE:
        style = list(checks.compared_styles(tally)[0])[concern.number]
        own, usual = tally.styles[style].score.value, tally.mean(SCORE).value
        return f"It scores {own:.1f}, where the average is {usual:.1f}."
    if concern.code in (checks.CANNOT_END, checks.STALLS):
        return ""
    if not isinstance(ruleset, MapRuleset):
        return sheet_balancing_of(ruleset).why_hard(ruleset, concern.number) * (concern.code == checks.HARD)
    if concern.code == checks.IDLE:
        return _why_idle(risks, ruleset.map.routes[concern.number])
    if concern.code == checks.HARD:
        return _bottleneck(risks, concern.number)[1]
    return _what_it_pays(risks, ruleset, concern.number)


def _head_starts(ruleset: Ruleset, risks: Risks) -> Iterator[Change]:
    """Each way to round what would make the seats equal, if it is fairer than now. The fairest is first."""
    head_start, forecast = balancing_of(ruleset).head_start(ruleset), risks.forecast.seating
    if head_start is None or forecast.wins_an_extra <= 0:
        return
    players = len(risks.forecast.tally.seats)

    def unfairness(extras: Sequence[int]) -> float:
        gaps = (forecast.of_seat(seat, extras).mean - 1 / players for seat in range(players))
        return sum(gap**2 for gap in gaps) + _COST_OF_AN_EXTRA * sum(extras)

    wins = [forecast.of_seat(seat, [0] * players).mean for seat in range(players)]
    due = [(max(wins) - own) / forecast.wins_an_extra for own in wins]
    rounded = (
        [min(int(extra * share + tenths / 10), _MOST_EXTRA) for extra in due]
        for share in (1, 0.75, 0.5, 0.25)
        for tenths in range(10)
    )
    # A table can follow a rule that runs one way.
    options = {tuple(sorted(extras, reverse=falling)) for extras in rounded for falling in (False, True)}
    now = unfairness(extras_of(ruleset, players))
    # Games at this table say nothing of the seats that a larger one has.
    later = (value_at(ruleset, head_start.key) or [])[players:]
    for unfair, extras in sorted((unfairness(extras), extras) for extras in options):
        if unfair < now:
            yield Change({head_start.key: [*extras, *later]}, "known")


def _bottleneck(risks: Risks, number: int) -> tuple[Route, str]:
    ruleset = risks.forecast.ruleset
    assert isinstance(ruleset, MapRuleset)
    way = risks.forecast.ways.detours(distinct_tickets(ruleset)[number].ends)
    return map_balancing_of(ruleset).bottleneck(risks.forecast.tally, way)


def _why_idle(risks: Risks, route: Route) -> str:
    if tickets := risks.forecast.ways.tickets_through(route):
        noun = risks.forecast.tally.series.engine.goal_noun
        return f"It is on the shortest way of {counted(tickets, noun)}, but players go round it."
    return f"It is on no {risks.forecast.tally.series.engine.goal_noun}'s shortest way."


def _what_it_pays(risks: Risks, ruleset: MapRuleset, number: int) -> str:
    tally, ways = risks.forecast.tally, risks.forecast.ways
    ticket, completed = distinct_tickets(ruleset)[number], tally.goals[number].completed
    routes = ways.routes(ticket.ends)
    points = fmean(each.points for each in ruleset.tickets)
    count = fmean(len(ways.routes(each.ends)) for each in ruleset.tickets)
    success = f", and {percent(completed.value)} of its holders complete it" if completed.tries else ""
    return (
        f"It pays {ticket.points} for {counted(sum(route.length for route in routes), 'space')} in "
        f"{counted(len(routes), 'route')}{success}. The average {tally.series.engine.goal_noun} pays "
        f"{points:.1f} for {count:.1f} routes."
    )
