"""Changes to a deck whose cards help each other, each weighed by what it does to them all.

A hard card is often best mended by leading an easy one past it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from routepress.design.balancing.changes import TICKETS, Change, distinct_tickets
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.contract import Outlook, Sharing, map_balancing_of
from routepress.design.balancing.deck_risks import DeckRisks
from routepress.design.balancing.rounds import Card
from routepress.design.balancing.tickets import may_move, with_new_ends
from routepress.design.contract import Journey
from routepress.maps.network import Ends, pair
from routepress.maps.paths import Network
from routepress.maps.ruleset import MapRuleset
from routepress.simulation.design_checks import IDLE, STRONG

_MOST_PAIRS = 250
_MOST_NEAR = 50
_MOST_WEIGHED = 600_000
"""Cards in all the decks that are weighed, so that a huge deck takes no longer than a large one."""
_SHORTLIST_A_CARD = 3
_LEAST_HELP = 0.25
"""The share of its risk that the subject must lose, so that it is truly the change's reason."""
# As added risk.
_COST_OF_A_SWAP = 0.008
_COST_OF_A_VALUE = 0.004
_COST_OF_A_FIRST_CHANGE = 0.006


class _Move(NamedTuple):
    """The deck's card of that `number` gives way to another of the `card`s in question."""

    number: int
    card: int


