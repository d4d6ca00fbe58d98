"""Writes changed values into a ruleset's own files, or into a copy of them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from routepress.core.errors import Location, RoutepressError, refusal
from routepress.core.located import Data
from routepress.core.ruleset import Ruleset
from routepress.core.writing import refuse_unless_folder
from routepress.design.balancing.changes import (
    ROUTES,
    SHEET,
    TICKETS,
    Key,
    changed,
    in_words,
    value_at,
)
from routepress.design.editing.entries import Edits
from routepress.design.editing.rewrite import Rewrite
from routepress.maps.ruleset import MapRuleset


def refuse_unless_writable(ruleset: Ruleset, out: Path | None, *, force: bool) -> None:
    """What would stop the writing is better known before the games than after."""
    if ruleset.source.bundled and not out:
        message = f"{ruleset.name} is bundled, and is not edited. Write a variant of it with --out DIR."
        raise refusal("bundled", message)
    rewrite = Rewrite(ruleset, Edits(), out, keep_tables=True)
    rewrite.refuse_guessed_encodings()
    rewrite.refuse_to_overwrite(force=force)
    assert ruleset.source.file
    refuse_unless_folder(out or ruleset.source.file)


def save_values(ruleset: Ruleset, values: Mapping[Key, Any], out: Path | None, *, force: bool) -> Rewrite:
    """Nothing stays written unless it loads as the ruleset with those values."""

    def check(saved: Ruleset) -> None:
        if _essence(saved, values) != _essence(changed(ruleset, values), values):
            raise refusal("cannot-rewrite", "it would be another game")

    try:
        rewrite = Rewrite(ruleset, _edits(ruleset, values), out, keep_tables=True)
        rewrite.save(force=force, check=check)
    except RoutepressError as error:
        if error.problems[0].code != "cannot-rewrite":
            raise
        changes = "; ".join(in_words(ruleset, {key: new}) for key, new in values.items())
        message = (
            "this cannot be edited as it is typed, so nothing was written. "
            f"Make these changes by hand: {changes}."
        )
        raise refusal("cannot-rewrite", message, Location(str(ruleset.source.file))) from error
    return rewrite


def _edits(ruleset: Ruleset, values: Mapping[Key, Any]) -> Edits:
    edits = Edits()
    for key, new in values.items():
        if key[0] in (TICKETS, ROUTES):
            old = value_at(ruleset, key)
            news = {name: new[name] for name in new if new[name] != old.get(name)} if new else None
            if news and key[0] == TICKETS and _has_derived_points(old):
                news["points"] = new["points"]
            (edits.tickets if key[0] == TICKETS else edits.routes).append((old, news))
        elif key[0] != SHEET:
            edits.settings[key] = new
    edits.tickets += [
        (entry, {"points": entry["points"]}) for entry in _values_that_would_move(ruleset, values)
    ]
    if any(key[0] == SHEET for key in values):
        edits.settings[SHEET,] = changed(ruleset, values).data[SHEET]
    return edits


def _has_derived_points(entry: Data) -> bool:
    """Left out of the file, and so worked out from the map."""
    return "points" in entry and "points" not in getattr(entry, "values_at", entry)


def _values_that_would_move(ruleset: Ruleset, values: Mapping[Key, Any]) -> Iterator[Data]:
    """The unchanged tickets whose points a changed route would work out differently."""
    derived = {
        (TICKETS, number): entry
        for number, entry in enumerate(ruleset.data.get(TICKETS, ()))
        if _has_derived_points(entry) and (TICKETS, number) not in values
    }
    afresh = changed(ruleset, {**values, **{(*key, "points"): None for key in derived}})
    yield from (entry for key, entry in derived.items() if value_at(afresh, key) != entry)


def _essence(ruleset: Ruleset, values: Mapping[Key, Any]) -> list[object]:
    """All that balancing may change. A swapped ticket may have another place in the deck."""
    settings: list[object] = [value_at(ruleset, key) for key in values if key[0] not in (TICKETS, ROUTES)]
    if not isinstance(ruleset, MapRuleset):
        return settings
    deck = Counter((ticket.name, ticket.points, ticket.choices) for ticket in ruleset.tickets)
    return [*settings, deck, {(r.name, r.length, *sorted(r.colors), r.spaces) for r in ruleset.map.routes}]
