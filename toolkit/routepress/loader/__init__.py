"""A name or path in, a checked ruleset or game out."""

from routepress.loader.bundled import bundled_names
from routepress.loader.game import score_file
from routepress.loader.ruleset import load_ruleset

__all__ = ["bundled_names", "load_ruleset", "score_file"]
