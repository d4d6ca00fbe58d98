"""Writes values into a ruleset, in whichever of its files they stand."""

import filecmp
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from yaml import ScalarNode

from routepress.core.errors import Location, Problems, RoutepressError, refusal
from routepress.core.inputs import is_same_file, refuse_if_changed, refuse_to_replace_input
from routepress.core.located import Data, each, plain, where, where_key
from routepress.core.relative_paths import leaves_folder, relative_path
from routepress.core.ruleset import Ruleset
from routepress.core.writing import Batch, refuse_to_overwrite
from routepress.design.editing.csv_text import with_cells
from routepress.design.editing.encodings import edited_exactly, guess_refusal, saved_like
from routepress.design.editing.entries import IDENTITY, Edit, Edits, SortedEdits, tracks_of
from routepress.design.editing.yaml_text import YamlText
from routepress.loader.bundled import find_ruleset, is_bundled
from routepress.loader.header import FORMAT
from routepress.loader.ruleset import load_ruleset, ruleset_file_schema
from routepress.loader.schema import family_schema
from routepress.maps.ruleset import MapRuleset
from routepress.reading import table
from routepress.reading.files import is_path, read_table, resolve_path
from routepress.reading.headings import Headings
from routepress.reading.quoting import yaml_value
from routepress.reading.schema_reader import INVALID, SchemaReader
from routepress.reading.spelling import fold_word
from routepress.reading.text import Encoding, decode, encoding_of, read_bytes
from routepress.reading.yaml_file import parse_yaml


class _Reference(NamedTuple):
    """A file that another names."""

    path: Path
    schema: Data
    at: Location


