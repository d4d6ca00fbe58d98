"""How fast, how light and how thrifty with ink printing is.

Usage: python benchmarks/printing.py [FLOOR.py]

The floor for a deck is bare_canvas.py, or any script that takes the PDF to write as its argument.
"""

import sys
import tempfile
from pathlib import Path

import pypdfium2
from measure import PYTHON, ROUTEPRESS, compare, report, run_once
from PIL import ImageStat

import routepress

GAME = "north-america"


def ink(folder: Path) -> float:
    """In pages of solid black: how far each pixel's channels are from white, at 288 dpi."""
    total = 0.0
    for path in folder.glob("*.pdf"):
        for page in pypdfium2.PdfDocument(path):
            total += 1 - sum(ImageStat.Stat(page.render(scale=4).to_pil()).mean) / 765
    return total


def tenfold_deck(folder: Path) -> Path:
    deck = routepress.load(GAME).to_json()["deck"]
    colors = {color: 10 * count for color, count in deck["colors"].items()}
    path = folder / "tenfold.yaml"
    path.write_text(
        f"name: tenfold\nextends: {GAME}\ndeck: {{colors: {colors}, wild: {10 * deck['wild']}}}\n"
    )
    return path


def main(floor_script: Path, folder: Path) -> None:
    def printing(ruleset: str | Path, out: str, *options: str) -> list[str | Path]:
        return [ROUTEPRESS, "print", ruleset, "--out", folder / out, *options]

    floor, decks = compare(
        [PYTHON, floor_script, folder / "floor.pdf"], printing(GAME, "decks", "--only", "cards,tickets")
    )
    note = f"{decks.seconds:.2f} s"
    report("Print cards and tickets, against a bare canvas", decks.seconds / floor.seconds, "x", 4, note)

    floor, kit = compare([PYTHON, "-c", "import weasyprint"], printing(GAME, "kit"), runs=5)
    note = f"{kit.seconds:.2f} s"
    report("Print the whole kit, against importing WeasyPrint", kit.seconds / floor.seconds, "x", 4, note)
    report("The whole kit's peak memory", kit.megabytes, "MB", 300, "the larger of its two processes")
    report(
        "The whole kit on disk",
        sum(path.stat().st_size for path in (folder / "kit").iterdir()) / 1e6,
        "MB",
        5,
    )

    usual, tenfold = compare(
        *(printing(game, "decks", "--only", "cards") for game in (GAME, tenfold_deck(folder))), runs=5
    )
    report("Print ten times the cards", tenfold.seconds / usual.seconds, "x", 10, "1,100 cards against 110")

    run_once(printing(GAME, "low", "--ink", "low"))
    report(
        "Low ink, against full ink", 100 * ink(folder / "low") / ink(folder / "kit"), "%", 33, "the whole kit"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("bare_canvas.py"), Path(scratch))
