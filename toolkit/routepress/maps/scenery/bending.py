"""Lays scenery under a board, bent so that each place's true position falls where the layout put it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from routepress.maps.geometry import Board
from routepress.maps.scenery import atlas
from routepress.maps.scenery.choice import ISLAND, NONE, UNSTEERED, WORLD, Choice, Nudge, Steering
from routepress.maps.scenery.features import AREAS, LANDMARKS, XY, Bounds, Feature, Path, Scenery
from routepress.maps.scenery.local import own_scenery, read_near, town_scenery, true_positions
from routepress.maps.scenery.made_up import made_up_island, made_up_town, made_up_woods
from routepress.maps.scenery.outlines import clip_line, clip_ring, respaced
from routepress.maps.scenery.shore import Ground, with_places_ashore
from routepress.maps.scenery.warp import Warp
from routepress.maps.shapes import Box

SMALLEST_WORLD = 0.45
"""In degrees. Across less, the world's coasts would be drawn further from the truth than is any help."""
LONGEST_EDGE = 14
"""In millimetres."""
_LANDMARK_GRAIN = 1
_OVERHANG = 12
_PROBES = 14
_FEWEST_ANCHORS = 5
_SLACK = 30
"""How many millimetres a variant may move a place before the scenery follows it."""


class Bending:
    """From longitude and latitude to the board."""

    def __init__(self, board: Board, positions: dict[str, XY], steering: Steering) -> None:
        self.pins = list(positions.values())
        self._places = Bounds.of(self.pins)
        self._squeeze = max(math.cos(math.radians((self._places.low + self._places.high) / 2)), 0.1)
        spots = _anchors(board, positions, dict(steering.anchors))
        self._pin({positions[name]: spot for name, spot in spots.items()})
        # Scenery stays as it was for a variant, unless a place would be far from its own surroundings.
        strays = {
            positions[name]: board.points[name]
            for name in positions
            if spots.get(name) != board.points[name]
            and math.dist(self([positions[name]])[0], board.points[name]) > _SLACK
        }
        if strays:
            self._pin(self._pinned | strays)
        if pushed := dict(self._pushed(steering.nudges)):
            self._pin(pushed | self._pinned)

    def _pin(self, pinned: dict[XY, XY]) -> None:
        self._pinned = pinned
        self._warp = Warp(self._flat(list(pinned)), list(pinned.values()))

    def _pushed(self, nudges: Sequence[Nudge]) -> Iterator[tuple[XY, XY]]:
        """Only among the places, since a new map inherits the nudges of the one that it extends."""
        near = self._places.grown(self._places.span / 10)
        for (lon, lat), (right, down) in nudges:
            for spot in filter(near.holds, ((lon, lat), (lon + 360, lat))):
                [(x, y)] = self([spot])
                yield spot, (x + right, y + down)

    @property
    def degree(self) -> float:
        """Roughly, in millimetres."""
        return self._warp.scale

    def _flat(self, path: Path) -> Path:
        return [(lon * self._squeeze, -lat) for lon, lat in path]

    def __call__(self, path: Path) -> Path:
        return self._warp(self._flat(path))

    def window(self, view: Bounds) -> Bounds:
        """Degrees that hold all that lands in the view: each side moves out until it has left the view."""
        edges = list(self._places)
        step = max(self._places.span / 12, view.span / self.degree / 24)
        ends = (edges[2] - 360, -90, edges[0] + 360, 90)
        for _ in range(60):
            showing = [
                side for side in range(4) if edges[side] != ends[side] and self._shows(edges, side, view)
            ]
            for side in showing:
                stride = step if side % 2 else step / self._squeeze
                edges[side] = (
                    max(edges[side] - stride, ends[side])
                    if side < 2
                    else min(edges[side] + stride, ends[side])
                )
            if not showing:
                break
        return Bounds(*edges).grown(step / 2)

    def _shows(self, edges: list[float], side: int, view: Bounds) -> bool:
        low, high = (edges[0], edges[2]) if side % 2 else (edges[1], edges[3])
        along = [low + (high - low) * probe / _PROBES for probe in range(_PROBES + 1)]
        probes = [(spot, edges[side]) if side % 2 else (edges[side], spot) for spot in along]
        return any(map(view.holds, self(probes)))


