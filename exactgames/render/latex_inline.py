"""Inline content and formulas as LaTeX."""

import re
from fractions import Fraction

from ..base.digits import write_number
from ..base.printing import ROUNDED
from .inline import Boxed, Inline, Math, Name, Strong, Struck, Term, Unbroken, Underlined
from .latex_text import BREAK, ems, escape, math_symbol
from .math_text import math_text
from .mathematics import (
    Atom,
    Expression,
    Group,
    Node,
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
    is_factor,
    is_tall,
    kind,
    on_one_line,
)
from .text import inline_text

# Anything wider, in ems, is set so that a line can end inside it. A display can be shrunk instead.
_UNBROKEN, _UNBROKEN_ON_DISPLAY = 12.0, 60.0
_LONGEST_NUMBER = 24  # digits


def inline_latex(content: Inline) -> str:
    if isinstance(content, str):
        return escape(content)
    if isinstance(content, Fraction | int):
        return f"${math_latex(content)}$"
    if isinstance(content, Boxed) and ems(inline_text(content)) < _UNBROKEN:
        return f"\\fbox{{{inline_latex(content.content)}}}"
    if isinstance(content, Strong | Boxed):
        return f"\\textbf{{\\boldmath {inline_latex(content.content)}}}"
    if isinstance(content, Underlined | Struck | Unbroken):
        return _in_a_box(content)
    if isinstance(content, Name):
        return f"\\textit{{{escape(content.text)}}}" if content.is_italic else escape(content.text)
    if isinstance(content, Term):
        return escape(content.content)
    if isinstance(content, Math):
        return f"${formula}$" if (formula := math_latex(content.parts)) else ""
    return "".join(map(inline_latex, content))


def _in_a_box(styled: Underlined | Struck | Unbroken) -> str:
    """No line can end within a box, so long content is marked as it is in plain text."""
    latex, is_short = inline_latex(styled.content), ems(inline_text(styled)) < 1.5 * _UNBROKEN
    if isinstance(styled, Underlined):
        return f"\\underline{{{latex}}}" if is_short else latex + "$^*$"
    if isinstance(styled, Unbroken):
        return f"\\mbox{{{latex}}}" if is_short else latex
    if is_short:
        return rf"\mbox{{\sbox0{{{latex}}}\rlap{{\rule[0.5ex]{{\wd0}}{{0.5pt}}}}\usebox0}}"
    return escape("~") + latex + escape("~")


def math_latex(expression: Expression, *, display: bool = False) -> str:
    """On display, and as coefficients, numbers are stacked fractions; otherwise they are 1/4."""
    row = atoms(expression)
    may_break = not display and len(row) > 4 and ems(math_text(row)) > _UNBROKEN
    parts = []
    for position, atom in enumerate(row):
        if isinstance(atom, Fraction):
            parts.append(_fraction(atom, display, in_product(row, position)))
        else:
            parts.append(_atom(atom, display))
        if is_factor(row, position) and _is_name(atom, row[position + 1]):
            parts.append(r"\,")
        if kind(atom) == "comma" and may_break:
            parts.append(r"\allowbreak")
    return re.sub(r"^- ", "-", " ".join(parts))


def _is_name(*pair: Atom) -> bool:
    """Whether two neighbours would run together as one word."""
    return kind(pair[0]) in (None, "number") and any(
        isinstance(atom, Text) or (isinstance(atom, Variable) and atom.is_word) for atom in pair
    )


def _number(text: str) -> str:
    if text.startswith(ROUNDED):
        return r"{\approx}" + _number(text[1:])
    if "e" in text or text.startswith("-"):
        return "{" + re.sub(r"e\+?(.*)", r"\\cdot 10^{\1}", text) + "}"
    return BREAK.join(re.findall(".{1,5}", text)) if len(text) > _LONGEST_NUMBER else text


def _fraction(number: Fraction, display: bool, is_coefficient: bool) -> str:
    top, bottom = write_number(number).split("/")
    if (display or is_coefficient) and max(len(top), len(bottom)) <= _LONGEST_NUMBER:
        return f"\\frac{{{top}}}{{{bottom}}}"
    slash = "/" + BREAK if len(top + bottom) > _LONGEST_NUMBER else "/"
    slashed = _number(top) + slash + _number(bottom)
    return f"({slashed})" if is_coefficient else slashed


def _words(text: str, command: str) -> str:
    pieces = re.findall("(?s).{1,3}", text) if ems(text) > _UNBROKEN else [text]
    return BREAK.join(f"\\{command}{{{escape(piece)}}}" for piece in pieces)


def _symbol(char: str) -> str:
    if char in "{}":
        return "\\" + char
    if char.isascii() and (char.isalpha() or char in "+-=<>()[],;:/|!.'*"):
        return char
    return math_symbol(char) or f"\\text{{{escape(char)}}}"


def _atom(atom: Token | Node, display: bool) -> str:
    def latex(part: Expression) -> str:
        return math_latex(part, display=display)

    def is_wide() -> bool:
        return ems(math_text(atom)) > (_UNBROKEN_ON_DISPLAY if display else 2 * _UNBROKEN)

    match atom:
        case Token("number", text):
            return _number(text)
        case Token("word", text):
            return f"\\{text}" if text in ("max", "min", "log") else f"\\operatorname{{{text}}}"
        case Token(_, text):
            return _symbol(text)
        case Text(text):
            if text.isascii() and text.isdigit():
                return _number(text)
            return _words(text, "text") if text else "{}"
        case Variable(subscripted=Sub() as subscripted):
            return latex(subscripted)
        case Variable(name):
            return _symbol(name) if len(name) == 1 else _words(name, "textit")
        case Sub(base, index):
            if ems(math_text(index)) > _UNBROKEN:
                return f"{latex(base)}[{math_latex(index)}]"
            written = latex(base)
            written = written if isinstance(base, str) and len(base) == 1 else f"{{{written}}}"
            return f"{written}_{{{math_latex(index)}}}"
        case Power(_, exponent):
            return f"{latex(base_of(atom))}^{{{math_latex(exponent)}}}"
        case Over(top, bottom):
            if is_wide():
                return latex(on_one_line(atom))
            return f"\\frac{{{math_latex(top)}}}{{{math_latex(bottom)}}}"
        case Root(content, degree):
            if is_wide():
                return latex(Power(Group(content), Fraction(1, degree)))
            return f"\\sqrt{'' if degree == 2 else [degree]}{{{latex(content)}}}"
        case Group(content, brackets):
            left, right = map(_symbol, brackets)
            if display and is_tall(content) and not is_wide():
                return f"\\left{left} {latex(content)} \\right{right}"
            return f"{left}{latex(content)}{right}"
        case Under(operator, below, above):
            limit = f"^{{{math_latex(above)}}}" if above != "" else ""
            return f"{latex(operator)}_{{{math_latex(below)}}}{limit}"
