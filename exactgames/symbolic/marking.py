"""Marking a claim about a game with parameters: right for all allowed values, or wrong for some."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..algebra.cases.analysis import analyse
from ..algebra.cases.oracles import Part
from ..algebra.cases.wording import PartWording
from ..algebra.notation import conditions_in_words
from ..algebra.polynomials import Values
from ..algebra.rational_functions import RationalFunction
from ..base.errors import InputError, located
from ..formats.answers.listings import with_payoffs
from ..formats.answers.numbers import Written, exactly
from ..formats.answers.plays import Play
from ..formats.answers.profiles import ProfileReader, require_profile_alone
from ..marking.check import mark
from ..marking.claims import Dominates, RightPlay
from ..marking.forms import given_keywords, nothing_to_check, require_one_claim
from ..marking.reading import read_claimed_play, read_dominance, read_sides, without_outcomes
from ..marking.solutions import Solutions
from ..model.verdict import Spoiler, Verdict, decided
from ..render import Inline
from ..render.document import joined
from .answers import ExpressionReader
from .claims import WRONG, Claim, DominanceClaim, GuaranteeClaim, PlayClaim
from .game import ParametricGame, give_values, require_parametric

ParametricClaim = Play[RationalFunction] | Dominates[RationalFunction]

_KEYWORDS = {"row", "col", "profile", "value", "guarantees", "dominates", "weak"}


def check(game: ParametricGame, *, time_limit: float | None = None, **keywords: object) -> Verdict:
    """Mark `row`, `col`, `profile`, `value`, `guarantees` or `dominates`, as for a `Game`."""
    claim = _read_claim(game, **keywords)
    question, says = _question(game, claim)
    parts, cover = analyse(question, time_limit)
    if all(part.answer not in (None, WRONG) for part in parts):
        certificate = question.certificate(parts, cover)
        where: Inline = [" with ", conditions_in_words(game.conditions)] if game.conditions else ""
        names = ", ".join(game.parameters)
        everywhere = {"kind": question.kind, "undecided": []}
        return decided(
            True, game, [f"For all {names}", where, f", {says}."], certificate, everywhere
        )
    return _not_right(question, parts, claim)


def _not_right(question: Claim, parts: Sequence[Part[Any]], claim: ParametricClaim) -> Verdict:
    """The verdict that says where the claim fails, holds or is undecided, with an example."""
    game = question.game
    right = [part for part in parts if part.answer not in (None, WRONG)]
    # With several parameters, a part in which no point was found may be empty.
    refuted = [part for part in parts if part.answer is WRONG and (part.point or part.interval)]
    unknown = [part for part in parts if part not in right and part not in refuted]
    wording = PartWording(game.domain, parts)
    sentences: list[Inline] = []
    if len(refuted) == len(parts):
        sentences.append("The claim fails for all allowed values.")
    else:
        for verb, own in (("fails", refuted), ("holds", right), ("was not decided", unknown)):
            if own:
                where = wording.of(own)
                sentences.append([f"The claim {verb}", [" where ", where] if where else "", "."])
    sentences += [note.content for note in wording.notes()]
    hint = "The claim fails for some allowed values." if refuted else "The claim was not decided."
    sentences = [Spoiler(joined(sentences, " "), hint)]
    if not refuted:
        return Verdict(None, joined(sentences, " "))
    points = [part.point for part in refuted if part.point is not None]
    defined = [x for x in points if all(condition.holds_at(x) for condition in question.defined)]
    for point in defined:
        numeric = game.at(dict(zip(game.parameters, point, strict=True)))
        verdict = mark(Solutions(numeric, None), _claim_at(claim, point))
        if verdict.right is False:
            example = f"For example, take {game.point_text(point)}. "
            sentences += [[example, verdict.words], "The certificate is for that example."]
            return replace(verdict, words=joined(sentences, " "))
    if points and not defined:
        sentences.append(f"At {game.point_text(points[0])} it divides by zero.")
    return decided(False, game, joined(sentences, " "), None, None)


def _read_claim(game: ParametricGame, **keywords: object) -> ParametricClaim:
    given = given_keywords(**keywords)
    require_parametric(game, "this check", two_players="dominates" not in given)
    if other := sorted(given.keys() - _KEYWORDS):
        raise InputError(f"'{other[0]}' needs numbers: {give_values()}")
    if not given.keys() - {"weak"}:
        raise nothing_to_check(("row", "col", "value", "guarantees", "dominates"))
    require_one_claim(given)
    reader = ExpressionReader(game.parameters)
    if "dominates" in given:
        return read_dominance(game, reader, given["dominates"], "weak" in given)
    profiles, value = ProfileReader(game, reader), given.get("value")
    listed = read_sides(profiles, given.get("row"), given.get("col"))
    if (profile := given.get("profile")) is not None:
        require_profile_alone(given.get("row"), given.get("col"))
        with located("profile"):
            if value is None:
                profile, value = with_payoffs(profile, profiles)
            listed = [[mix] if mix else [] for mix in profiles.profile(profile)]
    if "guarantees" in given and not any(listed):
        raise InputError("'guarantees' is about the strategy of one player: give just that")
    with located("value"):
        value = without_outcomes(value, profiles, listed)
    return read_claimed_play(game, reader, listed, value, given.get("guarantees"))


def _question(game: ParametricGame, claim: ParametricClaim) -> tuple[Claim, str]:
    """The question of where the claim holds, and the claim as a clause of the verdict."""
    if isinstance(claim, Dominates):
        player, how = claim.player, "weakly" if claim.weak else "strictly"
        label = game.strategies[player][claim.strategy]
        clause = f"the strategy {how} dominates {label} for {game.players[player]}"
        return DominanceClaim(game, claim), clause
    named = [(player, mix) for player, mix in enumerate(claim.mixes) if mix]
    if claim.guarantee is not None:
        ((player, mix),) = named
        clause = f"the strategy guarantees {game.players[player]} that much"
        return GuaranteeClaim(game, player, mix, claim.guarantee), clause
    says = []
    if len(named) == 2:
        says.append("the strategies are a Nash equilibrium")
    elif named:
        role = "optimal" if game.is_constant_sum else "played in an equilibrium"
        says.append(f"the strategy is {role}")
    if claim.payoffs:
        says.append("that is the value" if game.is_constant_sum else "that is what it pays")
    return PlayClaim(game, claim.mixes, claim.payoffs), ", and ".join(says)


def _claim_at(claim: ParametricClaim, point: Values) -> RightPlay | Dominates[Written]:
    """The claim about the game of numbers that the point gives."""
    if isinstance(claim, Play):
        return RightPlay(claim.map(lambda expression: Written(expression.at(point))))
    mix = exactly(weight.at(point) for weight in claim.mix)
    return Dominates(claim.player, mix, claim.strategy, claim.weak)
