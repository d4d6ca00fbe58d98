"""The bots of the rail family."""

from routepress.games.rail.bots.blocker import Blocker
from routepress.games.rail.bots.planner import Planner
from routepress.games.rail.bots.tastes import Tastes
from routepress.games.rail.rules import RailRuleset
from routepress.simulation.contract import RANDOM_STYLE, BotClass, RandomBot


class TicketsFirst(Planner):
    """Goes the direct way, and draws more tickets for as long as there is time."""


class LongRoutes(Planner):
    """Goes out of its way for routes that score well, and holds few tickets."""

    tastes = Tastes(greed=0.85, ticket_turns=24)


class TransitFirst(Planner):
    """Joins its tickets by building transit stations."""

    tastes = Tastes(transit_cost=0.9, bonus_hope=0.6)


def styles(ruleset: RailRuleset) -> dict[str, BotClass]:
    transit: dict[str, BotClass] = {"transit": TransitFirst} if ruleset.transit else {}
    return {
        "tickets": TicketsFirst,
        "long-routes": LongRoutes,
        "blocking": Blocker,
        **transit,
        RANDOM_STYLE: RandomBot,
    }
