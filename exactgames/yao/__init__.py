"""Yao's principle: the exact cost of the best randomised algorithm, with both bounds certified."""

from .bounds import LowerBound, lower_bound, solve
from .complete_trees import CompleteTree, complete_tree
from .problems import BooleanFunction, CostTable
from .solution import Solution
from .trees import DecisionTree

__all__ = [
    "BooleanFunction",
    "CompleteTree",
    "CostTable",
    "DecisionTree",
    "LowerBound",
    "Solution",
    "complete_tree",
    "lower_bound",
    "solve",
]
