"""Games with parameters: answers case by case, with the conditions under which they hold."""

from .elimination import eliminate
from .game import ParametricGame
from .reading import parse, read
from .solutions import equilibria, minimax

__all__ = ["ParametricGame", "eliminate", "equilibria", "minimax", "parse", "read"]
