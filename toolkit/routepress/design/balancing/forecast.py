"""Pools every playtest so far, and foretells how each goal would fare, even one not yet played."""

from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise
from math import sqrt
from statistics import fmean, pstdev
from typing import Literal

from routepress.design.balancing.contract import Hands, Sharing
from routepress.design.balancing.fitting import Belief, Fit, Sample, Terms
from routepress.design.balancing.rounds import DRIFT, RIPPLE, Card, Deck, Round, sampling_error, wins_a_point
from routepress.design.balancing.seating import SeatingForecast
from routepress.design.balancing.ways import Ways
from routepress.maps.network import Ends
from routepress.maps.ruleset import MapRuleset
from routepress.simulation.estimates import Rate
from routepress.simulation.tally import Tally

Trait = Literal["wins", "completed", "kept"]
TRAITS: tuple[Trait, ...] = ("wins", "completed", "kept")

_UNEXPLAINED = {"wins": 0.45, "completed": 0.3, "kept": 0.15}
"""The share of the differences between tickets that their hands leave unexplained."""
_LENGTH = ("feature", 0)


class Forecast:
    """All is foretold for the last round's ruleset, but for what `after` gives."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self.rounds = rounds
        self.tally = rounds[-1].tally
        self.ruleset = self.tally.series.ruleset
        self.games = sum(played.tally.games for played in rounds)
        self.seating = SeatingForecast(rounds)
        self._deck = self.played_deck = rounds[-1].deck
        self._fits: dict[Trait, Fit] = {}
        self._features: dict[Ends, Terms] = {}
        self._apart: dict[tuple[Card, Trait], Belief] = {}
        self._wins_shift: float | None = 0

    def after(self, ruleset: MapRuleset) -> "Forecast":
        """Foretells the tickets of a later version, which has not been played."""
        other = copy(self)
        other._deck, other._wins_shift = Deck.of(ruleset, len(self.tally.seats)), None
        return other

    @property
    def cards(self) -> list[Card]:
        return self._deck.cards

    @property
    def hands(self) -> Hands | Sharing | None:
        return self._deck.hands

    @property
    def first_cards(self) -> list[Card]:
        return self.rounds[0].deck.cards

    @cached_property
    def ways(self) -> Ways:
        assert isinstance(self.ruleset, MapRuleset)
        return Ways(self.ruleset)

    def usual(self, trait: Trait) -> float:
        return _usual(self.tally, trait)

    def of_card(self, card: Card, trait: Trait) -> Belief:
        mean, error = self._fit(trait).belief(self._terms_now(card))
        return Belief(mean - self._shift(trait), error)

    def mean_of_card(self, card: Card, trait: Trait) -> float:
        return self._fit(trait).mean(self._terms_now(card)) - self._shift(trait)

    def apart_from_chance(self, card: Card, trait: Trait) -> Belief:
        """All that the rest of the deck has no part in. `slope` says what its chance adds."""
        if (card, trait) not in self._apart:
            terms = self._card_terms(card, len(self.rounds) - 1, {"chance": 0})
            self._apart[card, trait] = self._fit(trait).belief(terms)
        return self._apart[card, trait]

    def slope(self, trait: Trait, effect: str) -> float:
        return self._fit(trait).mean({effect: 1})

    def _shift(self, trait: Trait) -> float:
        """A game has one winner, so what some tickets gain the others lose."""
        if trait != "wins":
            return 0
        if self._wins_shift is None:
            wins = [self._fit(trait).mean(self._terms_now(card)) for card in self.cards]
            kept = [max(self.mean_of_card(card, "kept"), 0.01) for card in self.cards]
            self._wins_shift = fmean(wins, kept) - self.usual(trait)
        return self._wins_shift

    def _fit(self, trait: Trait) -> Fit:
        if trait not in self._fits:
            self._fits[trait] = Fit(self._card_samples(trait), self._priors(trait))
        return self._fits[trait]

    def _priors(self, trait: Trait) -> dict[str, Belief]:
        """Where hands are known, they explain a ticket's value and much of the rest."""
        usual, by_hands = self.usual(trait) or 1, self._deck.hands is not None
        own = {"wins": 0.16, "completed": 0.12, "kept": 0.22}[trait] * usual
        left = own * (_UNEXPLAINED[trait] if by_hands else 1)
        a_point = wins_a_point(self.tally) if trait == "wins" else 0
        # Less than a whole point, since a ticket may fail.
        slope = 0.8 * a_point * self.usual("completed")
        slope_error = slope / 4 + 1e-4 if a_point else 0.02
        drift_of_others = 1.3 if self._deck.chances else 0.6
        a_prize = a_point * self.usual("completed")
        by_chance = usual if trait == "completed" else usual / 3
        return {
            "level": Belief(usual, 1),
            "round": Belief(0, 0.1 * usual),
            "feature": Belief(0, left / 2),
            "own": Belief(0, (0.5 if by_hands else 0.7) * left),
            "value": Belief(0, 0.55 * left),
            "without hand": Belief(0, own),
            "end": Belief(0, 0.6 * left),
            "through": Belief(0, 0.5 * left),
            "point": Belief(slope, slope_error),
            "point beside hand": Belief(0, slope_error),
            "long point": Belief(0, own / 12),
            "choice": Belief(0.9, 0.15) if trait == "kept" else Belief(0, 0.15 * usual),
            "hand": Belief(a_point, a_point / 3 + 1e-4),
            "trait": Belief(0, a_point / 6 if a_point else 0.01),
            "chance": Belief(usual * (trait == "completed"), 0.15 * usual),
            "prize": Belief(a_prize, a_prize / 4 + 0.02 * usual),
            "own chance": Belief(0, 0.1 * by_chance),
            "ripple": Belief(0, RIPPLE * by_chance),
            "drift": Belief(0, DRIFT * usual * (1 if trait == "wins" else drift_of_others)),
            "tilt": Belief(0, DRIFT * usual / 4),
        }

    def _card_samples(self, trait: Trait) -> Iterator[Sample]:
        for number, played in enumerate(self.rounds):
            usual = _usual(played.tally, trait)
            for card, record in zip(played.deck.cards, played.tally.goals, strict=True):
                rate: Rate = getattr(record, trait)
                if rate.tries:
                    error = sampling_error(rate, usual if trait == "wins" else None)
                    terms = self._card_terms(card, number, played.deck.terms(card))
                    yield Sample(terms, rate.value, error)

    def _terms_now(self, card: Card) -> Terms:
        return self._card_terms(card, len(self.rounds) - 1, self._deck.terms(card))

    def _card_terms(self, card: Card, number: int, hand: Terms) -> Terms:
        """As it stood in that round. Later changes made it drift, and tilted long tickets against short."""
        terms: dict[Hashable, float] = {"level": 1, ("round", number): 1, ("own", card.identity): 1}
        length = 0.0
        if card.ends:
            terms |= {**self._scaled_features(card.ends), **hand}
            length = terms.get(_LENGTH, 0)
            extra = card.points - self._points_a_space * (self.ways.network.distance(card.ends) or 0)
            terms |= {"point beside hand" if hand else "point": extra, "long point": extra * length}
            if hand:
                terms["value", card.identity, card.points] = 1
            elif self.hands:
                terms["without hand", card.identity] = 1
            if "chance" in hand:
                terms["own chance", card.identity] = 1
        for later, (before, after) in enumerate(pairwise(self.rounds[number:]), number):
            if moved := sqrt(after.upheaval - before.upheaval):
                terms |= {("drift", later, card.identity): moved, ("tilt", later): moved * length}
            if card.identity in before.deck.chances and card.identity in after.deck.chances:
                ripple = after.deck.chances[card.identity] - before.deck.chances[card.identity]
                terms |= {("ripple", later, card.identity): ripple} if ripple else {}
        return terms

    @cached_property
    def _points_a_space(self) -> float:
        cards = self.played_deck.cards
        spaces = sum(self.ways.network.distance(card.ends) or 0 for card in cards if card.ends)
        return sum(card.points for card in cards) / (spaces or 1)

    def _scaled_features(self, ends: Ends) -> Terms:
        if ends not in self._features:
            scaled = zip(self.ways.features(ends), self._scales, strict=True)
            self._features[ends] = {
                ("feature", number): (value - middle) / spread
                for number, (value, (middle, spread)) in enumerate(scaled)
                if spread
            }
            # Tickets that share an end or a route share some of what the map does not show.
            shared = [*(("end", end) for end in ends), *(("through", r.name) for r in self.ways.routes(ends))]
            self._features[ends] = {**self._features[ends], **dict.fromkeys(shared, 1)}
        return self._features[ends]

    @cached_property
    def _scales(self) -> list[tuple[float, float]]:
        cards = {card.ends: None for played in self.rounds for card in played.deck.cards}
        columns = zip(*(self.ways.features(ends) for ends in cards if ends), strict=True)
        return [(fmean(column), pstdev(column)) for column in columns]


def _usual(tally: Tally, trait: Trait) -> float:
    usual = {"wins": tally.all_goals.wins, "kept": tally.all_goals.kept}
    return tally.completion.value if trait == "completed" else usual[trait].value
