"""Marking a profile, a symmetric mix, or a count of pure equilibria."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from ..algebra.algebraic import Real
from ..base.errors import InputError
from ..base.options import option
from ..base.words import plural
from ..formats.answers.mixes import is_collection
from ..formats.answers.names import read_strategy
from ..formats.answers.numbers import Written
from ..formats.answers.radicals import RadicalReader, exact_value
from ..formats.answers.tokens import inside, plain, split
from ..marking.reading import read_count, read_tolerance
from ..model.verdict import Spoiler, Verdict, decided
from ..render import Inline
from ..render.document import joined
from ..symbolic.game import give_values
from .cases import equilibria_by_cases
from .gains import profile_count
from .game import BinaryChoiceGame
from .numeric import Equilibria, equilibria
from .wording import probability_in_words, takers_in_words

_COUNTED = re.compile(r"\s*(\d{1,9})\s+(\D.*)")


def check(
    game: BinaryChoiceGame,
    *,
    row: Any = None,
    profile: Any = None,
    count: Any = None,
    pure: bool = False,
    tolerance: Any = None,
    time_limit: float | None = None,
) -> Verdict:
    """`row` is a mix for everybody. So is `profile`; or an action for each player; or "2 In"."""
    table = option("--strategic full", "game.strategic_form()")
    if sum(own is not None for own in (row, profile, count)) != 1 or pure != (count is not None):
        raise InputError(
            f"give one of row, profile, or count with pure. For other claims, give {table}"
        )
    if count is not None:
        claimed = read_count(count)
        return _mark_pure(game, lambda own: profile_count(game.size, own) == claimed, time_limit)
    if isinstance(profile, str) and (counted := _COUNTED.fullmatch(profile)):
        if (number := int(counted[1])) > game.size:
            raise InputError(f"there are only {game.size} players")
        is_second = read_strategy(counted[2].strip(), game.actions, "action")
        takers = game.size - number if is_second else number
        return _mark_pure(game, lambda own: takers in own, time_limit, takers)
    mixes = [RadicalReader().mix(own, game.actions) for own in _sources(game, row, profile)]
    weights = [tuple(map(exact_value, own)) for own in mixes]
    is_rough = tolerance is not None and len(set(weights)) == 1 and not game.parameters
    if set(weights) <= {(1, 0), (0, 1)} and not is_rough:
        takers = sum(own[0] == 1 for own in weights) * game.size // len(weights)
        return _mark_pure(game, lambda own: takers in own, time_limit, takers)
    if len(set(weights)) > 1:
        raise InputError(f"for a profile in which players mix differently, give {table}")
    if game.parameters:
        raise InputError(f"to mark a mix, {give_values()}")
    return _mark_mix(game, mixes[0], read_tolerance(tolerance) or Fraction(0), time_limit)


def is_mixed(game: BinaryChoiceGame, row: Any, profile: Any) -> bool:
    """Whether anybody mixes in an answer that `check` has read."""
    if isinstance(profile, str) and _COUNTED.fullmatch(profile):
        return False
    mixes = (RadicalReader().mix(own, game.actions) for own in _sources(game, row, profile))
    return any(exact_value(mix[0]) not in (0, 1) for mix in mixes)


def _sources(game: BinaryChoiceGame, row: Any, profile: Any) -> list[Any]:
    if profile is None:
        return [row]
    sources = split(plain(profile, game.actions), ";") if isinstance(profile, str) else profile
    if isinstance(profile, str) and len(sources) == 1:
        names = split(inside(sources[0]) or sources[0], ",")
        if len(names) == game.size and all(
            name[:1].isalpha() and name in game.actions for name in names
        ):
            sources = names
    if not is_collection(sources) or len(sources := list(sources)) not in (1, game.size):
        raise InputError(f"a profile has one mix for everybody, or {game.size} with ; between them")
    return [own.strip() if isinstance(own, str) else own for own in sources]


def _mark_pure(
    game: BinaryChoiceGame,
    holds: Callable[[Sequence[int]], bool],
    time_limit: float | None,
    takers: int | None = None,
) -> Verdict:
    """Mark a claim that `holds` of some lists of how many take the first action in equilibrium."""
    if not game.parameters:
        found = equilibria(game, time_limit)
        total = plural(
            profile_count(game.size, found.takers), "pure equilibrium", "pure equilibria"
        )
        words: Inline = [f"The game has {total}: ", takers_in_words(game, found.takers), "."]
        right = holds(found.takers)
        switch = "" if right or takers is None else _who_switches(game, takers)
        hint = "Nobody gains by switching." if right else ""
        if takers is None:
            hint = f"That is {'' if right else 'not '}the number of pure equilibria."
        return _verdict(right, game, found, [switch, Spoiler([" " if switch else "", words], hint)])
    cases = equilibria_by_cases(game, time_limit)
    for part in cases.parts:
        if part.answer and part.point and not holds(part.answer.takers):
            there = game.at(dict(zip(game.parameters, part.point, strict=True)))
            start = f"It fails at {game.domain.point_text(part.point)}. "
            return _mark_pure(there, holds, time_limit, takers).after(start)
    if cases.certificate and all(own.answer and holds(own.answer.takers) for own in cases.parts):
        always = "It holds for all values of the parameters."
        return decided(True, game, always, cases.certificate, cases.certificate["claim"])
    return Verdict(
        None, "It was not shown for all values, and fails at no rational one that was found."
    )


def _who_switches(game: BinaryChoiceGame, takers: int) -> Inline:
    gains = [gain.at(()) for gain in game.gains]
    is_leaving = takers > 0 and gains[takers - 1] < 0
    old, new = game.actions if is_leaving else game.actions[::-1]
    gain = -gains[takers - 1] if is_leaving else gains[takers]
    return [f"A player who takes {old} gains ", gain, f" by switching to {new}."]


def _mark_mix(
    game: BinaryChoiceGame, mix: Sequence[Written], tolerance: Fraction, time_limit: float | None
) -> Verdict:
    p, rest = map(exact_value, mix)
    found, first = equilibria(game, time_limit), game.actions[0]
    true: list[Real] = [Fraction(k, game.size) for k in found.takers if k in (0, game.size)]
    true = sorted([*true, *(own.probability for own in found.mixed or ())])
    if found.mixed is None:
        true = [min(max(own, Fraction(0)), Fraction(1)) for own in (p, (1 + p - rest) / 2)]

    def near(first_slack: Fraction, second_slack: Fraction) -> list[Real]:
        return [
            x
            for x in true
            if p - first_slack <= x <= p + first_slack
            and 1 - rest - second_slack <= x <= 1 - rest + second_slack
        ]

    if close := near(tolerance, tolerance):
        start = (
            "It is an equilibrium" if p == close[0] == 1 - rest else "It is near the equilibrium"
        )
        words = [
            f"{start} in which each takes {first} with probability ",
            probability_in_words(close[0]),
        ]
        return _verdict(True, game, found, [words, "."])
    reason: list[Inline] = ["The weights are no distribution."]
    if found.mixed is not None:
        reason = [f"In a symmetric equilibrium the probability of {first} is "]
        reason += [joined(list(map(probability_in_words, true)), ", or "), "."]
        reason = [Spoiler(reason, "If all play this mix, one of them gains by deviating.")]
        if p + rest != 1:
            reason = ["The weights do not add up to 1.", Spoiler([" ", reason])]
    if near(mix[0].slack, mix[1].slack):
        rounded = Spoiler(" The answer is that, rounded", " The answer looks rounded")
        reason += [rounded, f": {option('--tolerance', 'tolerance')} accepts it."]
    return _verdict(False, game, found, reason)


def _verdict(right: bool, game: BinaryChoiceGame, found: Equilibria, words: Inline) -> Verdict:
    """The certificate of all pure and symmetric equilibria settles every such claim."""
    return decided(right, game, words, found.certificate, found.certificate["claim"])
