"""Games with parameters: answers case by case, with the conditions under which they hold."""

from .elimination import Elimination, eliminate
from .game import ParametricGame
from .solutions import Solution, equilibria, minimax

__all__ = ["Elimination", "ParametricGame", "Solution", "eliminate", "equilibria", "minimax"]
