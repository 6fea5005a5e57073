"""Games whose strategies are numbers and whose payoffs are formulas, such as Cournot's."""

from .cartels.result import Collusion
from .cartels.solve import collusion
from .game import ContinuousGame

__all__ = ["Collusion", "ContinuousGame", "collusion"]
