"""exactgames yao"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from ...api.questions import explain
from ...base.errors import InputError, LimitError, located
from ...model.result import Result
from ...yao import BooleanFunction, complete_tree, lower_bound, solve
from ...yao.complete_trees import MAX_SOLVED_HEIGHT, tree_function
from ...yao.problems import MAX_VARIABLES, Problem, read_costs
from ..loading import source_bytes
from ..output import (
    Output,
    add_document_arguments,
    add_result_arguments,
    deliver,
    protect_inputs,
    say,
)
from ..progress import add_time_limit_argument, showing_progress
from ..status import Status
from .explain import add_sheet_arguments, sheet_options, wants_sheet


def add_arguments(parser: ArgumentParser) -> None:
    problem = parser.add_mutually_exclusive_group(required=True)
    problem.add_argument("--height", metavar="H", type=int, help="a complete binary AND-OR tree")
    problem.add_argument(
        "--formula",
        metavar="F",
        help=f'such as "(a&b)|~c" or "maj(a,b,c)", of up to {MAX_VARIABLES} variables',
    )
    problem.add_argument(
        "--table", metavar="FILE", help="costs: a row for each algorithm, a column for each input"
    )
    parser.add_argument("--decimal-comma", action="store_true", help="in the table, 3,5 is 3.5")
    parser.add_argument(
        "--distribution",
        metavar="MIX",
        help='the lower bound from these inputs: "{011,101}", "011: 1/3, 101: 2/3", "uniform", '
        'or "independent 1/3"',
    )
    parser.add_argument("--explain", action="store_true", help="write out a worked derivation")
    add_sheet_arguments(parser)
    add_time_limit_argument(parser)
    add_result_arguments(parser)
    add_document_arguments(parser)


def run(args: Namespace) -> Status:
    args.explain = wants_sheet(args)
    _refuse_conflicts(args)
    result: Result
    remarks: Sequence[str] = ()
    with showing_progress():
        if args.height is not None and args.distribution is None:
            result = complete_tree(args.height, time_limit=args.time_limit)
        else:
            problem, remarks = _problem(args)
            if args.distribution is None:
                result = solve(problem, time_limit=args.time_limit)
            else:
                result = lower_bound(problem, args.distribution, time_limit=args.time_limit)
        if args.explain and result.is_settled:
            result = explain(result, **sheet_options(args))
    return deliver(Output.of(result), args, remarks)


def _refuse_conflicts(args: Namespace) -> None:
    if args.json and (args.explain or args.format):
        raise InputError("--json prints figures, not a document: leave out --explain and --format")
    if args.decimal_comma and args.table is None:
        raise InputError("--decimal-comma says how to read --table, which is not given")
    for flag in ("certificate", "distribution"):
        if getattr(args, flag) is not None and (args.height or 0) > MAX_SOLVED_HEIGHT:
            raise LimitError(
                f"--{flag} needs the general solver, whose limit is height {MAX_SOLVED_HEIGHT} "
                f"({MAX_VARIABLES} variables)"
            )
    protect_inputs(args, [args.table])


def _problem(args: Namespace) -> tuple[Problem, Sequence[str]]:
    """The problem, and the reader's remarks on it."""
    if args.height is not None:
        return tree_function(args.height), ()
    if args.formula is not None:
        return BooleanFunction(args.formula), ()
    name = "stdin" if args.table == "-" else args.table
    with located(name):
        table, remarks = read_costs(source_bytes(args.table), args.decimal_comma)
    for remark in remarks:
        say(f"{name}: {remark}")
    return table, remarks
