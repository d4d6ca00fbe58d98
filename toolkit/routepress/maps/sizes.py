"""The sizes of what stands on a board, in millimetres. The defaults fit bought trains."""

from dataclasses import dataclass

TRACK_GAP = 1.0
"""Between the tracks of a double route."""
CLEARANCE = 1.0
"""Between a route's first space and its place or its neighbour."""


@dataclass(frozen=True)
class BoardSizes:
    """The keys of `map.board` other than its width and height."""

    space_length: float = 24
    space_width: float = 9
    space_gap: float = 1.5
    place_size: float = 9
    stations: int = 0
    station_size: float = 14
    label_size: float = 4.4
    score_track: float = 16

    @property
    def pitch(self) -> float:
        """The least distance from one space's centre to the next."""
        return self.space_length + self.space_gap

    @property
    def place_room(self) -> float:
        """The radius kept clear at a place. A lone station stands on the place itself."""
        return max(self.place_size, self.station_size if self.stations == 1 else 0) / 2

    @property
    def longest_stub(self) -> float:
        """The furthest that crowding may push a route's first space from the middle of its place."""
        return self.place_room + 3 * self.space_width

    @property
    def fan_radius(self) -> float:
        """Where the angle between two routes at a place is measured."""
        return self.place_room + self.space_width

    @property
    def poke(self) -> float:
        """Times a bend's curvature, this is how far a straight space's outer corners stick out."""
        return self.space_length**2 / 8

    def band(self, tracks: int) -> float:
        """The width of a whole route."""
        return tracks * self.space_width + (tracks - 1) * TRACK_GAP

    def inside_lane(self, tracks: int) -> float:
        """How far inside a bend the pitch is measured, so that the spaces' inner corners stay apart."""
        return self.band(tracks) / 2 - min(self.space_gap, self.space_width / 6)
