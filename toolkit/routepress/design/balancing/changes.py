"""A change to a ruleset, as plain data that can be tried in memory, put into words and written to a file."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar, cast

from routepress.core.errors import Problems
from routepress.core.located import Data, plain
from routepress.core.phrases import counted, listed, quoted
from routepress.core.ruleset import Ruleset
from routepress.loader.scoring import build_ruleset
from routepress.maps.network import Route, Ticket
from routepress.maps.ruleset import MapRuleset
from routepress.reading.quoting import yaml_value

Key = tuple[Any, ...]
"""`("tickets", number of its entry)`, `("routes", name)`, or the keys that lead to any other value."""
TICKETS = "tickets"
ROUTES = "routes"
SHEET = "sheet"
_EMPTY = "."

AnyRuleset = TypeVar("AnyRuleset", bound=Ruleset)


class Change(NamedTuple):
    """`values` has a ticket's or route's whole new entry, or None to take it out.

    `effect` is `known` if it can be foretold, `likely` if only its direction can, and otherwise a `guess`.
    """

    values: Mapping[Key, Any]
    effect: Literal["known", "likely", "guess"] = "likely"


def route_change(ruleset: MapRuleset, route: Route, **values: Any) -> Change:
    key = (ROUTES, route.name)
    return Change({key: value_at(ruleset, key) | values})


def distinct_tickets(ruleset: MapRuleset) -> list[Ticket]:
    """One for each entry of `tickets`, however many copies it has. A playtest numbers its goals alike."""
    return [ticket for ticket in ruleset.tickets if not ticket.copy]


def route_entries(ruleset: MapRuleset) -> dict[str, Data]:
    names = (route.name for route in ruleset.map.routes)
    return dict(zip(names, ruleset.data["map"][ROUTES], strict=True))


def value_at(ruleset: Ruleset, key: Key) -> Any:
    """None if it has none."""
    if key[0] == ROUTES:
        return route_entries(cast(MapRuleset, ruleset)).get(key[1])
    holder: Any = ruleset.data
    for step in key[:-1]:
        holder = holder[step]
    return holder.get(key[-1]) if isinstance(holder, dict) else holder[key[-1]]


def changed(ruleset: AnyRuleset, values: Mapping[Key, Any]) -> AnyRuleset:
    """Raises if the result could not be played."""
    data = plain(ruleset.data)
    for key, value in values.items():
        if key[0] != ROUTES:
            holder = data
            for step in key[:-1]:
                holder = holder[step]
            holder[key[-1]] = value
            if value is None:
                del holder[key[-1]]
    if isinstance(ruleset, MapRuleset):
        routes = (values.get((ROUTES, name), entry) for name, entry in route_entries(ruleset).items())
        data["map"][ROUTES] = [entry for entry in routes if entry]
    problems = Problems()
    built = build_ruleset(data, problems)
    problems.raise_errors()
    return cast(AnyRuleset, replace(built, source=ruleset.source, title=ruleset.title))


def is_swap(ruleset: Ruleset, key: Key, new: Any) -> bool:
    """Whether it gives a ticket other ends."""
    if key[0] != TICKETS or not isinstance(new.get("to"), str):
        return False
    old = value_at(ruleset, key)
    return {new["from"], new["to"]} != {old["from"], old["to"]}


def in_words(ruleset: Ruleset, values: Mapping[Key, Any]) -> str:
    """What to do to `ruleset`, with no capital and no full stop."""
    cells = {key: new for key, new in values.items() if key[0] == SHEET}
    others = (_one_in_words(ruleset, key, new) for key, new in values.items() if key not in cells)
    return ", and ".join([*_cells_in_words(ruleset, cells), *others])


def _cells_in_words(ruleset: Ruleset, cells: dict[Key, str]) -> Iterator[str]:
    """Two cells that exchange their grapes are told as one move."""
    old = {key: value_at(ruleset, key) for key in cells}
    name = {key: f"r{key[1] + 1}c{key[2] + 1}" for key in cells}
    untold = sorted(cells, key=lambda key: old[key] == _EMPTY)
    while untold:
        a = untold.pop(0)
        if b := next((b for b in untold if (cells[a], cells[b]) == (old[b], old[a])), None):
            untold.remove(b)
            if old[b] == _EMPTY:
                yield f"move the grapes of {name[a]} ({old[a]}) to {name[b]}"
            else:
                yield f"exchange the grapes of {name[a]} ({old[a]}) and {name[b]} ({old[b]})"
        else:
            yield f"empty {name[a]}" if cells[a] == _EMPTY else f"make {name[a]} hold {cells[a]}"


def _one_in_words(ruleset: Ruleset, key: Key, new: Any) -> str:
    old = value_at(ruleset, key)
    if key[0] == TICKETS:
        name = distinct_tickets(cast(MapRuleset, ruleset))[key[1]].name
        if isinstance(new.get("to"), dict):
            return f"make {name} worth {listed(new['to'].values(), 'or')} points"
        points = counted(new["points"], "point")
        if not is_swap(ruleset, key, new):
            return f"make {name} worth {points}, not {old['points']}"
        others = [f"{word} {new[word]}" for word in new if word not in ("from", "to", "points")]
        others = [text for text in others if text not in (f"{word} {old[word]}" for word in old)]
        note = f", and see whether its note {quoted(new['note'])} still fits" if new.get("note") else ""
        return f"swap {name} for {new['from']} - {new['to']} at {listed([points, *others])}{note}"
    if key[0] == ROUTES:
        note = f" and its note {quoted(old['note'])}" if old.get("note") else ""
        return listed(_route_in_words(key[1], old, new)) if new else f"take out the route {key[1]}{note}"
    return f"set {'.'.join(key)} to {yaml_value(new)}" + ("" if old is None else f", not {yaml_value(old)}")


def _route_in_words(name: str, old: Data, new: Data) -> Iterator[str]:
    subject = f"the route {name}"
    for key in (key for key in new if new[key] != old.get(key)):
        if key == "colors" and len(new[key]) > len(old[key]):
            yield f"give {subject} a second track in {new[key][-1]}"
        elif key == "colors":
            yield f"make {subject} {listed(new[key])}"
        elif key == "length":
            yield f"make {subject} {counted(new[key], 'space')} long"
        elif key == "bend":
            yield f"set its bend to {new[key]}"
        else:
            yield f"give {subject} {key}: {yaml_value(new[key])}"
        subject = "it"