class Rewrite:
    """`files` is the new content of each file to write, and `copied_in` the files now written into another.

    With an `out`, that is the only text written, and it stands alone. Without, each own file is edited.
    With `keep_tables`, `out` gets copies of the ruleset's own tables beside it, or extends a bundled ruleset.
    """

    def __init__(
        self, ruleset: Ruleset, edits: Edits, out: Path | None = None, *, keep_tables: bool = False
    ) -> None:
        assert ruleset.source.file
        refuse_if_changed(ruleset.source.files)  # edits go by the lines that the values were read from
        self._ruleset, self._top, self._out = ruleset, ruleset.source.file, out
        self._is_edit = not out or (is_same_file(out, self._top) and not ruleset.source.bundled)
        self._keeps_tables = keep_tables
        if keep_tables and out:
            refuse_to_replace_input(out, ruleset.source.files)
        top_text = decode(read_bytes(self._top), str(self._top))
        self._options = table.TableOptions.of_ruleset(parse_yaml(top_text, str(self._top), Problems()))
        is_variant = keep_tables and ruleset.source.bundled
        entries = SortedEdits(ruleset, edits, all_inherited=is_variant)
        self._guessed = [one.file for one in ruleset.source.warnings if one.code == "encoding-guessed"]
        for file, copied in entries.copied:
            self._refuse_guess(file, copied)
        self._own, self._list_edits = entries.own, entries.inherited
        self._additions: Data = {"board": edits.board} if edits.board else {}
        self._additions |= {kind: lists for kind, lists in entries.inherited.items() if kind != "tickets"}
        self._dropped_pins = edits.dropped_pins
        self.files: dict[Path, bytes] = {}
        self.assets: dict[Path, Path] = {}
        """Pictures and fonts that `out` needs beside it: where each must be, and where it is."""
        self.copied_in: list[Path] = []
        if is_variant:
            top = self._yaml(f"format: {FORMAT}\nextends: {ruleset.name}\n", self._top)
        else:
            top = self._edited(self._top, ruleset_file_schema(ruleset.family))
        for keys, value in edits.settings.items():
            top.assign(top.root, keys, value)
            top = self._yaml(str(top), self._top)
        self._add_to_map(top)
        if tickets := entries.inherited.get("tickets"):
            top.put(top.root, {"tickets": tickets})
        if out and not is_variant:
            self._rehome(top, out)
            self._carry_the_rest(out)
        self._keep(self._top, self._without_pins(top, self._top, "map"), out)

    def save(self, *, force: bool = True, check: Callable[[Ruleset], None] | None = None) -> None:
        """Writes every file, or none. All is put back if `check` raises, or if own files no longer load."""
        source, out = self._ruleset.source, self._out
        folders = [out.parent] if out else [source.folder, *source.allowed]
        self.refuse_to_overwrite(force=force)

        def read_back() -> None:
            try:
                saved = load_ruleset(out or self._top, source.allowed)
            except RoutepressError as error:
                message = f"the edit was taken back, because it left a fault: {error.problems[0].message}"
                raise refusal("cannot-rewrite", message, Location(str(out or self._top))) from error
            if check:
                check(saved)

        with Batch(
            *folders, made_from=source.files, check=read_back if check or self._is_edit else None
        ) as batch:
            for path, asset in self._missing_assets().items():
                batch.write(path, asset.read_bytes())
            for path, content in self.files.items():
                (batch.edit if self._is_edit else batch.write)(path, content)

    def refuse_to_overwrite(self, *, force: bool) -> None:
        for path in () if force or self._is_edit else reversed(self.files):
            refuse_to_overwrite(path, "Choose another folder, or pass --force to replace it.")
        for path in () if force and self._keeps_tables else self._missing_assets():
            refuse_to_overwrite(
                path, "The ruleset needs its own file of that name. Write it to another folder."
            )

    def refuse_guessed_encodings(self) -> None:
        """For an edit that may write any place's name into any of the files."""
        if self._guessed:
            raise guess_refusal(str(self._guessed[0]))

    def _yaml(self, text: str, path: Path) -> YamlText:
        return YamlText(text, str(path), _synonyms(self._ruleset.family))

    def _missing_assets(self) -> dict[Path, Path]:
        return {
            path: asset
            for path, asset in self.assets.items()
            if not (path.is_file() and filecmp.cmp(path, asset, shallow=False))
        }

    def _keep(self, source: Path, text: str, target: Path | None = None) -> None:
        """A file that is edited keeps its encoding. A new one is UTF-8."""
        before = read_bytes(source)
        if target or text.rstrip("\n") != decode(before, str(source), self._options.encoding).rstrip("\n"):
            encoding = self._encoding_of(source) if self._is_edit else Encoding("utf-8")
            self.files[target or source] = saved_like(before, encoding, text, str(source))

    def _encoding_of(self, path: Path) -> Encoding:
        return encoding_of(read_bytes(path), str(path), self._options.encoding)

    def _refuse_guess(self, file: str | None, copied: str) -> None:
        """Names that were read by a guess are not copied into a file of the user's."""
        if self._is_edit and file in self._guessed and not copied.isascii():
            raise guess_refusal(str(file))

    def _copy_in(self, document: YamlText, reference: _Reference, text: str) -> None:
        self._refuse_guess(str(reference.path), text)
        document.write_in(reference.at, self._yaml(text, reference.path))
        if reference.path not in self.copied_in:
            self.copied_in.append(reference.path)

    def _edited(self, path: Path, schema: Data) -> YamlText:
        text = decode(read_bytes(path), str(path), self._options.encoding)
        document = self._yaml(text, path)
        edits = (edit for kind in IDENTITY for edit in self._own.get((str(path), kind), {}).items())
        for at, (entry, values) in edits:
            if values is None:
                document.drop_item(at)
                continue
            mapping, added = document.mapping_at(at), {}
            for key, value in self._as_typed(entry, values, document.scalar_at(where(entry, "from"))).items():
                if key in entry and where_key(entry, key).file == str(path):
                    document.assign(mapping, [key], value)
                else:
                    added[key] = value
            document.put(mapping, added)
        for reference in _references(text, path, schema):
            if "x-file" in reference.schema:
                if self._out and (name := self._carried(reference.path)) != document.scalar_at(reference.at):
                    document.replace(reference.at, name)
            elif _is_table(reference.path):
                self._edit_table(document, reference)
            else:
                included = self._edited(reference.path, reference.schema["x-contents"])
                if self._out or self._is_added_to(document, reference):
                    self._copy_in(document, reference, str(included))
                else:
                    if document.key_of(reference.at) == "map":
                        included = self._yaml(str(included), reference.path)
                        included.put(included.root, self._additions)
                    self._keep(reference.path, self._without_pins(included, reference.path))
        return self._yaml(str(document), path)

    def _edit_table(self, document: YamlText, reference: _Reference) -> None:
        path, schema = reference.path, reference.schema["x-contents"]
        content, edits = read_bytes(path), self._own.get((str(path), schema.get("x-table", "")), {})
        rows = read_table(path, schema, Problems(), options=self._options)
        changes = {
            at: self._as_typed(entry, values, row.get("from", "")) if values else None
            for row, at in each(rows)
            if at in edits
            for entry, values in [edits[at]]
        }
        within, name = relative_path(path, self._top.parent), self._from_out(path)
        copy = (
            self._out.parent / within
            if self._out and self._keeps_tables and not leaves_folder(within)
            else None
        )
        # A workbook saved again would lose its formulas' values, and other units cannot take millimetres.
        fits_cells = not any(
            isinstance(v, dict) for values in changes.values() for v in (values or {}).values()
        )
        cannot_edit = changes and not (rows.editable and fits_cells and (copy or not self._out))
        is_out_of_reach = self._out and not copy and leaves_folder(name)
        if cannot_edit or is_out_of_reach or self._is_added_to(document, reference):
            rows = read_table(
                path, schema, Problems(), None, self._options, partial(self._photo, path.parent)
            )
            kept = [plain(row) | (changes.get(at) or {}) for row, at in each(rows) if changes.get(at, True)]
            self._copy_in(document, reference, "".join(f"- {yaml_value(entry)}\n" for entry in kept))
            return
        edited = content
        if changes:
            lines = table.parse_table(content, str(path), schema, Problems(), self._options)
            edit = partial(
                with_cells,
                header_line=where(rows).line or 1,
                changes=self._by_line(lines, edits, schema),
                headings=Headings(schema["items"]),
            )
            edited = edited_exactly(content, self._encoding_of(path), edit)
        if copy or edited != content:
            self.files[copy or path] = edited
        if self._out and (name := within if copy else name) != document.scalar_at(reference.at):
            document.replace(reference.at, name)

    def _by_line(self, rows: list[Data], edits: dict[Location, Edit], schema: Data) -> dict[int, list[Data]]:
        """The rows that each line becomes. A route may have a row for each track."""
        parts = schema["items"]["properties"].items()
        by_row = next((key for key, part in parts if table.takes_rows(part)), None)
        lines: dict[int, list[Data]] = {}
        for first in (row for row in rows if where(row) in edits):
            entry, values = edits[where(first)]
            tracks = tracks_of(first, rows) if by_row else [first]
            for number, row in enumerate(tracks):
                typed = self._as_typed(entry, values or {}, row.get("from", ""))
                new = [{key: value for key, value in typed.items() if row is first or key in row}]
                if by_row and by_row in typed:
                    own = typed[by_row][number:] if row is tracks[-1] else typed[by_row][number : number + 1]
                    new = [new[0] | {by_row: one} for one in own]
                if values is None or any(new):
                    lines[where(row).line or 0] = new if values else []
        return lines

    def _is_added_to(self, document: YamlText, reference: _Reference) -> bool:
        """A list of changes or additions must be in the YAML to be added to."""
        kind = reference.schema["x-contents"].get("x-table")
        return document.key_of(reference.at) in self._list_edits.get(kind, ())

    def _as_typed(self, entry: Data, values: Data, typed_from: str) -> Data:
        """A change may name a route's ends the other way round."""
        assert isinstance(self._ruleset, MapRuleset)
        if "to" not in entry or self._ruleset.map.names.get(typed_from) != entry["to"]:
            return values
        turned = {"bend": -values["bend"]} if "bend" in values else {}
        return values | turned | ({"spaces": values["spaces"][::-1]} if "spaces" in values else {})

    def _add_to_map(self, top: YamlText) -> None:
        found = top.find_key(top.root, "map")
        if self._additions and not (found and isinstance(found[1], ScalarNode)):
            top.put(top.root, {"map": self._additions})

    def _without_pins(self, document: YamlText, path: Path, *keys_of_map: str) -> str:
        for name in self._dropped_pins:
            document = self._yaml(str(document), path)
            document.drop(document.root, *keys_of_map, "board", "pins", name)
        return str(document)

    def _from_out(self, path: Path) -> str:
        folder = (self._out or self._top).parent
        return relative_path(path.parent.resolve() / path.name, folder.resolve())

    def _carried(self, path: Path) -> str:
        """What to call a picture or font. A ruleset takes those only from its own folder."""
        name, within = self._from_out(path), relative_path(path, self._top.parent)
        if self._out and leaves_folder(name) and not leaves_folder(within):
            name = within
            self.assets[self._out.parent / within] = path
        return name if Path(name).suffix or leaves_folder(name) else f"./{name}"

    def _photo(self, folder: Path, name: str, schema: Data, at: Location) -> str:
        """The same for one that is named in a table, whose rows are about to leave its folder."""
        return self._carried(resolve_path(name, folder))

    def _carry_the_rest(self, out: Path) -> None:
        """The pictures that its tables name, and the schema for editors."""
        source = self._ruleset.source
        named = [path for path, content in source.files.items() if content is None]
        for path in [*named, *self._top.parent.glob("*.schema.json")] if self._keeps_tables else ():
            if not leaves_folder(within := relative_path(path, self._top.parent)):
                self.assets[out.parent / within] = path

    def _rehome(self, top: YamlText, out: Path) -> None:
        """Parents are named from the new file's folder."""
        found = top.find_key(top.root, "extends")
        parents: list[Any] = (
            [] if not found else [found[1]] if isinstance(found[1], ScalarNode) else found[1].value
        )
        for node in parents:
            at = Location(str(self._top), node.start_mark.line + 1, node.start_mark.column + 1)
            parent = find_ruleset(node.value, self._top.parent, at)
            if parent.resolve() == out.resolve():
                message = (
                    "this ruleset extends the file that would be written. Choose another name for --out."
                )
                raise refusal("extends-cycle", message, at)
            if not is_bundled(parent) and out.parent.resolve() != self._top.parent.resolve():
                top.replace(at, self._from_out(parent))


@cache
def _synonyms(family: str) -> dict[str, list[str]]:
    """The other names that each key may have, anywhere in a ruleset."""
    found: dict[str, list[str]] = {}
    waiting: list[Any] = [family_schema(family, "ruleset")]
    while waiting:
        part = waiting.pop()
        for name, inner in part.items() if isinstance(part, dict) else enumerate(part):
            if isinstance(inner, dict) and "x-aliases" in inner:
                found.setdefault(str(name), []).extend(map(fold_word, inner["x-aliases"]))
            waiting += [inner] if isinstance(inner, dict | list) else []
    return found


def _references(text: str, path: Path, schema: Data) -> Iterator[_Reference]:
    named: list[tuple[str, Data, Location]] = []

    def note(name: str, form: Data, at: Location) -> Any:
        named.append((name, form, at))
        return INVALID

    raw = parse_yaml(text, str(path), Problems())
    SchemaReader(Problems(), note).read(raw, schema, where(raw), "")
    for name, form, at in {at: (name, form, at) for name, form, at in named}.values():
        if "x-contents" in form or is_path(name):
            yield _Reference(resolve_path(name, path.parent), form, at)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in table.SUFFIXES
