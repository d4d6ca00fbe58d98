"""The filled score sheet: everyone's sum, and the game on the map where its routes were named."""

from functools import partial

from routepress.games.rail.art.ornaments import draw_roundel
from routepress.games.rail.art.result_map import result_map, seat_colors
from routepress.games.rail.art.wording import Wording
from routepress.games.rail.rules import RailRuleset
from routepress.press.drawing import Picture
from routepress.press.pen import Pen
from routepress.press.pieces import Page
from routepress.press.score_sheet import result_pages
from routepress.press.tables import draw_heading
from routepress.press.text import fit_text
from routepress.press.theme import Theme
from routepress.result import PlayerResult, Result


def sheet_pages(ruleset: RailRuleset, result: Result, theme: Theme) -> list[Page]:
    pages = result_pages(ruleset, result, theme)
    if any(player.details["routes"] for player in result.players):
        pages.append(Page("map", theme.word("sheet_map_title"), partial(_map_page, ruleset, result, theme)))
    return pages


def _map_page(ruleset: RailRuleset, result: Result, theme: Theme, width: float, height: float) -> Picture:
    pen = Pen(width, height)
    y = draw_heading(pen, ruleset.title, theme.word("sheet_map_title"), theme)
    key = _key(ruleset, result, theme, width)
    room = max(height - y - key.height - 6, height * 0.35)
    drawn = result_map(ruleset, theme, result, width)
    if drawn.height > room:
        drawn = result_map(ruleset, theme, result, width * room / drawn.height)
    pen.place(drawn, (width - drawn.width) / 2, y)
    y += drawn.height + 5
    pen.place(key, 0, y, width=width * min(1, (height - y) / key.height))
    return pen.picture()


def _key(ruleset: RailRuleset, result: Result, theme: Theme, width: float) -> Picture:
    """Whose colour is whose, with the way that each one's longest path runs."""
    say = Wording(ruleset, theme)
    style = theme.style("text", 8.5)
    notes = [_notes(say, player) for player in result.players]
    heights = [max(10, fit_text(note, style, width - 50).height + 5) for note in notes]
    pen, y = Pen(width, sum(heights)), 0.0
    for player, color, note, height in zip(
        result.players, seat_colors(ruleset, result), notes, heights, strict=True
    ):
        draw_roundel(pen, theme, color, (4, y + height / 2), 3.4)
        pen.text_box(player.name, (10, y, 37, height), theme.style("bold", 11, leading=1), valign="middle")
        pen.text_box(note, (50, y, width - 50, height), style, valign="middle")
        y += height
        pen.line(0, y, width, y, stroke=theme.color("rule"), line=0.2)
    return pen.picture()


def _notes(say: Wording, player: PlayerResult) -> str:
    if not player.details["routes"]:
        return say("sheet_not_named")
    path = say.between(*player.details["longest_path"])
    lines = [say("sheet_path", name=say("longest_path"), length=player.stats["longest_path"], path=path)]
    lines += [
        say(
            "sheet_borrowed",
            name=loan["station"],
            route=say.between(loan["from"], loan["to"]),
            owner=loan["owner"],
        )
        for loan in player.details["borrowed"]
    ]
    return "\n".join(lines)
