"""Backward induction in a tree with parameters and perfect information, case by case.

The sign conditions are those of docs/specification/trees.md. The checker cannot cancel
factors, so the quotients from which they are made are not reduced here either.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import chain, islice, product
from typing import Any, NamedTuple

from ...algebra.cases.oracles import Oracle
from ...algebra.notation import expression_formula, expression_text
from ...algebra.polynomials import Condition, Polynomial, needed
from ...algebra.rational_functions import RationalFunction
from ...base.deadline import tick
from ...base.errors import InputError
from ...base.options import option
from ...base.words import abridged
from ...model.assurance import Statement
from ...model.result import Findings
from ...model.views import profile_in_brackets
from ...render import Block, Bullets, Document, Inline, Math, Name, Paragraph
from ...render.document import joined
from ...symbolic import solutions
from ...symbolic.analysis import TableQuestion
from ...symbolic.cases import BaseCase, Cases, find_cases
from ...symbolic.game import ParametricGame
from ..parametric import ParametricTree
from ..plans import plan_labels
from ..structure import CHANCE
from ..subgames import subgame_roots
from .listing import how_many, order_of_moves

MOST_IN_A_CASE = 32

Quotient = tuple[Polynomial, Polynomial]
Worth = tuple[Quotient, ...]  # to each player
Profile = tuple[tuple[int, ...], ...]  # for each player, a move at each of that player's sets
Profiles = tuple[Profile, ...]


class _Solved(NamedTuple):
    """An equilibrium of a subgame."""

    worth: Worth
    moves: dict[int, int]


class InductionQuestion(TableQuestion[Profiles]):
    """The pure subgame-perfect equilibria."""

    kind = "parametric-tree-equilibria"
    game: ParametricTree  # type: ignore[assignment]

    def landmarks(self) -> list[Polynomial]:
        return []

    def functions(self) -> Iterator[RationalFunction]:
        return chain(*self.game.payoffs, *(own.probabilities for own in self.game.sets))

    def answer(self, oracle: Oracle) -> Profiles:
        tree, solved = self.game, dict[int, list[_Solved]]()
        for node in reversed(tree.nodes):
            tick()
            if not tree.children[node]:
                solved[node] = [_Solved(tuple(map(_quotient, tree.payoffs[node])), {})]
                continue
            choices = product(*map(solved.pop, tree.children[node]))
            found = (self._extended(tree.set_at[node], later, oracle) for later in choices)
            solved[node] = list(islice(chain.from_iterable(found), MOST_IN_A_CASE))
        own_moves = (
            [map(each.moves.__getitem__, own) for own in tree.own_sets] for each in solved[0]
        )
        return tuple(sorted(tuple(map(tuple, profile)) for profile in own_moves))

    def _extended(self, number: int, later: Sequence[_Solved], oracle: Oracle) -> Iterator[_Solved]:
        own, worth = self.game.sets[number], [each.worth for each in later]
        moves = {k: move for each in later for k, move in each.moves.items()}
        if own.player == CHANCE:
            yield _Solved(_average(own.probabilities, worth), moves)
            return
        earned = [each[own.player] for each in worth]
        best = earned[0]
        for other in earned[1:]:
            best = other if oracle.holds(_lead(other, best), ">") else best
        for move, other in enumerate(earned):
            if oracle.holds(_lead(other, best), ">="):
                yield _Solved(worth[move], moves | {number: move})

    def goals(self, answer: Profiles) -> list[Condition]:
        """One equilibrium alone has no ties, and that shows it to be the only one."""
        weights = (p for own in self.game.sets for p in own.probabilities)
        goals = [Condition.of(p.numerator * p.denominator, ">=") for p in weights]
        for profile in answer:
            payoffs, leads = played(self.game, profile)
            goals += [Condition.of(lead, ">=" if answer[1:] else ">") for lead in leads]
            goals += [Condition.of(payoff.denominator, "!=") for payoff in payoffs]
        return needed(goals)

    def as_json(self, answer: Profiles) -> dict[str, Any]:
        entries = [
            {"moves": list(map(list, own)), "payoffs": list(map(str, played(self.game, own)[0]))}
            for own in answer
        ]
        return {"equilibria": entries}


def played(
    tree: ParametricTree, profile: Profile
) -> tuple[list[RationalFunction], list[Polynomial]]:
    """The payoffs, and a positive multiple of each chosen move's lead over each other move."""
    moves = dict(zip(chain(*tree.own_sets), chain(*profile), strict=True))
    worth, leads = [tuple(map(_quotient, payoffs)) for payoffs in tree.payoffs], []
    for node in reversed(tree.nodes):
        if later := [worth[child] for child in tree.children[node]]:
            own = tree.sets[tree.set_at[node]]
            if own.player == CHANCE:
                worth[node] = _average(own.probabilities, later)
            else:
                worth[node] = later.pop(moves[tree.set_at[node]])
                leads += [_lead(worth[node][own.player], other[own.player]) for other in later]
    return [RationalFunction.of(*quotient) for quotient in worth[0]], leads


def _quotient(function: RationalFunction) -> Quotient:
    return function.numerator, function.denominator


def _sum(first: Quotient, second: Quotient) -> Quotient:
    (a, b), (c, d) = first, second
    return (a + c, b) if b == d else (a * d + c * b, b * d)


def _lead(first: Quotient, second: Quotient) -> Polynomial:
    numerator, denominator = _sum(first, (-second[0], second[1]))
    return numerator * denominator


