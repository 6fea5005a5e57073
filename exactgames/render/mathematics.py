"""Formulas as a small tree, and as the row of atoms that every format sets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from ..base.printing import ROUNDED, Ratio, printed, prints_decimals


@dataclass(frozen=True)
class Text:
    """Upright words, such as a user's label."""

    text: str


@dataclass(frozen=True)
class Variable:
    """A quantity whose name may be any text."""

    name: str

    @property
    def subscripted(self) -> Sub | None:
        """How a name such as q1 or q2_Low is typeset. Plain text keeps it as it is typed."""
        match = re.fullmatch(r"([A-Za-zΑ-ω])([0-9]+(?:_[A-Za-z0-9]+)?)", self.name)
        return Sub(match[1], Text(match[2].replace("_", ","))) if match else None

    @property
    def is_word(self) -> bool:
        """Whether it is typeset as several letters, which need a space beside them."""
        return len(self.name) > 1 and not self.subscripted


@dataclass(frozen=True)
class Sub:
    base: Expression
    index: Expression


@dataclass(frozen=True)
class Power:
    base: Expression
    exponent: Expression


@dataclass(frozen=True)
class Over:
    top: Expression
    bottom: Expression


@dataclass(frozen=True)
class Root:
    content: Expression
    degree: int = 2


@dataclass(frozen=True)
class Group:
    """Brackets that grow with what they hold: two of ( ) [ ] { } |."""

    content: Expression
    brackets: str = "()"


@dataclass(frozen=True)
class Under:
    """An operator, such as "max" or "∑", and what it ranges over."""

    operator: str
    below: Expression
    above: Expression = ""


@dataclass(frozen=True)
class OrDecimals:
    """A formula such as (5x - 14)/5, with the sum x - 2.8 for a page that prints decimals."""

    usual: Expression
    expanded: Expression


Node: TypeAlias = Text | Variable | Sub | Power | Over | Root | Group | Under
Expression: TypeAlias = "int | Fraction | str | Node | OrDecimals | Sequence[Expression]"
Kind = Literal["number", "word", "sign", "binary", "relation", "comma", "open", "close", "other"]


class Token(NamedTuple):
    kind: Kind
    text: str


# A Fraction here is positive and not whole.
Atom: TypeAlias = Token | Fraction | Node

TIMES = Token("binary", "·")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys("+-·×±÷∧∨∪", "binary"),
    **dict.fromkeys("=<>≤≥≠≈∈→↔↦⇒⇔:", "relation"),
    **dict.fromkeys(",;", "comma"),
    **dict.fromkeys("([{", "open"),
    **dict.fromkeys(")]}", "close"),
}
_PIECES = re.compile(r"([0-9]+(?:\.[0-9]+)?)|([A-Za-z]{2,})|(\S)")
_SPELLINGS = {"==": "=", "<=": "≤", ">=": "≥", "!=": "≠", "−": "-", "...": "…"}


def atoms(expression: Expression) -> list[Atom]:
    """The top level of a formula, with signs told from subtractions."""
    row: list[Atom] = []
    pieces = _settled(list(_pieces(expression)))
    for position, piece in enumerate(pieces):
        before = kind(row[-1]) if row else "open"
        if isinstance(piece, int | Fraction):
            text = printed(piece)
            if text.startswith(ROUNDED):
                if not _stands_alone(pieces, position):
                    row.append(Group(piece))
                elif row and row[-1] == Token("relation", "="):
                    row[-1:] = [Token("relation", ROUNDED), Token("number", text[1:])]
                else:
                    row.append(Token("number", text))
            elif piece < 0 and before in ("binary", "sign", "number", "close", None):
                row.append(Group(piece))
            else:
                row += [Token("sign", "-")] if piece < 0 else []
                row.append(
                    Ratio(abs(Fraction(piece)))
                    if "/" in text
                    else Token("number", text.lstrip("-"))
                )
        elif isinstance(piece, Token) and piece.text in ("+", "-", "±"):
            is_sign = before in ("open", "relation", "comma", "binary", "word")
            row.append(Token("sign", piece.text) if is_sign else piece)
        else:
            row.append(piece)
    return row


