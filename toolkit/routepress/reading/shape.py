"""Reads data as its schema expects: keys in any spelling, and each scalar as the right type.

jsonschema can only judge data that is already clean, and cannot run in a browser, so this walk comes first.
"""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from routepress.errors import Location, Problems
from routepress.phrases import counted, listed, quoted
from routepress.reading.located import Data, LocatedDict, LocatedList, each, where, where_key
from routepress.reading.scalars import Bare, Empty, Misfit, read_scalar
from routepress.reading.spelling import fold_word, nearest

SPOILT: Any = object()
"""In place of a value whose fault has been reported."""

FileReader = Callable[[str, Data, Location], Any]
_KINDS = {"object": "keys with values", "array": "a list"}


def key_spellings(schema: Data) -> dict[str, str]:
    """Every folded spelling of a mapping's keys, to the key itself."""
    properties = schema.get("properties", {})
    aliases = {
        fold_word(alias): key for key, part in properties.items() for alias in part.get("x-aliases", ())
    }
    return aliases | {fold_word(key): key for key in properties}


class Shaper:
    """Reports each fault and leaves that value out, so that later checks can still find the rest."""

    def __init__(self, problems: Problems, read_file: FileReader | None = None) -> None:
        self.problems = problems
        self.lost_a_table = False
        """Whether a whole list, such as the places, was left out. Later checks would then mislead."""
        self._read_file = read_file
        self._spellings: dict[int, tuple[Data, dict[str, str]]] = {}

    def read(self, value: Any, schema: Data, at: Location, label: str) -> Any:
        try:
            return self._read(value, _forms(schema), at, label)
        except Misfit as misfit:
            self.problems.error(misfit.code, f"{label} {misfit}", at)
            return SPOILT

    def _read(self, value: Any, forms: list[Data], at: Location, label: str) -> Any:
        if isinstance(value, Mapping):
            return self._mapping(value, self._best_mapping(value, forms), at, label)
        if isinstance(value, list | tuple):
            items = each(value) if isinstance(value, LocatedList) else [(item, at) for item in value]
            return self._list(items, _of_kind(forms, "array", "a list")[0], at, label)
        if isinstance(value, Empty):
            raise Misfit("empty-value", _about_empty(value, forms))
        if _is_null(value) and any(form.get("type") == "null" for form in forms):
            return None
        if value is None:
            raise Misfit("empty-value", "cannot be null. Give it a value.")
        return self._scalar(value, forms, at, label)

    def _scalar(self, value: Any, forms: list[Data], at: Location, label: str) -> Any:
        misfits = []
        for form in forms:
            if form.get("type") not in ("object", "array", "null"):
                try:
                    scalar = read_scalar(value, form)
                except Misfit as misfit:
                    if misfit.code == "out-of-range":
                        raise
                    misfits.append(misfit)
                    continue
                names_a_file = "x-contents" in form or "x-file" in form
                return self._read_file(scalar, form, at) if names_a_file and self._read_file else scalar
        for form in forms:
            if form.get("type") == "array" and form.get("items", {}).get("type") != "object":
                return self._list([(part, at) for part in _parts(value, form)], form, at, label)
        if misfits:
            raise misfits[0]
        mend = " Put a space after each colon." if re.search(r":\S", str(value)) else ""
        raise Misfit("wrong-type", f"must be {_expected(forms)}, not {quoted(value)}.{mend}")

    def _list(self, items: list[tuple[Any, Location]], schema: Data, at: Location, label: str) -> Any:
        fewest, most = schema.get("minItems", 0), schema.get("maxItems", len(items))
        if not fewest <= len(items) <= most:
            bound = f"needs at least {fewest}" if len(items) < fewest else f"may have at most {most}"
            raise Misfit("wrong-count", f"has {counted(len(items), 'entry', 'entries')}, but {bound}.")
        shaped = LocatedList(at)
        entry = label if label.startswith("an entry") else f"an entry of {label}"
        for item, item_at in items:
            value = self.read(item, schema.get("items", {}), item_at, entry)
            if schema.get("uniqueItems") and value in shaped:
                self.problems.error("repeated", f"{label} lists {value} twice. Remove one.", item_at)
            elif value is not SPOILT:
                shaped.put(value, item_at)
        return shaped if len(shaped) >= fewest else SPOILT

    def _best_mapping(self, value: Mapping[Any, Any], forms: list[Data]) -> Data:
        choices = _of_kind(forms, "object", "keys with values")
        if len(choices) == 1:
            return choices[0]
        keys = {fold_word(str(key)) for key in value}
        return max(choices, key=lambda form: len(keys & self._keys_of(form).keys()))

    def _mapping(self, value: Mapping[Any, Any], schema: Data, at: Location, label: str) -> Any:
        shaped = LocatedDict(at)
        seen: dict[str, Location] = {}
        required = schema.get("required", ())
        for typed, item in value.items():
            key_at = where_key(value, typed) if isinstance(value, LocatedDict) else at
            item_at = where(value, typed) if isinstance(value, LocatedDict) else at
            key = self._key(str(typed), schema, key_at, label, value)
            if key is None:
                continue
            if key in seen:
                message = f"{quoted(key)} is given twice{seen[key].aside()}. Keep one, or join the two."
                self.problems.error("repeated-key", message, key_at)
                continue
            seen[key] = key_at
            part = _schema_of(key, schema)
            if key not in required and _is_null(item) and {"type": "null"} not in _forms(part):
                continue
            read = self.read(item, part, item_at, quoted(key))
            if read is SPOILT:
                shaped.spoilt.add(key)
                self.lost_a_table |= any("x-contents" in form for form in _forms(part))
            else:
                shaped.put(key, read, item_at, key_at)
        if missing := [quoted(key) for key in required if key not in seen]:
            raise Misfit("missing-key", f"has no {listed(missing, 'or')}. Add what is missing.")
        return SPOILT if shaped.spoilt.intersection(required) else shaped

    def _key(
        self, typed: str, schema: Data, at: Location, label: str, beside: Mapping[Any, Any]
    ) -> str | None:
        spellings = self._keys_of(schema)
        if known := spellings.get(fold_word(typed)):
            return known
        if schema.get("additionalProperties", True) is not False:
            key = self.read(
                typed, {"type": "string"} | schema.get("propertyNames", {}), at, f"a key of {label}"
            )
            return None if key is SPOILT else str(key)
        near = nearest(typed, spellings)
        meant = spellings[near] if near else None
        mend = f"Did you mean {quoted(meant)}?" if meant else f"It takes {listed(schema['properties'])}."
        self.problems.error("unknown-key", f"{label} has no key called {quoted(typed)}. {mend}", at)
        # The file is refused already. Reading on as if mended saves a false "missing key" after it.
        unwritten = all(spellings.get(fold_word(str(other))) != meant for other in beside)
        return meant if unwritten and nearest(typed, spellings, likeness=0.75) else None

    def _keys_of(self, schema: Data) -> dict[str, str]:
        if id(schema) not in self._spellings:
            self._spellings[id(schema)] = schema, key_spellings(schema)
        return self._spellings[id(schema)][1]


