"""The floor for printing a deck: 110 plain cards and 30 tickets with a map, nine to a page, with no styling.

Usage: python bare_canvas.py OUT.pdf
"""

import math
import sys
from itertools import combinations, product

from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, MARGIN = 180, 252, 25


def define_pictures(canvas):
    towns = list(product(range(20, 160, 27), range(60, 190, 24)))
    nearest = sorted(combinations(towns, 2), key=lambda pair: math.dist(*pair))
    canvas.beginForm("ticket")
    canvas.lines([a + b for a, b in nearest[:78]])
    for x, y in towns:
        canvas.circle(x, y, 2, fill=1)
    canvas.endForm()

    canvas.beginForm("card")
    canvas.rect(26, 92, 128, 56)
    canvas.circle(56, 86, 13, fill=1)
    canvas.circle(124, 86, 13, fill=1)
    canvas.endForm()


def main(out):
    canvas = Canvas(out, pageCompression=1)
    define_pictures(canvas)
    deck = list(enumerate(["card"] * 110 + ["ticket"] * 30))
    for first in range(0, len(deck), 9):
        for (number, picture), (row, column) in zip(deck[first:], product(range(3), repeat=2), strict=False):
            canvas.saveState()
            canvas.translate(MARGIN + column * WIDTH, MARGIN + row * HEIGHT)
            canvas.rect(0, 0, WIDTH, HEIGHT)
            canvas.doForm(picture)
            canvas.drawCentredString(WIDTH / 2, HEIGHT - 30, f"Card {number}")
            canvas.restoreState()
        canvas.showPage()
    canvas.save()


main(sys.argv[1])
