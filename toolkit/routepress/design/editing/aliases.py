"""Writes out the values that YAML shares by `&anchor` and `*alias`, so that each can be edited alone."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from routepress.reading.yaml_file import Loader

_PLAIN_IN_BRACKETS = re.compile(r"[^,:?#\[\]{}\n]+")

Span = tuple[int, int]


class Alias(NamedTuple):
    """`span` is where its value stands in the text, and `anchor` where the value that it shares does."""

    typed: str
    span: Span
    anchor: Span

    @property
    def growth(self) -> int:
        return self.span[1] - self.span[0] - len(self.typed)

    def outlasts(self, edit: Span) -> bool:
        """Whether it still means the same, if that part of the text is replaced."""
        start, end = edit
        is_edited = start < self.span[1] and end > self.span[0]
        return not is_edited and (start > self.anchor[1] or end < self.anchor[0])


def line_starts(text: str) -> list[int]:
    return list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))


def written_out(text: str) -> tuple[str, list[Alias]]:
    """Each value takes one line, so all else stays on its own."""
    found = [*_aliases(text)] if "*" in text else []

    def moved(span: Span) -> Span:
        start, end = (
            index + sum(len(value) - len(alias.typed) for alias, value in found if alias.span[1] <= index)
            for index in span
        )
        return start, end

    for alias, value in reversed(found):
        text = text[: alias.span[0]] + value + text[alias.span[1] :]
    return text, [Alias(alias.typed, moved(alias.span), moved(alias.anchor)) for alias, _ in found]


def _aliases(text: str) -> Iterator[tuple[Alias, str]]:
    starts = line_starts(text)
    anchors: dict[str | None, tuple[Span, str]] = {}
    unclosed: list[tuple[Any, list[str]]] = []
    for event in yaml.parse(text, Loader=Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event, []))
        elif isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
            first, parts = unclosed.pop() if isinstance(event, yaml.CollectionEndEvent) else (event, [])
            marks: tuple[Any, Any] = first.start_mark, event.end_mark
            start, end = (starts[mark.line] + mark.column for mark in marks)
            if isinstance(event, yaml.AliasEvent):
                anchor, value = anchors[first.anchor]
                yield Alias(text[start:end], (start, end), anchor), value
            else:
                value = _on_one_line(first, parts)
                anchors[first.anchor] = (start, end), value
            if unclosed:
                unclosed[-1][1].append(value)


def _on_one_line(first: Any, parts: list[str]) -> str:
    if isinstance(first, yaml.SequenceStartEvent):
        return f"[{', '.join(parts)}]"
    if isinstance(first, yaml.MappingStartEvent):
        return f"{{{', '.join(map(': '.join, zip(parts[::2], parts[1::2], strict=True)))}}}"
    if first.style or (first.value and not _PLAIN_IN_BRACKETS.fullmatch(first.value)):
        return json.dumps(first.value, ensure_ascii=False)
    return str(first.value or "null")
