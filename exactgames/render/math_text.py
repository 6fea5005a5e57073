"""Formulas on one line of plain text, which also measures them for breaking into lines."""

from collections.abc import Iterator
from fractions import Fraction

from ..base.digits import write_number
from ..base.printing import ROUNDED
from .characters import printable
from .document import Equations
from .inline import Inline
from .mathematics import (
    TIMES,
    Atom,
    Expression,
    Group,
    Over,
    Power,
    Root,
    Sub,
    Text,
    Token,
    Under,
    Variable,
    atoms,
    base_of,
    in_product,
    is_single,
    kind,
    on_one_line,
)


def math_text(expression: Expression, *, ascii_only: bool = False) -> str:
    row, text = atoms(expression), ""
    for position, atom in enumerate(row):
        written = _atom(atom, ascii_only)
        if isinstance(atom, Fraction | Over) and in_product(row, position):
            written = f"({written})"
        text += separator(row[position - 1], atom, ascii_only) + written if position else written
    return text


def separator(left: Atom, right: Atom, ascii_only: bool = False) -> str:
    """What stands between two neighbours on one line."""
    is_power = kind(left) == "number" and isinstance(right, Power | Root)
    if is_power and math_text(right, ascii_only=ascii_only)[0].isdigit():
        return "·"
    return " " if _spaced(left, right) else ""


def is_bare_script(part: Expression) -> bool:
    """Whether an index, an exponent or a root's content needs no brackets on one line."""
    return is_single(part) and math_text(part).isalnum()


def _spaced(left: Atom, right: Atom) -> bool:
    if TIMES in (left, right):
        return False
    if kind(left) in ("binary", "relation", "comma") or kind(right) in ("binary", "relation"):
        return True
    if kind(left) in ("sign", "open", "other") or kind(right) in ("close", "comma", "other"):
        return False
    if isinstance(right, Group) or kind(right) == "open":
        return isinstance(left, Sub | Power | Under | Root)
    # 2p and (1/2)p, but p q, and 2 e1, which must not read as a power of ten.
    is_coefficient = kind(left) == "number" or isinstance(left, Fraction)
    if isinstance(right, Variable):
        return not is_coefficient or len(right.name) > 1
    return not (is_coefficient and isinstance(right, Sub | Power | Root))


def _atom(atom: Atom, ascii_only: bool) -> str:
    def text(part: Expression) -> str:
        return math_text(part, ascii_only=ascii_only)

    def script(mark: str, part: Expression, brackets: str) -> str:
        written = text(part)
        if not written or is_bare_script(part):
            return written and mark + written
        return f"{mark}{brackets[0]}{written}{brackets[1]}"

    match atom:
        case Token(_, words) | Text(words) | Variable(words):
            return printable(words)
        case Fraction():
            return write_number(atom)
        case Sub(base, index):
            return text(base) + script("_", index, "{}")
        case Power(_, exponent):
            return text(base_of(atom)) + script("^", exponent, "()")
        case Over():
            return text(on_one_line(atom))
        case Root(content, 2):
            return f"sqrt({text(content)})" if ascii_only else script("√", content, "()")
        case Root(content, degree):
            return text(Power(content, Fraction(1, degree)))
        case Group(content, brackets):
            return brackets[0] + text(content) + brackets[1]
        case Under(operator, below, above):
            return printable(operator) + script("_", below, "{}") + script("^", above, "()")


def broken(
    equations: Equations, width: int
) -> Iterator[tuple[Expression, str, Expression, Inline]]:
    """The lines, each with its note, and with long right-hand sides continued on further lines."""
    room = max(width - max(len(math_text(line[0])) for line in equations.lines), width // 2)
    for left, relation, right, *note in equations.lines:
        if relation == "=" and (row := atoms(["=", right]))[0] == Token("relation", ROUNDED):
            relation, right = ROUNDED, row[1:]
        *first, last = _runs(right, room)
        for run in first:
            yield left, relation, run, ""
            left, relation = "", ""
        yield left, relation, last, note[0] if note else ""


def _runs(expression: Expression, room: int) -> list[list[Atom]]:
    row = atoms(expression)
    if row and isinstance(last := row[-1], Group) and len(math_text(last)) > room:
        row[-1:] = atoms([last.brackets[0], last.content, last.brackets[1]])
    terms: list[list[Atom]] = [[]]
    for atom in row:
        if kind(atom) == "relation" or atom in (Token("binary", "+"), Token("binary", "-")):
            terms.append([])
        terms[-1].append(atom)
        if kind(atom) == "comma":
            terms.append([])
    runs = [terms[0]]
    for term in terms[1:]:
        if term and len(math_text(runs[-1] + term)) > room:
            # The empty text keeps a leading + or - an operation, not a sign.
            runs.append([Text(""), *term])
        else:
            runs[-1] += term
    return runs
