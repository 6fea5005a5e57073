"""Exact oracles and random games, for testing solvers that work in floating point."""

from .adapters import adapter
from .batch import solve_many
from .campaign import crosscheck
from .invariance import assert_invariant, judge_invariant
from .oracles import (
    assert_equilibria,
    assert_equilibrium,
    assert_minimax,
    judge_equilibria,
    judge_equilibrium,
    judge_minimax,
)
from .recovery import recover
from .report import Report, WrongAnswerError
from .strategies import games, planted_games, zero_sum_games

__all__ = [
    "Report",
    "WrongAnswerError",
    "adapter",
    "assert_equilibria",
    "assert_equilibrium",
    "assert_invariant",
    "assert_minimax",
    "crosscheck",
    "games",
    "judge_equilibria",
    "judge_equilibrium",
    "judge_invariant",
    "judge_minimax",
    "planted_games",
    "recover",
    "solve_many",
    "zero_sum_games",
]
