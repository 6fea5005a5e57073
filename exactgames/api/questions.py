"""The questions that every kind of game can be asked. `table.py` says who answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..base.errors import InputError
from ..base.options import hiding_solution, option
from ..model.kinds import kind_of
from ..model.requirements import as_any_game
from ..render.displayable import has_decimals, with_decimals
from .table import ask

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ..model.requirements import GameLike
    from ..model.result import Findings, Result
    from ..model.verdict import Verdict
    from ..strategic.evaluation import Evaluation
    from ..teaching.derivation import Derivation
    from .reading import AnyGame


def solve(
    game: AnyGame | GameLike,
    *,
    concept: str | None = None,
    pure: bool = False,
    mixed: bool = False,
    all: bool = False,
    one: bool = False,
    symmetric: bool = False,
    most_even: bool = False,
    best_for: int | str | None = None,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
) -> Findings:
    """What `exactgames solve` prints: the value of a constant-sum `game`, or else the equilibria.

    The result has `to_dict()`, `as_json()` and `certificates`, and says whether it is `complete`.

    `concept` names a solution concept other than the game's usual one, and `pure` keeps to pure
    strategies. `all` asks for every extreme equilibrium, `one` for one quickly, and `symmetric` for
    those in which both play alike. `most_even` is as in `minimax`, and `certify` and `executor` are
    as in `equilibria`. After `time_limit` seconds the result holds what was found. With three or
    more players, `mixed` is `all` with the certificate of the mixed equilibria first. `best_for`
    names the player whose payoff a correlated equilibrium maximises, in place of the total.
    """
    if one and symmetric:
        raise InputError(f"all symmetric equilibria are found: leave out {option('--one', 'one')}")
    if pure and (one or symmetric):
        other = option("--one", "one") if one else option("--symmetric", "symmetric")
        raise InputError(f"all pure equilibria are listed: leave out {other}")
    if one and all:
        raise InputError("ask for all equilibria or for one, not both")
    findings: Findings = ask(
        "solve",
        game,
        concept=concept,
        pure=pure,
        mixed=mixed,
        all=all,
        one=one,
        symmetric=symmetric,
        most_even=most_even,
        best_for=best_for,
        certify=certify,
        time_limit=time_limit,
        executor=executor,
    )
    return with_decimals(findings, has_decimals(game))


def explain(
    game: AnyGame | GameLike | Result,
    *,
    concept: str | None = None,
    method: str | None = None,
    shift: Any = None,
    pivots: Iterable[tuple[int, int]] | None = None,
    time_limit: float | None = None,
    brief: bool = False,
    question: bool = False,
    title: str | None = None,
    stars: bool = False,
) -> Derivation:
    """A worked solution of a `game`, or of a result of `repeated` or `yao`.

    It prints as text, and has `render(format)` and `save(path)`. `concept` is as in `solve`.
    A `method` that does not apply raises InputError, which says why. `shift` and `pivots` make the
    simplex method follow a book. A pivot is a row and a column of the tableau, counted from 1.
    After `time_limit` seconds the derivation holds the steps so far.

    `brief` leaves out definitions, asides and the proof. `question` gives the game and the question
    alone. `title` replaces the game's own. `stars` marks best replies with stars, not underlining.
    """
    from ..teaching.questions import question_of

    game = as_any_game(game, "explain")
    # A question file makes the editions of its several games itself.
    is_quiz = kind_of(game) == "question file"
    edition: dict[str, Any] = (
        {"brief": brief, "question": question, "title": title} if is_quiz else {}
    )
    derivation: Derivation = ask(
        "explain",
        game,
        concept=concept,
        method=method,
        shift=shift,
        pivots=pivots,
        time_limit=time_limit,
        **edition,
    )
    if question and not is_quiz:
        derivation = question_of(derivation, game, concept)
    elif brief and not question:
        derivation = derivation.brief()
    derivation = replace(derivation, _stars=stars, _decimals=has_decimals(game))
    return derivation if title is None or is_quiz else replace(derivation, title=str(title))


def check(
    game: AnyGame | GameLike,
    *,
    asks: Any = None,
    concept: str | None = None,
    row: Any = None,
    col: Any = None,
    profile: Any = None,
    beliefs: Any = None,
    value: Any = None,
    guarantees: Any = None,
    count: Any = None,
    equilibria: Any = None,
    dominates: Any = None,
    efficient: Any = None,
    best_reply: Any = None,
    player: Any = None,
    against: Any = None,
    threshold: Any = None,
    cooperate: Any = None,
    punish: Any = None,
    tolerance: Any = None,
    pure: bool = False,
    weak: bool = False,
    only: bool = False,
    hide_solution: bool = False,
    time_limit: float | None = 60,
) -> Verdict:
    """Mark one claim about `game`. The verdict is true if it is right, and has a `reason`.

    `row`, `col`, or a `profile` with a mix for every player, are claimed to be optimal or in
    equilibrium, in the sense of `concept`; with `only`, to be the only ones. `beliefs` go with a
    profile of a tree. `value` is the claimed value or payoffs, and `guarantees` the least that a
    mix earns. `count` is the number of equilibria, and `equilibria` lists them all; with `pure`,
    the pure ones. `dominates=(player, a, b)` claims strict dominance, unless `weak`, and
    `efficient` that an outcome is Pareto efficient. `tolerance` is how far a number may be off.
    After `time_limit` seconds the verdict is undecided.

    `best_reply` is one of `player`'s to the mix `against`, or else all of them, case by case.
    `threshold` is the range of δ in which grim trigger, or `row` against `col`, is an equilibrium
    of the repeated game, with `cooperate` and `punish` as for `repeat`. With `hide_solution`, the
    reason says what is wrong with the answer, but not what is right.

    `asks` says what the question asks for, such as "mixed equilibrium, payoffs". The verdict then
    has a `credit` from 0 to 1, and may be partly right.

    Text is read as on the command line. A mix may also be a list of weights, a dict, a Series, a
    set to mix evenly, or an int, which is a position from 0.
    """
    if beliefs is not None and concept not in ("perfect-bayesian", "sequential"):
        named = option("--concept", "the concept")
        raise InputError(f"beliefs are for trees, with {named} perfect-bayesian or sequential")
    keywords: dict[str, Any] = {
        "concept": concept,
        "beliefs": beliefs,
        "row": row,
        "col": col,
        "profile": profile,
        "value": value,
        "guarantees": guarantees,
        "count": count,
        "equilibria": equilibria,
        "dominates": dominates,
        "efficient": efficient,
        "best_reply": best_reply,
        "player": player,
        "against": against,
        "threshold": threshold,
        "cooperate": cooperate,
        "punish": punish,
        "tolerance": tolerance,
        "pure": bool(pure),
        "weak": bool(weak),
        "only": bool(only),
        "time_limit": time_limit,
    }
    verdict: Verdict
    # Without perfect recall a tree is marked as its table.
    is_table = getattr(game, "kind", "table") == "table" or not getattr(
        game, "has_perfect_recall", True
    )
    if asks is None and equilibria is not None and not (is_table and concept in (None, "nash")):
        from ..marking.forms import given_keywords, require_one_claim

        require_one_claim(given_keywords(**keywords).keys() - {"concept", "time_limit"})
        asks = "equilibria"
    with hiding_solution(bool(hide_solution)):
        if asks is not None:
            from ..exercises.credit import grade

            verdict = grade(game, check, asks, keywords)
        elif threshold is not None:
            keywords["concept"] = concept or "subgame-perfect"
            verdict = ask("check --threshold", game, **keywords)
        else:
            verdict = ask("check", game, **keywords)
    return verdict.without_solution() if hide_solution else verdict


def evaluate(game: AnyGame | GameLike, profile: Any) -> Evaluation:
    """A profile's exact `payoffs` in `game`, and each player's `gains` by a best reply.

    `nash_conv` is the sum of the gains, and `exploitability` their mean, as in OpenSpiel. All are
    in the game's own units.

    For a table, `profile` has a mix for each player. For a tree or a Bayesian game, it is a dict
    from each information set's name or number to a mix, or for each player such a dict or a list.
    Weights may miss a sum of 1, or be negative, by 1e-6: negative ones then count as 0, and the
    largest make up the difference.
    """
    evaluation: Evaluation = ask("evaluate", game, profile=profile)
    return evaluation
