"""Which scenery a map gets. One that does not cover the map gives way, since new maps inherit the choice."""

from functools import cache
from pathlib import Path as FilePath
from typing import NamedTuple

from routepress.errors import Location, Problems, RoutepressError, refusal
from routepress.maps.network import Map
from routepress.maps.scenery.features import AREAS, LANDMARKS, Bounds, Feature, Path, Scenery
from routepress.maps.scenery.geojson import UNNAMED_AREA, read_geojson
from routepress.maps.scenery.outlines import Rings, softened
from routepress.phrases import listed, quoted
from routepress.reading.located import Data, where
from routepress.reading.spelling import did_you_mean, fold_word

WORLD, ISLAND, NONE = "world", "island", "none"
TOWNS = FilePath(__file__).parent / "towns"
_PICTURES = (".png", ".jpg", ".jpeg")
_GEOJSON = (".geojson", ".json")


class Choice(NamedTuple):
    """What a ruleset's `map` asks for: a bundled name, a file, or neither. `bounds` are a picture's."""

    name: str | None
    file: FilePath | None
    bounds: Bounds | None
    at: Location

    @property
    def picture(self) -> FilePath | None:
        return self.file if self.file and self.file.suffix.lower() in _PICTURES else None


def choose_scenery(map_data: Data, network: Map, folder: FilePath) -> Choice:
    choice = _written_choice(map_data, folder)
    if choice.picture and choice.bounds and not covers(choice.bounds, true_positions(network)):
        return Choice(None, None, None, choice.at)
    return choice


def _written_choice(map_data: Data, folder: FilePath) -> Choice:
    written, at = map_data.get("scenery"), where(map_data, "scenery")
    if written is None:
        return Choice(None, None, None, at)
    if not any(mark in written for mark in "./"):
        known = [WORLD, ISLAND, NONE, *_town_names()]
        if fold_word(written) not in known:
            mend = did_you_mean(written, known, f"Choose {listed(known, 'or')}, or name a file.")
            raise refusal("unknown-scenery", f"no bundled scenery is called {quoted(written)}. {mend}", at)
        return Choice(fold_word(written), None, None, at)
    if FilePath(written).suffix.lower() not in (*_PICTURES, *_GEOJSON):
        message = f"{quoted(written)} cannot be scenery. Name a {listed((*_GEOJSON, *_PICTURES), 'or')} file."
        raise refusal("bad-scenery", message, at)
    return Choice(None, folder / written, _bounds(map_data), at)


def _bounds(map_data: Data) -> Bounds | None:
    if "scenery_bounds" not in map_data:
        return None
    west, south, east, north = (
        map_data["scenery_bounds"][side] for side in ("west", "south", "east", "north")
    )
    if south >= north or (east - west) % 360 == 0 and abs(east - west) < 360:
        message = "these bounds hold nothing. North must be more than south, and east must differ from west."
        raise refusal("bad-scenery", message, where(map_data, "scenery_bounds"))
    return Bounds(west, south, east if east > west else east + 360, north)


def check_scenery(map_data: Data, network: Map, folder: FilePath, problems: Problems) -> None:
    """Faults in the choice and inside a GeoJSON file, and a warning if a user's file will not be used."""
    try:
        choice = _written_choice(map_data, folder)
        extent = (
            choice.bounds if choice.picture else choice.file and _extent(read_geojson(choice.file, choice.at))
        )
    except RoutepressError as error:
        problems.extend(error.problems)
        return
    if choice.file and (choice.bounds or not choice.picture) and not covers(extent, true_positions(network)):
        message = (
            f"{choice.file.name} lies nowhere near this map's places, so the board is drawn without it. "
            "Give the places their lat and lon, and check that the scenery's longitudes come first."
        )
        problems.warn("scenery-elsewhere", message, choice.at)


def true_positions(network: Map) -> dict[str, tuple[float, float]]:
    """Longitude and latitude of the places that have them. A map across the date line runs on past 180."""
    known = {p.name: (p.lon, p.lat) for p in network.places if p.lon is not None and p.lat is not None}
    if not known:
        return known
    eastward = {name: (lon % 360, lat) for name, (lon, lat) in known.items()}
    widths = [
        bounds.right - bounds.left for bounds in (Bounds.of(list(way.values())) for way in (known, eastward))
    ]
    return eastward if widths[1] < widths[0] - 60 else known


def covers(extent: Bounds | None, positions: dict[str, tuple[float, float]]) -> bool:
    """Whether it comes within the map's own span of the places."""
    if extent is None or len(set(positions.values())) < 2:
        return False
    places = Bounds.of(list(positions.values()))
    return extent.meets(places.grown(places.span))


def local_scenery(choice: Choice, positions: dict[str, tuple[float, float]]) -> Scenery | None:
    """The user's GeoJSON or a bundled town, in degrees, if there is one that suits these places."""
    points = list(positions.values())
    if choice.file and not choice.picture:
        features = read_geojson(choice.file, choice.at)
        if covers(_extent(features), positions):
            return _settled(features, points)
    if choice.name == WORLD or Bounds.of(points).span > 1:
        return None
    for name in _town_names():
        features = _town(name)
        built_up = _extent([feature for feature in features if feature.kind == "town"])
        if built_up and sum(map(built_up.grown(built_up.span / 2).holds, points)) >= 0.9 * len(points):
            return _settled(features, points)
    return None


def _town_names() -> list[str]:
    return sorted(path.stem for path in TOWNS.glob("*.geojson"))


@cache
def _town(name: str) -> list[Feature]:
    """Bundled towns are sketched with few points, so their corners are rounded off."""
    return [
        feature
        if feature.kind in LANDMARKS
        else feature._replace(paths=[softened(path, feature.kind in AREAS) for path in feature.paths])
        for feature in read_geojson(TOWNS / f"{name}.geojson")
    ]


def _extent(features: list[Feature]) -> Bounds | None:
    points = [point for feature in features for path in feature.paths for point in path]
    return Bounds.of(points) if points else None


def _settled(features: list[Feature], places: Path) -> Scenery:
    """Names the unnamed areas, and finds the ground: sea if there is land that no water was drawn for."""

    def named(feature: Feature) -> Feature:
        if feature.kind != UNNAMED_AREA:
            return feature
        lived_on = any(map(Rings(feature.paths, 1).enclose, places))
        return feature._replace(kind="land" if lived_on else "water")

    settled = list(map(named, features))
    guessed_land = [
        now
        for was, now in zip(features, settled, strict=True)
        if (was.kind, now.kind) == (UNNAMED_AREA, "land")
    ]
    if guessed_land:
        settled = guessed_land + [feature for feature in settled if feature not in guessed_land]
    first = next((feature.kind for feature in settled if feature.kind in AREAS[:2]), None)
    return Scenery(settled, on_sea=first == "land")
