"""Tables with one digit for each payoff, and nothing between them."""

import re

from ..grid import Grid, Row
from .lines import Line

_PACKED = re.compile(r"\s*+(?:(\w++)(?:\s*+[|:]\s*+|\s++))?([0-9]{2,}+)\s*+\|?\s*+")
_IN_ORDER = "0123456789012345678901234567890 abcdefghijklmnopqrstuvwxyz"


def packed_grid(lines: list[Line]) -> Grid | None:
    """The grid, if the table has one digit for each payoff and nothing between them."""
    if len(lines) < 2 or not (last := _PACKED.fullmatch(lines[-1].text)):
        return None
    matches = [_PACKED.fullmatch(line.text) for line in lines]
    width, labelled = len(last[2]), bool(last[1])
    first = next(k for k, match in enumerate(matches) if match and bool(match[1]) == labelled)
    body = [match for match in matches[first:] if match and bool(match[1]) == labelled]
    if len(body) != len(lines) - first:
        return None
    top = re.sub(r"[\s|]", "", lines[first - 1].text) if first else ""
    rising = len(top) > 2 and top.isdigit() and list(top) == sorted(set(top))
    headed = len(top) == width and (top.lower() in _IN_ORDER or rising)
    initials = (
        labelled and len(set(top)) == len(top) == width > 2 and top.isupper() and top.isalpha()
    )
    alike = all(len(match[2]) == width for match in body)
    zero_first = any(match[2][0] == "0" for match in body)
    binary = width > 2 and len(body) > 1 and not any(match[2].strip("01") for match in body)
    numbered = not labelled or headed or not body[0][1].isdigit()
    likely = zero_first or initials or (binary and (len(top) == width or not first))
    # Under such a header, a row of another length is ragged, and not a number.
    sure = labelled and ((headed and alike) or (rising and top[0] == "0"))
    if not (sure or (alike and numbered and likely)):
        return None
    headed = sure or len(top) == width
    titles = lines[: first - 1] if headed else lines[:first]
    rows = [Row(line.number, [line.text.strip()], line.gap) for line in titles]
    if headed:
        rows.append(Row(lines[first - 1].number, ["", *top] if labelled else list(top)))
    for line, match in zip(lines[first:], body, strict=True):
        label, digits = match.groups()
        rows.append(Row(line.number, [label, *digits] if labelled else list(digits), line.gap))
    return Grid(rows, " ", remarks=[] if sure else ["each digit was read as one payoff"])
