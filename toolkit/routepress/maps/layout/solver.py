"""Chooses which drafts to try, and keeps the first sound board or else the least flawed."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from routepress.limits import BOARD_SIDE
from routepress.maps.geometry import Board
from routepress.maps.layout.aims import Aims, Sheet
from routepress.maps.layout.amend import amended_drafts
from routepress.maps.layout.draft import Draft
from routepress.maps.layout.finish import Effort, Outcome, finish
from routepress.maps.layout.fresh import fresh_drafts, natural_size
from routepress.maps.layout.geography import project
from routepress.maps.layout.graph import Graph
from routepress.maps.layout.leeway import Leeway
from routepress.maps.layout.varying import Array
from routepress.maps.network import Map

SUITS = (0.72, 1.2)
"""An inherited size is tried for a new map whose own would be within these shares of it, both ways."""
NUDGE = 3
"""Pins within this many spaces of where their places would go anyway only amend that layout."""
PATIENCE = 2
BUDGET = 300
"""Shared among the places, this is how many times a layout may start again."""


def solve(network: Map, leeway: Leeway) -> Board:
    return _best(_Job(network, leeway).outcomes()).board


def _best(outcomes: Iterable[Outcome]) -> Outcome:
    """Stops at a flawless board, or once a usable one has not been bettered for a while."""
    seen = []
    for outcome in outcomes:
        seen.append(outcome)
        best = min(range(len(seen)), key=lambda index: seen[index].flaws)
        flaws, since = seen[best].flaws, len(seen) - 1 - best
        if not any(flaws) or (since >= PATIENCE and not flaws.collisions and not flaws.crowded):
            break
    return seen[best]


class _Job:
    """Whatever the map leaves unsaid is NaN in the arrays of positions and bends."""

    def __init__(self, network: Map, leeway: Leeway) -> None:
        self._graph = graph = Graph(network)
        self._random = np.random.default_rng(0)
        self._written = np.array([(place.x, place.y) for place in network.places], float) @ np.array([1, 1j])
        self._pins = np.where([name in leeway.places for name in graph.number], np.nan, self._written)
        self._bends = np.array([route.bend for route in network.routes], float)
        self._set_bends = np.where([leeway.may_bend(route) for route in network.routes], np.nan, self._bends)
        self._size = complex(*network.board) if network.board else None
        self._may_resize = leeway.size or not self._size
        self._starts = int(np.clip(BUDGET // graph.places, 1, 8))
        self._effort = Effort(
            jolts=int(np.clip(1500 // graph.places, 6, 24)), polish=min(600 // graph.places, 12)
        )

    def outcomes(self) -> Iterator[Outcome]:
        written, pinned = ~np.isnan(self._written), ~np.isnan(self._pins)
        if written.mean() > 0.5:
            amended = _best(self._amended(self._written, np.nan_to_num(self._bends), self._size))
            yield amended
            # A bridge or a tight spot is a lesser evil than a board that nobody would know again.
            if pinned.all() or not (
                amended.flaws.collisions or (amended.flaws.crossings and written.mean() < 0.8)
            ):
                return
        elif pinned.any():
            # Dragging one place in the preview should leave the rest of the picture as it was.
            board = _best(self._fresh(np.full(len(pinned), np.nan + 0j))).board
            points = np.array([complex(*point) for point in board.points.values()])
            if np.abs(points - self._pins)[pinned].max() < NUDGE * self._graph.sizes.pitch:
                size = complex(board.width, board.height)
                yield from self._amended(np.where(pinned, self._pins, points), np.array(board.bends), size)
        yield from self._fresh(self._pins)

    def _amended(self, points: Array, bends: Array, size: complex | None) -> Iterator[Outcome]:
        graph, loose = self._graph, np.isnan(self._pins)
        unaimed = Aims(points, np.zeros(graph.places), loose, None)
        start = Draft(graph, unaimed, points, bends, loose, np.isnan(self._set_bends))
        effort = self._effort._replace(jolts=self._effort.jolts // 3, polish=0)
        for draft in amended_drafts(start, Sheet.of(graph, size, True), self._random):
            yield finish(draft, size, effort, self._random)
        if size and self._may_resize:
            *_, draft = amended_drafts(start, Sheet.of(graph, None, not loose.all()), self._random)
            yield finish(draft, None, effort, self._random)

    def _fresh(self, pins: Array) -> Iterator[Outcome]:
        size = self._size
        if self._may_resize:
            natural = natural_size(next(self._drafts(pins, None)))
            shares = (natural.real / size.real, natural.imag / size.imag) if size else (0,)
            if all(SUITS[0] < share < SUITS[1] for share in shares):
                yield finish(next(self._drafts(pins, size)), size, self._effort, self._random)
            size = None
            if max(natural.real, natural.imag) > 0.95 * BOARD_SIDE:
                size = complex(*np.minimum(np.ceil([1.5 * natural.real, 1.5 * natural.imag]), BOARD_SIDE))
        for draft in islice(self._drafts(pins, size), self._starts):
            yield finish(draft, size, self._effort, self._random)

    def _drafts(self, pins: Array, size: complex | None) -> Iterator[Draft]:
        graph, hints = self._graph, project(self._graph)
        if np.isnan(hints).sum() > np.isnan(self._written).sum():
            hints = self._written
        sheet = Sheet.of(graph, size, not np.isnan(pins).all())
        return fresh_drafts(graph, hints, pins, self._set_bends, sheet, np.random.default_rng(0))
