"""Marking one profile of three or more players, whose weights may be irrational."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from ..algebra.algebraic import Real
from ..algebra.numerals import write_real
from ..base.errors import InputError, UndecidedError
from ..formats.answers.numbers import Written
from ..formats.answers.plays import Answer, given_mixes
from ..formats.answers.radicals import Irrational, exact_value
from ..model.game import Game
from ..model.verdict import Spoiler, Verdict, refuted
from ..model.verify import CertificateError
from ..render import Inline
from ..strategic.many_players.faces import earnings
from ..strategic.many_players.points import (
    PRECISIONS,
    Point,
    certify_points,
    ends,
    narrow,
    rational_point,
)
from ..strategic.many_players.recognition import MOST_DEGREE, recognised
from ..strategic.many_players.supports import is_small
from ..strategic.many_players.views import payoffs_in_words, profile_in_words
from .rounding import mark_answer
from .solutions import Solutions

# Bits in a coefficient of the polynomial that gives all the weights of a written profile.
_MOST_HEIGHT = 1200
_RealMixes = Sequence[Sequence[Real]]


class MarkedProfile(NamedTuple):
    """A verdict, and if it is "right" the equilibrium that was meant."""

    verdict: Verdict
    point: Point | None = None


def numbers_of(answer: Answer) -> list[Written]:
    return [*chain(*filter(None, answer.mixes)), *answer.payoffs]


def is_irrational(answer: Answer) -> bool:
    return any(isinstance(number, Irrational) for number in numbers_of(answer))


def mark_profile(solutions: Solutions, answer: Answer, tolerance: Fraction | None) -> MarkedProfile:
    game = solutions.game
    if not is_irrational(answer):
        return _mark_rational(solutions, answer, tolerance)
    if not all(answer.mixes):
        raise InputError("irrational weights are marked only in a whole profile")
    is_boxed = any(isinstance(x, Irrational) and x.slack for x in numbers_of(answer))
    mixes = [list(map(exact_value, mix or ())) for mix in answer.mixes]
    marked = (
        None if is_boxed else _mark_exactly(game, mixes, list(map(exact_value, answer.payoffs)))
    )
    if marked and (marked.point or not tolerance):
        return marked
    if (tolerance or is_boxed) and (found := _mark_within(solutions, answer, tolerance)):
        return found
    if marked and tolerance:
        return _too_far(solutions, marked.verdict, tolerance)
    raise UndecidedError("no equilibrium that was found has these weights")


def _mark_rational(
    solutions: Solutions, answer: Answer, tolerance: Fraction | None
) -> MarkedProfile:
    """As with two players, and then against the irrational equilibria."""
    game = solutions.game
    verdict, exact = mark_answer(solutions, answer, tolerance)
    if verdict.right:
        return MarkedProfile(verdict, rational_point(game, list(given_mixes(exact).values())))
    with suppress(UndecidedError):
        if verdict.right is None and tolerance:
            return _mark_within(solutions, answer, tolerance) or _too_far(
                solutions, mark_answer(solutions, answer, None).verdict, tolerance
            )
        is_rounded = not tolerance and any(number.slack for number in numbers_of(answer))
        if is_rounded and is_small(game.shape):
            point = _nearest(solutions, answer, None)
            if point and not point.is_rational:
                words = [
                    "This is not exact: it looks rounded",
                    Spoiler([" from ", _in_words(game, point)]),
                ]
                verdict = verdict.after([words, ". Taken as written: "])
    return MarkedProfile(verdict)


def _too_far(solutions: Solutions, exact: Verdict, tolerance: Fraction) -> MarkedProfile:
    """The verdict "wrong", where no isolated equilibrium is within the tolerance."""
    if not solutions.equilibrium_set.is_finite:
        raise UndecidedError("no isolated equilibrium is that close, but another may be")
    words = [exact.words, " No right answer is within ", tolerance, " of it."]
    return MarkedProfile(replace(exact, words=words))


def _mark_within(
    solutions: Solutions, answer: Answer, tolerance: Fraction | None
) -> MarkedProfile | None:
    # A box has room of its own, but a decimal has none.
    answer = answer.map(lambda x: x if isinstance(x, Irrational) else Written(x.value))
    if (point := _nearest(solutions, answer, tolerance)) is None:
        return None
    game = solutions.game
    within: Inline = (
        ["This is within ", tolerance, " of "] if tolerance else "These intervals hold "
    )
    words = [within, _in_words(game, point), ". ", _pays(point, "That")]
    return MarkedProfile(Verdict(True, words, certify_points(game, [point])), point)


def _nearest(solutions: Solutions, answer: Answer, tolerance: Fraction | None) -> Point | None:
    """The nearest isolated equilibrium of those within the tolerance, or else within each number's
    own slack."""
    written = numbers_of(answer)

    def gaps(point: Point) -> list[Fraction]:
        pairs = zip(written, chain(*point.strategies, point.payoffs), strict=False)
        return [max(abs(end - number.value) for end in ends(x)) for number, x in pairs]

    def is_close(point: Point) -> bool:
        # An exact irrational number is known to 100 bits.
        limits = (
            tolerance or x.slack or Fraction(isinstance(x, Irrational), 2**90) for x in written
        )
        return all(gap <= limit for gap, limit in zip(gaps(point), limits, strict=True))

    points = solutions.equilibrium_set.points
    rough = (tolerance or max(number.slack for number in written)) + Fraction(1, 2**40)
    near = (point.narrowed(100) for point in points if max(gaps(point)) <= rough)
    return min(filter(is_close, near), key=lambda point: max(gaps(point)), default=None)


def _mark_exactly(game: Game, mixes: _RealMixes, payoffs: Sequence[Real]) -> MarkedProfile | None:
    def approximate(bits: int) -> list[list[Fraction]]:
        return [[ends(narrow(weight, bits))[0] for weight in mix] for mix in mixes]

    for bits in PRECISIONS[:4]:
        if verdict := _refutation(game, [[narrow(x, bits) for x in mix] for mix in mixes]):
            return verdict
    point = recognised(game, approximate, MOST_DEGREE, _MOST_HEIGHT)
    if point is None or list(map(list, point.strategies)) != mixes:
        return None
    certificate = certify_points(game, [point])
    if list(point.payoffs[: len(payoffs)]) != payoffs:
        words = [_pays(point, "This"), " That is not what the answer says it pays."]
        return MarkedProfile(Verdict(False, words, certificate))
    return MarkedProfile(Verdict(True, _pays(point, "This"), certificate), point)


def _refutation(game: Game, mixes: _RealMixes) -> MarkedProfile | None:
    """The verdict "wrong", if the intervals of the weights are enough to show it."""
    lows = [[ends(weight)[0] for weight in mix] for mix in mixes]
    faults: list[tuple[int, int | None, int | None, str]] = []
    for player, (mix, name) in enumerate(zip(mixes, game.players, strict=True)):
        if min(mix) < 0:
            faults.append((player, None, None, f"one of {name}'s weights is negative"))
        elif not sum(lows[player]) <= 1 <= sum(ends(weight)[1] for weight in mix):
            faults.append((player, None, None, f"{name}'s weights do not add up to 1"))
    for player, (name, labels) in enumerate(zip(game.players, game.strategies, strict=True)):
        earned = earnings(game, player, lows)
        best = earned.index(max(earned))
        played = (k for k, weight in enumerate(lows[player]) if weight > 0)
        if (worst := min(played, key=earned.__getitem__, default=best)) != best:
            why = f"{name} plays {labels[worst]}, although {labels[best]} earns more"
            faults.append((player, worst, best, why))
    strategies = [list(map(write_real, mix)) for mix in mixes]
    claim = {"kind": "not-algebraic-equilibrium", "strategies": strategies}
    for player, worse, better, why in faults:
        # A difference that is only rounding does not get past the checker.
        with suppress(CertificateError):
            words = f"This is not a Nash equilibrium: {why}."
            return MarkedProfile(
                refuted(game, words, claim, player=player, played=worse, better=better)
            )
    return None


def _in_words(game: Game, point: Point) -> Inline:
    return profile_in_words(game, point.strategies)


def _pays(point: Point, subject: str) -> Inline:
    paid = Spoiler([", and it pays (", payoffs_in_words(point), ")"])
    return [f"{subject} is a Nash equilibrium", paid, "."]
