"""The functions that `routepress` exports. Each imports its machinery when called, so that start-up is quick."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from routepress.games.ruleset import Ruleset
from routepress.result import Result

Reference = str | PathLike[str]


def load(ruleset: Reference | Ruleset, *, allow: Iterable[Reference] = ()) -> Ruleset:
    """A checked ruleset, from a bundled name or a path.

    `allow` names other folders that it may take tables, pictures and fonts from.
    """
    from routepress.loader import load_ruleset

    return (
        ruleset if isinstance(ruleset, Ruleset) else load_ruleset(ruleset, [Path(folder) for folder in allow])
    )


def score(game: Reference | Mapping[str, Any], *, allow: Iterable[Reference] = ()) -> Result:
    """Scores a game file, or the same data as a mapping. A wrong claimed total is in the result."""
    from routepress.loader import score_file

    return score_file(game, [Path(folder) for folder in allow])[1]