def _average(weights: Sequence[RationalFunction], later: Sequence[Worth]) -> Worth:
    def share(weight: RationalFunction, payoff: Quotient) -> Quotient:
        return weight.numerator * payoff[0], weight.denominator * payoff[1]

    return tuple(reduce(_sum, map(share, weights, column)) for column in zip(*later, strict=True))


class TreeCase(BaseCase[Profiles]):
    game: ParametricTree  # type: ignore[assignment]

    def as_json(self) -> dict[str, Any]:
        tree, write = self.game, partial(expression_text, point=self.part.point)

        def weights(number: int, move: int) -> list[str]:
            return [str(int(k == move)) for k in range(len(tree.sets[number].moves))]

        listed: list[dict[str, Any]] = [
            {
                "payoffs": list(map(write, played(tree, profile)[0])),
                "behaviour": [
                    list(map(weights, *own)) for own in zip(tree.own_sets, profile, strict=True)
                ],
            }
            for profile in self.answer
        ]
        totals = {reduce(RationalFunction.__add__, own) for own in tree.payoffs if own}
        value = listed[0]["payoffs"][0] if len(tree.players) == 2 and len(totals) == 1 else None
        return super().as_json() | {"value": value, "equilibria": listed}


@dataclass(frozen=True, repr=False)
class TreeCases(Cases[TreeCase]):
    game: ParametricTree  # type: ignore[assignment]
    only_pure: bool

    @property
    def statements(self) -> tuple[Statement, ...]:
        answers = [InductionQuestion(self.game).as_json(case.answer) for case in self]  # type: ignore[arg-type]
        holds = "each is subgame perfect (and if alone, unique)"
        statements = self._throughout(holds, InductionQuestion.kind, answers)
        if any(1 < len(case.answer) < MOST_IN_A_CASE for case in self):
            return *statements, Statement("there are no other pure ones where moves tie")
        return statements

    def as_json(self) -> dict[str, Any]:
        most = MOST_IN_A_CASE - 1 if self.only_pure else 1
        complete = self.is_settled and all(len(case.answer) <= most for case in self)
        return super().as_json() | {"complete": complete}

    def document(self) -> Document:
        return Document([*order_of_moves(self.game), *self.cases_in_words()])

    def cases_in_words(self) -> Sequence[Block]:
        return self._case_by_case(lambda case: case.answer, self._describe).blocks

    def _describe(self, case: TreeCase) -> list[Block]:
        tree, count = self.game, len(case.answer)

        def line(profile: Profile) -> Inline:
            labels = [
                plan_labels(tree, player, [plan])[0] for player, plan in enumerate(profile) if plan
            ]
            paid = [Math(expression_formula(x, case.part.point)) for x in played(tree, profile)[0]]
            return [profile_in_brackets(labels), " pays (", joined(paid), ")"]

        words = f"Exactly {how_many(count, 'subgame-perfect')}:"
        if count > 1:
            exactly = "exactly" if count < MOST_IN_A_CASE else "at least"
            words = f"Moves tie, and may be mixed. In pure strategies there are {exactly} {count}:"
        return [Paragraph(words), Bullets(abridged(case.answer, line))]


def tree_cases(
    tree: ParametricTree, *, pure: bool = False, time_limit: float | None = None
) -> TreeCases:
    """Backward induction, in a tree with perfect information."""
    found = find_cases(InductionQuestion(tree), TreeCase, time_limit)  # type: ignore[arg-type]
    return TreeCases(tree, *found[1:], pure)


def solve(tree: ParametricTree, *, pure: bool = False, time_limit: float | None = None) -> Findings:
    """The subgame-perfect equilibria. With no smaller subgames, those are the Nash equilibria."""
    if tree.has_perfect_information:
        return Findings.of(tree_cases(tree, pure=pure, time_limit=time_limit), tree)
    if subgame_roots(tree) == [0]:
        return solve_nash(tree, pure=pure, time_limit=time_limit)
    raise InputError(
        "with parameters, a tree that has both information sets and smaller subgames is not "
        f"solved: give the parameters values with {option('--at', 'tree.at(...)')}, or ask for "
        f"{option('--concept nash', 'the concept nash')}"
    )


def solve_nash(
    tree: ParametricTree, *, pure: bool = False, all: bool = False, time_limit: float | None = None
) -> Findings:
    """The cases of the reduced strategic form, which the certificate is about."""
    form = tree.strategic_form(reduced=True)
    findings = solutions.solve(form, pure=pure, all=all, time_limit=time_limit)
    findings.blocks[: len(form.document().blocks)] = form_in_words(tree, form)
    words = "What follows, and its certificate, is about the reduced strategic form."
    findings.blocks[:0] = [*tree.document().blocks, Paragraph(words)]
    return findings


def form_in_words(tree: ParametricTree, form: ParametricGame) -> list[Block]:
    """The strategic form's table or, if only one player moves, a sentence."""
    movers = [player for player, numbers in enumerate(tree.own_sets) if numbers]
    if len(movers) != 1:
        return list(form.document().blocks)
    earned = zip(form.tables[movers[0]], form.strategies[movers[0]], strict=True)
    options: list[Inline] = [[tree.show(x), " from ", Name(label)] for x, label in earned]
    name = tree.players[movers[0]]
    return [Paragraph([f"Only {name} moves, and expects ", joined(options, last=" or "), "."])]
