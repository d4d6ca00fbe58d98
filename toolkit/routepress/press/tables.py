"""The plain, ruled pages that the press draws itself: a heading, and rows of words."""

from collections.abc import Sequence

from routepress.press.pen import Pen
from routepress.press.text import fit_text
from routepress.press.theme import Theme


def draw_heading(pen: Pen, title: str, subtitle: str, theme: Theme) -> float:
    """A band across the top of the pen. Gives the y below it."""
    height = min(30, pen.height / 7)
    ground = theme.color("paper" if theme.low_ink else "primary")
    ink = theme.color("primary") if theme.low_ink else theme.on(ground)
    pen.rect(0, 0, pen.width, height, 2, fill=ground)
    pen.rect(1.5, 1.5, pen.width - 3, height - 3, 1, stroke=theme.color("gold"), line=0.35)
    width = pen.width - 10
    pen.text_box(
        title, (5, 2.5, width, height * 0.62 - 2.5), theme.style("display", 28, ink), "center", "bottom"
    )
    style = theme.style("label", 11, ink, tracking=0.06)
    pen.text_box(subtitle, (5, height * 0.66, width, height * 0.34 - 2), style, "center")
    return height + 6


def draw_row(
    pen: Pen,
    cells: Sequence[str],
    shares: Sequence[float],
    y: float,
    size: float,
    theme: Theme,
    *,
    font: str = "text",
) -> float:
    """Each cell takes its share of the pen's width. Gives the y below the row's rule."""
    x, tallest, pad = 0.0, 0.0, size * 0.2
    for index, (cell, share) in enumerate(zip(cells, shares, strict=True)):
        style, width = theme.style(font if index else "bold", size), pen.width * share - 2
        height = fit_text(cell, style, width).height
        pen.text_box(cell, (x + 1, y + pad, width, height), style)
        x, tallest = x + width + 2, max(tallest, height)
    y += tallest + 2 * pad
    pen.line(0, y, pen.width, y, stroke=theme.color("rule"), line=0.2)
    return y
