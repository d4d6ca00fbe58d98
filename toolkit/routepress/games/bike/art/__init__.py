"""The printed kit of a bike game, in the look of a cycling map."""

from collections.abc import Sequence
from importlib import import_module

from routepress.games.bike.rules import BikeRuleset
from routepress.press.pieces import DrawPart, Page, Piece
from routepress.press.theme import Theme
from routepress.result import Result


def parts(ruleset: BikeRuleset) -> dict[str, DrawPart]:
    names = ["board", "tickets", "reference", "tokens", *(["market"] if ruleset.market else []), "rules"]
    return {name: _drawn_by(name) for name in names}


def score_sheet(ruleset: BikeRuleset, result: Result, theme: Theme) -> Sequence[Page]:
    from routepress.games.bike.art.outcome import outcome_pages

    return outcome_pages(ruleset, result, theme)


def _drawn_by(module: str) -> DrawPart:
    def draw(ruleset: BikeRuleset, theme: Theme) -> Sequence[Piece]:
        pieces: DrawPart = import_module(f"{__name__}.{module}").pieces
        return pieces(ruleset, theme)

    return draw
