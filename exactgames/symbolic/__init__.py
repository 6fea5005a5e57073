"""Games with parameters: answers case by case, with the conditions under which they hold."""

from .elimination import eliminate
from .game import ParametricGame
from .solutions import equilibria, minimax

__all__ = ["ParametricGame", "eliminate", "equilibria", "minimax"]
