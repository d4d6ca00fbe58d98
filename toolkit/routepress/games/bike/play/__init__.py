"""Plays a bike game move by move, for the playtester."""

from dataclasses import dataclass
from random import Random

from routepress.games.bike.play.match import Match
from routepress.games.bike.rules import BikeRuleset
from routepress.simulation.contract import Goal

_MOVES_PER_SPACE_OR_CARD = 400


@dataclass(frozen=True)
class Engine:
    ruleset: BikeRuleset
    players: int
    goal_noun: str = "route card"

    @property
    def goals(self) -> list[Goal]:
        return [Goal(card.name, card.points, card.at) for card in self.ruleset.tickets]

    @property
    def move_limit(self) -> int:
        return _MOVES_PER_SPACE_OR_CARD * (self.ruleset.spaces.total() + len(self.ruleset.tickets))

    def start(self, random: Random) -> Match:
        return Match(self.ruleset, self.players, random)


def prepare(ruleset: BikeRuleset, players: int) -> Engine:
    return Engine(ruleset, players)
