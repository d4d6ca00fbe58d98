"""Narrows a kit to what is to be printed again: chosen pieces, changed ones, or blanks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from routepress.errors import Problems, refusal
from routepress.games.ruleset import MapRuleset, Ruleset
from routepress.limits import REPRINT_COPIES
from routepress.maps.names import splits
from routepress.phrases import listed, quoted
from routepress.press.drawing import Mark, Picture, Placed
from routepress.press.outline import rectangle
from routepress.press.pages import page_sheets
from routepress.press.pen import Pen
from routepress.press.pieces import DECK_PARTS, Board, Card, Deck, Document, Page, Piece, Tokens
from routepress.press.supply import Supply
from routepress.press.tiling import plan_tiles
from routepress.reading.spelling import did_you_mean, fold_word

Order = dict[str, Sequence[Piece]]
"""The pieces to print, by part."""

_WITH_COPIES = re.compile(r"(.*?)\s*=\s*([0-9]{1,9})")
_COMPARING_DPI = 50
_SEEN = 24
"""The step in a colour channel, out of 255, that counts as a change rather than as rounding."""


def blanks(supply: Supply, parts: Sequence[str], count: int) -> Order:
    if not (isinstance(count, int) and 1 <= count <= REPRINT_COPIES):
        raise refusal("out-of-range", f"ask for 1 to {REPRINT_COPIES} blanks, not {count!r:.40}.")
    return {
        part: [
            replace(deck, cards=[Card("blank", deck.blank(), count)])
            for deck in supply.pieces(part)
            if isinstance(deck, Deck) and deck.blank
        ]
        for part in parts
        if part in DECK_PARTS
    }


def chosen(supply: Supply, parts: Sequence[str], cards: Sequence[str], tiles: Sequence[str]) -> Order:
    """A card is named as `red`, `Denver - El Paso` or a whole deck's name, and `red=2` says how many."""
    problems = Problems()
    order = _chosen_cards(supply, parts, cards, problems) if cards else {}
    if tiles:
        boards = [board for board in supply.pieces("board") if isinstance(board, Board)]
        known = [
            tile.name for board in boards for tile in plan_tiles(board.picture.size, supply.printer).tiles
        ]
        names = [name.strip().upper() for text in tiles for name in text.split(",")]
        for name in names:
            if name not in known:
                mend = (
                    f"On this paper they run from {known[0]} to {known[-1]}."
                    if known
                    else "This game has no board."
                )
                problems.error("unknown-tile", f"there is no tile {quoted(name)}. {mend}")
        order = {"board": [replace(board, tiles=frozenset(names)) for board in boards]} | order
    problems.raise_errors()
    return order


def _chosen_cards(supply: Supply, parts: Sequence[str], typed: Sequence[str], problems: Problems) -> Order:
    stacks = {
        part: [piece for piece in supply.pieces(part) if isinstance(piece, Deck | Tokens)]
        for part in parts
        if part in (*DECK_PARTS, "tokens")
    }
    known = list(
        dict.fromkeys(card.name for decks in stacks.values() for deck in decks for card in deck.cards)
    )
    folded = {fold_word(name) for name in known} | {
        fold_word(deck.name) for decks in stacks.values() for deck in decks
    }
    wanted: dict[str, int | None] = {}
    for text in typed:
        match = _WITH_COPIES.fullmatch(text)
        name, copies = (match[1], int(match[2])) if match else (text, None)
        found = next((spelling for spelling in _spellings(name, supply.ruleset) if spelling in folded), None)
        if found is None:
            mend = did_you_mean(name, known, f"Names are like {listed(map(quoted, known[:3]), 'or')}.")
            problems.error("unknown-card", f"no card or token is called {quoted(name)}. {mend}")
        elif copies is not None and not 1 <= copies <= REPRINT_COPIES:
            problems.error("out-of-range", f"{quoted(text)} must ask for 1 to {REPRINT_COPIES} copies.")
        else:
            wanted[found] = copies

    def picked(deck: Deck | Tokens) -> Iterator[Card]:
        for card in deck.cards:
            if name := next(
                (name for name in map(fold_word, (card.name, deck.name)) if name in wanted), None
            ):
                yield card._replace(copies=wanted[name] or card.copies)

    return {
        part: [replace(deck, cards=list(picked(deck))) for deck in decks] for part, decks in stacks.items()
    }


