"""Prints a part of a rail kit, and reads its PDF back."""

import re

import pypdfium2
from PIL import ImageStat

import routepress

MM = 25.4 / 72


def printed(ruleset, part, folder, **settings):
    routepress.print_kit(str(ruleset), folder, only=[part], **settings)
    return folder / f"{part}.pdf"


def page_texts(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return [re.sub(r"\s+", " ", page.get_textpage().get_text_range()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def page_images(pdf, dpi):
    return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def ink_of(pdf, dpi):
    """In pages' worth of solid black."""
    return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in page_images(pdf, dpi))


def variant(write, parent, body):
    return write("variant/ruleset.yaml", f"name: variant\nextends: {parent}\n{body}")
