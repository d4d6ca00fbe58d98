"""What a layout tries to stay true to, whatever the routes ask."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from routepress.limits import BOARD_SIDE
from routepress.maps.layout.graph import Graph
from routepress.maps.layout.varying import Array, Varying
from routepress.maps.shapes import Box

BEARING = 3.0
"""The weight of a route's compass direction, in millimetres to the radian."""


class Sheet(NamedTuple):
    """With no `size`, the board will be cut to fit. `walls` hold the routes in."""

    size: complex | None
    walls: Box | None

    @classmethod
    def of(cls, graph: Graph, size: complex | None, pinned: bool) -> "Sheet":
        """Pins are measured from the top left corner, so with any of those a board can grow only the other way."""
        largest = size or complex(BOARD_SIDE, BOARD_SIDE)
        walls = Box(0, 0, largest.real, largest.imag).grown(-graph.sizes.score_track)
        return cls(size, walls if size or pinned else None)


@dataclass(frozen=True)
class Aims:
    """Each place is pulled towards its `home`. Routes between `located` places keep their bearings."""

    home: Array
    pull: Array
    located: Array
    walls: Box | None

    def likeness(self, graph: Graph, places: Varying) -> list[Varying]:
        away = (places - self.home) * self.pull
        routes = np.flatnonzero(self.located[graph.a] & self.located[graph.b])
        a, b = graph.a[routes], graph.b[routes]
        swing = ((places[b] - places[a]) * np.conj(self.home[b] - self.home[a])).angle()
        return [away.real, away.imag, swing * BEARING]

    def beyond_walls(self, points: Varying, margin: Array | float) -> list[Varying]:
        if self.walls is None:
            return []
        x, y, walls = points.real, points.imag, self.walls
        sides = (walls.x - x, x - walls.right, walls.y - y, y - walls.bottom)
        return [(side + margin).excess() for side in sides]