def _spellings(name: str, ruleset: Ruleset) -> Iterator[str]:
    yield fold_word(name)
    if isinstance(ruleset, MapRuleset):
        for sides in splits(name):
            a, b = (ruleset.map.names.get(side) or side for side in sides)
            yield from (fold_word(a + b), fold_word(b + a))


def changed(supply: Supply, earlier: Supply, parts: Sequence[str]) -> Order:
    """What someone who has printed the earlier version still lacks."""
    order: Order = {}
    for part in parts:
        before = {piece.name: piece for piece in earlier.pieces(part)}
        differences = (
            _difference(piece, before.get(piece.name), supply, earlier) for piece in supply.pieces(part)
        )
        order[part] = [piece for piece in differences if piece]
    return order


def _difference(piece: Piece, old: Piece | None, supply: Supply, earlier: Supply) -> Piece | None:
    if isinstance(piece, Deck | Tokens) and isinstance(old, Deck | Tokens):
        return replace(piece, cards=list(_new_cards(piece, old)))
    if isinstance(piece, Board) and isinstance(old, Board) and piece.picture.size == old.picture.size:
        tiles = frozenset(_changed_tiles(piece.picture, old.picture, supply))
        return replace(piece, tiles=tiles) if tiles else None
    if isinstance(piece, Page) and isinstance(old, Page):
        return None if page_sheets(piece, supply.printer) == page_sheets(old, supply.printer) else piece
    if isinstance(piece, Document) and isinstance(old, Document):
        from routepress.press.documents import fill_template

        now = fill_template(piece, supply.ruleset, supply.theme, supply.printer)
        return None if now == fill_template(old, earlier.ruleset, earlier.theme, supply.printer) else piece
    return piece


def _new_cards(deck: Deck | Tokens, old: Deck | Tokens) -> Iterator[Card]:
    def faces(card: Card, owner: Deck | Tokens) -> tuple[Picture, Picture | None]:
        if isinstance(owner, Tokens):
            return card.front, card.back
        marks = (mark for mark in card.front.marks if not _shows(mark, owner.backdrop))
        return replace(card.front, marks=tuple(marks)), card.back or owner.back

    owned = Counter(faces(card, old) for card in old.cards for _ in range(card.copies))
    for card in deck.cards:
        reused = min(card.copies, owned[faces(card, deck)])
        owned[faces(card, deck)] -= reused
        if card.copies > reused:
            yield card._replace(copies=card.copies - reused)


def _shows(mark: Mark, picture: Picture | None) -> bool:
    return isinstance(mark, Placed) and mark.picture is picture


def _changed_tiles(board: Picture, old: Picture, supply: Supply) -> Iterator[str]:
    """By pixels, since one outline such as a coast crosses many tiles and may have changed in only one."""
    if board == old:
        return
    from PIL import ImageChops

    from routepress.press.pixels import to_images

    tiling = plan_tiles(board.size, supply.printer)
    views = []
    for tile in tiling.tiles:
        x, y, width, height = window = tiling.kept(tile)
        for picture in (board, old):
            pen = Pen(width, height)
            with pen.group(-x, -y, clip=rectangle(*window)):
                pen.place(picture)
            views.append(pen.picture())
    images = to_images(views, _COMPARING_DPI)
    for tile in tiling.tiles:
        if max(ImageChops.difference(next(images), next(images)).tobytes()) > _SEEN:
            yield tile.name
