"""Other values and other ends for a ticket, in the order that the forecast favours."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from routepress.core.located import Data
from routepress.design.balancing.changes import TICKETS, Change, Key, distinct_tickets
from routepress.design.balancing.concerns import LASTING_ERROR, Risks
from routepress.design.balancing.contract import Sharing, map_balancing_of
from routepress.design.balancing.ripples import Ripples
from routepress.design.balancing.rounds import Card
from routepress.design.contract import Journey
from routepress.maps.network import Ends, Route, Ticket, pair
from routepress.maps.ruleset import MapRuleset

_GOOD_ENOUGH = 0.015
_REVALUED_ERROR = 0.05
_SHARE_OF_ERROR_THAT_STAYS = 0.65
"""The rest of a new ticket's error is mended by a later round's new value."""
_MOST_PAIRS = 400
_GAMES_A_PAIR = 12
_SHORTLIST = 16
_ROUGH_ERROR = 0.12
_ROUGH_WEIGHT = 0.25
"""Another value may yet mend most of a rough risk."""
_COST_OF_A_SWAP = 0.006
"""The risk that it adds to the other tickets, by moving them in ways that nothing foretells."""
# As added risk, so that a deck keeps its character where that costs little.
_COST_OF_A_POINT = 0.001
_COST_OF_NO_ROOM = 0.002
_COST_OF_NEW_ENDS = 0.01
_COST_OF_ONE_ROUTE = 0.03
_COST_OF_A_BUSY_PLACE = 0.004
_COST_OF_DOUBLE_LENGTH = 0.02
_COST_OF_A_SHORTER_DECK = 0.8
"""Or a longer one. Without it the deck shrinks, as each long ticket that goes makes the next strong."""


class _Value(NamedTuple):
    """`cost` is the `risk`, and a little for each point of change."""

    risk: float
    cost: float
    change: Change


class _Swap(NamedTuple):
    """`cost` is the `risk`, and a little for what the deck loses of its character."""

    cost: float
    risk: float
    points: int
    ends: Ends


class TicketMends:
    """`ruleset` is the forecast's, with the changes of this round so far."""

    def __init__(self, ruleset: MapRuleset, risks: Risks) -> None:
        self._ruleset, self._risks = ruleset, risks
        self._family = map_balancing_of(ruleset)
        self._network = risks.forecast.ways.network
        self._tickets = distinct_tickets(ruleset)
        self._copies = Counter(ticket.name for ticket in ruleset.tickets)
        self._uses = Counter(end for ticket in self._tickets for end in ticket.ends)
        first = [self._network.distance(card.ends) or 0 for card in risks.forecast.first_cards if card.ends]
        self._usual_spaces = fmean(first) or 1
        self._spaces_gained = sum(self._network.distance(t.ends) or 0 for t in self._tickets) - sum(first)
        hands = risks.forecast.hands
        assert hands and not isinstance(hands, Sharing)
        self._ripples = Ripples(risks, hands)
        # To bring back one that has gone would be told as two changes.
        cards = (*map(Card.of, self._tickets), *risks.forecast.first_cards)
        self._pairs = {pair(*card.ends) for card in cards if card.ends}

    def changes(self, number: int, direction: int, risk_now: float, may_swap: bool) -> Iterator[Change]:
        """A new value if that will do, or else new ends. Last comes a value that only helps.

        `direction` is 1 if it should pay more, -1 if less, and 0 if its value is not the trouble.
        `risk_now` is 1 for a finding, which needs advice even if the forecast puts it down to luck.
        """
        ticket = self._tickets[number]
        now = max(risk_now, self._risks.of_card(Card.of(ticket), LASTING_ERROR))
        values = sorted(self._values(number, direction), key=lambda value: value.cost)
        yield from (value.change for value in values if value.risk < _GOOD_ENOUGH and value.cost < now)
        best = min([now, *(value.risk for value in values)])
        if may_swap and may_move(ticket):
            for options in (self._swaps, self._trades):
                yield from (change for risk, change in options(number) if risk + _COST_OF_A_SWAP < best)
        yield from (value.change for value in values if _GOOD_ENOUGH <= value.risk <= now)

    def leading_over(self, route: Route) -> Iterator[Change]:
        """Moves one end of a ticket to the route, so that its shortest way takes it."""
        ways = self._risks.forecast.ways
        rated = [
            (swap, number)
            for number, ticket in enumerate(self._tickets)
            for stays, goes in (ticket.ends, ticket.ends[::-1])
            if may_move(ticket) and self._uses[goes] > 1
            for end in route.ends
            if route.name in (leg.name for leg in ways.routes((stays, end)))
            and (swap := self._rated(number, (stays, end)))
        ]
        yield from (Change(self._moved(number, swap)) for swap, number in sorted(rated))

    def _risk(self, number: int, card: Card, error: float) -> float:
        """Its own, and what it adds to the others'."""
        old = self._tickets[number]
        added = self._ripples.added_risk(number, card, self._copies[old.name]) if old.is_pair else 0
        return self._risks.of_card(card, error) + added

    def _entry(self, number: int) -> tuple[tuple[str, int], Data]:
        return (TICKETS, number), self._ruleset.data[TICKETS][number]

    def _values(self, number: int, direction: int) -> Iterator[_Value]:
        ticket, (key, entry) = self._tickets[number], self._entry(number)
        reach = max(2, ticket.points // 4)
        values = range(max(ticket.points - reach, 1), ticket.points + reach + 1)
        spaces = self._network.distance(ticket.ends) or 0
        # Any value may help, but a designer's own ticket moves only the way that its reason explains.
        is_new = all(card.identity != Card.of(ticket).identity for card in self._risks.forecast.first_cards)
        for points in self._family.ticket_values(self._ruleset, spaces) if ticket.is_pair else values:
            if (step := points - ticket.points) * direction > 0 or (step and is_new):
                ends = {end: value + step for end, value in entry["to"].items()} if ticket.choices else None
                risk = self._risk(number, Card.of(ticket)._replace(points=points), _REVALUED_ERROR)
                new = entry | ({"to": ends} if ends else {"points": points})
                yield _Value(risk, risk + _COST_OF_A_POINT * abs(step), Change({key: new}, "known"))

    def _swaps(self, number: int) -> Iterator[tuple[float, Change]]:
        """A place that is on no other ticket stays on this one."""
        ticket = self._tickets[number]
        needed = {end for end in ticket.ends if self._uses[end] == 1}
        pairs = [ends for ends in combinations(self._ruleset.map.routes_at, 2) if needed.issubset(ends)]
        # Weighing them should never take long beside the games that were played.
        most = min(max(self._risks.forecast.games // _GAMES_A_PAIR, 2 * _SHORTLIST), _MOST_PAIRS)
        Random(number).shuffle(pairs)
        pairs = sorted(pairs, key=lambda ends: set(ends).isdisjoint(ticket.ends))[:most]
        shortlist = sorted(pairs, key=lambda ends: self._roughly(ticket, ends))[:_SHORTLIST]
        for swap in sorted(filter(None, (self._rated(number, ends) for ends in shortlist))):
            yield swap.risk, Change(self._moved(number, swap))

    def _trades(self, number: int) -> Iterator[tuple[float, Change]]:
        """Two tickets exchange an end, which leaves every place on as many tickets."""
        ticket = self._tickets[number]
        a, b = ticket.ends
        trades = [
            (partner, (a, c), (b, d))
            for partner, other in enumerate(self._tickets)
            if may_move(other) and set(other.ends).isdisjoint(ticket.ends)
            for c, d in (other.ends, other.ends[::-1])
        ]
        trades.sort(key=lambda t: self._roughly(ticket, t[1]) + self._roughly(self._tickets[t[0]], t[2]))
        rated = [
            (own.cost + theirs.cost, partner, own, theirs)
            for partner, ours, others in trades[:_SHORTLIST]
            if (own := self._rated(number, ours)) and (theirs := self._rated(partner, others))
        ]
        for _, partner, own, theirs in sorted(rated):
            before = self._risks.of_card(Card.of(self._tickets[partner]), LASTING_ERROR)
            risk = own.risk + max(theirs.risk - before, 0) + _COST_OF_A_SWAP
            yield risk, Change(self._moved(number, own) | self._moved(partner, theirs))

    def _cards(self, old: Ticket, ends: Ends) -> list[Card]:
        """A new ticket between those places, at each value that it may have."""
        spaces = self._network.distance(ends)
        if not spaces or pair(*ends) in self._pairs:
            return []
        values = self._family.ticket_values(self._ruleset, spaces)
        return [Card(pair(*ends), pair(*ends), points, old.long) for points in values]

    def _roughly(self, old: Ticket, ends: Ends) -> float:
        """Its risk at a middling value, in the deck as it was played. That is worked out once a round."""
        if not (cards := self._cards(old, ends)):
            return inf
        risk = self._risks.as_played(cards[len(cards) // 2], _ROUGH_ERROR)
        return risk * _ROUGH_WEIGHT + self._strangeness(old, ends)

    def _rated(self, number: int, ends: Ends) -> _Swap | None:
        """A ticket between those places, at its best value."""
        old = self._tickets[number]
        if not (cards := self._cards(old, ends)):
            return None
        forecast = self._risks.forecast
        fair = forecast.usual("wins") or 1
        error = _SHARE_OF_ERROR_THAT_STAYS * forecast.of_card(cards[len(cards) // 2], "wins").error / fair
        risks = {card.points: self._risk(number, card, max(error, _REVALUED_ERROR)) for card in cards}
        # Not at the edge if that will do, so that there is room to correct it either way.
        edges = (cards[0].points, cards[-1].points)
        points = min(risks, key=lambda points: risks[points] + _COST_OF_NO_ROOM * (points in edges))
        return _Swap(risks[points] + self._strangeness(old, ends), risks[points], points, ends)

    def _strangeness(self, old: Ticket, ends: Ends) -> float:
        new, before = (self._network.distance(each) or 1 for each in (ends, old.ends))
        lengths = sorted((new, before))
        strayed = (self._spaces_gained + new - before) ** 2 - self._spaces_gained**2
        return (
            _COST_OF_NEW_ENDS * set(ends).isdisjoint(old.ends)
            + _COST_OF_ONE_ROUTE * (self._ruleset.map.route_between(*ends) is not None)
            + _COST_OF_A_BUSY_PLACE * sum(self._uses[end] for end in ends if end not in old.ends)
            + _COST_OF_DOUBLE_LENGTH * (lengths[1] / lengths[0] - 1) * (1 + 9 * old.long)
            + _COST_OF_A_SHORTER_DECK * strayed / self._usual_spaces**2 / len(self._tickets)
        )

    def _moved(self, number: int, swap: _Swap) -> dict[Key, Data]:
        journey = Journey(pair(*swap.ends), self._network.distance(swap.ends) or 0)
        return with_new_ends(self._ruleset, number, journey, swap.points)


def with_new_ends(ruleset: MapRuleset, number: int, journey: Journey, points: int) -> dict[Key, Data]:
    old = ruleset.data[TICKETS][number]
    new = map_balancing_of(ruleset).new_ticket(ruleset, journey, old)
    return {(TICKETS, number): old | new | {"points": points}}


def may_move(ticket: Ticket) -> bool:
    """A name of its own is about its places."""
    return ticket.is_pair and not ticket.title
