"""Finds free room beside each place for its stations and its name."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TypeVar

from routepress.maps.rows import RouteShape
from routepress.maps.shapes import Box, Disc, Neighbourhood, Point, Shape, Space, gap_between
from routepress.maps.sizes import BoardSizes

Choice = TypeVar("Choice")

LINE_HEIGHT = 1.2
MARGIN = 0.7
STUB_WIDTH = 1.5
DIRECTIONS = [math.tau * step / 32 for step in range(32)]
DISTANCES = (1, 2.5, 4, 6, 8, 10, 12, 14, 16, 18, 21, 24)
"""From the edge of a place to the near edge of its label or station."""
SHRINKING = {1: 0, 0.9: 4, 0.8: 9}
"""A label's scale, and how many millimetres further off it would sooner stand than shrink so."""
SECOND_LINE = 2.5
LONGEST_LINE = 16


@dataclass(frozen=True)
class Label:
    """`lines` are centred in `box`. `size` is the font's, in millimetres."""

    box: Box
    lines: tuple[str, ...]
    size: float


def text_width(text: str) -> float:
    """In ems, on the generous side for a bold face, so that no font need be opened."""
    return sum(map(_letter_width, text)) + 0.3


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MWmwЖШЩЮМжшщюÆŒæœ" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " .,'’-Iijlíìïtrf":
        return 0.38
    return 0.74 if letter.isupper() else 0.61


def wordings(name: str) -> list[tuple[str, ...]]:
    """The name on one line, and on two or three even lines where it has breaks."""
    words = name.replace("-", "-\n").replace(" ", " \n").split("\n")

    def evenest(splits: Iterable[tuple[int, ...]]) -> list[tuple[str, ...]]:
        options = [
            tuple("".join(words[a:b]).strip() for a, b in pairwise((0, *cuts, len(words)))) for cuts in splits
        ]
        return sorted(options, key=lambda lines: max(map(text_width, lines)))[:1]

    breaks = range(1, min(len(words), 12))
    two = evenest((cut,) for cut in breaks)
    three = evenest((a, b) for a in breaks for b in breaks if a < b) if len(name) > 2 * LONGEST_LINE else []
    return [(name,), *two, *three]


def label_extent(lines: Sequence[str], size: float) -> tuple[float, float]:
    return max(map(text_width, lines)) * size, len(lines) * LINE_HEIGHT * size


class Surroundings:
    """What already stands on the board. Each thing placed joins it."""

    def __init__(
        self, points: Mapping[str, Point], routes: Iterable[RouteShape], sizes: BoardSizes, inner: Box
    ) -> None:
        self._points, self._sizes, self._inner = points, sizes, inner.grown(-MARGIN)
        self._taken: Neighbourhood[Shape] = Neighbourhood(16)
        self._places: Neighbourhood[Point] = Neighbourhood(40)
        for point in points.values():
            self._take(Disc(point, sizes.place_room))
            self._places.add(point, Box(*point, 0, 0))
        for route in routes:
            for shape in (*route.spaces, *_centre_line(route)):
                self._take(shape)

    def place_stations(self, name: str) -> tuple[Point, ...]:
        point, radius = self._points[name], self._sizes.station_size / 2
        if self._sizes.stations == 1:
            return (point,)
        spots: list[Point] = []
        for _ in range(self._sizes.stations):
            ring = [
                _towards(point, direction, self._sizes.place_room + distance + radius)
                for distance in DISTANCES
                for direction in DIRECTIONS
            ]
            # Near the place first of all, and then near one another.
            ring.sort(
                key=lambda spot: round(math.dist(spot, point) + sum(math.dist(spot, s) for s in spots) / 6, 6)
            )
            spots.append(self._first_free(point, ((Disc(spot, radius), spot) for spot in ring)))
        return tuple(spots)

    def place_label(self, name: str) -> Label:
        point = self._points[name]

        def options() -> Iterator[tuple[Shape, Label]]:
            for lines, size, box in _label_options(name, self._sizes):
                moved = Box(point.x + box.x, point.y + box.y, box.width, box.height)
                yield Space.covering(moved), Label(moved, lines, size)

        return self._first_free(point, options())

    def _first_free(self, point: Point, options: Iterable[tuple[Shape, Choice]]) -> Choice:
        """The first that is clear of everything and plainly belongs to this place, or else the least bad."""
        tried: list[tuple[Shape, Choice]] = []
        blocker: Shape = Disc(point, 0)
        for shape, choice in options:
            tried.append((shape, choice))
            # Neighbouring options are mostly blocked by the same thing.
            if gap_between(shape, blocker) < MARGIN or not self._belongs(shape, point):
                continue
            near = self._taken.near(shape.bounds.grown(MARGIN))
            found = next((other for other in near if gap_between(shape, other) < MARGIN), None)
            if found is None:
                break
            blocker = found
        else:
            shape, choice = min(tried[::3], key=lambda option: self._badness(option[0], point))
        self._take(shape)
        return choice

    def _belongs(self, shape: Shape, point: Point) -> bool:
        bounds = shape.bounds
        reach = bounds.distance_to(point) + 2
        return self._inner.holds(bounds) and all(
            other == point or bounds.distance_to(other) > reach
            for other in self._places.near(bounds.grown(reach))
        )

    def _badness(self, shape: Shape, point: Point) -> float:
        overlap = sum(max(0, MARGIN - gap_between(shape, other)) for other in self._taken.near(shape.bounds))
        return overlap + shape.bounds.distance_to(point) / 20 + (0 if self._belongs(shape, point) else 20)

    def _take(self, shape: Shape) -> None:
        self._taken.add(shape, shape.bounds)


def _centre_line(route: RouteShape) -> Iterator[Space]:
    """The line that joins a route's spaces to its places."""
    for a, b in pairwise(route.line.points(15)):
        middle, angle = (
            Point((a.x + b.x) / 2, (a.y + b.y) / 2),
            math.degrees(math.atan2(b.y - a.y, b.x - a.x)),
        )
        yield Space(middle, angle, math.dist(a, b), STUB_WIDTH)


def _towards(point: Point, direction: float, distance: float) -> Point:
    return Point(point.x + distance * math.cos(direction), point.y + distance * math.sin(direction))


def _label_options(name: str, sizes: BoardSizes) -> Iterator[tuple[tuple[str, ...], float, Box]]:
    """Every way to set a name beside a place at the origin, the handsomest first."""
    forms = wordings(name)
    if len(name) > LONGEST_LINE and len(forms) > 1:
        forms = forms[1:]
    for form, scale, distance, x, y in _ranked(len(forms)):
        size = sizes.label_size * scale
        width, height = label_extent(forms[form], size)
        gap = sizes.place_room + distance
        center = Point(x * gap + _slide(x) * width / 2, y * gap + _slide(y) * height / 2)
        yield forms[form], size, Box.around(center, width, height)


def _slide(component: float) -> float:
    """Straight above a place a label is centred; a little way round, it hangs by its corner."""
    return max(-1, min(1, 2 * component))


@cache
def _ranked(forms: int) -> list[tuple[int, float, float, float, float]]:
    def cost(form: int, scale: float, distance: float, x: float, y: float) -> float:
        askew, below_or_left = abs(x * y), max(y, 0) + max(-x, 0) / 2
        return round(distance + form * SECOND_LINE + SHRINKING[scale] + 2 * askew + below_or_left / 2, 6)

    options = [
        (form, scale, distance, math.cos(direction), math.sin(direction))
        for form in range(forms)
        for scale in SHRINKING
        for distance in DISTANCES
        for direction in DIRECTIONS
    ]
    return sorted(options, key=lambda option: cost(*option))
