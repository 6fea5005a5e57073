"""The steps of a claim about a game in formulas, and their certificate."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...algebra.cases.proving import UnprovedError, Way, contradiction
from ...algebra.domain import Domain
from ...algebra.polynomials import Condition
from ...algebra.signs.proofs import Proof
from ...algebra.signs.regions import Region
from ...algebra.substitution import Assignment
from ...base.deadline import Deadline
from ...base.numbers import write_numbers
from ...model.certificate import Certificate
from ...model.certify import certify
from ..rules import Mover, Outcome, Piece, Rules
from .goals import goals, prove

KIND = "best-choices"

Case = tuple[Sequence[Condition], Sequence[Outcome]]


@dataclass(frozen=True)
class Step:
    """What some movers of a stage choose in each case, when play then goes on by `after`."""

    rules: Rules
    stage: int
    movers: Sequence[Mover]
    after: Sequence[Piece]
    cases: Sequence[Case]
    cover: Proof  # that some case always applies

    def region(self, when: Iterable[Condition] = ()) -> Region:
        return Region(self.rules.names, [*self.rules.given(self.stage, self.movers), *when])

    def proofs(self, case: Case) -> list[Proof]:
        """Raises UnprovedError if one is not found."""
        region = self.region(case[0])
        own = (goals(self.rules, self.movers, outcome, self.after) for outcome in case[1])
        return [prove(region, goal) for listed in own for goal in listed]

    def as_json(self) -> list[dict[str, Any]]:
        def named(values: Assignment) -> dict[str, str]:
            return {self.rules.names[k]: str(value) for k, value in values}

        def written(outcome: Outcome) -> dict[str, Any]:
            return {
                "choices": named(outcome.choices),
                "payoffs": list(map(str, outcome.payoffs)),
                "where": list(map(str, outcome.where)),
                "member": named(outcome.member),
            }

        return [
            {"when": list(map(str, when)), "outcomes": list(map(written, outcomes))}
            for when, outcomes in self.cases
        ]


def covering(region: Region, whens: Iterable[Sequence[Condition]]) -> Proof:
    """A proof that one of the lists of conditions holds, wherever the region's own do."""
    return contradiction(region, (), [Way(when, [{"case": k}]) for k, when in enumerate(whens)])


def steps_witness(
    rules: Rules, steps: Sequence[Step], last: Sequence[Proof] | None = None
) -> dict[str, Any]:
    """The proofs that both kinds of claim share. `last` has those of the last step, if known."""
    playable = Region(rules.names, [*rules.assumptions, *rules.allowed(rules.movers)])
    entries = []
    for step in steps:
        if last is None or step is not steps[-1]:
            proofs = [proof for case in step.cases for proof in step.proofs(case)]
        else:
            proofs = list(last)
        entries.append({"cover": step.cover, "proofs": proofs})
    return {"paid": covering(playable, (piece.when for piece in rules.pieces)), "steps": entries}


def best_choices(steps: Sequence[Step]) -> dict[str, Any]:
    """The claim that the steps are right."""
    last = steps[-1]
    movers = [last.rules.stages[last.stage].index(mover) for mover in last.movers]
    return {"kind": KIND, "movers": movers, "steps": [step.as_json() for step in steps]}


def certified(steps: Sequence[Step], proofs: Sequence[Proof] | None = None) -> Certificate:
    """Raises UnprovedError if a proof is not found."""
    last, rules = steps[-1], steps[-1].rules
    point = Domain.of(rules.names, rules.given(last.stage, last.movers)).point
    witness = {"point": write_numbers(point), **steps_witness(rules, steps, proofs)}
    return certify(rules, best_choices(steps), witness)


def certified_in_part(steps: Sequence[Step], deadline: Deadline) -> Certificate | None:
    """A certificate that claims nothing in those cases of the last step that are not proved."""
    last, cases, proofs = steps[-1], [], []
    for when, outcomes in last.cases:
        proved: Sequence[Outcome] = ()
        with deadline, suppress(UnprovedError):
            proofs += last.proofs((when, outcomes))
            proved = outcomes
        cases.append((when, proved))
    if any(outcomes for _, outcomes in cases):
        with Deadline(max(deadline.remaining, 5)), suppress(UnprovedError):
            return certified([*steps[:-1], replace(last, cases=cases)], proofs)
    return None
