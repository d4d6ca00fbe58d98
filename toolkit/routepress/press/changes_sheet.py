"""The one page that tells a table what a variant changes."""

from collections.abc import Sequence

from routepress.changes import Change, variant_changes
from routepress.games.ruleset import Ruleset
from routepress.press.drawing import Picture
from routepress.press.pen import Pen
from routepress.press.pieces import Page
from routepress.press.tables import draw_heading
from routepress.press.text import cap_height, fit_text
from routepress.press.theme import Theme

_SETTINGS = ((13, 1), (11, 1), (10, 2), (8.5, 2), (7, 2))
"""Type sizes and numbers of columns, the roomiest first."""
_GUTTER = 6.0
_LAST_LINE = 7.0
_LONGEST = 300


def changes_pages(ruleset: Ruleset, theme: Theme) -> list[Page]:
    """A new title or theme is plain to see, and changes nothing that a table must learn."""
    changes = [change for change in variant_changes(ruleset) if change.section not in ("Game", "Theme")]

    def draw(width: float, height: float) -> Picture:
        """The largest type that shows every change; failing that, as many as the smallest has room for."""
        for size, columns in _SETTINGS:
            pen = Pen(width, height)
            if _draw_changes(pen, ruleset.title, changes, size, columns, theme):
                break
        return pen.picture()

    return [Page("changes", theme.word("part_changes"), draw)] if changes else []


def _draw_changes(
    pen: Pen, game: str, changes: Sequence[Change], size: float, columns: int, theme: Theme
) -> bool:
    """Whether they all fitted."""
    top = draw_heading(pen, game, theme.word("changes_title"), theme)
    step = (pen.width + _GUTTER) / columns
    column, y, floor = 0, top, pen.height - _LAST_LINE
    for index, change in enumerate(changes):
        opens_section = index == 0 or change.section != changes[index - 1].section
        entry = _entry(change, opens_section, step - _GUTTER, size, theme)
        if y + entry.height > floor:
            column, y = column + 1, top
        if column == columns or y + entry.height > floor:
            more = theme.word("changes_more", count=len(changes) - index)
            pen.text_box(more, (0, floor + 1, pen.width, _LAST_LINE - 1), theme.style("italic", 8), "center")
            return False
        pen.place(entry, column * step, y)
        y += entry.height
    return True


def _entry(change: Change, opens_section: bool, width: float, size: float, theme: Theme) -> Picture:
    text = change.text if len(change.text) <= _LONGEST else change.text[:_LONGEST] + "…"
    style, indent, y = theme.style("text", size), size * 0.4, size * 1.1 * opens_section
    height = fit_text(text, style, width - indent).height
    pen = Pen(width, y + height + size * 0.2)
    if opens_section:
        pen.text(
            change.section, 0, size * 0.7, theme.style("display", size * 1.4, "primary"), max_width=width
        )
        pen.line(0, size * 0.85, width, size * 0.85, stroke=theme.color("gold"), line=0.35)
    pen.circle(indent * 0.35, y + cap_height(style) / 2, size * 0.055, fill=theme.color("accent"))
    pen.text_box(text, (indent, y, width - indent, height), style)
    return pen.picture()
