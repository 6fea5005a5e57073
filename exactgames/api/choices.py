"""What can be asked about a game, for a front that offers menus.

A choice may still be refused for a reason that only the payoffs show, with a message that says so.
"""

from typing import Any

from ..model.kinds import as_played, default_concept_of, players_of
from ..strategic.explain import methods_for
from .table import ANSWERS, concepts, options_of

_FOR_TWO = ("ess", "perfect")
# For each kind of claim, the keywords of `check` that state it. `dominates` has three parts.
Claims = dict[str, list[str]]
_OF_TABLES: Claims = {
    "equilibria": ["equilibria", "pure", "tolerance"],
    "count": ["count", "pure"],
    "best_reply": ["best_reply", "player", "against"],
    "dominates": ["player", "dominates", "dominated", "weak"],
    "efficient": ["efficient"],
}
_OF_CONCEPTS: dict[str, Claims] = {
    "correlated": {"distribution": ["profile", "value"]},
    "coarse-correlated": {"distribution": ["profile", "value"]},
    "rationalizable": {"rationalizable": ["row", "col", "only"]},
    "perfect": {"strategies": ["row", "col"]},
    "ess": {"stable": ["row"]},
    "perfect-bayesian": {"plans": ["profile", "beliefs", "value", "tolerance"]},
    "sequential": {"plans": ["profile", "beliefs", "value", "tolerance"]},
}
_OF_TREES: Claims = {"plans": ["profile", "value", "tolerance"], "count": ["count", "pure"]}
_OF_KINDS: dict[str, Claims] = {
    "tree": _OF_TREES,
    "parametric tree": {"plans": ["profile"]},
    "continuous": {"choices": ["profile"]},
    "binary-choice game": {"actions": ["profile", "tolerance"], "pure count": ["count"]},
}


def concepts_for(question: str, game: Any) -> list[str]:
    """For "solve", "explain" or "check", with the game's usual concept first."""
    subject = as_played(game) if question == "check" else game
    if (question, subject.kind) not in ANSWERS:
        return []
    known = [
        own
        for own in concepts(question, subject)
        if (own not in _FOR_TWO or len(game.players) == 2) and (own != "ess" or game.is_symmetric)
    ]
    if game.kind == "continuous":  # its stages decide
        return [game.default_concept]
    return sorted(known, key=lambda own: own != default_concept_of(game))


def extents(game: Any, concept: str) -> list[str]:
    """Which of "pure" and "all" `solve` takes."""
    return [own for own in ("pure", "all") if own in options_of("solve", game, concept)]


def methods(game: Any, concept: str) -> list[str]:
    """The methods that `explain` takes."""
    tree = as_played(game)
    if concept != "nash" or tree.kind not in ("table", "tree"):
        return []
    return methods_for(len(game.players), constant_sum=tree.constant_sum is not None)


def can_repeat(game: Any) -> list[str]:
    """Which of the questions "repeat", "repeat --row" and "repeat --rounds" apply."""
    asked = ("repeat", "repeat --row", "repeat --rounds")
    has_stages = default_concept_of(game) != "nash"
    if has_stages or (game.kind != "continuous" and len(players_of(game)) != 2):
        return []
    return [question for question in asked if (question, game.kind) in ANSWERS]


def claims(game: Any, concept: str) -> Claims:
    """The kinds of claim that `check` marks, the most usual first."""
    kind = as_played(game).kind
    if concept in _OF_CONCEPTS and kind != "parametric tree":
        return _OF_CONCEPTS[concept]
    found = _OF_KINDS[kind] if kind in _OF_KINDS else _of_table(game)
    if can_repeat(game):
        return found | {"threshold": ["threshold"]}
    return found


def _of_table(game: Any) -> Claims:
    rounding = ["tolerance"] if game.kind == "table" else []
    others = _OF_TABLES if game.kind == "table" else {"dominates": _OF_TABLES["dominates"]}
    if len(game.players) != 2:
        return {"profile": ["profile", "value", *rounding]} | others
    first = "optimal" if game.is_constant_sum else "strategies"
    guarantee = {"guarantees": ["row", "col", "guarantees"]}
    return {first: ["row", "col", "value", *rounding]} | others | guarantee
