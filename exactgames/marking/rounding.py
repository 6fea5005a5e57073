"""Marking an answer that may be rounded. A certificate is always about exact numbers."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..base.errors import UndecidedError
from ..formats.answers.numbers import Written, exactly, values
from ..formats.answers.plays import Answer, given_mixes
from ..model.verdict import Spoiler, Verdict
from ..model.views import payoffs_in_brackets
from ..render import Inline
from ..render.document import joined
from ..strategic.profiles import expected_payoffs
from .nearby import Mixes, candidates
from .reasons import mix_words
from .solutions import Solutions
from .strategies import earnings, is_distribution, mark_exactly

# The verdict is known already, so nobody should wait long for what it was rounded from.
_SECONDS_FOR_A_HINT = 3.0


class Marked(NamedTuple):
    """A verdict, and the answer that its certificate is about."""

    verdict: Verdict
    answer: Answer


def mark_answer(solutions: Solutions, answer: Answer, tolerance: Fraction | None) -> Marked:
    verdict = mark_exactly(solutions, answer)
    if verdict.right or not (tolerance or _is_rounded(answer)):
        return Marked(verdict, answer)
    if not tolerance:
        with suppress(UndecidedError):
            if found := _right_answer_near(solutions, answer, _SECONDS_FOR_A_HINT):
                exact = _changes(solutions, answer, found.answer)
                words: Inline = [
                    "This is not exact: it looks rounded",
                    Spoiler([" from ", exact]),
                    ". ",
                ]
                return Marked(verdict.after([words, "Taken as written: "]), answer)
        return Marked(verdict, answer)
    widened = answer.map(lambda number: Written(number.value, tolerance))
    try:
        found = _right_answer_near(solutions, widened, solutions.time_limit)
    except UndecidedError as error:
        words = [verdict.words, " It may be within ", tolerance, f" of a right answer: {error}."]
        return Marked(Verdict(None, words), answer)
    if found is None:
        words = [verdict.words, " No right answer is within ", tolerance, " of it."]
        verdict = verdict.assuming("no right answer is within the tolerance")
        return Marked(replace(verdict, words=words), answer)
    words = ["This is within ", tolerance, " of ", _changes(solutions, answer, found.answer), ". "]
    return Marked(found.verdict.after(words), found.answer)


def _is_rounded(answer: Answer) -> bool:
    numbers = [*answer.payoffs, answer.guarantee, *(w for mix in answer.mixes for w in mix or ())]
    return any(number and number.slack for number in numbers)


def _right_answer_near(
    solutions: Solutions, answer: Answer, seconds: float | None
) -> Marked | None:
    for mixes in candidates(solutions, answer, seconds):
        if exact := _completed(solutions, answer, mixes):
            verdict = mark_exactly(solutions, exact)
            if verdict.right:
                return Marked(verdict, exact)
    return None


def _completed(solutions: Solutions, answer: Answer, mixes: Mixes) -> Answer | None:
    """These mixes with their true payoffs or guarantee, if the answer's own are close to those."""
    game, given = solutions.game, {player: mix for player, mix in enumerate(mixes) if mix}
    if not all(map(is_distribution, given.values())):
        return None
    exact = Answer(tuple(exactly(mix) if mix else None for mix in mixes))
    if answer.guarantee is not None:
        floors = [min(earnings(game, player, mix)) for player, mix in given.items()]
        floor = min(answer.guarantee.value, (floors or solutions.security.levels)[0])
        return replace(exact, guarantee=Written(floor)) if answer.guarantee.admits(floor) else None
    if not answer.payoffs:
        return exact
    if solutions.has_value:
        payoffs = solutions.minimax.payoffs[: len(answer.payoffs)]
    else:
        payoffs = expected_payoffs(game, list(given.values()))[: len(answer.payoffs)]
    is_close = all(map(Written.admits, answer.payoffs, payoffs))
    return replace(exact, payoffs=exactly(payoffs)) if is_close else None


def _changes(solutions: Solutions, answer: Answer, exact: Answer) -> Inline:
    """In words, the parts of the exact answer that differ from what was written."""
    game = solutions.game
    parts: list[Inline] = [
        [mix_words(game, player, mix), f" for {game.players[player]}"]
        for player, mix in given_mixes(exact).items()
        if mix != given_mixes(answer)[player]
    ]
    if (payoffs := values(exact.payoffs)) != values(answer.payoffs):
        if len(payoffs) > 1:
            parts.append(["the payoffs ", payoffs_in_brackets(payoffs)])
        else:
            parts.append(["the value " if solutions.has_value else "the payoff ", payoffs[0]])
    if exact.guarantee and answer.guarantee and exact.guarantee.value != answer.guarantee.value:
        parts.append(["the guarantee ", exact.guarantee.value])
    return joined(parts, last=" and ")
