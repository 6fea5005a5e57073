"""Marking a count of equilibria. A count of None stands for infinitely many."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from ..base.numbers import write_number
from ..base.words import and_more
from ..model.certificate import Certificate
from ..model.certify import certify
from ..model.verdict import Spoiler, Verdict, decided
from ..render import Inline
from ..render.document import joined
from ..strategic.cells import outcome_in_words
from ..strategic.profiles import Equilibrium, count_inferred, equilibria_claim
from .reasons import profile_words
from .solutions import Solutions

_MOST_SHOWN = 6


class _Counted(NamedTuple):
    """`claim` is made of the equilibria that `words` count, and `certificate` should make it."""

    total: int | None
    words: Inline
    claim: dict[str, Any]
    certificate: Certificate


def mark_count(solutions: Solutions, count: int | None, pure: bool) -> Verdict:
    game = solutions.game
    total, words, counted, proof = (_pure_count if pure else _count)(solutions, count)
    inferred = count_inferred(total) if counted["kind"] == "all-equilibria" else ""
    if count == total:
        return decided(True, game, count_words(words, count, total), proof, counted, inferred)
    claimed = "infinite" if count is None else write_number(count)
    claim = {"kind": "not-count", "among": "pure" if pure else "all", "claimed": claimed}
    refutation = certify(game, claim, {"claim": counted, "witness": proof["witness"]})
    return decided(False, game, count_words(words, count, total), refutation, claim, inferred)


def _pure_count(solutions: Solutions, count: int | None) -> _Counted:
    game, found = solutions.game, solutions.pure
    shown = [outcome_in_words(game, outcome) for outcome in found.profiles[:_MOST_SHOWN]]
    words = there_are(len(found), "pure ", count, shown)
    claim = {"kind": "pure-equilibria", "equilibria": list(map(list, found.profiles))}
    return _Counted(len(found), words, claim, found.certificate)


def _count(solutions: Solutions, count: int | None) -> _Counted:
    game = solutions.game
    found = solutions.equilibria if len(game.players) == 2 else solutions.pure
    if ends := _segment(found):
        first, second = (profile_words(game, end.strategies) for end in ends)
        words: list[Inline] = [
            ["There are infinitely many Nash equilibria", correction(None, count)],
            [": for one, every mixture of the profile ", first, " and the profile ", second, "."],
        ]
        claim = equilibria_claim(ends, "infinitely-many")
        return _Counted(None, words, claim, certify(game, claim, {}))
    shown = [profile_words(game, item.strategies) for item in found[:_MOST_SHOWN]]
    is_too_low = count is not None and count < len(found)
    if is_too_low and not (found.certificate and found.certificate.kind == "all-equilibria"):
        # A lower bound refutes the count, and saves a long proof that there are no others.
        words = there_are(len(found), "", count, shown, at_least=True)
        claim = equilibria_claim(found)
        return _Counted(len(found), words, claim, certify(game, claim, {}))
    words = there_are(len(found), "", count, shown)
    if is_too_low and count == sum(item.is_pure for item in found):
        words.append(" Your count is that of the pure ones.")
    claim = equilibria_claim(found, "all-equilibria")
    return _Counted(len(found), words, claim, solutions.completeness())


def _segment(found: Sequence[Equilibrium]) -> tuple[Equilibrium, Equilibrium] | None:
    """Two equilibria that differ for one player only, so that all between are equilibria too."""
    seen: dict[object, Equilibrium] = {}
    for item in found:
        mixes = item.strategies
        for player in range(len(mixes)):
            other = seen.setdefault((player, mixes[:player], mixes[player + 1 :]), item)
            if other is not item:
                return other, item
    return None


def count_words(words: Inline, count: int | None, total: int | None) -> Inline:
    """The reason for a verdict on a count, which without the solution says only more or fewer."""
    if count == total:
        return Spoiler(words, "There are that many.")
    has_more = total is None or (count is not None and count < total)
    return Spoiler(words, f"There are {'more' if has_more else 'fewer'} than that.")


def correction(total: int | None, count: int | None) -> Inline:
    claimed = "infinitely many" if count is None else Fraction(count)
    return "" if count == total else [", not ", claimed]


def there_are(
    total: int, kind: str, count: int | None, shown: Sequence[Inline], *, at_least: bool = False
) -> list[Inline]:
    verb, noun = ("is", "equilibrium") if total == 1 else ("are", "equilibria")
    how_many = f"at least {total}" if at_least else total or "no"
    words = f"There {verb} {how_many} {kind}Nash {noun}"
    listed = [": ", joined([*shown, *and_more(total - len(shown))], "; ")] if shown else ""
    return [words, correction(total, count), listed, "."]
