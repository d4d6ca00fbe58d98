"""The board: a cycling map with its title and key."""

from routepress.games.bike.art.emblems import draw_award, draw_space, solid
from routepress.games.bike.art.masthead import masthead
from routepress.games.bike.art.trails import draw_landmarks, draw_trails
from routepress.games.bike.rules import BikeRuleset
from routepress.games.board import board_of
from routepress.mapart.places import draw_labels
from routepress.mapart.terrain import terrain
from routepress.maps import geometry
from routepress.maps.network import WILD
from routepress.maps.shapes import Box
from routepress.press.drawing import Picture
from routepress.press.outline import rectangle
from routepress.press.pen import Pen
from routepress.press.pieces import Board, Piece
from routepress.press.theme import Theme

_LEAST_FRAME = 3


def pieces(ruleset: BikeRuleset, theme: Theme) -> list[Piece]:
    return [Board("board", theme.word("part_board"), board_picture(ruleset, theme))]


def board_picture(ruleset: BikeRuleset, theme: Theme) -> Picture:
    board = board_of(ruleset)
    pen = Pen(board.width, board.height)
    pen.add(terrain(ruleset, theme).marks)
    _draw_frame(pen, board, theme)
    draw_trails(pen, board, theme, board.routes)
    draw_landmarks(pen, ruleset, board, theme, board.points)
    draw_labels(pen, board, theme)
    title = _shaped(board.title, 1.6, 2.6)
    pen.place(masthead(ruleset, theme, title.width, title.height), title.x, title.y)
    _draw_key(pen, ruleset, theme, board.legend)
    return pen.picture()


def _shaped(room: Box, squarest: float, widest: float) -> Box:
    """The largest box in the room whose width is between these multiples of its height."""
    width, height = min(room.width, room.height * widest), min(room.height, room.width / squarest)
    return Box(room.center.x - width / 2, room.center.y - height / 2, width, height)


def _draw_frame(pen: Pen, board: geometry.Board, theme: Theme) -> None:
    """A bike lane runs round the edge."""
    frame = max(board.frame, _LEAST_FRAME)
    whole = Box(0, 0, board.width, board.height)
    ground, mark = solid(theme, "primary")
    pen.path(rectangle(*whole) + rectangle(*whole.grown(-frame), 3), fill=ground, even_odd=True)
    pen.rect(*whole.grown(-frame), 3, stroke=theme.color("ink"), line=0.4)
    pen.rect(*whole.grown(-frame / 2), 3 + frame / 2, stroke=mark, line=0.6, dash=(5, 4))


def color_key(ruleset: BikeRuleset, theme: Theme) -> list[tuple[str, str]]:
    """Each kind of space on the board, with what to call it."""
    colors = [color for color in (*ruleset.pawns, WILD) if ruleset.spaces[color]]
    return [(color, theme.word("key_wild" if color == WILD else color)) for color in colors]


def _draw_key(pen: Pen, ruleset: BikeRuleset, theme: Theme, room: Box) -> None:
    key = color_key(ruleset, theme)
    width = 16 + max(len(key), 5) * 13
    card = Pen(width, 50)
    card.rect(0.2, 0.2, width - 0.4, 49.6, 4, fill=theme.color("panel"), stroke=theme.color("ink"), line=0.4)
    draw_award(card, theme, ruleset.points_to_win, 6, 4, 14)
    goal = theme.word("tagline", points=ruleset.points_to_win)
    card.text_box(goal, (23, 4.5, width - 28, 8), theme.style("display", 17, "primary"), valign="middle")
    card.text_box(theme.word("key_complete"), (23, 13.5, width - 28, 10), theme.style("text", 9.5))
    step = (width - 10) / len(key)
    for index, (color, name) in enumerate(key):
        x = 5 + step * (index + 0.5)
        draw_space(card, theme, color, (x, 32.5), (9, 9))
        card.text_box(name, (x - step / 2, 39.5, step, 8), theme.style("label", 9.5, leading=1), "center")
    pen.fit(card.picture(), room)
