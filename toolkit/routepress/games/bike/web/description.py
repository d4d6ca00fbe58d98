"""What page.js is told about a bike ruleset."""

from routepress.games.bike.rules import BikeRuleset
from routepress.press.theme import Theme
from routepress.table.boards import describe_map
from routepress.table.description import Description


def describe(ruleset: BikeRuleset, theme: Theme) -> Description:
    return describe_map(ruleset, theme, lambda route, _track: route.spaces, {})