def _forms(schema: Data) -> list[Data]:
    if "anyOf" in schema:
        return [form for choice in schema["anyOf"] for form in _forms(choice)]
    if isinstance(schema.get("type"), list):
        return [schema | {"type": kind} for kind in schema["type"]]
    return [schema]


def _schema_of(key: str, schema: Data) -> Data:
    part = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    return part if isinstance(part, dict) else {}


def _of_kind(forms: list[Data], kind: str, given: str) -> list[Data]:
    if fitting := [form for form in forms if form.get("type") == kind or not form]:
        return fitting
    mend = " Put text that holds a colon in quotes." if kind == "object" and _takes_text(forms) else ""
    raise Misfit("wrong-type", f"must be {_expected(forms)}, not {given}.{mend}")


def _takes_text(forms: list[Data]) -> bool:
    return any(form.get("type") == "string" for form in forms)


def _expected(forms: list[Data]) -> str:
    words = _KINDS | {"integer": "a whole number", "number": "a number", "boolean": "true or false"}
    kinds = [
        "a file's name" if "x-contents" in form else words.get(form.get("type", ""), "text")
        for form in forms
        if form.get("type") != "null"
    ]
    return listed(dict.fromkeys(kinds), "or")


def _is_null(value: Any) -> bool:
    return value is None or (isinstance(value, Bare) and value.is_null)


def _parts(value: Any, schema: Data) -> list[Any]:
    if "x-split" not in schema:
        return [value]
    parts = (part.strip() for part in re.split(f"[{re.escape(schema['x-split'])}]", str(value).strip("[]")))
    return [part for part in parts if part]


def _about_empty(value: Empty, forms: list[Data]) -> str:
    if value.comment:
        return f"has no value, because # starts a comment in YAML. Put it in quotes: {quoted(value.comment)}."
    kinds = {form.get("type") for form in forms}
    mends = ["Give it one"]
    mends += ["write [] for none"] if "array" in kinds else []
    mends += ["write null to remove what it inherits"] if "null" in kinds else []
    return f"has no value. {listed([*mends, 'delete the line'], 'or')}."


def fill_defaults(data: Any, schema: Data) -> None:
    if not isinstance(data, dict):
        return
    for key, part in schema.get("properties", {}).items():
        if key not in data and "default" in part:
            data[key] = deepcopy(part["default"])
        fill_defaults(data.get(key), part)
