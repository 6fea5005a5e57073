"""A table with one profile on each line: a strategy of each player, then the payoffs."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from ...base.errors import InputError
from ...base.words import clip, plural
from ...model.labels import default_players
from ..diagnosis import may_be_formula
from ..records import Draft, check_size, flag
from .cells import CellReader
from .grid import Row
from .layout import LabelledTable
from .splitting.lines import Line

_OUTCOME = re.compile(
    r"\s*+(?:[-*•] |\d++[.)] )?(.{1,200}?)(?:->|=>|[:=→↦⇒]) *+([^:=>]{1,200}?)[.;]? *+"
)
_WRAPPING = r"^\w*+[(\[{⟨]|[)\]}⟩]?:?$"
# A label's parts: those between commas, its words, or its letters.
_PARTS = (r"[^,;/\s](?:[^,;/]*[^,;/\s])?", r"\w+", r"[^\W\d_]")


def read_profiles(
    rows: list[Row], table: LabelledTable, texts: list[list[str]], label: Callable[[str], str]
) -> Draft:
    count, width = len(table.labels), table.shape[1]
    if len(rows) != len(table.body):
        raise InputError(f"line {rows[len(table.body)].line} starts a second list of profiles")
    names = {name for column in table.labels[1:] for name in column}
    hint = f"; if any is a parameter, declare it with {flag('param')}"
    hint = hint if all(map(may_be_formula, names)) else ""
    if len(texts) == 1:
        texts = [texts[0][k::width] for k in range(width)]
    if len(texts[0]) != len(rows) or not (len(texts) == count or (len(texts), count) == (1, 2)):
        first = ", ".join(f"'{clip(column[0])}'" for column in table.labels[:4])
        raise InputError(
            f"line {rows[0].line} starts with {plural(count, 'label')} ({first}): "
            f"expected one, or a strategy and a payoff for each player{hint}"
        )
    columns = [list(map(label, column)) for column in table.labels]
    return replace(
        from_profiles(columns, texts, [row.line for row in rows], hint),
        players=[label(name) or None for name in table.corner]
        if len(table.corner) == count
        else (),
        title=label(table.title),
        corner=" ".join(map(label, [*table.corner, *(table.header or ())])),
    )


def from_profiles(
    columns: list[list[str]], texts: list[list[str]], lines: list[int], hint: str = ""
) -> Draft:
    """The game in which each player has a column of labels, and one of payoff texts."""
    strategies = [list(dict.fromkeys(column)) for column in columns]
    shape = tuple(map(len, strategies))
    check_size(shape)
    row_of: dict[tuple[str, ...], int] = {}
    for k, profile in enumerate(zip(*columns, strict=True)):
        if row_of.setdefault(profile, k) != k:
            raise InputError(f"line {lines[k]} repeats the profile ({_named(profile)})")
    order = []
    for profile in product(*strategies):
        if profile not in row_of:
            raise InputError(
                f"the lines start with {len(columns)} labels, but none with "
                f"({_named(profile)}){hint}"
            )
        order.append(row_of[profile])
    own_texts = [[own[k] for k in order] for own in texts]
    return Draft(shape, own_texts, (), strategies, line=lambda _, position: lines[order[position]])


def split_profiles(labels: Sequence[str], count: int) -> list[list[str]]:
    """Each player's column, if labels such as (C, D), C/D or CD name profiles of `count` players.

    Without commas between the strategies, that needs every profile to be there, once.
    """
    for pattern in _PARTS if count > 1 and len(labels) > 2 else ():
        split = [re.findall(pattern, re.sub(_WRAPPING, "", label)) for label in labels]
        if len(set(map(len, split))) == 1:
            columns = [list(own) for own in zip(*split, strict=True) if len(set(own)) > 1]
            sizes = [len(set(own)) for own in columns]
            whole = prod(sizes) == len(set(zip(*columns, strict=True))) == len(labels)
            listed = "," in labels[0] and prod(sizes) <= 2 * len(labels)
            if len(columns) == count and (whole or listed):
                return columns
    return []


def outcome_lines(lines: list[Line], reader: CellReader) -> list[Row]:
    """A row for each line, if they end in a list of outcomes such as `(C, D) -> 0, 5`."""
    if not lines or not _OUTCOME.fullmatch(lines[-1].text):
        return []
    rows, labels, count = [], [], 0
    for line in lines:
        match = _OUTCOME.fullmatch(line.text)
        cell = re.sub(r"(?<=\d) +(?=[-−]?\d)", ", ", match[2]) if match else ""
        if match and reader.payoffs(cell) > 1:
            rows.append(Row(line.number, [match[1].strip(), cell]))
            labels.append(match[1].strip())
            count = reader.payoffs(cell)
        elif labels:
            return []
        else:
            rows.append(Row(line.number, [line.text.strip().rstrip(":") + ":"]))
    if not (columns := split_profiles(labels, count)):
        return []
    if all(map(reader.payoffs, labels)):  # numbered strategies are labels only under a header
        body = zip(rows[-len(labels) :], *columns, strict=True)
        rows[-len(labels) :] = [
            Row(lines[0].number, [*default_players(count), "Payoffs"]),
            *(Row(row.line, [*profile, row.cells[1]]) for row, *profile in body),
        ]
    return rows


def _named(profile: tuple[str, ...]) -> str:
    return ", ".join(map(clip, profile))
