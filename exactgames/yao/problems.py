"""What Yao's principle is applied to: a Boolean function, or a table of costs."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, product
from string import ascii_lowercase
from typing import Any

from ..base.errors import InputError, LimitError, ReadingWarning
from ..base.limits import MAX_FILE_BYTES
from ..base.number_text import parse_number
from ..base.numbers import write_numbers
from ..base.words import clip
from ..formats.reading import read_table
from ..formats.records import ReadOptions
from ..model.arrays import exact_entries, flatten, nest
from ..model.game import Game
from ..model.labels import default_strategies, given_labels
from ..model.payoffs import source_of
from .formulas import Formula, formula_json, formula_text, truth_table
from .parser import is_name, parse_formula

# The search and its certificate both cover all 3^n partial assignments.
MAX_VARIABLES = 8


@dataclass(frozen=True, init=False, repr=False)
class BooleanFunction:
    """A function whose `definition` is a formula, or its values on 00..0, 00..1, up to 11..1.

    `variables` names the bits of an input, from left to right.
    """

    variables: tuple[str, ...]
    truth_table: tuple[int, ...]
    formula: str | None
    _gates: Formula | None = field(compare=False)

    def __init__(self, definition: Any, *, variables: Iterable[str] | None = None) -> None:
        gates = None
        if isinstance(definition, str) and not re.fullmatch(r"\s*[01]{2}[01\s]*", definition):
            gates, used = parse_formula(definition)
            names = _names(used if variables is None else variables)
            if missing := [name for name in used if name not in names]:
                raise InputError(f"the formula has {missing[0]}, which is not among the variables")
            values = truth_table(gates, names)
        else:
            values = _truth_values(definition)
            count = len(values).bit_length() - 1
            names = _names(list(ascii_lowercase[:count]) if variables is None else variables)
            if len(names) != count:
                raise InputError(
                    f"the truth table has {count} variables, but {len(names)} are named"
                )
        formula = None if gates is None else formula_text(gates)
        vars(self).update(variables=names, truth_table=tuple(values), formula=formula, _gates=gates)

    @property
    def inputs(self) -> tuple[str, ...]:
        """Each input's bits, in the truth table's order."""
        return tuple(map("".join, product("01", repeat=len(self.variables))))

    def as_json(self) -> dict[str, Any]:
        return {
            "variables": list(self.variables),
            "truth_table": "".join(map(str, self.truth_table)),
            "formula": None if self._gates is None else formula_json(self._gates, self.variables),
        }

    def __repr__(self) -> str:
        definition = self.formula or list(self.truth_table)
        return f"BooleanFunction({definition!r}, variables={list(self.variables)!r})"


def _names(variables: object) -> tuple[str, ...]:
    if isinstance(variables, str | Set) or not isinstance(variables, Iterable):
        raise InputError(f"variables must be a list of names, not a {type(variables).__name__}")
    names = tuple(map(str, variables))
    if len(names) > MAX_VARIABLES:
        raise LimitError(
            f"the function has {len(names)} variables, and the limit is {MAX_VARIABLES}"
        )
    for name in names:
        if not is_name(name):
            raise InputError(f"'{clip(name)}' cannot name a variable: use a word such as a or x1")
        if names.count(name) > 1:
            raise InputError(f"two variables are called {name}")
    return names


def _truth_values(table: Any) -> Sequence[int]:
    if isinstance(table, Mapping | Set) or not isinstance(table, Iterable):
        raise InputError(
            f"a function is a formula or a list of truth values, not a {type(table).__name__}"
        )
    most = 2**MAX_VARIABLES
    entries = list(islice("".join(table.split()) if isinstance(table, str) else table, most + 1))
    if len(entries) > most:
        raise LimitError(f"the truth table is past the limit of {MAX_VARIABLES} variables")
    for position, entry in enumerate(entries, 1):
        if isinstance(entry, Iterable) and not isinstance(entry, str):
            raise InputError("a truth table is one flat list: for a table of costs, use CostTable")
        if entry not in (0, 1, "0", "1"):
            raise InputError(
                f"entry {position} of the truth table is {clip(str(entry))}, not 0 or 1"
            )
    if len(entries).bit_count() != 1:
        raise InputError(f"a truth table has 2, 4, 8, ... entries, not {len(entries)}")
    return list(map(int, entries))


@dataclass(frozen=True, init=False, repr=False)
class CostTable:
    """`costs` has a row for each deterministic algorithm, and a column for each input.

    Less is better. `algorithms` and `inputs` give their names.
    """

    costs: tuple[tuple[Fraction, ...], ...]
    algorithms: tuple[str, ...]
    inputs: tuple[str, ...]

    def __init__(
        self,
        costs: Any,
        *,
        algorithms: Iterable[object] | None = None,
        inputs: Iterable[object] | None = None,
    ) -> None:
        if isinstance(costs, Game):
            raise InputError("a Game holds gains, not costs: give a matrix, or use CostTable.read")
        source = source_of([costs])
        rows, columns = (source.strategies or (None, None))[:2]
        shape, entries = flatten(source.payoffs[0])
        if len(shape) != 2 or len(source.payoffs) != 1:
            raise InputError("the costs must be a matrix: a list of rows, one for each algorithm")
        vars(self).update(
            costs=nest(exact_entries(entries, shape, "decimal"), shape),
            algorithms=_labels(rows if algorithms is None else algorithms, shape[0], "algorithms"),
            inputs=_labels(columns if inputs is None else inputs, shape[1], "inputs"),
        )

    @staticmethod
    def read(path: str | os.PathLike[str], *, decimal_comma: bool = False) -> CostTable:
        """The table in the file at `path`, in any form in which a game's lone matrix can be read.

        With `decimal_comma`, 3,5 is one number.
        """
        with open(os.fspath(path), "rb") as file:
            table, remarks = read_costs(file.read(MAX_FILE_BYTES + 1), decimal_comma)
        for remark in remarks:
            warnings.warn(remark, ReadingWarning, stacklevel=2)
        return table

    def as_json(self) -> dict[str, Any]:
        return {
            "algorithms": list(self.algorithms),
            "inputs": list(self.inputs),
            "costs": list(map(write_numbers, self.costs)),
        }

    def __repr__(self) -> str:
        return f"<CostTable of {len(self.algorithms)} algorithms on {len(self.inputs)} inputs>"


def _labels(given: Iterable[object] | None, count: int, what: str) -> tuple[str, ...]:
    if given is None:
        return tuple(f"{what[0].upper()}{k + 1}" for k in range(count))
    return given_labels(given, count, what)


def read_costs(data: bytes, decimal_comma: bool) -> tuple[CostTable, tuple[str, ...]]:
    """The table as it is written, not negated, and the reader's remarks."""
    table = read_table(data, ReadOptions(commas="decimal" if decimal_comma else None), parse_number)
    if table.matrix is None:
        raise InputError(
            "a table of costs has one number in each cell, but this is a game with payoffs for "
            "each player (if commas are decimal points, give --decimal-comma)"
        )
    algorithms, inputs = (
        None if own == default else own
        for own, default in zip(table.strategies, default_strategies(table.shape), strict=True)
    )
    costs = nest(table.payoffs[0], table.shape)
    return CostTable(costs, algorithms=algorithms, inputs=inputs), table.remarks


Problem = BooleanFunction | CostTable


def as_problem(problem: Any) -> Problem:
    return problem if isinstance(problem, Problem) else BooleanFunction(problem)
