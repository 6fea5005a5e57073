"""Formulas with definitions, `A if CONDITION else B`, max, min and abs.

The arithmetic is left to the expression parser. A formula is read with a function that decides
each comparison, and `every_branch` reads it once for each way in which those can come out.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import sub
from typing import TypeVar

from ...algebra.inputs import written_comparisons
from ...algebra.names import key
from ...algebra.parser import MAX_DEPTH, combine, names_in, parse_formula
from ...algebra.polynomials import Condition, Names, Polynomial, combined
from ...algebra.rational_functions import RationalFunction
from ...algebra.signs.refutation import refute
from ...algebra.substitution import compared
from ...base.errors import InputError, LimitError, located
from ...base.words import clip

MAX_BRANCHES = 600

T = TypeVar("T")
Decide = Callable[[Condition], bool]

_FUNCTION = r"(?i:\\?(?<![a-z_])(max|min|abs)\s*)$"
_KEYWORDS = ("if", "else", "and", "or", "not", "max", "min", "abs")
_RELATION = r"[<>=≤≥≠⩽⩾]|\\(?:[lgn]eq?|[lg]t)(?![A-Za-z])"
_NOT_ARITHMETIC = rf",|\b(?:if|else|and|or|not)\b|{_RELATION}"


def every_branch(
    read: Callable[[Decide], T], known: Sequence[Condition]
) -> Iterator[tuple[tuple[Condition, ...], T]]:
    """Each way in which the comparisons can come out where `known` holds, and what is then read."""
    waiting: list[list[Condition]] = [[]]

    def decide(condition: Condition) -> bool:
        if not condition.polynomial.degree:
            return condition.holds_at(())
        for truth, opposite in ((True, condition.negation()), (False, condition)):
            if refute([*known, *path, opposite], thorough=False) is not None:
                return truth
        waiting.append([*path, condition.negation()])
        path.append(condition)
        return True

    for _ in range(MAX_BRANCHES):
        path = waiting.pop()
        value = read(decide)
        yield tuple(combined(path)), value
        if not waiting:
            return
    raise LimitError(f"the conditionals have more than {MAX_BRANCHES} branches, which is the limit")


class Formulas:
    """Reads formulas in which names have `values` or `definitions`, both by their keys.

    A phrase, such as "Invest" or "Bob is Tough", has a condition, or None if it is ambiguous.
    """

    def __init__(
        self,
        names: Names,
        values: Mapping[str, RationalFunction],
        definitions: Mapping[str, tuple[int, str]],
        phrases: Mapping[str, Condition | None],
        decide: Decide,
    ) -> None:
        self._names, self._values, self._definitions = names, dict(values), definitions
        self._phrases, self._decide = phrases, decide
        self._folded: dict[str, tuple[str, str]] = {}  # for a stand-in, a function and its text
        self._open: list[str] = []  # the definitions that are being read

    def value(self, text: str) -> RationalFunction:
        try:
            return self._value(self._fold(text))
        except InputError as error:
            raise type(error)(self._unfold(str(error))) from None

    def _fold(self, text: str) -> str:
        """The text with a stand-in for each phrase, and each bracket that is not arithmetic."""
        if re.search(r"(?<![\w}])_", text):
            raise InputError(f"'{clip(text)}' has a name that starts with _")
        text = re.sub(r"\|([^|]+)\|", r" abs(\1)", text).replace(r"\{", "{").replace(r"\}", "}")
        for phrase in sorted(self._phrases, key=len, reverse=True):
            pattern = re.escape(phrase).replace(r"\ is\ ", r"\s*(?:\bis\b|==?)\s*")
            if re.search(pattern := rf"(?<!\w){pattern}(?!\w)", text):
                text = re.sub(pattern, self._stand_in("phrase", phrase), text)
        for name in names_in(re.sub(_RELATION, " ", text)):
            if name not in self._folded and name.lstrip("\\").lower() not in _KEYWORDS:
                self._check_declared(name)
        levels = [""]
        for piece in re.split(r"([(\[{}\])])", text):
            if piece in ("(", "[", "{"):
                levels.append(piece)
            elif piece in (")", "]", "}") and len(levels) > 1:
                group = levels.pop() + piece
                if call := re.search(_FUNCTION, levels[-1]):
                    levels[-1] = levels[-1][: call.start()]
                if call or re.search(_NOT_ARITHMETIC, group):
                    group = self._stand_in(call[1].lower() if call else "", group[1:-1])
                levels[-1] += group
            else:
                levels[-1] += piece
            if len(levels) > MAX_DEPTH:
                raise LimitError(f"a formula is nested more than {MAX_DEPTH} deep, the limit")
        if len(levels) > 1:
            raise InputError(f"'{clip(text)}' lacks a closing bracket")
        return levels[0]

    def _stand_in(self, function: str, text: str) -> str:
        name = f"_f{len(self._folded)}"
        self._folded[name] = function, text
        return f" {name} "

    def _unfold(self, message: str) -> str:
        for name, (function, text) in reversed(self._folded.items()):
            original = text if function == "phrase" else f"{function}({text})"
            message = original.join(re.split(rf" ?\b{name}\b ?", message))
        return message

    def _check_declared(self, name: str) -> None:
        known = [*self._values, *self._definitions]
        if key(name) in known:
            return
        if name.lstrip("\\").lower() in ("sqrt", "log", "ln", "exp", "sin", "cos"):
            raise InputError(f"there is no {name}: formulas use + - * / ^, max, min, abs and if")
        parts = re.findall(r"[^\W\d_][\d_]*", name)
        if "".join(parts) == name and all(key(part) in known for part in parts):
            raise InputError(f"'{name}' is not declared: for a product, write {'*'.join(parts)}")
        raise InputError(
            f"'{clip(name)}' is not declared here: it is no choice, and no param, assume or let "
            "line gives it"
        )

    def _value(self, text: str) -> RationalFunction:
        while conditional := re.fullmatch(r"(.*?)\bif\b(.*?)\belse\b(.*)", text):
            text = conditional[1] if self._holds(conditional[2]) else conditional[3]
        if re.search(r"\b(?:if|else)\b", text):
            raise InputError(f"'{clip(text)}': a conditional is written A if CONDITION else B")
        if not text.strip():
            raise InputError("a formula is missing")
        return parse_formula(text.strip(), self._names, self._meaning)

    def _meaning(self, name: str) -> RationalFunction:
        if name in self._folded:
            return self._applied(*self._folded[name])
        self._check_declared(name)
        if (name := key(name)) not in self._values:
            line, text = self._definitions[name]
            if name in self._open:
                raise InputError(f"{name} is defined in terms of itself")
            if len(self._open) > MAX_DEPTH:
                raise LimitError(f"definitions are nested more than {MAX_DEPTH} deep, the limit")
            self._open.append(name)
            with located(f"{name}, on line {line}" if line else name):
                self._values[name] = self.value(text)
            self._open.pop()
        return self._values[name]

    def _applied(self, function: str, text: str) -> RationalFunction:
        if function == "phrase":
            return RationalFunction.number(self._names, int(self._is_so(text)))
        if not function:
            return self._value(text)
        options = [self._value(part) for part in text.split(",")]
        if (len(options) == 1) != (function == "abs"):
            raise InputError("abs takes one formula, and max and min take two or more")
        best, *rest = [options[0], -options[0]] if function == "abs" else options
        for other in rest:
            if not self._compare(best, "<=" if function == "min" else ">=", other):
                best = other
        return best

    def _holds(self, text: str) -> bool:
        options = (re.split(r"\band\b", option) for option in re.split(r"\bor\b", text))
        return any(all(self._is_true(part.strip()) for part in option) for option in options)

    def _is_true(self, text: str) -> bool:
        if negated := re.fullmatch(r"not\b\s*(.*)", text):
            return not self._is_true(negated[1])
        function, inner = self._folded.get(text.strip("() "), ("none", ""))
        if function in ("", "phrase"):
            return self._is_so(inner) if function else self._holds(inner)
        if not re.search(_RELATION, text):
            raise InputError(f"'{clip(text)}' is no comparison, option or type")
        return all(
            self._compare(self._value(left), relation, self._value(right))
            for left, relation, right in written_comparisons(text)
        )

    def _is_so(self, phrase: str) -> bool:
        if (condition := self._phrases[phrase]) is None:
            meant = (f"'{own}'" for own in self._phrases if own.endswith(f" is {phrase}"))
            raise InputError(f"'{phrase}' has several meanings: write {' or '.join(meant)}")
        return self._decide(condition)

    def _compare(self, left: RationalFunction, relation: str, right: RationalFunction) -> bool:
        return self._decide(compared(combine(sub, left, right), relation))


def truth(names: Names, value: bool) -> Condition:
    """The condition that always holds, or the one that never does."""
    return Condition.of(Polynomial.number(names, 1), ">" if value else "<")
