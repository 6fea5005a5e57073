"""The graphical method: the lower envelope of lines over [0, 1], and its highest points."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Line:
    start: Fraction
    slope: Fraction

    def at(self, x: Fraction) -> Fraction:
        return self.start + self.slope * x


@dataclass(frozen=True)
class Envelope:
    """A lower envelope, which bends at `corners` and has its greatest `height` from `best[0]` to
    `best[1]`. `holding` has the one or two lines, with weights, whose average is nowhere above that
    height."""

    corners: tuple[Fraction, ...]
    best: tuple[Fraction, Fraction]
    height: Fraction
    holding: dict[int, Fraction]


def lower_envelope(lines: Sequence[Line]) -> Envelope:
    def lowest(x: Fraction) -> Line:
        return min(lines, key=lambda line: (line.at(x), line.slope))

    corners = [Fraction(0)]
    while corners[-1] < 1:
        current = lowest(corners[-1])
        crossings = (
            (line.start - current.start) / (current.slope - line.slope)
            for line in lines
            if line.slope < current.slope
        )
        corners.append(min([Fraction(1), *crossings]))
    height = max(lowest(x).at(x) for x in corners)
    tops = [x for x in corners if lowest(x).at(x) == height]
    touching = [k for k, line in enumerate(lines) if line.at(tops[0]) == height]
    for k in touching:
        if max(lines[k].start, lines[k].at(Fraction(1))) == height:
            holding = {k: Fraction(1)}
            break
    else:
        up = max(touching, key=lambda k: lines[k].slope)
        down = min(touching, key=lambda k: lines[k].slope)
        share = lines[down].slope / (lines[down].slope - lines[up].slope)
        holding = {up: share, down: 1 - share}
    return Envelope(tuple(corners), (tops[0], tops[-1]), height, dict(sorted(holding.items())))
