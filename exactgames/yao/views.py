"""Problems, mixes of trees and distributions of inputs as pieces of documents."""

import re
from collections.abc import Sequence
from fractions import Fraction

from ..base.words import MOST_LISTED, and_more, plural
from ..model.strategy import MixedStrategy
from ..model.views import MOST_ROWS, with_decimal
from ..render import Block, Bullets, Inline, Math, Name, Paragraph, Strong, Table
from ..render.document import joined
from ..render.mathematics import Variable
from .problems import BooleanFunction, CostTable, Problem
from .trees import DecisionTree

HOW_TO_FOLLOW = (
    "Pick a tree at random, and follow it from left to right: each read takes the branch with the "
    "value found."
)
_ELSEWHERE = "in the certificate and in the JSON output"
_SIGNS = str.maketrans("&|~", "∧∨¬")
_MOST_LEAVES = 60
_LONGEST_FORMULA = 400


def kind_of_algorithm(problem: Problem) -> str:
    return "deterministic algorithm" if isinstance(problem, CostTable) else "decision tree"


def introduction(problem: Problem) -> Paragraph:
    if isinstance(problem, CostTable):
        return Paragraph(
            f"The table holds the costs of {plural(len(problem.algorithms), 'algorithm')} (rows) "
            f"on {plural(len(problem.inputs), 'input')} (columns). Less is better."
        )
    text = problem.formula or f"with truth table {''.join(map(str, problem.truth_table))}"
    name = [as_mathematics(text) if problem.formula else text, " "]
    names = [": ", variables_in_words(problem.variables)] if problem.variables else ""
    return Paragraph(
        [
            ["The function ", name if len(text) <= _LONGEST_FORMULA else ""],
            [f"has {plural(len(problem.variables), 'variable')}", names, ". "],
            "The cost of evaluating it is the number of variables read.",
        ]
    )


def as_mathematics(formula: str) -> Math:
    """A formula in the notation of `formula_text`, with the signs that books print."""
    pieces = re.findall(r"\w+\(?|\S", formula.translate(_SIGNS))
    return Math(*(Variable(x) if x.isidentifier() else x for x in pieces))


def variables_in_words(names: Sequence[str]) -> Inline:
    return joined([Math(Variable(name)) for name in names])


def costs(problem: Problem | None, deterministic: Fraction, randomized: Fraction) -> Bullets:
    kind = "algorithm" if isinstance(problem, CostTable) else "algorithm that never errs"
    return Bullets(
        [
            [Strong(["Deterministic cost ", deterministic]), ": the best possible worst case"],
            [
                Strong(["Randomised cost ", with_decimal(randomized)]),
                f": the average, on its worst input, of the best randomised {kind}",
            ],
        ]
    )


def mix_of_trees(mix: MixedStrategy, trees: Sequence[DecisionTree]) -> list[Block]:
    """The likeliest trees, as many as can be taken in."""
    blocks: list[Block] = []
    room = _MOST_LEAVES
    for shown, (label, weight, tree) in enumerate(zip(mix.labels, mix, trees, strict=True)):
        table = tree.table()
        room -= len(table.rows) - 1
        if room < 0:
            if shown:
                rest = f"Those too long to show here are {_ELSEWHERE}."
            else:
                rest = f"They are too long to show here, and are {_ELSEWHERE}."
            return [*blocks, Paragraph(f"The mix has {plural(len(trees), 'tree')}. {rest}")]
        blocks += [
            Paragraph([Strong(["Tree ", Name(label)]), ", with probability ", weight, ":"]),
            table,
        ]
    return blocks


def best_reply(reply: DecisionTree | str) -> list[Block]:
    if isinstance(reply, str):
        return [Paragraph(["The best algorithm on this distribution is ", Name(reply), "."])]
    table = reply.table()
    leaves = len(table.rows) - 1
    if leaves > _MOST_LEAVES:
        return [Paragraph(f"A best tree on it has {leaves} leaves, too many to show.")]
    return [Paragraph("A best tree on this distribution, to follow from left to right:"), table]


def distribution(problem: Problem, weights: MixedStrategy) -> list[Block]:
    """A table of the distribution, in which inputs that are equally likely share a row."""
    groups: dict[Fraction, list[str]] = {}
    for k in weights.support:
        groups.setdefault(weights[k], []).append(weights.labels[k] or "(no bits)")
    order: Inline = ""
    if isinstance(problem, BooleanFunction):
        order = [" (", variables_in_words(problem.variables), ")"]
    rows: list[Sequence[Inline]] = [["Probability of each", ["Inputs", order]]]
    for weight in sorted(groups, reverse=True)[:MOST_ROWS]:
        labels = groups[weight]
        listed = joined(list(map(Name, labels[:MOST_LISTED])))
        rows.append([weight, joined([listed, *and_more(len(labels) - MOST_LISTED)], " ")])
    blocks: list[Block] = [Table(rows, header_columns=0, align="rl")]
    if len(groups) > MOST_ROWS or max(map(len, groups.values())) > MOST_LISTED:
        blocks.append(Paragraph(f"All {len(weights.support)} of its inputs are {_ELSEWHERE}."))
    return blocks
