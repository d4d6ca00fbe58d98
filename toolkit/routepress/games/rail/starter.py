"""A commented game file for a table to fill in."""

from routepress.games.rail.rules import RailRuleset
from routepress.reading.quoting import yaml_value


def starter_game(ruleset: RailRuleset) -> str:
    route = ruleset.map.routes[0]
    lines = [f"ruleset: {yaml_value(ruleset.reference)}"]
    if ruleset.transit:
        station = {"place": route.ends[0], "type": next(iter(ruleset.transit.extra_wilds)), "by": "Player 1"}
        lines += ["# Every station, in the order built:", "# transit:", f"#   - {yaml_value(station)}"]
    lines.append("players:")
    for seat in range(1, ruleset.players.nearest(2) + 1):
        lines.append(f"  - name: Player {seat}")
        lines += _explained(ruleset) if seat == 1 else ["    routes: []", "    tickets: []"]
    return "\n".join([*lines, "", *(f"# {line}" for line in _by_tally(ruleset)), ""])


def _explained(ruleset: RailRuleset) -> list[str]:
    route = ruleset.map.routes[0]
    tickets = yaml_value([ticket.name for ticket in ruleset.tickets[:1]])
    routes = yaml_value([route.name for route in ruleset.map.routes[:2]])
    lines = [
        f"    routes: []      # each route held, such as {routes}",
        f"    tickets: []     # each ticket held, completed or not, such as {tickets}",
    ]
    if ruleset.stations:
        lines.append(f"    stations: []    # where they stand, such as {yaml_value([route.ends[0]])}")
    return [*lines, "    # claimed: 0    # the total worked out at the table, to have it checked"]


def _by_tally(ruleset: RailRuleset) -> list[str]:
    length = max(route.length for route in ruleset.map.routes)
    lines = [
        "In a hurry? Any player can be given by tally instead:",
        f"    routes: {{{length}: 1}}    # length: how many; or route_points: N, from the score track",
        f"    longest_path: {length}",
    ]
    for ticket in ruleset.tickets[:1]:
        if ticket.transit:
            values = {
                "points": ticket.points,
                "transit": ticket.transit,
                "transit_points": ticket.transit_points,
            }
            lines.append(f"    tickets: {yaml_value([values | {'by_car': False, 'by_transit': False}])}")
        else:
            lines.append(f"    tickets: {{completed: [], failed: [{ticket.points}]}}    # their values")
    if ruleset.stations:
        lines.append("    stations: 1    # how many were built")
    if ruleset.transit:
        lines.append("    transit_points: 4    # for building stations, if there is no transit list")
    return lines
