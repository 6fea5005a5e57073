"""A player's payoffs round by round, when they end in a cycle, written as a book writes them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ..algebra.notation import polynomial_formula
from ..algebra.polynomials import Polynomial
from ..render import Inline, Math
from ..render.document import joined
from ..render.mathematics import Expression, Group, Over, Power, linear
from ..teaching.derivation import confirm
from .functions import polynomial_in_delta
from .play import Play, shortest_form
from .stage import Stage

_LONGEST_RUN = 3  # of equal payoffs that are all written

# A sign, and what follows it.
_Term = tuple[int, Expression]


@dataclass(frozen=True)
class Stream:
    """The expected payoffs of the `first` rounds, and those that then recur for ever."""

    stage: Stage
    first: tuple[Polynomial, ...]
    cycle: tuple[Polynomial, ...]

    @classmethod
    def of(cls, play: Play, player: int) -> Stream | None:
        """None if what a mix happens to draw has a bearing on later rounds."""
        pairs = list(play.on_path)
        nexts = [{play.after(pair, outcome) for outcome in play.chances(pair)} for pair in pairs]
        if any(len(own) > 1 for own in nexts):
            return None
        paid = tuple(play.expected(player, play.chances(pair)) for pair in pairs)
        back = pairs.index(min(nexts[-1]))
        stream = cls(play.stage, *shortest_form(paid[:back], paid[back:]))
        period = len(stream.cycle)
        total = play.stage.function(stream.times(period), 1 - play.stage.delta**period)
        confirm(total == play.total(player), "the payoffs of the rounds add up to the total")
        return stream

    def rounds(self, count: int) -> list[Polynomial]:
        return [*self.first, *self.cycle * count][:count]

    def times(self, period: int) -> Polynomial:
        """The total times 1 - δ^period, for a multiple of the cycle's length."""
        start = len(self.first)
        again = worth(self.stage, self.rounds(start + period)[start:]) * self.stage.delta**start
        return worth(self.stage, self.first) * (1 - self.stage.delta**period) + again

    def in_words(self) -> Inline:
        """Such as "5 now, and then 1 in every round"."""
        parts: list[Inline] = []
        for payoff, run in groupby(self.first):
            count = len(list(run))
            length = f" for {count} rounds" if count > 1 else " once" if parts else " now"
            parts.append([_amount(payoff), length])
        again = joined(list(map(_amount, self.cycle)), last=" and ")
        end = [again, " in every round" if len(self.cycle) == 1 else " in turn"]
        return joined([*parts, end], ", then ", ", and then ")

    def series(self) -> Expression:
        """Such as T + Pδ + Pδ^2 + …."""
        count = max(3, len(self.first) + 2 * len(self.cycle))
        *shown, following = self.rounds(count + 1)
        return linear([*_terms(shown), (_term(following, count)[0], "…")])

    def closed_form(self) -> Expression:
        """Such as T + Pδ/(1 - δ)."""
        start, below = len(self.first), one_minus(len(self.cycle))
        again = [_term(p, start + k) for k, p in enumerate(self.cycle) if p]
        if len(again) == 1:
            again = [(again[0][0], Over(again[0][1], below))]
        elif again:
            again = [(1, Over(linear(again), below))]
        return linear([*_terms(self.first), *again])

    def multiplied(self, period: int) -> Expression:
        """`times` as it is written, such as T(1 - δ) + Pδ."""
        if len(self.first) != 1 or len(self.cycle) != period:
            return polynomial_in_delta(self.times(period))
        now = [_term(p, 0, Group(one_minus(period))) for p in self.first if p]
        return linear([*now, *(_term(p, k) for k, p in enumerate(self.cycle, 1) if p)])


def worth(stage: Stage, payoffs: Sequence[Polynomial]) -> Polynomial:
    """What some rounds are worth, discounted to the first of them."""
    return sum((p * stage.delta**k for k, p in enumerate(payoffs)), stage.zero)


def discounted(payoffs: Sequence[Polynomial]) -> Expression:
    """`worth` as it is written, with a term for each round, and dots for a long run."""
    return linear(_terms(payoffs))


def one_minus(period: int) -> Expression:
    return ["1 -", _power(period)]


def _terms(payoffs: Sequence[Polynomial]) -> list[_Term]:
    terms: list[_Term] = []
    for _, group in groupby(enumerate(payoffs), lambda pair: pair[1]):
        run = [_term(p, k) for k, p in group]
        terms += run if len(run) <= _LONGEST_RUN else [*run[:2], (run[0][0], "…"), run[-1]]
    return terms


def _term(payoff: Polynomial, power: int, factor: Expression = "") -> _Term:
    """A payoff times δ^power, and perhaps times another factor."""
    if not payoff:
        return 1, 0
    sign = -1 if len(payoff) == 1 and payoff.lead < 0 else 1
    size = polynomial_formula(payoff * sign)
    if not power and not factor:
        return sign, size
    if not payoff.degree and abs(payoff.lead) == 1:
        return sign, [_power(power), factor]
    return sign, [Group(size) if len(payoff) > 1 else size, _power(power), factor]


def _power(exponent: int) -> Expression:
    if exponent > 1:
        return Power("δ", exponent)
    return "δ" if exponent else ""


def _amount(payoff: Polynomial) -> Inline:
    return Math(polynomial_formula(payoff))
