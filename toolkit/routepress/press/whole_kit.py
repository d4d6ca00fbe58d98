"""The whole kit as one PDF, behind a page that says what to print on which stock."""

from collections.abc import Sequence

from routepress.press.binding import bind
from routepress.press.drawing import Picture
from routepress.press.parts import PartPdf, part_pdf
from routepress.press.pen import Pen
from routepress.press.pieces import Page
from routepress.press.supply import Supply
from routepress.press.tables import draw_heading, draw_row

_COLUMNS = {"part": 0.17, "pages": 0.09, "sheets": 0.09, "sides": 0.31, "stock": 0.34}


def bound_together(pdfs: Sequence[PartPdf], supply: Supply) -> list[PartPdf]:
    """The calibration sheet stays a PDF of its own, because its reading changes how the rest is made."""
    bound = [pdf for pdf in pdfs if pdf.part != "calibration"]
    page = Page("kit", supply.theme.word("part_kit"), lambda *room: _draw_contents(Pen(*room), bound, supply))
    contents = part_pdf("kit", [page], supply) if bound else None
    if contents is None:
        return list(pdfs)
    whole = [contents, *bound]
    kit = contents._replace(
        content=bind([(pdf.title, pdf.content) for pdf in whole], supply.ruleset.title),
        sheets=sum(pdf.sheets for pdf in whole),
        pages=sum(pdf.pages for pdf in whole),
    )
    return [kit, *(pdf for pdf in pdfs if pdf not in bound)]


def _draw_contents(pen: Pen, pdfs: Sequence[PartPdf], supply: Supply) -> Picture:
    theme, shares = supply.theme, list(_COLUMNS.values())
    size = max(6, min(10, pen.width / 19))
    y = draw_heading(pen, supply.ruleset.title, theme.word("part_kit"), theme)
    y = draw_row(
        pen, [theme.word(f"kit_{column}") for column in _COLUMNS], shares, y, size, theme, font="bold"
    )
    first = 2
    for pdf in pdfs:
        last = first + pdf.pages - 1
        sides = f"sheet_flip_{supply.printer.flip}" if pdf.pages > pdf.sheets else "kit_one_side"
        pages = f"{first}–{last}" if last > first else str(first)
        cells = [pdf.title, pages, str(pdf.sheets), theme.word(sides), theme.word(f"stock_{pdf.part}")]
        y = draw_row(pen, cells, shares, y, size, theme)
        first = last + 1
    room = (1, y + size * 0.7, pen.width - 2, pen.height - y - size * 0.7)
    pen.text_box(theme.word("kit_advice"), room, theme.style("text", size, leading=1.5))
    return pen.picture()
