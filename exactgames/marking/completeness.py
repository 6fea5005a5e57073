"""Marking claims that a list has all the equilibria, or all of a player's optimal strategies."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ..base.errors import InputError, UndecidedError
from ..base.matching import maximum_matching
from ..base.numbers import write_number, write_numbers
from ..formats.answers.numbers import WrittenNumbers, exactly, values
from ..formats.answers.plays import Answer, given_mixes
from ..linear.matrix_game import solve_matrix_game
from ..model.game import Game
from ..model.verdict import Spoiler, Verdict, confirmed, decided, refuted
from ..render import Inline
from ..strategic.nash.nearest import MixedProfile, distance
from ..strategic.profiles import (
    Equilibrium,
    Weights,
    count_inferred,
    equilibria_claim,
    expected_payoffs,
)
from .claims import AllEquilibria, AllOptima
from .reasons import combined, mix_words, profile_words
from .rounding import mark_answer
from .slips import with_slips
from .solutions import Solutions
from .strategies import is_equilibrium


def settled_answers(
    solutions: Solutions, claim: AllEquilibria
) -> dict[MixedProfile, None] | Verdict:
    """The equilibria that the answers stand for, or the verdict on the first that is none."""
    answers, tolerance = claim.answers, claim.tolerance
    listed: dict[MixedProfile, None] = {}
    if tolerance:
        known = _known(solutions, claim)
        exact = [Answer(tuple(map(exactly, e.strategies)), exactly(e.payoffs)) for e in known]
        answers = _snapped(answers, exact, tolerance)
    for number, answer in enumerate(answers, 1):
        if not _is_exactly_right(solutions, answer):
            verdict, answer = mark_answer(solutions, answer, tolerance)
            if not verdict.right:
                verdict = with_slips(solutions, answer, verdict)
                is_numbered = len(answers) > 1 and not claim.families
                return verdict.after(f"Profile {number} of the list: " if is_numbered else "")
        profile = _profile_of(answer)
        if claim.pure and not all(1 in mix for mix in profile):
            raise InputError(f"profile {number} is mixed, but the claim is about pure equilibria")
        listed[profile] = None
    return listed


def _known(solutions: Solutions, claim: AllEquilibria) -> Sequence[Equilibrium]:
    only_pure = claim.pure or len(solutions.game.players) > 2
    return solutions.pure if only_pure else solutions.equilibria


def missing_words(game: Game, profile: Sequence[Weights]) -> Inline:
    return ["A Nash equilibrium is missing", Spoiler([": ", profile_words(game, profile)]), "."]


def mark_equilibria(solutions: Solutions, claim: AllEquilibria) -> Verdict:
    game, pure, tolerance = solutions.game, claim.pure, claim.tolerance
    if isinstance(listed := settled_answers(solutions, claim), Verdict):
        return listed
    for found in _known(solutions, claim):
        if tuple(map(tuple, found.strategies)) not in listed:
            written = [list(map(write_numbers, profile)) for profile in listed]
            fault = {"kind": "missing-equilibrium", "listed": written}
            why = missing_words(game, found.strategies)
            return refuted(game, why, fault, missing=found.as_json())
    if pure:
        words = f"These are all the pure Nash equilibria: their number is {len(listed)}."
        outcomes = sorted([mix.index(1) for mix in profile] for profile in listed)
        exactly_these = {"kind": "pure-equilibria", "equilibria": outcomes}
        return decided(True, game, words, solutions.pure.certificate, exactly_these)
    proof, count = solutions.completeness(), len(solutions.equilibria)
    words = "This is the only Nash equilibrium."
    if not solutions.equilibria.is_finite:
        words = (
            f"These are Nash equilibria, and all {count} extreme ones are among them. There are "
            "infinitely many others, each a mixture of extreme ones."
        )
    elif count > 1:
        words = f"These {count} profiles are Nash equilibria, and there is no other."
    given = [item for item in solutions.equilibria if tuple(map(tuple, item.strategies)) in listed]
    these = equilibria_claim(given, "all-equilibria")
    inferred = count_inferred(count if solutions.equilibria.is_finite else None)
    return decided(True, game, [within(tolerance), words], proof, these, inferred)


def mark_optima(solutions: Solutions, claim: AllOptima) -> Verdict:
    parts = [
        _mark_optima_of(solutions, player, mixes, claim.tolerance)
        for player, mixes in enumerate(claim.mixes)
        if mixes
    ]
    if claim.payoffs:
        value = Answer((None, None), claim.payoffs)
        parts.append(mark_answer(solutions, value, claim.tolerance).verdict)
    verdict = combined(parts)
    # Where both players' sets are claimed, it is the list of equilibria that proves both.
    if verdict.right and all(claim.mixes):
        these = equilibria_claim(solutions.equilibria, "all-equilibria")
        return decided(True, solutions.game, verdict.words, solutions.completeness(), these)
    return verdict


def _mark_optima_of(
    solutions: Solutions, player: int, mixes: Sequence[WrittenNumbers], tolerance: Fraction | None
) -> Verdict:
    """Right if the mixtures of these are exactly the player's optimal strategies."""
    game, (sets, stopped) = solutions.game, solutions.optimal_sets
    extreme, name = (sets.rows, sets.cols)[player], game.players[player]
    listed: dict[MixedProfile, None] = {}
    answers = [_alone(player, mix) for mix in mixes]
    if tolerance:
        answers = _snapped(answers, [_alone(player, exactly(own)) for own in extreme], tolerance)
    for answer in answers:
        verdict, answer = mark_answer(solutions, answer, tolerance)
        if not verdict.right:
            return verdict
        listed[_profile_of(answer)] = None

    given = [mix for (mix,) in listed]
    claim = {"player": player, "strategies": [write_numbers(mix) for mix in given]}
    if missing := next((own for own in extreme if (tuple(own),) not in listed), None):
        # An extreme point is no mixture of other points, so some direction separates it from them.
        margins = [[weight - mix[k] for mix in given] for k, weight in enumerate(missing)]
        row, col = (sets.solution.row, missing) if player else (missing, sets.solution.col)
        witness = {
            "value": write_number(sets.value),
            "row": write_numbers(row),
            "col": write_numbers(col),
            "direction": write_numbers(solve_matrix_game(margins).row),
        }
        also = [
            f" optimal for {name}, but so is ",
            Spoiler(mix_words(game, player, missing), "another"),
        ]
        words: Inline = ["This is", also, "."]
        if len(given) > 1:
            words = ["These are", also, ", which is no mixture of them."]
        return refuted(game, words, {"kind": "missing-optimum", **claim}, **witness)
    if stopped:
        raise UndecidedError(f"the search for optimal strategies stopped, as {stopped}")
    proof = solutions.completeness()
    witness = {"equilibria": proof["claim"]["equilibria"], "completeness": proof["witness"]}
    words = f"The optimal strategies of {name} are exactly the mixtures of these {len(given)}."
    if len(given) == 1:
        words = [f"The only optimal strategy of {name} is ", mix_words(game, player, *given), "."]
    return confirmed(game, [within(tolerance), words], {"kind": "all-optima", **claim}, **witness)


