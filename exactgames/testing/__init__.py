"""Exact oracles and random games, for testing solvers that work in floating point."""

from .adapters import Adapter, adapter
from .batch import solve_many
from .campaign import Summary, crosscheck
from .convergence import assert_converges, judge_converges
from .invariance import assert_invariant, judge_invariant
from .larger_games import many_player_games, trees
from .openspiel import openspiel_game, openspiel_profile
from .oracles import (
    assert_equilibria,
    assert_equilibrium,
    assert_minimax,
    judge_equilibria,
    judge_equilibrium,
    judge_minimax,
)
from .recovery import Recovered, recover
from .report import Report, WrongAnswerError
from .solutions import assert_solution, judge_solution
from .strategies import for_all, games, planted_games, zero_sum_games

__all__ = [
    "Adapter",
    "Recovered",
    "Report",
    "Summary",
    "WrongAnswerError",
    "adapter",
    "assert_converges",
    "assert_equilibria",
    "assert_equilibrium",
    "assert_invariant",
    "assert_minimax",
    "assert_solution",
    "crosscheck",
    "for_all",
    "games",
    "judge_converges",
    "judge_equilibria",
    "judge_equilibrium",
    "judge_invariant",
    "judge_minimax",
    "judge_solution",
    "many_player_games",
    "openspiel_game",
    "openspiel_profile",
    "planted_games",
    "recover",
    "solve_many",
    "trees",
    "zero_sum_games",
]