class DeckMends:
    """For a card or an idle route. `ruleset` is the forecast's, with the changes of this round so far."""

    def __init__(
        self, ruleset: MapRuleset, risks: Risks, sharing: Sharing, concern: Concern, may_swap: bool
    ) -> None:
        self._ruleset, self._forecast, self._sharing = ruleset, risks.forecast, sharing
        self._is_found = concern.is_found
        self._tickets, routes = distinct_tickets(ruleset), ruleset.map.routes
        self._network, self._code = Network(routes), concern.code
        if concern.code == IDLE:
            route, _ = risks.forecast.tally.route_use()[concern.number]
            self._subject, self._ends = len(self._tickets) + routes.index(route), route.ends
        else:
            self._subject, self._ends = concern.number, self._tickets[concern.number].ends
        self._deck = np.arange(len(self._tickets))
        self._near = sorted(range(len(self._deck)), key=self._how_far)[:_MOST_NEAR]
        values, pairs = [*self._new_values()], [*self._new_pairs()] if may_swap else []
        self._cards = [*map(Card.of, self._tickets), *(card for _, card in values), *pairs]
        self._revaluations = [_Move(number, at) for at, (number, _) in enumerate(values, len(self._deck))]
        self._newcomers = np.arange(len(self._cards) - len(pairs), len(self._cards))
        self._offers = [(card.ends, card.points) for card in self._cards if card.ends]
        self._risks = DeckRisks(risks, self._cards, routes)

    def changes(self) -> Iterator[Change]:
        """Those that help the subject and are worth their cost, the best first."""
        moves = [*self._revaluations, *self._likely_swaps()]
        decks = np.tile(self._deck, (len(moves) + 1, 1))
        for deck, move in zip(decks[1:], moves, strict=True):
            deck[move.number] = move.card
        now, *after = self._risks.of(decks, self._sharing.outlook(self._offers, decks))
        ranked = sorted(
            (risks.sum() + self._cost(move), risks[self._subject], move)
            for risks, move in zip(after, moves, strict=True)
        )
        fallbacks = []
        for cost, risk, move in ranked:
            helps = risk < (1 - _LEAST_HELP) * now[self._subject] or move.number == self._subject
            if helps and (cost < now.sum() or self._is_found):
                yield self._change(move)
            elif self._is_found and risk < now[self._subject]:
                fallbacks.append(move)
        yield from map(self._change, fallbacks)

    def _spaces(self, ends: Ends) -> int:
        return self._network.distance(ends) or 0

    def _how_far(self, number: int) -> int:
        return sum(min(self._spaces((a, b)) for b in self._tickets[number].ends) for a in self._ends)

    def _new_values(self) -> Iterator[tuple[int, Card]]:
        """Each with its number in the deck. The subject's moves only the way that its reason explains."""
        for number in self._near:
            ticket = self._tickets[number]
            for card in self._priced(ticket.ends):
                is_explained = (card.points < ticket.points) == (self._code == STRONG)
                if card.points != ticket.points and (is_explained or number != self._subject):
                    yield number, card

    def _new_pairs(self) -> Iterator[Card]:
        """None is longer than the longest that the designer made."""
        longest = max(self._spaces(card.ends) for card in self._forecast.first_cards if card.ends)
        taken = {pair(*ticket.ends) for ticket in self._tickets}
        places = sorted(
            self._ruleset.map.routes_at, key=lambda b: min(self._spaces((a, b)) for a in self._ends)
        )
        pairs = [pair(*ends) for ends in combinations(places[:_MOST_NEAR], 2)]
        pairs = [ends for ends in pairs if ends not in taken and 0 < self._spaces(ends) <= longest]
        Random(0).shuffle(pairs)
        most = min(_MOST_WEIGHED // len(self._near) // len(self._deck), _MOST_PAIRS)
        for ends in sorted(pairs, key=set(self._ends).isdisjoint)[:most]:
            yield from self._priced(ends)

    def _priced(self, ends: Ends) -> Iterator[Card]:
        values = map_balancing_of(self._ruleset).ticket_values(self._ruleset, self._spaces(ends))
        return (Card(pair(*ends), ends, points) for points in values)

    def _likely_swaps(self) -> Iterator[_Move]:
        """A first sifting, which weighs taking a card out and adding one apart."""
        deck, new = self._deck, self._newcomers
        movable = [number for number in self._near if may_move(self._tickets[number])]
        if len(deck) < 2 or not (movable and new.size):
            return
        now = self._sharing.outlook(self._offers, deck[None])
        added = self._sharing.outlook(self._offers, np.c_[np.tile(deck, (len(new), 1)), new])
        rests = np.array([np.delete(deck, number) for number in movable])
        uses = Counter(end for ticket in self._tickets for end in ticket.ends)
        first = self._forecast.first_cards
        without = self._sharing.outlook(self._offers, rests)
        for number, rest, chances, built in zip(movable, rests, *without, strict=True):
            # A place that is on no other card stays on this one.
            needed = {end for end in self._tickets[number].ends if uses[end] == 1}
            # One of the designer's own comes back only where it was, or it would be told as two changes.
            others = {card.identity for card in first[:number] + first[number + 1 :]}
            fits = [
                needed.issubset(self._offers[n][0]) and self._cards[n].identity not in others for n in new
            ]
            both = Outlook(
                added.chances[:, [*rest, -1]] + np.append(chances - now.chances[0, rest], 0),
                np.maximum(added.built + built - now.built, 0),
            )
            risks = self._risks.of(np.c_[np.tile(rest, (len(new), 1)), new], both).sum(axis=1)
            best = new[fits][risks[fits].argsort(kind="stable")]
            most = _SHORTLIST_A_CARD * (4 if number == self._subject else 1)
            yield from (_Move(number, card) for card in best[:most].tolist())

    def _keeps_ends(self, move: _Move) -> bool:
        return self._cards[move.card].identity == self._cards[move.number].identity

    def _cost(self, move: _Move) -> float:
        is_first = self._cards[move.number] in self._forecast.first_cards
        kind = _COST_OF_A_VALUE if self._keeps_ends(move) else _COST_OF_A_SWAP
        return kind + _COST_OF_A_FIRST_CHANGE * is_first

    def _change(self, move: _Move) -> Change:
        ends, points = self._offers[move.card]
        if self._keeps_ends(move):
            entry = self._ruleset.data[TICKETS][move.number]
            return Change({(TICKETS, move.number): entry | {"points": points}}, "known")
        return Change(with_new_ends(self._ruleset, move.number, Journey(ends, self._spaces(ends)), points))
