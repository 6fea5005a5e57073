"""Where the parts of an analysis lie, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from ...render import Heading, Inline, Math, Paragraph
from ...render.document import joined
from ...render.mathematics import Expression, Sub, Variable
from ..algebraic import Algebraic, Real
from ..domain import Domain
from ..intervals import united
from ..notation import conditions_in_words, name_formula
from ..numerals import is_radical, real_formula, root_in_words
from ..polynomials import ANY_SIGN, Condition, Names, Values
from .oracles import Part


@dataclass(frozen=True)
class CaseHeading(Heading):
    """The heading "If ..." of a case, which knows the values that it is about."""

    where: Inline = ""
    whens: Sequence[Sequence[Condition]] = ()

    @classmethod
    def of(cls, where: Inline, parts: Iterable[Part[Any]]) -> "CaseHeading":
        return cls(["If ", where], 2, where=where, whens=[part.when for part in parts])

    def applies_at(self, names: Names, point: Values) -> bool:
        return any(all(own.over(names).holds_at(point) for own in when) for when in self.whens)


class PartWording:
    """Says where parts lie. An irrational end that is no radical gets a name, such as t₁."""

    def __init__(self, domain: Domain, parts: Iterable[Part[Any]]) -> None:
        self._name = domain.names[0]
        ends = (end for p in parts if p.interval for end in (p.interval.low, p.interval.high))
        self._irrational = sorted({end for end in ends if isinstance(end, Algebraic)})
        self._named = [end for end in self._irrational if not is_radical(end)]

    def of(self, parts: Sequence[Part[Any]]) -> Inline:
        """The condition for being in one of the parts. It is empty if that always holds."""
        if parts[0].interval is None:
            options = merged([part.when for part in parts])
            return joined(list(map(conditions_in_words, options)), "; or ") if all(options) else ""
        intervals = united(part.interval for part in parts if part.interval)
        if intervals[0].low is None and intervals[0].high is None:
            return ""
        variable = name_formula(self._name)
        return joined([Math(own.formula(variable, self.end)) for own in intervals], last=" or ")

    def end(self, number: Real) -> Expression:
        if isinstance(number, Algebraic) and number in self._named:
            return Sub(Variable(self._name), self._named.index(number) + 1)
        return real_formula(number)

    def notes(self) -> list[Paragraph]:
        """A note that says what the irrational ends are, if there are any."""
        lines: list[Inline] = []
        for end in self._irrational:
            words = root_in_words(end, self._name)
            lines.append([Math(self.end(end)), " is ", words] if end in self._named else words)
        return [Paragraph(["Here ", joined(lines, "; "), "."])] if lines else []


def merged(options: Sequence[Sequence[Condition]]) -> list[Sequence[Condition]]:
    """The alternatives, with "V > C; or V = C" made into "V ≥ C"."""
    for first, second in combinations(options, 2):
        differing = list(set(first) ^ set(second))
        if len(differing) == 2 and differing[0].polynomial == differing[1].polynomial:
            either = Condition(differing[0].polynomial, differing[0].signs | differing[1].signs)
            both = [either if c in differing else c for c in first]
            both = [c for c in both if c.signs != ANY_SIGN]
            return merged([both if own is first else own for own in options if own is not second])
    return list(options)
