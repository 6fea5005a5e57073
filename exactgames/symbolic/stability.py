"""The evolutionarily stable strategies of a symmetric 2x2 game with parameters, case by case.

Let a be what the first strategy gains over the second against the first, and b what the second
gains over the first against the second. Their signs settle which strategies are stable.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..algebra.cases.oracles import Oracle
from ..algebra.cases.wording import PartWording
from ..algebra.notation import expression_formula, expression_text
from ..algebra.polynomials import Condition, Values, needed
from ..algebra.rational_functions import RationalFunction, write_quotient
from ..base.errors import InputError, located
from ..model.assurance import Statement
from ..model.result import Findings
from ..model.verdict import Spoiler, Verdict, decided
from ..render import Block, Document, Equations, Inline, Math
from ..render.mathematics import Group, Over, Power, Sub
from ..strategic.concepts import conclude
from ..strategic.evolution import stable as numeric
from ..strategic.evolution.steps import state_conditions
from ..teaching.derivation import Derivation
from ..teaching.sheet import Sheet
from .analysis import TableQuestion
from .answers import ExpressionReader
from .cases import BaseCase, Cases, find_cases
from .game import ParametricGame, give_values
from .marking import check as check_nash
from .mixes import Mix

# For each answer, how a, b and a - b compare with 0.
_SIGNS = {
    "both": (">", ">"),
    "mixed": ("<", "<"),
    "first": (">=", "<=", ">"),
    "second": ("<=", ">=", "<"),
    "none": ("==", "=="),
}
_PURE = {"first": [0], "second": [1], "both": [0, 1]}


@dataclass(frozen=True)
class Stability:
    stable: str  # a key of _SIGNS
    mixes: tuple[Mix, ...]

    def as_json(self) -> dict[str, Any]:
        share = None
        if self.stable == "mixed":
            share = write_quotient(self.mixes[0].weights[0], self.mixes[0].total)
        return {"stable": self.stable, "share": share}


class StabilityQuestion(TableQuestion[Stability]):
    kind = "parametric-stability"

    def __init__(self, game: ParametricGame) -> None:
        if game.shape != (2, 2):
            raise InputError(f"with parameters, stability is for 2x2 games: {give_values()}")
        if not game.is_symmetric:
            raise InputError("evolutionary stability needs a symmetric game")
        super().__init__(game)
        own, scale = game.shared[0]
        self._a, self._b = (own[0] - own[2]) * scale, (own[3] - own[1]) * scale

    def _signs(self, stable: str) -> list[Condition]:
        gains = self._a, self._b, self._a - self._b
        return list(map(Condition.of, gains, _SIGNS[stable]))

    def answer(self, oracle: Oracle) -> Stability | None:
        stable = next((own for own in _SIGNS if oracle.all(self._signs(own))), None)
        if stable == "mixed":
            mix = Mix.of([self._b, self._a], oracle)
            return None if mix is None else Stability(stable, (mix,))
        if stable is None:
            return None
        pure = (Mix.pure(k, 2, self.game.parameters) for k in _PURE.get(stable, ()))
        return Stability(stable, tuple(pure))

    def goals(self, answer: Stability) -> list[Condition]:
        goals = self._signs(answer.stable)
        if answer.stable == "mixed":
            (mix,) = answer.mixes
            gap = mix.weights[0] * (self._a + self._b) - mix.total * self._b
            goals += [Condition.of(mix.total, "!="), Condition.of(gap, "==")]
        return needed(goals)

    def as_json(self, answer: Stability) -> dict[str, Any]:
        return answer.as_json()


class StableCase(BaseCase[Stability]):
    def payoff(self, mix: Mix) -> RationalFunction:
        """What a stable mix earns against itself."""
        own, scale = self.game.shared[0]
        start = 2 * mix.support[0]
        return RationalFunction.of(mix.weighted(own[start : start + 2]), scale * mix.total)

    def as_json(self) -> dict[str, Any]:
        write = partial(expression_text, point=self.part.point)
        listed = [
            {
                "strategies": [list(map(write, mix.probabilities))] * 2,
                "payoffs": [write(self.payoff(mix))] * 2,
            }
            for mix in self.answer.mixes
        ]
        return super().as_json() | {"value": None, "equilibria": listed}


class StableCases(Cases[StableCase]):
    @property
    def statements(self) -> tuple[Statement, ...]:
        answers = [case.answer.as_json() for case in self]
        return self._throughout("each list is right and complete", StabilityQuestion.kind, answers)

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"complete": self.is_settled}

    def document(self) -> Document:
        return self._case_by_case(lambda case: case.answer, self._describe)

    def _describe(self, case: StableCase) -> list[Block]:
        point, labels = case.part.point, self.game.strategies[0]
        lines: list[Inline] = [
            [
                mix.in_words(labels, point),
                ", which earns ",
                Math(expression_formula(case.payoff(mix), point)),
            ]
            for mix in case.answer.mixes
        ]
        return numeric.stable_in_words(lines, len(lines))


def stable_cases(game: ParametricGame, time_limit: float | None = None) -> StableCases:
    return StableCases(*find_cases(StabilityQuestion(game), StableCase, time_limit))


def solve(
    game: ParametricGame,
    *,
    all: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
) -> Findings:
    """`all` and `certify` change nothing: everything is listed and certified."""
    return Findings.of(stable_cases(game, time_limit), game)


def explain(game: ParametricGame, *, time_limit: float | None = None) -> Derivation:
    found, sheet = stable_cases(game, time_limit), Sheet()
    (first, second), table = game.strategies[0], game.tables[0]
    a, b = (Sub("Δ", k) for k in (1, 2))
    sheet.add(*game.document().blocks)
    state_conditions(sheet)
    sheet.step("Compare the two strategies")
    sheet.say("Take what each strategy gains over the other, when it meets its own kind.")
    gains = [(a, table[0] - table[2], first), (b, table[3] - table[1], second)]
    sheet.add(Equations([(x, "=", expression_formula(gain), f"for {s}") for x, gain, s in gains]))
    for own, other, label in ((a, b, first), (b, a, second)):
        strict = Math(own, "> 0")
        tied: Inline = [Math(own, "= 0"), " and ", Math(other, "< 0")]
        sheet.add_item(
            [
                f"{label} is stable if ",
                strict,
                ", by the first condition; or if ",
                tied,
                ", by the second.",
            ]
        )
    sheet.add_item(
        [
            ["A mix of both is a best reply to itself if it puts ", Math(Over(b, [a, "+", b]))],
            [f" on {first}. For a mutant with ", Math("d"), " more on it, "],
            [Math("u(x, y) - u(y, y) = -", Group([a, "+", b]), Power("d", 2)), ". So that mix is "],
            ["stable if ", Math(a, "< 0"), " and ", Math(b, "< 0"), "."],
        ]
    )
    sheet.step("The cases")
    sheet.add(*found.document().blocks)
    certificate = conclude(sheet, found)
    if not found.is_settled:
        return Derivation.unfinished(game.title, sheet.blocks, "some cases were not decided")
    return Derivation(game.title, tuple(sheet.blocks), certificate)


def check(game: ParametricGame, *, row: object = None, time_limit: float | None = None) -> Verdict:
    """Whether the mix `row` is stable for all allowed values."""
    if row is None:
        raise InputError("give the strategy that is said to be stable, as 'row'")
    with located("row"):
        claimed = list(ExpressionReader(game.parameters).mix(row, game.strategies[0]))
    found = stable_cases(game, time_limit)
    right = [case for case in found if claimed in [mix.probabilities for mix in case.answer.mixes]]
    if len(right) == len(found) and found.is_settled:
        words: Inline = "The strategy is evolutionarily stable for all allowed values."
        return decided(True, game, words, found.certificate, dict(found.statements[0].claim or {}))
    holds: Inline = ""
    if right:
        wording = PartWording(game.domain, [*(case.part for case in found), *found.open_parts])
        holds = Spoiler(["It is stable where ", wording.of([case.part for case in right]), ". "])
    for point in (case.part.point for case in found if case not in right):
        if (verdict := _verdict_at(game, claimed, point)) is not None and not verdict:
            return verdict.after(holds)
    # The cases' own points may miss where a formula stops being an equilibrium.
    nash = check_nash(game, row=row, col=row, time_limit=time_limit)
    if nash.right is False:
        return nash.after([holds, "To be stable it must be an equilibrium against itself. "])
    return Verdict(None, [holds, "No values were found at which it is not stable."])


def _verdict_at(
    game: ParametricGame, mix: Sequence[RationalFunction], point: Values | None
) -> Verdict | None:
    """The verdict for these values of the parameters, if they make the weights probabilities."""
    if point is None or not all(weight.denominator.at(point) for weight in mix):
        return None
    weights = [weight.at(point) for weight in mix]
    if min(weights) < 0 or sum(weights) != 1:
        return None
    verdict = numeric.check(game.at(dict(zip(game.parameters, point, strict=True))), row=weights)
    example = f"Take {game.point_text(point)}. "
    return replace(verdict, words=[example, verdict.words, " The certificate is for that example."])
