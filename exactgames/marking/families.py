"""Marking intervals of equilibria, alone or in a list that is claimed to have them all.

What a player gains by a deviation is linear in each player's mix. So if the corners of a family
are equilibria, so is all of it; and if a corner is none, nor is anything near that corner.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product

from ..base.errors import InputError, UndecidedError
from ..base.numbers import write_numbers
from ..formats.answers.numbers import WrittenNumbers, exactly, values
from ..formats.answers.plays import Answer, Family, Segment, given_mixes
from ..model.verdict import Spoiler, Verdict, confirmed, decided, refuted
from ..strategic.nash.nearest import MixedProfile
from ..strategic.profiles import Equilibrium, Weights, equilibria_claim
from .claims import AllEquilibria, AllOptima, RightFamily
from .completeness import mark_optima, missing_words, settled_answers, within
from .reasons import BETWEEN_THE_ENDS, mix_words
from .replies import halfway
from .solutions import Solutions
from .strategies import mark_exactly

_Mix = tuple[Fraction, ...]


def mark_family(solutions: Solutions, claim: RightFamily) -> Verdict:
    family = _snapped(solutions, claim.family, claim.tolerance)
    verdict = _mark_members(solutions, family)
    if verdict.right and claim.only:
        verdict = _mark_all_optima(solutions, family)
    return verdict.after(within(claim.tolerance) if verdict.right else "")


def mark_list_with_families(solutions: Solutions, claim: AllEquilibria) -> Verdict:
    game = solutions.game
    families = [_snapped(solutions, own, claim.tolerance) for own in claim.families]
    verdicts = [_mark_members(solutions, own) for own in families]
    if (fault := next((own for own in verdicts if not own.right), None)) is not None:
        return fault
    if isinstance(listed := settled_answers(solutions, claim), Verdict):
        return listed
    named = [*listed, *(_profile(corner) for own in families for corner in own.corners)]
    for profile in _equilibria_to_test(solutions, named):
        if profile not in listed and not any(profile in family for family in families):
            written = [list(map(write_numbers, own)) for own in named if own != profile]
            missing = {"kind": "missing-equilibrium", "listed": written}
            found = Equilibrium.of(game, profile).as_json()
            verdict = refuted(game, missing_words(game, profile), missing, missing=found)
            return verdict.assuming("it lies in none of the ranges")
    proof, these = (
        solutions.completeness(),
        equilibria_claim(solutions.equilibria, "all-equilibria"),
    )
    words = [within(claim.tolerance), "These are Nash equilibria, and there is no other."]
    verdict = decided(True, game, words, proof, these)
    return verdict.assuming("the ranges are exactly the equilibria between the extreme ones")


def _profile(answer: Answer) -> MixedProfile:
    return tuple(given_mixes(answer).values())


def _mark_members(solutions: Solutions, family: Family) -> Verdict:
    game, corners = solutions.game, family.corners
    verdicts = [mark_exactly(solutions, corner) for corner in corners]
    for corner, opposite, verdict in zip(corners, reversed(corners), verdicts, strict=True):
        # An open end is no member, so a member is sought near it.
        near = opposite
        while not verdict.right and _profile(corner) not in family:
            pairs = zip(near.mixes, corner.mixes, strict=True)
            mixes = tuple(
                exactly(halfway(values(a), values(b))) if a and b else None for a, b in pairs
            )
            if not (inner := mark_exactly(solutions, near := replace(near, mixes=mixes))).right:
                return inner.after("Not all of the range is right. ")
        if not verdict.right:
            return verdict.after("Not all of the range is right. ")
    if family.payoff_bounds:
        if None in family.sides:
            raise InputError("to give a range of payoffs, give every player's strategy")
        paid = [Equilibrium.of(game, _profile(corner)) for corner in corners]
        each = list(zip(*(own.payoffs for own in paid), strict=True))
        true = [tuple(map(end, each)) for end in (min, max)]
        if any(
            values(said) != own[: len(said)]
            for said, own in zip(family.payoff_bounds, true, strict=True)
        ):
            fault = "These are Nash equilibria, but their payoffs do not have that range."
            return refuted(game, fault, equilibria_claim(paid))
    words = (
        "Every profile in the range is a Nash equilibrium: nobody gains by deviating at its ends."
    )
    if None in family.sides:
        words = "Every strategy in the range is optimal, since its ends are."
    elif len(corners) == 2:
        ends = [Equilibrium.of(game, _profile(corner)) for corner in corners]
        return confirmed(game, words, equilibria_claim(ends, "infinitely-many"))
    verdict = replace(verdicts[0], words=words).resting_also_on(verdicts[1:])
    return verdict.assuming(BETWEEN_THE_ENDS)


def _mark_all_optima(solutions: Solutions, family: Family) -> Verdict:
    for player, side in enumerate(family.sides):
        for end in side.ends if isinstance(side, Segment) else ():
            if isinstance(side, Segment) and end not in side:
                alone = Answer((None, exactly(end)) if player else (exactly(end), None))
                left_out = Spoiler([", ", mix_words(solutions.game, player, end), ","])
                words = ["An end of the range", left_out, " is left out, but it is optimal too."]
                return replace(mark_exactly(solutions, alone), right=False, words=words)
    mixes = [
        list(dict.fromkeys(filter(None, own)))
        for own in zip(*(corner.mixes for corner in family.corners), strict=True)
    ]
    return mark_optima(solutions, AllOptima(mixes, family.payoffs, None))


def _equilibria_to_test(
    solutions: Solutions, named: Sequence[MixedProfile]
) -> Iterator[MixedProfile]:
    """Equilibria of which one is missing if any is. `named` has the ends of all that is listed."""
    if len(solutions.game.players) > 2:
        yield from (tuple(map(tuple, own.strategies)) for own in solutions.pure)
        return
    yield from (tuple(map(tuple, own.strategies)) for own in solutions.equilibria)
    for convex in solutions.equilibria.convex_sets:
        sides = enumerate([convex.rows, convex.cols])
        yield from product(*(_along(own, [profile[k] for profile in named]) for k, own in sides))


def _along(vertices: Sequence[Weights], named: Sequence[Weights]) -> list[_Mix]:
    """Mixes on a line in the hull: wherever a listed range may end, and between those places.

    With three vertices the line leads to their centre, through mixes that no range has.
    """
    start, rest = vertices[0], vertices if len(vertices) != 2 else vertices[1:]
    end = [sum(column, Fraction(0)) / len(rest) for column in zip(*rest, strict=True)]
    moving = [k for k, weight in enumerate(start) if weight != end[k]]
    cuts = {(mix[k] - start[k]) / (end[k] - start[k]) for mix in named for k in moving}
    places = sorted({Fraction(0), Fraction(1), *(t for t in cuts if 0 < t < 1)})
    places += [(s + t) / 2 for s, t in pairwise(places)]
    mixes = (tuple(a + t * (b - a) for a, b in zip(start, end, strict=True)) for t in places)
    return list(dict.fromkeys(mixes))


def _snapped(solutions: Solutions, family: Family, tolerance: Fraction | None) -> Family:
    """The family with each end, mix and payoff moved to the nearest extreme equilibrium's, if that
    is within the tolerance."""
    if not tolerance:
        return family
    if len(family.sides) > 2:
        raise UndecidedError("with three or more players, a range is marked without a tolerance")

    def nearest(given: Weights, known: Sequence[Weights]) -> _Mix:
        gaps = [
            (max(abs(a - b) for a, b in zip(own, given, strict=True)), tuple(own)) for own in known
        ]
        return min((gap for gap in gaps if gap[0] <= tolerance), default=(0, tuple(given)))[1]

    def side(player: int) -> Segment | WrittenNumbers | None:
        own, known = family.sides[player], [e.strategies[player] for e in solutions.equilibria]
        if not isinstance(own, Segment):
            return own and exactly(nearest(values(own), known))
        known = [mix for mix in known if tuple(mix) == own.mix(mix[own.pair[0]])]
        low, high = (nearest(end, known)[own.pair[0]] for end in own.ends)
        return replace(own, low=low, high=high) if low < high else own

    def paying(said: WrittenNumbers) -> WrittenNumbers:
        known = [[(e.payoffs[k],) for e in solutions.equilibria] for k in range(len(said))]
        return exactly(nearest([x.value], own)[0] for x, own in zip(said, known, strict=True))

    bounds = tuple(map(paying, family.payoff_bounds))
    return Family((side(0), side(1)), paying(family.payoffs), bounds)