def within(tolerance: Fraction | None) -> Inline:
    return ["To within ", tolerance, ": "] if tolerance else ""


def _profile_of(answer: Answer) -> MixedProfile:
    return tuple(given_mixes(answer).values())


def _is_exactly_right(solutions: Solutions, answer: Answer) -> bool:
    """Whether the answer is an equilibrium that pays what it says. Unlike marking it, this makes
    no certificate, which matters in a long list."""
    game, profile, payoffs = solutions.game, _profile_of(answer), values(answer.payoffs)
    if not is_equilibrium(game, profile):
        return False
    return payoffs == expected_payoffs(game, profile)[: len(payoffs)]


def _snapped(
    answers: Sequence[Answer], extreme: Sequence[Answer], tolerance: Fraction
) -> list[Answer]:
    """Each answer moved to an extreme one within the tolerance, if there is one, so that as many of
    those are met as can be. A rounded end of a segment may itself be an equilibrium, but it stands
    for the end."""
    profiles, choices = list(map(_profile_of, extreme)), []
    for answer in answers:
        gaps = list(map(partial(distance, _profile_of(answer)), profiles))
        close = [
            k
            for k, gap in enumerate(gaps)
            if gap <= tolerance and _pays_within(answer, extreme[k], tolerance)
        ]
        choices.append(sorted(close, key=gaps.__getitem__))
    matched = maximum_matching(choices)
    return [
        extreme[matched.get(position, close[0])] if close else answer
        for position, (answer, close) in enumerate(zip(answers, choices, strict=True))
    ]


def _pays_within(answer: Answer, exact: Answer, tolerance: Fraction) -> bool:
    pairs = zip(values(answer.payoffs), values(exact.payoffs), strict=False)
    return all(abs(claimed - true) <= tolerance for claimed, true in pairs)


def _alone(player: int, mix: WrittenNumbers) -> Answer:
    return Answer((None, mix) if player else (mix, None))
