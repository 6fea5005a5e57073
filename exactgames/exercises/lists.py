"""Marking a list of all equilibria, where `check` takes one profile at a time.

Each entry goes to `check`. Those that are right are then found among the known equilibria.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

from ..base.errors import InputError, UndecidedError, located
from ..base.options import option
from ..formats.answers.listings import marked_entries
from ..formats.answers.profiles import ProfileReader, refuse_refined_heading
from ..marking.forms import opened_list
from ..marking.reading import read_tolerance
from ..model.verdict import Verdict
from .known import Keywords, Known, concept_of, known_equilibria

# The concepts for which each kind of game has a list that can be marked.
_CONCEPTS = {
    "table": ("nash", "ess", "perfect"),
    "parametric": ("nash",),
    "tree": ("nash", "subgame-perfect"),
    "Bayesian game": ("nash",),
}


class Tally(NamedTuple):
    """The verdict on each entry, and how many of the `known` equilibria the entries are."""

    verdicts: list[Verdict]
    found: int
    known: Known


def require_list(game: Any, options: Keywords) -> None:
    if concept_of(game, options) not in _CONCEPTS.get(game.kind, ()):
        raise InputError(
            "a list of equilibria is not marked for this kind of game and concept: ask for one "
            f"equilibrium, which {option('--profile', 'profile')} checks"
        )


def tally(
    game: Any, listed: object, kind: str, check: Callable[[object], Verdict], options: Keywords
) -> Tally:
    """`check` marks one entry."""
    require_list(game, options)
    place, listed = opened_list(listed)
    with located(place):
        if game.kind == "tree" and concept_of(game, options) == "nash":
            refuse_refined_heading(listed)
        entries = marked_entries(listed, check)
    known = known_equilibria(game, kind, options)
    if not known.is_whole:
        cause = "depend on the parameters, or " if game.kind == "parametric" else ""
        advice = "" if kind else ": ask for the pure ones"
        raise InputError(f"the equilibria {cause}are too many to mark a list of them{advice}")
    tolerance = read_tolerance(options.get("tolerance")) or Fraction(0)
    if game.kind not in ("tree", "Bayesian game"):
        tolerance = Fraction(0)  # as `check` takes none for those
    exact = [_weights(game, own, options) for own in known.profiles]
    found: set[int] = set()
    for entry in (entry for entry, verdict in entries if verdict.right):
        written = _weights(game, entry, options)
        if not (same := {k for k, own in enumerate(exact) if _agree(written, own, tolerance)}):
            if kind:
                raise InputError("a profile is mixed, but the claim is about pure equilibria")
            raise UndecidedError("an entry is right, but was not recognised among the equilibria")
        found |= same
    return Tally([verdict for _, verdict in entries], len(found), known)


def _weights(game: Any, profile: Any, options: Keywords) -> Sequence[Any]:
    """All the weights of a profile, with None where a reduced strategy says nothing."""
    if game.kind == "parametric":
        from ..formats.answers.listings import with_payoffs
        from ..symbolic.answers import ExpressionReader

        reader = ProfileReader(game, ExpressionReader(game.parameters))
        return [*chain(*(own or () for own in reader.profile(with_payoffs(profile, reader)[0])))]
    if game.kind == "table":
        from ..strategic.concepts import read_mixes

        if concept_of(game, options) == "ess":
            return [*read_mixes(game, profile, None, None)[0]]
        return [*chain(*read_mixes(game, None, None, profile).values())]
    from ..extensive.profiles import read_profile

    slack = read_tolerance(options.get("tolerance")) or Fraction(0)
    behaviour, open_sets = read_profile(profile, getattr(game, "tree", game), slack)
    return [None if k in open_sets else x for k, own in enumerate(behaviour.weights) for x in own]


def _agree(written: Sequence[Any], exact: Sequence[Any], tolerance: Fraction) -> bool:
    return len(written) == len(exact) and all(
        a is None or a == b or (tolerance and abs(a - b) <= tolerance)
        for a, b in zip(written, exact, strict=True)
    )
