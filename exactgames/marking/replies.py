"""Marking best replies: to given mixes, or case by case to every mix of the other player's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from ..formats.answers.plays import Segment
from ..formats.answers.replies import ReplyCase
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..model.verdict import Spoiler, Verdict
from ..render import Inline
from ..render.document import joined
from ..strategic.outcomes.best_replies import RepliesToMix, best_replies
from ..strategic.profiles import Weights, pure_payoffs
from .claims import BestReply, ReplyRule
from .reasons import BETWEEN_THE_ENDS, mix_words
from .strategies import is_distribution, refute_distribution


def mark_best_reply(game: Game, claim: BestReply) -> Verdict:
    for mix in claim.mixes:
        if not is_distribution(mix):
            return refute_distribution(game, claim.player, mix)
    played = frozenset(k for mix in claim.mixes for k, weight in enumerate(mix) if weight)
    return _mark_replies(game, claim.player, list(claim.against.values()), played, claim.only)


def mark_reply_rule(game: Game, claim: ReplyRule) -> Verdict:
    """Payoffs are linear in the other's mix, so the best replies at the ends of a case, if they
    have any in common, settle those between."""
    player, other = claim.player, 1 - claim.player
    tested = _mixes_to_test(game, other, claim.cases)
    for mix in [*tested, *_faults_between(game, claim, tested)]:
        if (said := _said(claim.cases, mix)) != _best(game, player, mix):
            return _mark_replies(game, player, [mix], said, only=True)
    first, *rest = (
        _mark_replies(game, player, [mix], _best(game, player, mix), True) for mix in tested
    )
    to = "mix" if _has_ranges(game, other, claim.cases) else "pure strategy"
    words = f"These are all the best replies of {game.players[player]} to every {to} of "
    verdict = Verdict(True, f"{words}{game.players[other]}.", first.certificate, first.statements)
    verdict = verdict.resting_also_on(rest)
    # The certificates are about the ends of the cases alone.
    return verdict.assuming(BETWEEN_THE_ENDS) if to == "mix" else verdict


def _has_ranges(game: Game, other: int, cases: Sequence[ReplyCase]) -> bool:
    """Whether the cases are about mixes, and not only about pure strategies."""
    against = [case.against for case in cases if case.against is not None]
    return game.shape[other] == 2 and any(
        isinstance(own, Segment) or 1 not in own for own in against
    )


def _mixes_to_test(
    game: Game, other: int, cases: Sequence[ReplyCase]
) -> list[tuple[Fraction, ...]]:
    """Every pure strategy, and every mix at which a case starts or ends, in order."""
    labels = game.strategies[other]
    mixes = {tuple(MixedStrategy.pure(k, labels)) for k in range(len(labels))}
    for _, against in cases:
        mixes.update(against.ends if isinstance(against, Segment) else filter(None, [against]))
    return sorted(mixes, reverse=True)


def _faults_between(
    game: Game, claim: ReplyRule, tested: Sequence[tuple[Fraction, ...]]
) -> Iterator[tuple[Fraction, ...]]:
    """Between two neighbours the cases say one thing. If that is wrong anywhere there, it is wrong
    in the middle or near an end."""
    for ends in pairwise(tested) if _has_ranges(game, 1 - claim.player, claim.cases) else ():
        yield (middle := halfway(*ends))
        said = _said(claim.cases, middle)
        for end in ends:
            if not said <= _best(game, claim.player, end):
                near = middle
                while said <= _best(game, claim.player, near):
                    near = halfway(near, end)
                yield near


def halfway(first: Weights, second: Weights) -> tuple[Fraction, ...]:
    return tuple((a + b) / 2 for a, b in zip(first, second, strict=True))


def _said(cases: Sequence[ReplyCase], mix: tuple[Fraction, ...]) -> frozenset[int]:
    """The replies of every case that the mix falls under."""
    met = [own for own, to in cases if (mix in to if isinstance(to, Segment) else mix == to)]
    return frozenset().union(*met or [own for own, to in cases if to is None])


def _best(game: Game, player: int, mix: Weights) -> frozenset[int]:
    payoffs = pure_payoffs(game, player, [mix])
    most = max(payoffs)
    return frozenset(k for k, payoff in enumerate(payoffs) if payoff == most)


def _mark_replies(
    game: Game, player: int, against: Sequence[Weights], said: frozenset[int], only: bool
) -> Verdict:
    given = against[0] if len(against) == 1 else against
    found: RepliesToMix = best_replies(game, player=player, against=given)
    labels, name, best = game.strategies[player], game.players[player], found.replies[0]
    rivals = [other for other in range(len(game.players)) if other != player]
    mixes = [mix_words(game, k, mix) for k, mix in zip(rivals, against, strict=True)]
    most: Inline = [f"{labels[best]} earns ", found.payoffs[best]]
    worse, missing = sorted(said - set(found.replies)), sorted(set(found.replies) - said)
    why: Inline
    if worse:
        why = [
            f"{labels[worse[0]]} is not a best reply for {name}: it earns ",
            found.payoffs[worse[0]],
        ]
        why = [why, ", and ", Spoiler(most, "another strategy earns more")]
    elif not said:
        why = ["no reply is given", Spoiler([f", but {labels[best]} is best"])]
    elif only and missing:
        also = f"{labels[missing[0]]} is a best reply for {name} too"
        why = Spoiler(also, f"{name} has another best reply too")
    else:
        named = " and ".join(labels[k] for k in sorted(said))
        article = "the" if only else "a" if len(said) == 1 else ""
        noun = f"is {article} best reply" if len(said) == 1 else f"are {article} best replies"
        why = [
            " ".join([named, *noun.split()]),
            f" for {name}: nothing earns more than ",
            found.payoffs[best],
        ]
    right = bool(said) and not worse and not (only and missing)
    statements = tuple(replace(own, about=game) for own in found.statements)
    words = ["Against ", joined(mixes, last=" and "), ", ", why, "."]
    return Verdict(right, words, found.certificate, statements)
