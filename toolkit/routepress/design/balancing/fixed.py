"""What a designer has told balancing to leave alone."""

from collections.abc import Iterator

from routepress.core.errors import Problems
from routepress.core.located import Data, each
from routepress.core.phrases import quoted
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.changes import ROUTES, SHEET, TICKETS, Key, distinct_tickets
from routepress.loader.schema import family_schema
from routepress.maps.network import pair
from routepress.maps.ruleset import MapRuleset
from routepress.reading.spelling import did_you_mean, fold_word

_KEEPSAKES = ("caption", "photo")
_SECTIONS = ("rules", "scoring", "deck", "pawns", TICKETS, SHEET)


class Fixed:
    """Whatever `fixed` names, each ticket with a caption or a photo, and what a house rule names.

    Call it with a key to ask.
    """

    def __init__(self, ruleset: Ruleset, problems: Problems) -> None:
        tickets = enumerate(ruleset.data.get(TICKETS, ()))
        self._keys: set[Key] = {(TICKETS, n) for n, entry in tickets if any(map(entry.get, _KEEPSAKES))}
        house_rules = " ".join(rule["text"] for rule in ruleset.data.get("house_rules", ()))
        if not (ruleset.data.get("fixed") or house_rules):
            return
        names = list(_names(ruleset))
        words = fold_word(house_rules)
        self._keys |= {key for name, key in names if " - " in name and fold_word(name) in words}
        by_word: dict[str, set[Key]] = {}
        for name, key in names:
            by_word.setdefault(fold_word(name), set()).add(key)
        for name, at in each(ruleset.data.get("fixed", [])):
            if keys := by_word.get(fold_word(name)):
                self._keys |= keys
            else:
                mend = "Name a ticket, route, place or cell, or a key such as scoring."
                mend = did_you_mean(name, (name for name, _ in names), mend)
                problems.warn("unknown-fixed", f"there is no {quoted(name)} to keep fixed. {mend}", at)

    def __call__(self, key: Key) -> bool:
        return any(key[:length] in self._keys for length in range(1, len(key) + 1))


def _names(ruleset: Ruleset) -> Iterator[tuple[str, Key]]:
    schema = family_schema(ruleset.family, "ruleset")["properties"]
    for section in (section for section in _SECTIONS if section in schema):
        keys = _keys_under((section,), schema[section], ruleset.data.get(section))
        yield from ((".".join(map(str, key)), key) for key in keys)
    for row, cells in enumerate(ruleset.data.get(SHEET, ())):
        yield from ((f"r{row + 1}c{column + 1}", (SHEET, row, column)) for column in range(len(cells)))
    if isinstance(ruleset, MapRuleset):
        yield from ((name, (ROUTES,)) for name in (ROUTES, "map", "map.routes"))
        spellings = {place.name: (place.name, *place.aliases) for place in ruleset.map.places}
        numbered = enumerate(distinct_tickets(ruleset))
        things = [((TICKETS, number), ticket.name, ticket.places) for number, ticket in numbered]
        for key, name, places in [*things, *(((ROUTES, r.name), r.name, r.ends) for r in ruleset.map.routes)]:
            a, b = (spellings[end] for end in pair(places[0], places[-1]))
            both_ways = [text for x in a for y in b for text in (f"{x} - {y}", f"{y} - {x}")]
            for text in (name, *both_ways):
                yield text, key
                yield f"{key[0].removesuffix('s')} {text}", key
            yield from ((spelling, key) for place in places for spelling in spellings[place])


def _keys_under(key: Key, schema: Data, value: object) -> Iterator[Key]:
    """Those of the schema, and those that only the ruleset has, such as a colour of pawns."""
    yield key
    known, written = schema.get("properties", {}), value if isinstance(value, dict) else {}
    for name in known | written:
        yield from _keys_under((*key, name), known.get(name, {}), written.get(name))
