"""Complete binary AND-OR trees: AND gates above the leaves, then OR and AND in turn.

The classic algorithm evaluates a random child first, and the other only if it must. Its worst
expected cost is a(h) on inputs where the top gate needs both children, and b(h) on the others.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle, islice
from numbers import Integral
from typing import Any, ClassVar

from ..algebra.algebraic import Algebraic, Real
from ..algebra.numerals import real_formula, write_real
from ..base.deadline import all_or_nothing
from ..base.errors import InputError, LimitError
from ..base.numbers import write_number, write_numbers
from ..base.printing import approximately, shortened
from ..base.words import clip
from ..model.assurance import Conclusion, Statement
from ..model.certificate import Certificate
from ..model.result import Result
from ..render import Block, Document, Equations, Heading, Inline, Math, Paragraph
from ..render.document import Equation
from ..render.mathematics import Expression, Over, Power, Root, Text, linear, listed
from . import views
from .bounds import solve
from .problems import MAX_VARIABLES, BooleanFunction
from .solution import Solution

MAX_SOLVED_HEIGHT = MAX_VARIABLES.bit_length() - 1
# The figures then have up to 530 digits.
MAX_HEIGHT = 1000

_GROWTH = Algebraic([-4, -1, 2], [1, 2])
GOLDEN_RATIO = real_formula(Algebraic([-1, -1, 1], [1, 2]))
LEAF_PROBABILITY = real_formula(Algebraic([-1, 1, 1], [0, 1]))


@dataclass(frozen=True, repr=False)
class CompleteTree(Result):
    """The costs of the complete AND-OR tree of some height.

    `solution` is the general solver's, or None past its limit. `randomized` then comes from
    `recurrence`, which holds a(h) and b(h) for each height up to this one.
    """

    kind: ClassVar[str] = "yao"

    height: int
    deterministic: Fraction
    randomized: Fraction
    recurrence: tuple[tuple[Fraction, Fraction], ...]
    growth: Algebraic
    classroom_bound: Real
    solution: Solution | None

    @property
    def certificate(self) -> Certificate | None:
        return self.solution.certificate if self.solution else None

    @property
    def statements(self) -> tuple[Statement, ...]:
        words = "these are the least costs"
        if self.solution is None:
            return (Conclusion(words),)
        value, deterministic = write_numbers([self.randomized, self.deterministic])
        claim = {"kind": "randomized-cost", "value": value, "deterministic": deterministic}
        return Conclusion(words, claim, about=tree_function(self.height)), *self.solution.statements

    def as_json(self) -> dict[str, Any]:
        return {
            "deterministic": write_number(self.deterministic),
            "randomized": write_number(self.randomized),
            **(self.solution.as_json() if self.solution else super().as_json()),
            "height": self.height,
            "rests_on": None if self.solution else "Saks-Wigderson theorem",
            "recurrence": list(map(write_numbers, self.recurrence)),
            "growth": write_real(self.growth),
            "classroom_bound": write_real(self.classroom_bound),
        }

    def document(self) -> Document:
        return Document(
            [
                introduction(self),
                views.costs(None, self.deterministic, self.randomized),
                Paragraph(what_costs_rest_on(self)),
                *(self.solution.bound_blocks() if self.solution else ()),
                Heading("Trees of any height"),
                Paragraph(
                    "Evaluate a random child first, and the other only if it is needed. On the "
                    "worst input of height h this reads a(h) leaves on average, where"
                ),
                RECURRENCE,
                *closed_form(),
                Paragraph(
                    [
                        "The classroom lower bound draws the leaves independently, each being 1 "
                        "with probability ",
                        Math(LEAF_PROBABILITY),
                        ". It gives only",
                    ]
                ),
                *classroom_bound_blocks(self),
            ]
        )

    def __repr__(self) -> str:
        deterministic, randomized = map(shortened, [self.deterministic, self.randomized])
        costs = f"deterministic={deterministic}, randomized={randomized}"
        return f"CompleteTree(height={self.height}, {costs})"


def complete_tree(height: int, *, time_limit: float | None = None) -> CompleteTree:
    """The costs of the AND-OR tree of this `height`, certified if it is small enough.

    If that takes more than `time_limit` seconds, it raises UndecidedError.
    """
    height = _read_height(height)
    recurrence = [(Fraction(1), Fraction(1))]
    for _ in range(height):
        a, b = recurrence[-1]
        recurrence.append((2 * b, a + b / 2))
    with all_or_nothing("the search for the randomised cost", time_limit):
        solution = solve(tree_function(height)) if height <= MAX_SOLVED_HEIGHT else None
    return CompleteTree(
        height,
        solution.deterministic if solution else Fraction(2**height),
        solution.randomized if solution else recurrence[-1][0],
        tuple(recurrence),
        _GROWTH,
        _golden_power(height),
        solution,
    )


def _read_height(height: object) -> int:
    if isinstance(height, bool) or not isinstance(height, Integral) or int(height) < 0:
        raise InputError(f"the height is a whole number from 0 up, not {clip(height)}")
    if int(height) > MAX_HEIGHT:
        raise LimitError(f"the height is past {MAX_HEIGHT:,}, which is the limit")
    return int(height)


def tree_function(height: int) -> BooleanFunction:
    level = [f"x{k + 1}" for k in range(2 ** _read_height(height))]
    for gate in islice(cycle("&|"), height):
        level = [f"({a} {gate} {b})" for a, b in zip(level[::2], level[1::2], strict=True)]
    return BooleanFunction(level[0])


def _lucas_and_fibonacci(height: int) -> tuple[int, int]:
    """L and F, for which the golden ratio to this power is (L + F√5)/2."""
    lucas, fibonacci = 2, 0
    for _ in range(height):
        lucas, fibonacci = (lucas + 5 * fibonacci) // 2, (lucas + fibonacci) // 2
    return lucas, fibonacci


def _golden_power(height: int) -> Real:
    if height == 0:
        return Fraction(1)
    # The conjugate root is between -1 and 1, and the two add up to L.
    lucas, _ = _lucas_and_fibonacci(height)
    return Algebraic([(-1) ** height, -lucas, 1], [lucas - 1, lucas + 1])


RECURRENCE = Equations(
    [
        ("a(0)", "=", "b(0) = 1"),
        ("a(h + 1)", "=", "2 b(h)"),
        ("b(h + 1)", "=", listed(["a(h)", Over("b(h)", 2)], "+")),
    ]
)


def introduction(tree: CompleteTree) -> Paragraph:
    shape: Inline = "has AND gates above its leaves, then OR and AND in turn"
    if tree.solution:
        shape = ["is ", views.as_mathematics(str(tree_function(tree.height).formula))]
    name = f"The complete AND-OR tree of height {tree.height} "
    return Paragraph([name, shape, ". The cost of evaluating it is the number of leaves read."])


def what_costs_rest_on(tree: CompleteTree) -> str:
    if tree.solution:
        return "The general solver found both costs. Neither rests on the Saks-Wigderson theorem."
    return (
        "No certificate proves these costs: the general solver stops at height "
        f"{MAX_SOLVED_HEIGHT}. The randomised cost comes from the recurrence, and that nothing "
        "does better rests on the Saks-Wigderson theorem. The deterministic cost is the number of "
        "leaves, since an adversary can keep every gate undecided until its last leaf is read."
    )


def closed_form() -> list[Block]:
    terms: list[Expression] = [
        [Over([33, sign, 7, Root(33)], 66), "·", Power(Over([1, sign, Root(33)], 4), "h")]
        for sign in "+-"
    ]
    factor = Math(real_formula(_GROWTH), "≈ 1.686")
    growth: Inline = ["So the cost grows by a factor of ", factor, " a level"]
    return [
        Paragraph("In closed form:"),
        Equations([("a(h)", "=", listed(terms, "+"))]),
        Paragraph(
            [
                [growth, ", which is about ", Math(Power("n", "0.754")), " for ", Math("n")],
                [" leaves. That ", Math("a(h)"), " is the least possible cost at every height is "],
                "the Saks-Wigderson theorem; certificates prove it up to height ",
                f"{MAX_SOLVED_HEIGHT}.",
            ]
        ),
    ]


def classroom_bound_blocks(tree: CompleteTree) -> list[Block]:
    lucas, fibonacci = _lucas_and_fibonacci(tree.height)
    exact: Expression
    if lucas % 2:
        exact = Over(linear([(lucas, ""), (fibonacci, Root(5))]), 2)
    else:
        exact = linear([(lucas // 2, ""), (fibonacci // 2, Root(5))])
    lines: list[Equation] = [(Power(GOLDEN_RATIO, tree.height), "=", exact)]
    if isinstance(tree.classroom_bound, Algebraic):
        lines.append(("", "≈", Text(approximately(Fraction(float(tree.classroom_bound))))))
    return [
        Equations(lines),
        Paragraph(
            [
                ["That is about ", Math(Power("n", "0.694")), ". No certificate proves it: "],
                "it rests on Tarsi's theorem that, on such inputs, it is best to finish one "
                "subtree before starting another.",
            ]
        ),
    ]
