"""Print, score and playtest route-building board games from one YAML file.

What this module exports is the public API, and keeps working in every later release.
"""

from routepress.api import load, playtest, print_kit, score
from routepress.errors import Problem, RoutepressError
from routepress.games.ruleset import Ruleset
from routepress.result import Result

__all__ = ["Problem", "Result", "RoutepressError", "Ruleset", "load", "playtest", "print_kit", "score"]
