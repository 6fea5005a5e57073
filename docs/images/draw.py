"""Draw the manual's pictures with exactgames itself: `python docs/images/draw.py`.

It needs the `plot` extra, pdflatex and pdftoppm.
"""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

import exactgames as eg

HERE = Path(__file__).parent
HOMEWORK = "Left Right\nUp 3,1 0,0\nDown 1,1 2,3"
ROSE = "Rose \\ Colin | A | B | C | D\nUp | 2 | 3 | 1 | 5\nDown | 4 | 1 | 6 | 0"


def typeset(sheet: eg.Derivation) -> Image.Image:
    """The first page as pdflatex sets it, without its margins and its page number."""
    with tempfile.TemporaryDirectory() as folder:
        sheet.save(Path(folder, "sheet.tex"))
        for command in "pdflatex sheet.tex", "pdftoppm -png -r 90 -singlefile sheet.pdf page":
            subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
        page = Image.open(Path(folder, "page.png")).convert("RGB")
    page = page.crop((0, 0, page.width, page.height * 93 // 100))
    return ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), 16, "white")


def in_two_columns(page: Image.Image) -> Image.Image:
    """The page cut at the last gap above its middle, with the halves side by side."""
    ink, (width, height) = ImageOps.invert(page), page.size
    gaps = (y for y in range(height // 2, 0, -1) if not ink.crop((0, y, width, y + 10)).getbbox())
    cut = next(gaps)
    spread = Image.new("RGB", (2 * width, height - cut + 16), "white")
    spread.paste(page.crop((0, 0, width, cut)))
    spread.paste(page.crop((0, cut, width, height)), (width, 16))
    return spread


def main() -> None:
    graph = eg.explain(eg.parse(ROSE), method="graphical", brief=True, title="The graphical method")
    handout = eg.explain(eg.example("battle-of-the-sexes"), brief=True, title="Homework 3")
    pages = {"derivation.png": in_two_columns(typeset(graph)), "handout.png": typeset(handout)}
    for name, page in pages.items():
        page.quantize(64, Image.Quantize.MAXCOVERAGE).save(HERE / name, optimize=True)

    sheets = {
        "best-replies.svg": eg.explain(eg.parse(HOMEWORK), method="diagram"),
        "entry.svg": eg.explain(eg.example("entry-deterrence")),
        "beer-quiche.svg": eg.explain(eg.example("beer-quiche"), question=True),
        "cournot.svg": eg.explain(eg.example("cournot").at(a=13, b=1, c=1)),
    }
    for name, sheet in sheets.items():
        sheet.figures[-1].save(HERE / name)


if __name__ == "__main__":
    main()
