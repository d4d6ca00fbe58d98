"""One part's pieces as a PDF."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from routepress.press.imposition import impose
from routepress.press.pages import page_sheets
from routepress.press.pdf import to_pdf
from routepress.press.pieces import Board, Deck, Document, Page, Piece, Tokens
from routepress.press.sheets import Sheet, finish
from routepress.press.supply import Supply
from routepress.press.tiling import plan_tiles


class PartPdf(NamedTuple):
    part: str
    title: str
    content: bytes
    sheets: int
    pages: int


def part_pdf(part: str, pieces: Sequence[Piece], supply: Supply) -> PartPdf | None:
    """None if there is nothing to print. Running text follows any drawn sheets."""
    ruleset, printer, theme = supply.ruleset, supply.printer, supply.theme
    title = theme.word(f"part_{part}")
    contents, sheets = [], list(_sheets(part, pieces, supply))
    pages = finish(sheets, ruleset.title, printer, theme)
    if pages:
        duplex = printer.flip if len(pages) > len(sheets) else None
        contents.append(to_pdf(pages, f"{ruleset.title}: {title}", duplex=duplex))
    text_pages = 0
    for document in (piece for piece in pieces if isinstance(piece, Document)):
        from routepress.press.documents import set_document

        content, count = set_document(document, ruleset, theme, printer)
        contents.append(content)
        text_pages += count
    if len(contents) > 1:
        from routepress.press.binding import bind

        contents = [bind([(title, content) for content in contents], title)]
    return (
        PartPdf(part, title, contents[0], len(sheets) + text_pages, len(pages) + text_pages)
        if contents
        else None
    )


def _sheets(part: str, pieces: Sequence[Piece], supply: Supply) -> Iterator[Sheet]:
    printer, theme = supply.printer, supply.theme
    if part == "calibration":
        from routepress.press.calibration import calibration_sheet

        yield calibration_sheet(printer, theme)
    yield from impose([piece for piece in pieces if isinstance(piece, Deck | Tokens)], printer, theme)
    for piece in pieces:
        if isinstance(piece, Page):
            yield from page_sheets(piece, printer)
        elif isinstance(piece, Board):
            yield from _board_sheets(piece, part, supply)


def _board_sheets(board: Board, part: str, supply: Supply) -> Iterator[Sheet]:
    from routepress.press.boards import assembly_sheet, one_page, tile_sheets

    printer, theme = supply.printer, supply.theme
    if part == "board" and printer.board == "page":
        yield one_page(board, printer)
        return
    tiling = plan_tiles(board.picture.size, printer)
    tiles = [tile for tile in tiling.tiles if board.tiles is None or tile.name in board.tiles]
    for sheet in tile_sheets(board, tiling, tiles, theme):
        yield sheet._replace(note=theme.word("box_note")) if part == "box" and len(tiles) == 1 else sheet
    if board.tiles is None and len(tiles) > 1:
        yield assembly_sheet(board, tiling, printer, theme)
