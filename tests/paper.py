"""Reads printed PDFs back, as someone with a ruler would."""

import ctypes
import math
from contextlib import closing
from typing import NamedTuple

import numpy as np
import pypdfium2
from scipy import ndimage

MM = 25.4 / 72
PIXELS_A_MM = 4
PLAIN_CARDS = ("--bleed", 0, "--gap", 4, "--cut-marks", "none")
"""Options under which every card is an island of ink."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _each_page(pdf, read, pages=None):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [read(document[index]) for index in pages or range(len(document))]


def page_sizes(pdf):
    return _each_page(pdf, lambda page: tuple(round(side * MM, 1) for side in page.get_size()))


def page_texts(pdf):
    return _each_page(pdf, lambda page: " ".join(page.get_textpage().get_text_range().split()))


def images(pdf, pages=None, pixels_a_mm=PIXELS_A_MM):
    def render(page):
        return page.render(scale=pixels_a_mm * MM, rev_byteorder=True).to_numpy()[:, :, :3].copy()

    return _each_page(pdf, render, pages)


def inked(image):
    return np.minimum(np.minimum(image[:, :, 0], image[:, :, 1]), image[:, :, 2]) < 253


def ink(pdf):
    """In pages of solid black."""
    return sum(1 - image.mean() / 255 for image in images(pdf, pixels_a_mm=1))


def ink_margin(image, pixels_a_mm=PIXELS_A_MM):
    """From the paper's edge to the nearest ink."""
    rows, columns = (np.flatnonzero(inked(image).any(axis=axis)) for axis in (1, 0))
    height, width, _ = image.shape
    return min(rows[0], columns[0], height - 1 - rows[-1], width - 1 - columns[-1]) / pixels_a_mm


def islands(image, smallest=20):
    """The box round each patch of ink that is at least that large both ways."""
    boxes = [
        Rect(
            *(pixels / PIXELS_A_MM for pixels in (xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start))
        )
        for ys, xs in ndimage.find_objects(ndimage.label(ndimage.binary_fill_holes(inked(image)))[0])
    ]
    return [box for box in boxes if min(box.width, box.height) >= smallest]


def in_order(rects):
    return np.array(sorted(rects, key=lambda rect: (round(rect[1] / 10), rect[0])))


def rulers(pdf):
    """For each page, the length of every path that is a row of 51 ticks."""

    def lengths(page):
        for path in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=3):
            if pypdfium2.raw.FPDFPath_CountSegments(path) == 2 * 51:
                matrix, holder = path.get_matrix(), path.container
                while holder:
                    matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
                yield round(math.dist(*(matrix.on_point(*_point(path, index)) for index in (0, 100))) * MM, 2)

    return _each_page(pdf, lambda page: list(lengths(page)))


def _point(path, index):
    x, y = ctypes.c_float(), ctypes.c_float()
    pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(path, index), x, y)
    return x.value, y.value


def smallest_type(pdf):
    """In points, as it lands on the paper."""

    def sizes(page):
        text = page.get_textpage()
        matrix = pypdfium2.raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isalnum():
                pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                yield pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)

    return min(_each_page(pdf, lambda page: min(sizes(page))))
