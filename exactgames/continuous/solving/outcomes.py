"""Outcomes and best replies of a game in formulas, in words and as JSON."""

from collections.abc import Sequence
from typing import Any

from ...algebra.cases.oracles import Part
from ...algebra.notation import condition_text, expression_text
from ...algebra.polynomials import Condition, Values
from ...algebra.substitution import Assignment
from ...render import Block, Inline, Math
from ...render.document import joined
from ..rules import Mover, Outcome, Rules, choices_of, is_pointless
from ..wording import by_cases, choice_words, formula, on_the_path
from .induction import Stage
from .optima import Optimum


def outcome_words(rules: Rules, outcome: Outcome, point: Values | None) -> Inline:
    choices = choice_words(rules, on_the_path(rules, outcome.choices), outcome.where, point)
    pairs = zip(rules.players, outcome.payoffs, strict=True)
    paid: list[Inline] = [
        [f"{player} gets ", Math(formula(payoff, point))] for player, payoff in pairs
    ]
    if len(paid) > 1 and len(set(outcome.payoffs)) == 1:
        return [choices, ". Each gets ", Math(formula(outcome.payoffs[0], point)), "."]
    return [choices, ". ", joined(paid, last=" and "), "."]


def later_play(stage: Stage) -> Block:
    """What is chosen in a stage after each history."""
    rules, now = stage.step.rules, choices_of(stage.step.movers)
    found: list[tuple[Sequence[Condition], Inline]] = []
    for when, outcomes in stage.step.cases:
        choices = tuple(pair for own in outcomes for pair in own.choices if pair[0] in now)
        if not is_pointless(rules, now, when):
            found.append((when, choice_words(rules, choices) if choices else "undecided"))
    return by_cases(rules, found)


def outcome_json(rules: Rules, outcome: Outcome, point: Values | None) -> dict[str, Any]:
    data = {
        "choices": named_choices(rules, on_the_path(rules, outcome.choices), point),
        "payoffs": [expression_text(payoff, point) for payoff in outcome.payoffs],
    }
    if not outcome.member:
        return data
    return {
        **data,
        "free": [rules.names[k] for k, _ in outcome.member],
        "where": condition_texts(outcome.where),
    }


def replies_json(rules: Rules, mover: Mover, parts: Sequence[Part[Optimum]]) -> dict[str, Any]:
    cases = [
        {
            "when": condition_texts(part.when),
            "replies": [
                {
                    "choices": named_choices(rules, own.values, part.point),
                    "where": condition_texts(own.where),
                }
                for own in part.answer.solutions
            ],
        }
        for part in parts
        if part.answer
    ]
    return {
        "for": [rules.names[k] for k in mover.choices],
        "cases": cases,
        "undecided": [condition_texts(part.when) for part in parts if part.answer is None],
    }


def named_choices(rules: Rules, values: Assignment, point: Values | None) -> dict[str, str]:
    return {
        rules.names[k]: (
            rules.options[k][int(value.numerator.lead)]
            if k in rules.options
            else expression_text(value, point)
        )
        for k, value in values
    }


def condition_texts(conditions: Sequence[Condition]) -> list[str]:
    return list(map(condition_text, conditions))
