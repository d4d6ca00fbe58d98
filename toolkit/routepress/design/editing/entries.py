"""Sorts new values for places, routes and tickets by where each must be written."""

from dataclasses import dataclass, field
from typing import Any

from routepress.core.errors import Location, Problems
from routepress.core.located import Data, each, plain, where
from routepress.core.ruleset import Ruleset
from routepress.loader.ruleset import ruleset_file_schema
from routepress.reading.files import Folder, read_yaml
from routepress.reading.spelling import fold_name

IDENTITY = {
    "places": ("name",),
    "routes": ("from", "to", "label"),
    "tickets": ("name", "stops", "from", "to"),
}

Edit = tuple[Data, Data | None]
"""An entry of the ruleset's data, and its new values, or None to take it out."""


@dataclass
class Edits:
    """A bend runs from `from` to `to`. `settings` has any other value, by the keys that lead to it."""

    places: list[Edit] = field(default_factory=list)
    routes: list[Edit] = field(default_factory=list)
    tickets: list[Edit] = field(default_factory=list)
    board: Data = field(default_factory=dict)
    dropped_pins: list[str] = field(default_factory=list)
    settings: dict[tuple[str, ...], Any] = field(default_factory=dict)


class SortedEdits:
    """`own` is by file, list and line: the sheets of a workbook share their lines.

    `inherited` has, for each list, what to `remove`, `change` and `add`.
    """

    def __init__(self, ruleset: Ruleset, edits: Edits, *, all_inherited: bool) -> None:
        self._ruleset = ruleset
        self.own: dict[tuple[str | None, str], dict[Location, Edit]] = {}
        self.inherited: dict[str, dict[str, list[Data]]] = {}
        pins = edits.board.get("pins", ())
        pinned = (place for place in ruleset.data["map"]["places"] if place["name"] in pins) if pins else ()
        self.copied = [(where(place).file, place["name"]) for place in pinned]
        """Text that is copied out of one file into another, after the file that it comes from."""
        for kind in IDENTITY:
            for entry, values in getattr(edits, kind):
                at = where(entry)
                is_own = not all_inherited and at.file not in ruleset.source.inherited
                is_gone = values is None or any(isinstance(values.get(key), str) for key in IDENTITY[kind])
                if is_own and is_gone and at in self._changes_to_inherited(kind):
                    self.own.setdefault((at.file, kind), {})[at] = entry, None
                    is_own = False
                if is_own:
                    self.own.setdefault((at.file, kind), {})[at] = entry, values
                    continue
                name = {key: plain(entry[key]) for key in IDENTITY[kind] if key in entry}
                if is_gone:
                    self._add(kind, "remove", name, at)
                if values:
                    self._add(
                        kind, *(("add", plain(entry) | values) if is_gone else ("change", name | values)), at
                    )

    def _add(self, kind: str, edit: str, entry: Data, at: Location) -> None:
        self.inherited.setdefault(kind, {}).setdefault(edit, []).append(entry)
        self.copied.append((at.file, str(entry)))

    def _changes_to_inherited(self, kind: str) -> set[Location]:
        """Where the ruleset's own file has entries under `change`, which only stand for inherited ones."""
        source = self._ruleset.source
        assert source.file
        if not source.parents:
            return set()
        folder = Folder(source.folder, (source.folder, *source.allowed), source.folder, Problems(), [])
        own = folder.shape(read_yaml(source.file, Problems()), ruleset_file_schema(self._ruleset.family), "")
        entries = (own if kind == "tickets" else own.get("map") or {}).get(kind)
        changes = entries.get("change", []) if isinstance(entries, dict) else []
        return {where(entry) for entry, _ in each(changes)}


def tracks_of(first: Data, rows: list[Data]) -> list[Data]:
    """The rows of a table that make one route with `first`, itself included."""

    def identity(row: Data) -> object:
        return {fold_name(str(row.get(key))) for key in ("from", "to")}, fold_name(row.get("label", ""))

    return [row for row in rows if identity(row) == identity(first)]
