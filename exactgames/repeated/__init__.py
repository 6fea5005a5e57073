"""Repeated games: for ever, the discount factors at which two machines are an equilibrium; for
some rounds, all that subgame-perfect play can give."""

from .feasible import FeasiblePayoffs, feasible_payoffs
from .finite.result import FiniteRepetition
from .finite.solve import finitely_repeated
from .machines import Machine
from .pair import RepeatedPair, repeat
from .standard import StandardStrategies, standard_strategies

__all__ = [
    "FeasiblePayoffs",
    "FiniteRepetition",
    "Machine",
    "RepeatedPair",
    "StandardStrategies",
    "feasible_payoffs",
    "finitely_repeated",
    "repeat",
    "standard_strategies",
]