def _stands_alone(pieces: Sequence[object], position: int) -> bool:
    """Whether no operation binds the piece: it is a whole side, or an item of a list."""
    neighbours = [*pieces[max(position - 1, 0) : position], *pieces[position + 1 : position + 2]]
    return all(isinstance(own, Token) and own.kind in ("relation", "comma") for own in neighbours)


def _settled(pieces: Sequence[Atom | int | OrDecimals]) -> list[Atom | int]:
    """With each choice made. A sum takes a fraction's place only where it needs no brackets."""
    result: list[Atom | int] = []
    for position, piece in enumerate(pieces):
        if isinstance(piece, OrDecimals):
            expands = prints_decimals() and _stands_alone(pieces, position)
            result += _settled(list(_pieces(piece.expanded if expands else piece.usual)))
        else:
            result.append(piece)
    return result


def _pieces(expression: Expression) -> Iterator[Atom | int | OrDecimals]:
    if isinstance(expression, str):
        for spelling, symbol in _SPELLINGS.items():
            expression = expression.replace(spelling, symbol)
        for number, word, char in _PIECES.findall(expression):
            if char.isalpha():
                yield Variable(char)
            elif char:
                yield Token(_KINDS.get(char, "other"), char)
            else:
                yield Token("number", number) if number else Token("word", word)
    elif isinstance(expression, int | Fraction | Token | Node | OrDecimals):
        yield expression
    else:
        for part in expression:
            yield from _pieces(part)


def kind(atom: Atom) -> Kind | None:
    """The part that an atom plays in spacing, or None for an operand such as a variable."""
    if isinstance(atom, Under):
        return "word"
    return atom.kind if isinstance(atom, Token) else None


def is_factor(row: Sequence[Atom], position: int) -> bool:
    """Whether something follows the atom with no operator between them, as p follows 1/2."""
    return position + 1 < len(row) and kind(row[position + 1]) in (None, "open", "word")


def in_product(row: Sequence[Atom], position: int) -> bool:
    """Whether the atom multiplies or is multiplied, so that a slash in it would be unclear."""
    before, after = row[max(position - 1, 0)], row[min(position + 1, len(row) - 1)]
    return is_factor(row, position) or TIMES in (before, after) or before == Token("other", "/")


def is_single(expression: Expression) -> bool:
    """Whether a formula reads as one thing without parentheses, even on one line."""
    row = atoms(expression)
    if len(row) != 1 or isinstance(row[0], Fraction | Over):
        return False
    return not (isinstance(row[0], Token) and row[0].text.startswith(ROUNDED))


def base_of(power: Power) -> Expression:
    """The base of a power, in parentheses if it needs them."""
    plain = is_single(power.base) and not isinstance(atoms(power.base)[0], Power | Root)
    return power.base if plain else Group(power.base)


def on_one_line(fraction: Over) -> Expression:
    """A stacked fraction as top/bottom, with the parentheses that this needs."""
    top = atoms(fraction.top)
    is_sum = any(kind(atom) == "binary" or isinstance(atom, Fraction | Over) for atom in top)
    bottom = fraction.bottom if is_single(fraction.bottom) else Group(fraction.bottom)
    return [Group(fraction.top) if is_sum else fraction.top, "/", bottom]


def is_tall(expression: Expression) -> bool:
    """Whether a formula holds a stacked fraction, so that its brackets must grow."""
    return any(
        isinstance(atom, Fraction | Over)
        or (isinstance(atom, Group | Root) and is_tall(atom.content))
        or (isinstance(atom, Power) and is_tall(atom.base))
        for atom in atoms(expression)
    )


def listed(parts: Sequence[Expression], separator: str = ",") -> Expression:
    """The parts with a comma, or a plus, or an equals sign between them."""
    return [[separator, part] if position else part for position, part in enumerate(parts)]


def linear(terms: Sequence[tuple[int | Fraction, Expression]]) -> Expression:
    """A sum of coefficients times things, as people write it. A thing of "" is a constant."""
    row: list[Expression] = []
    for coefficient, thing in terms:
        if coefficient:
            row.append("-" if coefficient < 0 else "+" if row else "")
            row.append(
                thing if abs(coefficient) == 1 and thing != "" else [abs(coefficient), thing]
            )
    return row or 0
