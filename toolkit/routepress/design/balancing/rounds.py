"""One round of the search: what was played, and what every forecast reads from it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from routepress.design.balancing.changes import distinct_tickets
from routepress.design.balancing.contract import Hands, Sharing, map_balancing_of
from routepress.design.balancing.fitting import Terms
from routepress.maps.network import Ends, Route, Ticket, pair
from routepress.maps.ruleset import MapRuleset
from routepress.simulation.estimates import Rate
from routepress.simulation.tally import SCORE, WINNING_SCORE, Tally

DRIFT = 0.014
"""How far one swapped ticket moves the others' wins beyond what is foretold, as a share of what is usual."""
RIPPLE = 0.5
"""How far off a change that `Sharing` foretells may be, as a share of that change."""


class Card(NamedTuple):
    """A goal as the forecast knows it. One on a sheet has no ends."""

    identity: Hashable
    ends: Ends | None = None
    points: int = 0
    long: bool = False

    @classmethod
    def of(cls, ticket: Ticket) -> "Card":
        return cls(
            pair(*ticket.ends) if ticket.is_pair else ticket.name, ticket.ends, ticket.points, ticket.long
        )


class Deck:
    """One version of the goals, and what each has more of than the others, as far as its family can tell.

    With `Sharing`, it has the `chances` of its cards and how often each route is `built`.
    """

    def __init__(
        self, cards: list[Card], hands: Hands | Sharing | None, routes: Sequence[Route] = ()
    ) -> None:
        self.cards, self.hands = cards, hands
        self.chances: dict[Hashable, float] = {}
        self.built: dict[str, float] = {}
        if isinstance(hands, Sharing) and cards:
            tickets = [(card.ends, card.points) for card in cards if card.ends]
            chances, built = (
                rows[0].tolist() for rows in hands.outlook(tickets, np.arange(len(cards))[None])
            )
            self.chances = dict(zip((card.identity for card in cards), chances, strict=True))
            self.built = dict(zip((route.name for route in routes), built, strict=True))
        known = [terms for card in cards if (terms := self._hand(card))]
        self._usual = {effect: fmean(each[effect] for each in known) for effect in known[0]} if known else {}

    @classmethod
    def of(cls, ruleset: MapRuleset, players: int) -> "Deck":
        hands = map_balancing_of(ruleset).hands(ruleset, players)
        return cls([*map(Card.of, distinct_tickets(ruleset))], hands, ruleset.map.routes)

    def terms(self, card: Card) -> Terms:
        return {
            effect: amount - self._usual.get(effect, amount) for effect, amount in self._hand(card).items()
        }

    def _hand(self, card: Card) -> Terms:
        """Empty for a ticket with several ends or stops, whose way is not known beforehand."""
        if isinstance(self.hands, Sharing):
            return {"chance": (chance := self.chances[card.identity]), "prize": chance * card.points}
        if not (self.hands and card.ends and card.identity == pair(*card.ends)):
            return {}
        kept, worth, *_ = self.hands.holding(card.ends, card.points, card.long)
        traits: Terms = {("trait", name): points for name, points in worth.items()}
        return {"choice": kept, "hand": sum(worth.values()), **traits}


@dataclass
class Round:
    """`upheaval` adds up all changes made before it, in swapped tickets."""

    tally: Tally
    upheaval: float = 0

    @cached_property
    def deck(self) -> Deck:
        series = self.tally.series
        if isinstance(series.ruleset, MapRuleset):
            return Deck.of(series.ruleset, series.players)
        return Deck([Card(goal.name) for goal in series.engine.goals], None)


def wins_a_point(tally: Tally) -> float:
    """What one point more adds to a player's share of wins, if scores scatter as a bell curve."""
    players = len(tally.seats)
    best_of_table = NormalDist().inv_cdf((players - 0.375) / (players + 0.25))
    lead = tally.mean(WINNING_SCORE).value - tally.mean(SCORE).value
    return best_of_table**2 / max(lead, 1) / players


def sampling_error(rate: Rate, expected: float | None) -> float:
    share = expected if expected and expected < 1 else (rate.hits + 2) / (rate.tries + 4)
    return sqrt(share * (1 - share) / rate.tries)
