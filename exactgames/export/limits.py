"""Sizes past which a prover would keep its user waiting. See docs/reference/performance.md."""

from collections.abc import Sequence
from math import comb, prod

from ..base.errors import LimitError
from ..checker.tables.games import Labels

MAX_CHARACTERS = 4_000_000
# Lean's kernel takes about 15,000 steps a second, and 3 kB of memory for each.
MAX_LEAN_STEPS = 700_000
MAX_SMT_CELLS, MAX_SMT_STRATEGIES = 22_500, 500
# To find no other equilibrium, z3 goes through pairs of supports. This many are in a 10x10 game.
MAX_SUPPORTS = comb(20, 10)
MAX_LISTED = 500


def check_lean_steps(game: Labels, steps: int) -> None:
    if steps > MAX_LEAN_STEPS:
        raise LimitError(
            f"this claim about {game.describe()} is too large for Lean, whose limit is about the "
            "value of a random 60x60 game; the export to smt2 goes further"
        )


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise LimitError(f"the file would have over {MAX_CHARACTERS:,} characters, the limit")


def check_smt_game(game: Labels) -> None:
    if prod(game.shape) > MAX_SMT_CELLS or max(game.shape, default=0) > MAX_SMT_STRATEGIES:
        raise LimitError(
            f"{game.describe()} is too large for smt2, whose limits are {MAX_SMT_CELLS:,} cells "
            f"and {MAX_SMT_STRATEGIES} strategies for a player"
        )


def check_completeness(shape: Sequence[int], listed: int) -> None:
    """Refuse a claim of completeness that z3 would take too long over."""
    if comb(sum(shape), shape[0]) > MAX_SUPPORTS or listed > MAX_LISTED:
        raise LimitError(
            f"completeness is exported for games up to about 10x10 and lists up to {MAX_LISTED}; "
            f"this game is {shape[0]}x{shape[1]}, and {listed} are listed"
        )
