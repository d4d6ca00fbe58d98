"""Reads a ruleset with its parents and tables, checks it, and builds it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from routepress.errors import NOWHERE, Problems, RoutepressError
from routepress.games.ruleset import Ruleset, Source
from routepress.games.schema import family_schema
from routepress.games.scoring import build_ruleset
from routepress.loader.ancestry import Ancestry, Layer
from routepress.loader.bundled import RULESET_FILE, Reference, find_ruleset, is_bundled
from routepress.loader.header import FORMAT
from routepress.loader.inheritance import inherit
from routepress.reading.files import Folder
from routepress.reading.located import Data, LocatedDict, where
from routepress.reading.shape import SPOILT, fill_defaults
from routepress.reading.written import as_written

_NEVER_INHERITED = ("format", "name", "extends", "family")


@cache
def written_schema(family: str) -> Data:
    """What one file of this family may say."""
    return as_written(family_schema(family, "ruleset"))


def load_ruleset(
    reference: Reference, allow: Sequence[Path] = (), files_read: list[Path] | None = None
) -> Ruleset:
    """Raises with every problem at once. `files_read` gains each file opened, even then."""
    problems = Problems()
    files_read = [] if files_read is None else files_read
    try:
        layers = Ancestry(find_ruleset(reference, Path(), NOWHERE), problems, files_read).layers
    except RoutepressError as error:
        problems.extend(error.problems)
        raise RoutepressError(problems) from error
    top = layers[-1]
    named_files: dict[Path, list[Path]] = {layer.path: [] for layer in layers}
    try:
        data = _resolved(layers, allow, problems, named_files)
    finally:
        files_read += [path for paths in named_files.values() for path in paths]
    schema = family_schema(top.family, "ruleset")
    fill_defaults(data, schema)
    # The tests hold the bundled rulesets to their schemas, which spares every `score` a slow import.
    if not is_bundled(top.path) or problems.failed:
        from routepress.reading.whole import check_whole

        if not check_whole(data, schema, problems):
            raise RoutepressError(problems)
    ruleset = build_ruleset(data, problems)
    problems.raise_errors()
    parents = tuple(path.parent.name if is_bundled(path) else str(path.resolve()) for path in top.parents)
    inherited = {str(path) for layer in layers[:-1] for path in (layer.path, *named_files[layer.path])}
    source = Source(
        folder=top.path.parent,
        file=top.path,
        parents=parents,
        bundled=is_bundled(top.path),
        warnings=tuple(problems),
        allowed=tuple(allow),
        inherited=frozenset(inherited),
    )
    return replace(ruleset, source=source)


def _resolved(
    layers: list[Layer], allow: Sequence[Path], problems: Problems, named_files: dict[Path, list[Path]]
) -> Data:
    top = layers[-1]
    data: Data = LocatedDict()
    name = None
    for layer in layers:
        start = layer.path.parent
        folder = Folder(start, (start, *allow), top.path.parent, problems, named_files[layer.path])
        own = folder.shape(layer.raw, written_schema(top.family), "a ruleset")
        if own is SPOILT:
            raise RoutepressError(problems)
        name, name_at = own.get("name"), where(own, "name")
        for key in _NEVER_INHERITED:
            own.pop(key, None)
        data = inherit(data, own, family_schema(top.family, "ruleset"), problems)
    whole = LocatedDict(where(data))
    whole["format"] = FORMAT
    whole.put("name", name or _name_from_path(top.path), name_at)
    whole["family"] = top.family
    whole.spoilt = getattr(data, "spoilt", set())
    for key in data:
        whole.take(data, key)
    return whole


def _name_from_path(path: Path) -> str:
    name = path.resolve().parent.name if path.name == RULESET_FILE else path.stem
    return name[:80] or "ruleset"
