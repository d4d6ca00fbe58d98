"""The line at which one ruleset parts from another."""

from routepress.errors import Location
from routepress.reading.located import Data, each, where

_WORDS_ONLY = frozenset({"name", "title", "summary", "credit", "extends", "theme"})


def first_difference(data: Data, other: Data) -> Location:
    for key, value in data.items():
        if key not in _WORDS_ONLY and value != other.get(key):
            return _within(value, other.get(key)) or where(data, key)
    return where(data)


def _within(value: object, other: object) -> Location | None:
    if isinstance(value, dict) and isinstance(other, dict):
        for key, item in value.items():
            if item != other.get(key):
                return _within(item, other.get(key)) or where(value, key)
    if isinstance(value, list) and isinstance(other, list):
        return next((at for item, at in each(value) if item not in other), None)
    return None