def _anchors(board: Board, positions: dict[str, XY], first: dict[str, XY]) -> dict[str, XY]:
    """Where the places first lay, if most are still there.

    A variant that adds a place or jostles a few then keeps its scenery, and most tiles need no reprint.
    """
    written = {name: first[name] for name in positions if name in first}
    unmoved = {positions[name] for name, spot in written.items() if math.dist(spot, board.points[name]) < 0.5}
    if len(unmoved) > max(len(positions) / 2, _FEWEST_ANCHORS):
        return written
    return {name: board.points[name] for name in positions}


@lru_cache(maxsize=4)
def bending_of(board: Board, steering: Steering = UNSTEERED) -> Bending | None:
    positions = true_positions(board.map)
    return Bending(board, positions, steering) if len(set(positions.values())) > 1 else None


def scenery_for(board: Board, choice: Choice, view: Box, grain: float) -> Scenery:
    """All that shows on the board or in the view, in millimetres, without detail much finer than `grain`.

    A coarse grain also leaves out the world's provinces, rivers and landmarks.
    """
    bending = bending_of(board, choice.steering)
    if choice.name == NONE:
        return Scenery([])
    if choice.name == ISLAND or bending is None:
        return made_up_island(board)
    positions = true_positions(board.map)
    corners = [(view.x, view.y), (view.right, view.bottom), *board.points.values()]
    seen = Bounds.of(corners).grown(_OVERHANG)
    local = own_scenery(choice.geojson, choice.at, positions) if choice.geojson else None
    if local is None and choice.name != WORLD:
        local = town_scenery(bending.pins)
    if local:
        scenery = _all_bent(local, bending, bending.window(seen), seen, grain)
    elif Bounds.of(bending.pins).span < SMALLEST_WORLD and choice.name != WORLD:
        return made_up_town(board)
    else:
        scenery = _world(board, bending, seen, grain)
        if _is_at_sea(scenery, [board.points[name] for name in positions]):
            return made_up_island(board)
    return with_places_ashore(scenery, board.points.values(), board.sizes.place_room)


def _world(board: Board, bending: Bending, seen: Bounds, grain: float) -> Scenery:
    window, in_full = bending.window(seen), grain < _LANDMARK_GRAIN
    layers: defaultdict[str, list[Path]] = defaultdict(list)
    for kind, path in atlas.outlines_within(atlas.level_for(grain / bending.degree), *window):
        if in_full or kind not in ("province", "river"):
            layers[kind].append(path)
    features = [Feature(kind, paths) for kind, paths in layers.items()]
    if in_full:
        features += read_near(atlas.FOLDER / "landmarks.geojson", None, true_positions(board.map))
    scenery = _all_bent(Scenery(features, on_sea=True), bending, window, seen, grain)
    if in_full and not scenery.of_kind("mountain", "forest"):
        return scenery._replace(features=scenery.features + made_up_woods(board))
    return scenery


def _all_bent(source: Scenery, bending: Bending, window: Bounds, seen: Bounds, grain: float) -> Scenery:
    features = [
        feature._replace(paths=paths)
        for feature in source.features
        if (paths := list(_bent(feature, bending, window, seen, grain)))
    ]
    return Scenery(features, source.on_sea, bending.degree)


def _bent(feature: Feature, bending: Bending, window: Bounds, seen: Bounds, grain: float) -> Iterator[Path]:
    closed = feature.kind in AREAS
    if feature.kind == "label":  # a sea's name may be drawn in from just off the board
        window, seen = window.grown(4 * _OVERHANG / bending.degree), seen.grown(4 * _OVERHANG)
    nearest = 0 if feature.kind in LANDMARKS else grain / bending.degree
    furthest = max(LONGEST_EDGE, 8 * grain) / bending.degree
    for whole in feature.paths:
        for part in [clip_ring(whole, window)] if closed else clip_line(whole, window):
            spaced = respaced(part, closed, nearest, furthest) if part else part
            if not closed:
                yield from clip_line(bending(spaced), seen)
            elif len(spaced) > 2 and (ring := clip_ring(bending(spaced), seen)):
                yield respaced(ring, True, 0, furthest * bending.degree)


def _is_at_sea(scenery: Scenery, places: Path) -> bool:
    """Made-up places have made-up positions, which mostly fall in some ocean, far from any real coast."""
    ground = Ground(scenery)
    afloat = [place for place in places if not ground.is_dry(place)]
    if len(afloat) <= len(places) / 2:
        return False
    coast = [point for area in scenery.of_kind("land") for ring in area.paths for point in ring]
    adrift = [place for place in afloat if all(math.dist(place, point) > 2 * LONGEST_EDGE for point in coast)]
    return len(adrift) > len(places) / 2
