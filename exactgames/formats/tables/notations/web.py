"""HTML tables, as a web page or a data frame's `to_html` has them."""

import re
import warnings

from ....base.errors import InputError
from ...records import check_size
from ..grid import Grid, Row

_BREAKS = ("br", "p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "caption")
_UNSHOWN = ("script", "style", "head", "title", "annotation")
_PAIR = re.compile(r"\(?[-−]?[\d./]+[,;] ?[-−]?[\d./]+\)?")  # merged, it is each profile's outcome


def is_html(text: str) -> bool:
    patterns = r"<tr\b[^<>]*+>\s*+<t[dh]\b", r"<table\b|</tr>"
    return "<" in text and all(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


def html_grid(text: str) -> Grid:
    """The rows of every table, and a row of one cell for each caption or paragraph."""
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, Tag

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that XHTML looks like XML
        soup = BeautifulSoup(text, "html.parser")
    for tag in soup.find_all(_UNSHOWN):
        tag.extract()
    for tag in soup.find_all("table"):
        if tag.find("table"):
            raise InputError(f"line {tag.sourceline}: a table inside a table cannot be read")
        tag.insert_after(soup.new_tag("p"))
    rows = [Row(1, [""])]
    place, inside, size = 0, False, 0  # the open cell; whether it is a table's; cells so far
    taken: dict[int, int] = {}  # for each column, the last row that a cell from above covers
    spans: list[tuple[int, int, int, int]] = []  # row, column, width and height of merged cells
    # In the order of the text, since end tags may be left out.
    for node in soup.descendants:
        row = rows[-1]
        if type(node) is NavigableString:
            # Figures in elements of their own, as in a built fraction, must not run together.
            apart = row.cell(place)[-1:].isdigit() and node[:1].isdigit()
            if row.cells:
                row.cells[place] += " " * apart + node
        elif not isinstance(node, Tag):
            continue
        elif node.name == "tr":
            rows.append(Row(node.sourceline or row.line, []))
            place, inside = 0, True
        elif node.name in ("td", "th"):
            while taken.get(len(row.cells), 0) >= len(rows):
                row.cells.append("")
            place = len(row.cells)
            across, down = _span(node.get("colspan")), _span(node.get("rowspan"))
            check_size((size := size + across * down,))
            if across * down > 1:
                spans.append((len(rows) - 1, place, across, down))
            row.cells += [""] * across
            taken |= dict.fromkeys(range(place, place + across), len(rows) + down - 1)
        elif node.name == "table" or (
            node.name in _BREAKS and not (inside and node.find_parent("tr"))
        ):
            rows.append(Row(node.sourceline or row.line, [""], gap=int(node.name == "table")))
            place, inside, taken = 0, False, {}
        elif row.cells and node.name in (*_BREAKS, "sup"):
            row.cells[place] += "^" if node.name == "sup" else " "
    for row in rows:
        row.cells = [" ".join(cell.split()) for cell in row.cells]
    for k, place, across, down in spans:
        for row in rows[k : k + down] if _PAIR.fullmatch(cell := rows[k].cells[place]) else ():
            row.cells += [""] * (place - len(row.cells))
            row.cells[place : place + across] = [cell] * across
    return Grid([row for row in rows if any(row.cells) or row.gap], "&")


def _span(value: object) -> int:
    return max(int(str(value)), 1) if re.fullmatch(r"[0-9]{1,4}", str(value)) else 1
