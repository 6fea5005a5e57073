"""Games whose strategies are numbers and whose payoffs are formulas, such as Cournot's."""

from .cartels import collusion
from .game import ContinuousGame
from .grim import Collusion

__all__ = ["Collusion", "ContinuousGame", "collusion"]
