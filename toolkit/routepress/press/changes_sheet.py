"""The one page that tells a table what a variant changes."""

from collections.abc import Sequence

from routepress.changes import Change, variant_changes
from routepress.games.ruleset import Ruleset
from routepress.press.drawing import Picture
from routepress.press.pen import Pen
from routepress.press.pieces import Page
from routepress.press.tables import draw_heading, draw_row
from routepress.press.theme import Theme

_SIZES = (12, 10, 8.5, 7)
_SHARES = (0.2, 0.8)
_LONGEST = 300


def changes_pages(ruleset: Ruleset, theme: Theme) -> list[Page]:
    changes = variant_changes(ruleset)

    def draw(width: float, height: float) -> Picture:
        """The largest type that shows every change; failing that, as many as the smallest has room for."""
        for size in _SIZES:
            pen = Pen(width, height)
            if _draw_changes(pen, ruleset.title, changes, size, theme):
                break
        return pen.picture()

    return [Page("changes", theme.word("part_changes"), draw)] if changes else []


def _draw_changes(pen: Pen, game: str, changes: Sequence[Change], size: float, theme: Theme) -> bool:
    y, section = draw_heading(pen, game, theme.word("changes_title"), theme), None
    for index, change in enumerate(changes):
        row = Pen(pen.width, pen.height)
        text = change.text if len(change.text) <= _LONGEST else change.text[:_LONGEST] + "…"
        heading = "" if change.section == section else change.section.capitalize()
        below = draw_row(row, (heading, text), _SHARES, y, size, theme)
        if below > pen.height - 8:
            more = theme.word("changes_more", count=len(changes) - index)
            pen.text_box(more, (1, y + 2, pen.width - 2, 6), theme.style("italic", 8))
            return False
        pen.add(row.picture().marks)
        y, section = below, change.section
    return True
