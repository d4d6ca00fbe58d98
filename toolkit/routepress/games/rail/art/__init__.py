"""The printed kit of a rail game. Each part's module loads only when that part is printed."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from routepress.games.rail.rules import RailRuleset
from routepress.press.pieces import DrawPart, Piece
from routepress.press.theme import Theme

_MODULES = {
    "board": "board",
    "cards": "cards",
    "tickets": "tickets",
    "reference": "reference",
    "tokens": "tokens",
    "sheets": "score_pad",
    "rules": "rulebook",
}


def parts(ruleset: RailRuleset) -> Mapping[str, DrawPart]:
    return {part: _drawn_by(module) for part, module in _MODULES.items()}


def _drawn_by(module: str) -> DrawPart:
    def draw(ruleset: RailRuleset, theme: Theme) -> Sequence[Piece]:
        pieces: DrawPart = import_module(f"{__name__}.{module}").pieces
        return pieces(ruleset, theme)

    return draw
