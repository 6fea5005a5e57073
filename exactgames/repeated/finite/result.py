"""The equilibria of a finitely repeated game, and their certificate."""

from fractions import Fraction
from functools import cache, cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any

from ...base.errors import InputError, UndecidedError
from ...base.numbers import to_fraction, write_number, write_numbers
from ...model.assurance import Statement
from ...model.certify import certify
from ...model.result import Result
from ...render import Block, Document, Paragraph
from . import views
from .horizon import Horizon, Move
from .induction import Subgame
from .plans import Plan, Planner, by_round

_MOST_PAYOFFS_PLANNED = 20


class FiniteRepetition(Result):
    kind = "finitely repeated"

    def __init__(self, horizon: Horizon, subgames: list[Subgame], stopped: str | None) -> None:
        self.game, self.horizon, self.subgames = horizon.game, horizon, subgames
        whole, self._planner = subgames[0], Planner(horizon, subgames)
        self.complete = whole.complete
        self.stopped = None if self.complete else stopped or "the totals grew past the limit"
        started = {k: self._planner.starting_with(k) for k in whole.possible}
        self.plans = tuple(plan for plan in started.values() if plan)
        self._undecided = [k for k, plan in started.items() if not plan]
        worst = whole.totals.worst if whole.totals else ()
        self.worst_plans = tuple(map(self._planner.paying, worst))
        is_few = self.complete and len(whole.totals) <= _MOST_PAYOFFS_PLANNED
        self.payoff_plans = tuple(map(self._planner.paying, whole.totals)) if is_few else ()
        self._claim = self._write_claim()
        listed = sum(subgame.complete for subgame in subgames[:-1])
        self.certificate = certify(self.game, self._claim, {"listed": listed})

    @cached_property
    def payoffs(self) -> list[tuple[Fraction, Fraction]] | None:
        """Every pair of totals that an equilibrium gives, in order; None if they are too many."""
        value = cache(lambda amount: Fraction(amount, self.horizon.unit()))
        totals = self.subgames[0].totals
        return [(value(x), value(y)) for x, y in totals] if self.complete else None

    @property
    def undecided(self) -> list[Move]:
        """The moves for which the first round was neither ruled out nor given a plan."""
        return [self.horizon.moves[k] for k in self._undecided]

    @property
    def worst(self) -> list[tuple[Fraction, Fraction]]:
        """For each player, two numbers between which the least total of an equilibrium lies."""
        floor = self.horizon.values(self.subgames[0].floor)
        return [(floor[i], plan.payoffs[i]) for i, plan in enumerate(self.worst_plans)]

    def plan(self, row: Any, col: Any) -> Plan:
        """An equilibrium that gives the two players the totals `row` and `col`."""
        x, y = (to_fraction(total) * self.horizon.unit() for total in (row, col))
        if x.denominator == y.denominator == 1 and (int(x), int(y)) in self.subgames[0].totals:
            return self._planner.paying((int(x), int(y)))
        if self.complete:
            raise InputError("no equilibrium gives these totals")
        raise UndecidedError(f"no equilibrium with these totals was found, as {self.stopped}")

    @property
    def is_settled(self) -> bool:
        return self.complete

    @property
    def statements(self) -> tuple[Statement, ...]:
        def stating(words: str, *keys: str) -> Statement:
            keys += "kind", "rounds", "discount", "mixed"
            return Statement(words, {key: self._claim[key] for key in keys})

        if not self.plans:
            return (stating("there is no such equilibrium", "totals", "undecided"),)
        others = "no other first round is possible" + (
            " but the undecided" if self._undecided else ""
        )
        return (
            stating("each plan is subgame perfect", "plans", "totals"),
            stating(others, "plans", "undecided"),
            stating("these are all the totals", "payoffs")
            if self.complete
            else stating("the bounds on the worst totals hold", "worst"),
        )

    def document(self) -> Document:
        return Document([views.setting(self.horizon), *self.findings()], self.game.title)

    def findings(self, *, brief: bool = False) -> list[Block]:
        """The totals, the first rounds and the punishments. If `brief`, in a sentence each."""
        horizon, totals = self.horizon, self.subgames[0].totals
        if not self.plans:
            return [views.no_equilibrium()]
        if brief and self.complete and self.payoff_plans:
            return views.in_short(self.plans, self.payoff_plans)
        blocks: list[Block] = []
        if self.payoff_plans:
            blocks += views.each_payoff(self.payoff_plans)
        elif self.complete:
            blocks.append(Paragraph(f"The equilibria give {len(totals):,} pairs of totals."))
        else:
            blocks.append(Paragraph(f"The list of totals is incomplete: {self.stopped}."))
        if len(totals) > 1 or not self.complete:
            blocks.append(views.worst_totals(self.game, self.worst))
        if len(self.plans) > 1 or len(self.payoff_plans) != 1 or self.undecided:
            blocks += views.first_rounds(self.plans, self.undecided, complete=self.complete)
        return [*blocks, *views.punishments(horizon, self.punishments)]

    def as_json(self) -> dict[str, Any]:
        rows = self._claim["payoffs"]
        return {
            **{key: self._claim[key] for key in ("rounds", "discount", "mixed", "worst")},
            "payoffs": None if rows is None else [[x, y] for x, own in rows for y in own],
            "complete": self.complete,
            "stopped": self.stopped,
            "first_round": [self._move_json(plan.move) for plan in self.plans],
            "undecided": list(map(self._move_json, self.undecided)),
            "plans": list(map(self._plan_json, self.plans)),
            "punishments": [list(map(self._plan_json, own)) for own in self.punishments],
        } | super().as_json()

    @property
    def punishments(self) -> list[tuple[Plan, ...]]:
        """For each round but the last, the plans that follow a deviation by each player in it."""
        found, plan = [], next(iter(self.plans), None)
        while plan and plan.following:
            found.append(plan.punishments)
            plan = plan.following
        return found

    def _move_json(self, move: Move) -> list[int] | dict[str, int]:
        return list(move.outcome) if move.outcome else {"mixed": self.horizon.mixed.index(move)}

    def _plan_json(self, plan: Plan) -> dict[str, Any]:
        path = list(map(self._move_json, plan.path))
        return {"path": path, "payoffs": write_numbers(plan.payoffs)}

    def _write_claim(self) -> dict[str, Any]:
        horizon = self.horizon
        plans = list(dict.fromkeys([*self.plans, *self.worst_plans, *self.payoff_plans]))
        written = cache(lambda amount: write_number(Fraction(amount, horizon.unit())))
        rows = groupby(self.subgames[0].totals if self.complete else (), itemgetter(0))
        payoffs = [[written(x), [written(y) for _, y in row]] for x, row in rows]
        return {
            "kind": "finitely-repeated",
            "rounds": horizon.rounds,
            "discount": write_number(horizon.discount),
            "mixed": [list(map(write_numbers, move.strategies)) for move in horizon.mixed],
            "plans": by_round(plans, horizon),
            "totals": [write_numbers(plan.payoffs) for plan in plans],
            "undecided": self._undecided,
            "worst": list(map(write_numbers, self.worst)),
            "payoffs": payoffs if self.complete else None,
        }

    def __repr__(self) -> str:
        return str(self)
