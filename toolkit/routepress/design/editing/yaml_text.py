"""Changes a few values in YAML text, and leaves every other character as the user typed it."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from routepress.core.errors import Location, refusal
from routepress.core.located import Data
from routepress.design.editing.aliases import Alias, line_starts, written_out
from routepress.reading.quoting import yaml_document, yaml_value
from routepress.reading.spelling import fold_word
from routepress.reading.yaml_file import Loader
from routepress.reading.yaml_mending import mended, with_plain_bullets

_PADDING = re.compile(r", {2,}(?=[^\s#])")
_BETWEEN_CELLS = re.compile(r"\s*[,;|]\s*")
_DASH = re.compile(r"^( *)-(?!\S)", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)#.*")
_TEXT_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|,(?=\s*[\]}])')


class YamlText:
    """Locations are those of the text as given. Changes are gathered, and `str` applies them all.

    A change to a value that is shared by an alias changes it in that place alone. No comment is lost.
    `synonyms` has the other names of each key, folded.
    """

    def __init__(self, text: str, file: str, synonyms: Mapping[str, Collection[str]]) -> None:
        self._synonyms = synonyms
        self._text, self.root, self._aliases = _composed(
            with_plain_bullets(text if text.endswith("\n") else f"{text}\n"), file
        )
        self._line_starts = line_starts(self._text)
        self._splices: list[tuple[int, int, str]] = []
        self._dropped: Counter[int] = Counter()
        self._is_json = self._text.lstrip().startswith("{") and '"' in self._text
        self._mappings: dict[tuple[int | None, ...], MappingNode] = {}
        self._holders: dict[tuple[int | None, ...], tuple[Node, Node | None, ScalarNode]] = {}
        for holder, key, node in _walk(self.root, None, self.root):
            spot = self._spot(node)
            if isinstance(node, MappingNode):
                self._mappings[spot] = node
            elif isinstance(node, ScalarNode):
                self._holders[spot] = holder, key, node

    def __str__(self) -> str:
        whole, done = "", 0
        still_shared = [
            (*alias.span, alias.typed)
            for alias in self._aliases
            if all(alias.outlasts(splice[:2]) for splice in self._splices)
        ]
        for start, end, text in sorted(self._splices + still_shared, key=lambda splice: splice[:2]):
            whole += self._text[done:start]
            if lost := [comment for comment in self._comments(start, end) if comment not in text]:
                above, newline, line = whole.rpartition("\n")
                indent = re.split(r"\S", line + self._text[start:end])[0].split("\n")[0]
                whole = above + newline + "".join(f"{indent}{comment}\n" for comment in lost) + line
            whole += text
            done = end
        whole += self._text[done:]
        return _TEXT_OR_LAST_COMMA.sub(r"\1", whole) if self._is_json and self._splices else whole

    def find_key(self, mapping: Node, name: str) -> tuple[Node, Node] | None:
        """A key, however it is spelt, and its value."""
        pairs = {fold_word(pair[0].value.split(":")[0]): pair for pair in mapping.value}
        spellings = (fold_word(name), *self._synonyms.get(name, ()))
        return next((pairs[spelling] for spelling in spellings if spelling in pairs), None)

    def mapping_at(self, at: Location) -> MappingNode:
        return self._mappings[at[1:]]

    def key_of(self, at: Location) -> str:
        key = self._holders[at[1:]][1]
        return fold_word(key.value) if key else ""

    def scalar_at(self, at: Location) -> str:
        return str(self._holders[at[1:]][2].value) if at[1:] in self._holders else ""

    def replace(self, at: Location, value: Any) -> None:
        node = self._holders[at[1:]][2]
        self._splice(node, node, self._spelt(value))

    def write_in(self, at: Location, included: "YamlText") -> None:
        """Puts another file's text in place of its name."""
        holder, key, node = self._holders[at[1:]]
        if _is_flow(holder) or key is None:
            for _, _, part in _walk(included.root, None, included.root):
                if isinstance(part, MappingNode | SequenceNode):
                    part.flow_style = True
            self._splice(node, node, yaml.serialize(included.root, allow_unicode=True, width=2**30).strip())
            return
        lines = [line for line in str(included).splitlines() if line.rstrip() not in ("---", "...")]
        start, end = self._index(node.start_mark), self._index(node.end_mark)
        self._splices.append((len(self._text[:start].rstrip(" ")), end, ""))
        self._add_lines(node, "\n".join(lines), key.start_mark.column + 2)

    def put(self, mapping: Node, values: Data) -> None:
        """Sets keys. Into a mapping that is there already it merges, and onto a list it appends."""
        missing = {}
        for name, value in values.items():
            found = self.find_key(mapping, name)
            if found is None:
                missing[name] = value
            elif isinstance(value, dict) and isinstance(found[1], MappingNode):
                self.put(found[1], value)
            elif isinstance(value, list) and isinstance(found[1], SequenceNode):
                self._extend(
                    found[1],
                    [self._spelt(item) for item in value],
                    "".join(f"- {yaml_value(item)}\n" for item in value),
                )
            else:
                # A list of one may be typed without its brackets.
                is_one = isinstance(value, list) and isinstance(found[1], ScalarNode) and found[1].value
                self._replace_pair(mapping, *found, [found[1].value, *value] if is_one else value)
        if missing:
            pairs = [self._spelt({name: value})[1:-1] for name, value in missing.items()]
            self._extend(mapping, pairs, yaml_document(missing))

    def assign(self, mapping: Node, keys: Sequence[str], value: Any) -> None:
        """Gives the key that `keys` lead to a whole new value."""
        found = self.find_key(mapping, keys[0])
        if not found and (merged := self._merged(mapping, keys[0])):
            # `<<` brings in whole values, so a part of one is changed where it stands.
            found, keys = (merged, keys) if keys[1:] else (None, [merged[0].value])
        if found and keys[1:] and isinstance(found[1], MappingNode):
            self.assign(found[1], keys[1:], value)
            return
        for key in reversed(keys[1:]):
            value = {key: value}
        if found is None:
            self.put(mapping, {keys[0]: value})
        elif not self._assign_in_place(found[1], value):
            self._replace_pair(mapping, found[0], found[1], value)

    def _merged(self, mapping: Node, name: str) -> tuple[Node, Node] | None:
        """A key that `<<` brings in, and its value."""
        for _, merged in (pair for pair in mapping.value if pair[0].value == "<<"):
            for other in merged.value if isinstance(merged, SequenceNode) else [merged]:
                if found := self.find_key(other, name) or self._merged(other, name):
                    return found
        return None

    def _assign_lines(self, node: Node, rows: list[Any]) -> bool:
        """A grid that is typed as a block of text stays one."""
        start = self._text.index("\n", self._index(node.start_mark))
        lines = [*re.compile(r"\S(.*\S)?").finditer(self._text, start, self._end(node))]
        if len(lines) != len(rows) or not all(isinstance(row, list) for row in rows):
            return False
        for line, row in zip(lines, rows, strict=True):
            if _BETWEEN_CELLS.split(line[0]) != row:
                between = _BETWEEN_CELLS.search(line[0])
                self._splices.append((*line.span(), (between[0] if between else ", ").join(row)))
        return True

    def _assign_in_place(self, node: Node, value: Any) -> bool:
        """A list of the same length keeps its layout, and the comments between its items."""
        if isinstance(node, ScalarNode) and node.style == "|" and isinstance(value, list):
            return self._assign_lines(node, value)
        if not (isinstance(node, SequenceNode) and isinstance(value, list) and len(value) == len(node.value)):
            return False
        for old, new in zip(node.value, value, strict=True):
            typed = _BETWEEN_CELLS.split(old.value) if isinstance(old, ScalarNode) else None
            is_same = typed == list(map(str, new if isinstance(new, list) else [new]))
            if not is_same and not self._assign_in_place(old, new):
                self._replace_item(old, self._spelt(new))
        return True

    def _replace_item(self, old: Node, text: str) -> None:
        """Where spaces line a grid's columns up, the next item stays in its column."""
        start = self._index(old.start_mark)
        end = self._end(old)
        if padding := _PADDING.match(self._text, end):
            end = padding.end()
            text = f"{text}, ".ljust(end - start)
        self._splices.append((start, end, text))

    def drop_item(self, at: Location) -> None:
        """Takes a mapping out of its list. Comments beside it stay."""
        item = self.mapping_at(at)
        items = next(holder for holder, _, node in _walk(self.root, None, self.root) if node is item)
        start = self._index(item.start_mark)
        end = self._end(item)
        if _is_flow(items):
            comma = re.match(r"\s*,[ \t]*", self._text[end:])
            self._splices.append((start, end + (comma.end() if comma else 0), ""))
            return
        start, line_end = self._dash_before(item).end(1), self._text.index("\n", end)
        remark = self._text[end:line_end].strip()
        self._dropped[id(items)] += 1
        if self._dropped[id(items)] == len(items.value):
            self._splices.append((start, line_end, f"  []  {remark}".rstrip()))
        elif remark:
            self._splices.append((start, line_end, remark))
        else:
            self._splices.append((self._text.rfind("\n", 0, start) + 1, line_end + 1, ""))

    def drop(self, mapping: Node, *keys: str) -> None:
        """Removes the entry that `keys` lead to, if it is there, with each mapping that it leaves empty."""
        trail = []
        for name in keys:
            found = self.find_key(mapping, name) if isinstance(mapping, MappingNode) else None
            if found is None:
                return
            trail.append((mapping, found))
            mapping = found[1]
        mapping, pair = next((step for step in reversed(trail) if len(step[0].value) > 1), trail[0])
        index = mapping.value.index(pair)
        start, end = self._index(pair[0].start_mark), self._end(MappingNode("", [pair]))
        if not _is_flow(mapping):
            start, end = self._text.rfind("\n", 0, start) + 1, self._text.index("\n", end) + 1
        elif index:
            start = self._index(mapping.value[index - 1][1].end_mark)
        elif len(mapping.value) > 1:
            end = self._index(mapping.value[1][0].start_mark)
        self._splices.append((start, end, ""))

    def _replace_pair(self, mapping: Node, key: Node, old: Node, value: Any) -> None:
        if ":" in key.value:  # {x:3}
            self._splice(key, key, f"{key.value.split(':')[0]}: {self._spelt(value)}")
            return
        if not _is_flow(old) and not (isinstance(old, ScalarNode) and (old.value or old.style)):
            # It is the lines under the key, or nothing at all.
            self._splices.append((self._index(key.end_mark), self._end(old), f": {self._spelt(value)}"))
            return
        after = self._index(old.end_mark) + 1
        # {x: 43,6}: what follows a decimal comma is parsed as a key.
        decimals = (k for k, _ in mapping.value if self._index(k.start_mark) == after and k.value.isdigit())
        self._splice(old, next(decimals, old) if _is_flow(mapping) else old, self._spelt(value))

    def _extend(self, collection: Node, in_flow: Sequence[str], in_block: str) -> None:
        last = _last_part(collection)
        if not _is_flow(collection):
            # Not the collection's own start, which is that of its &anchor if it has one.
            first = collection.value[0]
            is_mapping = isinstance(collection, MappingNode)
            indent = first[0].start_mark.column if is_mapping else len(self._dash_before(first)[1])
            self._add_lines(last, in_block, indent)
        elif collection.value:
            end = self._index(last.end_mark)
            # Each entry of a list gets a line, under the first.
            indent = collection.value[0].start_mark.column if isinstance(collection, SequenceNode) else 0
            comma = ",\n" + " " * indent if indent else ", "
            self._splices.append((end, end, "".join(comma + item for item in in_flow)))
        else:
            end = self._index(collection.end_mark) - 1
            self._splices.append((end, end, ", ".join(in_flow)))

    def _add_lines(self, after: Node, lines: str, indent: int) -> None:
        end = self._text.index("\n", self._end(after))
        self._splices.append((end, end, "\n" + textwrap.indent(lines.strip("\n"), " " * indent)))

    def _splice(self, first: Node, last: Node, text: str) -> None:
        self._splices.append((self._index(first.start_mark), self._end(last), text))

    def _end(self, node: Node) -> int:
        """Where its last character is. A block of text would otherwise end after its blank lines."""
        last = node if _is_flow(node) else _last_part(node)
        end = self._index(last.end_mark)
        return len(self._text[:end].rstrip()) if getattr(last, "style", None) in ("|", ">") else end

    def _dash_before(self, item: Node) -> re.Match[str]:
        """Its group is the indent."""
        *_, dash = _DASH.finditer(self._text, 0, self._index(item.start_mark))
        return dash

    def _comments(self, start: int, end: int) -> list[str]:
        return _COMMENT.findall(self._without_scalars, start, end) if "#" in self._text[start:end] else []

    @cached_property
    def _without_scalars(self) -> str:
        """The text with each key and value blotted out, so that a # in one is no comment."""
        bare = list(self._text)
        for _, key, node in _walk(self.root, None, self.root):
            for scalar in (each for each in (key, node) if isinstance(each, ScalarNode)):
                first, last = self._index(scalar.start_mark), self._end(scalar)
                bare[first:last] = "x" * (last - first)
        return "".join(bare)

    def _index(self, mark: Any) -> int:
        return int(self._line_starts[mark.line] + mark.column)

    def _spot(self, node: Node) -> tuple[int, int]:
        """Its line and column as typed. What only an alias brings has none."""
        line, index = node.start_mark.line, self._index(node.start_mark)
        before = [alias for alias in self._aliases if self._line_starts[line] <= alias.span[0] < index]
        if before and index < before[-1].span[1]:
            return 0, 0
        return line + 1, node.start_mark.column + 1 - sum(alias.growth for alias in before)

    def _spelt(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self._is_json else yaml_value(value)


def _composed(text: str, file: str) -> tuple[str, Node, list[Alias]]:
    """The text that parses, mended as the reader mends it and with aliases written out, and its document."""
    for attempt in (text, mended(text)):
        try:
            whole, aliases = written_out(attempt)
            root = next(node for node in yaml.compose_all(whole, Loader=Loader) if node.value)
        except (yaml.YAMLError, StopIteration):
            continue
        return whole, root, aliases
    message = "this file cannot be edited as it stands. If two &anchors have one name, rename one."
    raise refusal("cannot-rewrite", message, Location(file))


def _walk(holder: Node, key: Node | None, node: Node) -> Iterator[tuple[Node, Node | None, Node]]:
    yield holder, key, node
    if isinstance(node, MappingNode):
        for child_key, child in node.value:
            yield from _walk(node, child_key, child)
    elif isinstance(node, SequenceNode):
        for child in node.value:
            yield from _walk(node, None, child)


def _is_flow(node: Node) -> bool:
    return isinstance(node, MappingNode | SequenceNode) and bool(node.flow_style)


def _last_part(collection: Node) -> Node:
    """What a collection's text ends with. Its own end, in block style, lies past the comments that follow."""
    if not collection.value or isinstance(collection, ScalarNode):
        return collection
    key, last = collection.value[-1] if isinstance(collection, MappingNode) else (None, collection.value[-1])
    if isinstance(last, ScalarNode):
        return key if key and not last.value and not last.style else last
    return last if _is_flow(last) else _last_part(last)
