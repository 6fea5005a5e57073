"""What Python users give, in text or in SymPy, as lines of the notation."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...algebra import inputs
from ...algebra.notation import condition_text
from ...algebra.polynomials import combined
from ...base.errors import InputError
from ...formats.decoding import tidy


def stage_lines(stages: Iterable[Any]) -> tuple[list[str], list[Any]]:
    """The arguments in the notation, and all that they give as choices and payoffs."""
    lines: list[str] = []
    given: list[Any] = []
    for stage in stages:
        if isinstance(stage, str):
            lines += tidy(stage).split("\n")
            continue
        pairs = stage.values() if isinstance(stage, Mapping) else [None]
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
            raise InputError("a stage is text, or a dict such as {'Firm': (q >= 0, q*(1 - q))}")
        lines += ["then"] if given else []
        for player, (choices, payoff) in stage.items():
            own = inputs.several(choices)
            what = " and ".join(map(_choice_text, own))
            lines.append(f"{player} chooses {what} to maximise {written(payoff)}")
            given += [*own, payoff]
    return lines, given


def _choice_text(choice: Any) -> str:
    """A lone symbol has the range that its own assumptions give it."""
    if getattr(choice, "is_Symbol", False):
        signs = combined(inputs.declared_signs(choice, (str(choice),)))
        return condition_text(signs[0]) if signs else str(choice)
    return written(choice)


def written(value: Any) -> str:
    """What the user gave, in the notation. Our own parser reads it, so nothing is executed."""
    if not inputs.is_sympy(value):
        return str(value)
    from sympy.printing.str import StrPrinter

    class Printer(StrPrinter):  # type: ignore[misc]
        def _print(self, part: Any, **settings: Any) -> str:
            kind = type(part).__name__
            if kind == "Piecewise":
                *branches, (last, otherwise) = part.args
                if str(otherwise) != "True":
                    raise InputError("a Piecewise must end with the condition True")
                chain = (f"{self._print(x)} if {self._print(when)} else " for x, when in branches)
                return f"({''.join(chain)}{self._print(last)})"
            if kind in ("And", "Or"):
                words = f" {kind.lower()} ".join(map(self._print, part.args))
                return words if kind == "And" else f"({words})"
            if getattr(part, "is_Relational", False):
                return f"{self._print(part.lhs)} {part.rel_op} {self._print(part.rhs)}"
            return str(super()._print(part, **settings))

    return str(Printer().doprint(value))
