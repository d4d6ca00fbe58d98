"""Settles where places and routes lie. NumPy and SciPy load only if the map does not already say."""

from dataclasses import replace

from routepress.maps.collisions import crossing_faults, room_faults, route_faults
from routepress.maps.geometry import Board
from routepress.maps.layout.leeway import Leeway, as_written
from routepress.maps.network import Map


def settle(network: Map, leeway: Leeway) -> Board:
    """The board as written if that is sound, and otherwise the best that the solver finds."""
    written = as_written(network)
    if written and not _wants_mending(written, leeway):
        return written
    from routepress.maps.layout.solver import solve

    # A remembered board may hold an equal map from other lines.
    return replace(solve(network, leeway), map=network)


def _wants_mending(board: Board, leeway: Leeway) -> bool:
    new_crossings = [fault for fault in crossing_faults(board) if not leeway.routes.issuperset(fault.routes)]
    return any(leeway.places.intersection(fault.places) for fault in new_crossings) or any(
        leeway.places or leeway.size or any(map(leeway.may_bend, fault.routes))
        for fault in (*route_faults(board), *(room_faults(board) if leeway.check_room else ()))
    )
