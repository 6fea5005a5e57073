"""Rows and columns at the edge that hold minima, maxima, sums, averages or probabilities."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from ....base.words import clip
from ...records import Draft
from ..likeness import is_like, stands_out
from ..margins import SUMMARIES, as_number, rounding, sums_up

_MOST_MARGINS = 4  # on one side
_ADVICE = "was read as a strategy, but holds {}: if it is a margin, remove it"
# Figures can be a margin's by chance. Only these words settle it, one way or the other.
_NAME = re.compile(
    r"\b(?:\w*m(?:[ií]n|[aá]x)im(?:um|o)|(?:worst|best).case|probabili\w+|wahrscheinlichkeit)\b",
    re.IGNORECASE,
)
_POSITION = re.compile(
    r"left|right|up|down|top|bottom|middle|cent(?:er|re)|high|medium|low|links|rechts|oben|unten"
    r"|gauche|droite|haut|bas|izquierda|derecha|arriba|abajo",
    re.IGNORECASE,
)
# Our own files have one of these marks and no decimals, and any label in them is a strategy.
_AS_WE_WRITE = re.compile(r"[|\\]|^,", re.MULTILINE)


def summarises(lines: Iterable[Sequence[str]]) -> bool:
    """Whether every line ends in the minimum, maximum, sum or average of its other figures."""
    lines = list(lines)
    return any(sums_up(summary, lines, rounded=True) for summary in SUMMARIES.values())


def is_distribution(figures: Sequence[str], *, loosely: bool) -> bool:
    """Whether the figures are the weights of a mix; `loosely`, also 0 and 1, or hundredths."""
    weights = [weight for weight in map(as_number, figures) if weight is not None and weight >= 0]
    if not len(weights) == len(figures) > 1:
        return False
    total, slack = sum(weights, Fraction(0)), sum(map(rounding, figures), Fraction(0))
    if abs(total - 1) <= slack and (loosely or max(weights) < 1):
        return True
    return loosely and abs(total - 100) <= slack


def with_margins_audited(draft: Draft, text: str) -> Draft:
    """The draft with a remark for each margin at an edge, and without those that are sure."""
    if len(draft.shape) != 2:
        return draft
    height, width = draft.shape
    cells = range(height * width)
    rows = [cells[k * width : (k + 1) * width] for k in range(height)]
    lines = rows, [cells[k::width] for k in range(width)]
    labels = [list(own or ()) for own in (*draft.strategies, None, None)[:2]]
    found = [dict(_margins(draft, *both)) for both in zip(labels, lines, strict=True)]
    # Where two margins meet, there may be anything.
    if all(len(own) > 2 and _is_plain(own[-1], own[:-1]) for own in labels):
        inner = [[line[:-1] for line in own] for own in lines]
        both_sides = [dict(_margins(draft, *both)) for both in zip(labels, inner, strict=True)]
        found = both_sides if all(both_sides) else found
    # A name that both players have is a strategy, unless it is a margin on both sides.
    if labels[0] == labels[1] and not all(found):
        return draft
    remarks, dropped = [], set[int]()
    for own, margins, places in zip(labels, found, lines, strict=True):
        others = [label for k, label in enumerate(own) if k not in margins]
        for k, what in margins.items():
            name = _NAME.search(own[k])
            is_named = name and (name[0] == own[k] or stands_out(own[k], others))
            is_typed = any(re.search("[.%]", draft.texts[0][place]) for place in places[k])
            if is_named and (is_typed or not _AS_WE_WRITE.search(text)):
                remarks.append(f"'{clip(own[k])}' holds {what}, and was left out")
                dropped.update(places[k])
            else:
                remarks.append(f"'{clip(own[k])}' " + _ADVICE.format(what))
        own[:] = [label for k, label in enumerate(own) if not dropped.issuperset(places[k])]
    draft = replace(draft, remarks=[*draft.remarks, *dict.fromkeys(remarks)])
    if not dropped:
        return draft
    kept, line = [place for place in cells if place not in dropped], draft.line
    return replace(
        draft,
        shape=(len(labels[0]) or height, len(labels[1]) or width),
        texts=[[own[place] for place in kept] for own in draft.texts],
        strategies=[own or None for own in labels],
        line=lambda which, position: line(which, kept[position]) if line else 0,
        corner=" ".join([draft.corner, *chain(*filter(None, draft.strategies))]),
    )


def _is_plain(heading: str, others: list[str]) -> bool:
    return stands_out(heading, others) or bool(_NAME.search(heading))


def _is_expectation(line: Sequence[str]) -> bool:
    """Whether the line ends in a figure strictly between the least and greatest of the others."""
    numbers = [number for number in map(as_number, line) if number is not None]
    return len(numbers) == len(line) and min(numbers[:-1]) < numbers[-1] < max(numbers[:-1])


def _margins(draft: Draft, labels: list[str], lines: list[range]) -> Iterator[tuple[int, str]]:
    """The position of each line whose heading and figures are a margin's, and what it holds."""

    def figures(k: int, which: int = 0) -> list[str]:
        return [draft.texts[which][place] for place in lines[k]]

    def holds(k: int, others: range, *, summary: bool, loosely: bool) -> str:
        if summary and all(
            summarises(zip(*(figures(j, which) for j in (*others, k)), strict=True))
            for which in range(len(draft.texts))
        ):
            return "a summary of the others"
        if len(draft.texts) > 1:
            return ""
        if is_distribution(figures(k), loosely=loosely):
            return "a distribution"
        # With weights that we do not know, only decimals beside whole numbers show an average.
        table = [figures(j) for j in (*others, k)] if loosely else []
        odd = [own for own in table if re.search("[./]", "".join(own))] == [figures(k)]
        is_average = odd and all(map(_is_expectation, zip(*table, strict=True)))
        return "a weighted average of the others" if is_average else ""

    def is_usual(heading: str, others: list[str]) -> bool:
        return is_like(heading, others) or bool(_POSITION.fullmatch(heading))

    if len(labels) < 3:
        return
    for count in range(max(2, len(labels) - _MOST_MARGINS), len(labels)):
        others, found = labels[:count], []
        for k, heading in enumerate(labels[count:], count):
            plainly = stands_out(heading, others)
            if is_usual(heading, others) or not (plainly or len(lines[k]) > 1):
                break
            if what := holds(k, range(count), summary=True, loosely=plainly):
                found.append((k, what))
            elif not (plainly or found):
                break
        if found:
            yield from found
            return
    if not is_usual(labels[0], labels[1:]):
        summary = len(lines[0]) > 1 or _is_plain(labels[0], labels[1:])
        if what := holds(0, range(1, len(labels)), summary=summary, loosely=False):
            yield 0, what
