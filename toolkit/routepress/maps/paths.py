"""Which places a set of routes joins, and by what way."""

import heapq
from collections.abc import Iterable

from routepress.maps.network import Ends, Route


class Network:
    """Some routes, ready for questions."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._neighbours: dict[str, list[tuple[str, int]]] = {}
        for route in routes:
            a, b = route.ends
            self._neighbours.setdefault(a, []).append((b, route.length))
            self._neighbours.setdefault(b, []).append((a, route.length))
        self._groups: dict[str, str] = {}
        self._searches: dict[str, tuple[dict[str, int], dict[str, str]]] = {}

    def group(self, place: str) -> str:
        """One place that stands for all those joined to this one."""
        if place not in self._groups:
            self._groups[place] = place
            waiting = [place]
            while waiting:
                for neighbour, _ in self._neighbours.get(waiting.pop(), ()):
                    if neighbour not in self._groups:
                        self._groups[neighbour] = place
                        waiting.append(neighbour)
        return self._groups[place]

    def joins(self, ends: Ends) -> bool:
        return self.group(ends[0]) == self.group(ends[1])

    def distances(self, start: str) -> dict[str, int]:
        """The fewest spaces from `start` to each place that it reaches."""
        return self._search(start)[0]

    def distance(self, ends: Ends) -> int | None:
        return self.distances(ends[0]).get(ends[1])

    def way(self, ends: Ends) -> list[str]:
        """The places along a shortest way, both ends included. Empty if there is none."""
        reached, came_from = self._search(ends[0])
        if ends[1] not in reached:
            return []
        places = [ends[1]]
        while places[-1] != ends[0]:
            places.append(came_from[places[-1]])
        return places[::-1]

    def _search(self, start: str) -> tuple[dict[str, int], dict[str, str]]:
        if start not in self._searches:
            reached: dict[str, int] = {}
            came_from: dict[str, str] = {}
            waiting = [(0, start, start)]
            while waiting:
                spaces, place, previous = heapq.heappop(waiting)
                if place not in reached:
                    reached[place], came_from[place] = spaces, previous
                    for neighbour, length in self._neighbours.get(place, ()):
                        if neighbour not in reached:
                            heapq.heappush(waiting, (spaces + length, neighbour, place))
            self._searches[start] = reached, came_from
        return self._searches[start]
