"""One ruleset as the page needs it: its rules as data, its colours and its pictures."""

import json
from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple, Protocol, cast

from routepress.games import family_module
from routepress.games.ruleset import Ruleset
from routepress.press.colors import BLACK, WHITE, channels
from routepress.press.drawing import Color, Picture
from routepress.press.pixels import INCH, to_images
from routepress.press.symbols import SYMBOL_PATHS
from routepress.press.theme import Theme
from routepress.press.theming import load_theme
from routepress.reading.located import Data

RULES_FILE = "rules.json"
COVER_FILE = "cover.jpg"
_COVER_PIXELS = 480


class Description(NamedTuple):
    """`rules` goes to the family's page.js, and `svgs` lie beside it by name. `cover` is for the game list."""

    rules: Data
    cover: Picture
    svgs: Mapping[str, str]


class Describer(Protocol):
    """What a family's `web.description` has."""

    def describe(self, ruleset: Any, theme: Theme) -> Description: ...


def ruleset_files(ruleset: Ruleset) -> dict[str, bytes]:
    theme = load_theme(ruleset)
    rules, cover, svgs = cast(Describer, family_module(ruleset.family, "web.description")).describe(
        ruleset, theme
    )
    colors = {
        name: {"fill": theme.color(name), "ink": _ink_on(theme.color(name)), "symbol": path}
        for name, path in SYMBOL_PATHS.items()
    }
    return {
        RULES_FILE: json.dumps(rules | {"colors": colors}, separators=(",", ":")).encode(),
        COVER_FILE: picture_bytes(cover, _COVER_PIXELS, "JPEG"),
        **{f"{name}.svg": svg.encode() for name, svg in svgs.items()},
    }


def picture_bytes(picture: Picture, longest_side: int, kind: str) -> bytes:
    (image,) = to_images([picture], longest_side / max(picture.size) * INCH)
    saved = BytesIO()
    image.save(saved, kind, quality=85)
    return saved.getvalue()


def _ink_on(ground: Color) -> Color:
    """Black or white, by WCAG's luminance: one of them always has the 4.5 to 1 that small text needs."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(ground))
    return BLACK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else WHITE
