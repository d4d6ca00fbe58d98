"""A drawing as an SVG file."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape

from routepress.press.drawing import Group, Image, Mark, Paint, Picture, Placed, Raster, Shape, Text
from routepress.press.fonts import POINT, Font
from routepress.press.outline import Matrix, Outline


def to_svg(picture: Picture, *, bleed: float = 0, embed_fonts: bool = True, id_prefix: str = "") -> str:
    """True to size. Without `embed_fonts`, text names the family `routepress-<font file's stem>`.

    Pictures that share one HTML page each need their own `id_prefix`.
    """
    writer = _Writer(id_prefix)
    body = writer.marks(picture.marks)
    faces = "".join(_font_face(font) for font in writer.fonts) if embed_fonts else ""
    width, height = picture.width + 2 * bleed, picture.height + 2 * bleed
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="{_numbers((-bleed, -bleed, width, height))}" '
        f'xml:space="preserve"><defs>{f"<style>{faces}</style>" if faces else ""}'
        f"{''.join(writer.definitions)}</defs>{body}</svg>\n"
    )


def _family(font: Font) -> str:
    return "routepress-" + re.sub(r"[^a-zA-Z0-9]", "-", font.path.stem)


def _font_face(font: Font) -> str:
    content = b64encode(font.path.read_bytes()).decode()
    return f"@font-face{{font-family:{_family(font)};src:url(data:font/ttf;base64,{content})}}"


def _numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join(f"{round(value, places) + 0:g}" for value in values)


def _path(outline: Outline) -> str:
    return "".join(
        f"M{_numbers(segments[0])}"
        + "".join(f"{'L' if len(segment) == 2 else 'C'}{_numbers(segment)}" for segment in segments[1:])
        + "Z" * closed
        for segments, closed in outline
    )


def _transform(matrix: Matrix) -> str:
    return f'transform="matrix({_numbers(matrix, 6)})"'


def _paint(paint: Paint) -> Iterator[str]:
    yield f'fill="{paint.fill or "none"}"'
    if paint.even_odd:
        yield 'fill-rule="evenodd"'
    if paint.stroke:
        yield f'stroke="{paint.stroke}" stroke-width="{paint.line:g}" stroke-linejoin="{paint.join}"'
        if paint.cap != "butt":
            yield f'stroke-linecap="{paint.cap}"'
        if paint.dash:
            yield f'stroke-dasharray="{_numbers(paint.dash)}"'
    if paint.opacity < 1:
        yield f'opacity="{paint.opacity:g}"'


class _Writer:
    def __init__(self, id_prefix: str) -> None:
        self.definitions: list[str] = []
        self.fonts: dict[Font, None] = {}
        self._id_prefix = id_prefix
        self._ids: dict[Picture | Raster, str] = {}

    def marks(self, marks: Iterable[Mark]) -> str:
        return "".join(map(self._mark, marks))

    def _mark(self, mark: Mark) -> str:
        match mark:
            case Shape(outline, paint):
                return f'<path d="{_path(outline)}" {" ".join(_paint(paint))}/>'
            case Text():
                return self._text(mark)
            case Image(raster, x, y, width, height):
                return self._use(raster, (width / raster.width, 0, 0, height / raster.height, x, y))
            case Placed(picture, matrix):
                return self._use(picture, matrix)
            case Group(marks, matrix, clip):
                edge = self._define("clipPath", f'<path d="{_path(clip)}"/>') if clip else None
                clipped = f' clip-path="url(#{edge})"' if edge else ""
                return f"<g {_transform(matrix)}{clipped}>{self.marks(marks)}</g>"

    def _define(self, tag: str, content: str) -> str:
        name = f"{self._id_prefix}d{len(self.definitions)}"
        self.definitions.append(f'<{tag} id="{name}">{content}</{tag}>')
        return name

    def _use(self, drawn: Picture | Raster, matrix: Matrix) -> str:
        if drawn not in self._ids:
            content = self.marks(drawn.marks) if isinstance(drawn, Picture) else _image(drawn)
            self._ids[drawn] = self._define("g", content)
        return f'<use xlink:href="#{self._ids[drawn]}" {_transform(matrix)}/>'

    def _text(self, text: Text) -> str:
        style = text.style
        self.fonts[style.font] = None
        size = style.size * POINT
        start = (
            f'<text x="{text.x:.3f}" y="{text.y:.3f}" font-family="{_family(style.font)},sans-serif" '
            f'font-size="{size:.3f}" letter-spacing="{style.tracking * size:.3f}" opacity="{style.opacity:g}" '
            'text-rendering="geometricPrecision"'
        )
        paints = [Paint(None, style.halo, 2 * style.halo_width)] if style.halo else []
        return "".join(
            f"{start} {' '.join(_paint(paint))}>{escape(text.text)}</text>"
            for paint in (*paints, Paint(style.color))
        )


def _image(raster: Raster) -> str:
    kind = "png" if raster.content.startswith(b"\x89PNG") else "jpeg"
    source = f"data:image/{kind};base64,{b64encode(raster.content).decode()}"
    return f'<image width="{raster.width}" height="{raster.height}" xlink:href="{source}"/>'
