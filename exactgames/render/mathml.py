"""Formulas as MathML Core, which browsers set with no script and no download.

An untrusted notebook strips the tags and keeps the text, which would turn 2/5 into 25. So whatever
the layout says is also there as text: spaces between elements, which MathML ignores, and hidden
marks such as / and ^.
"""

from fractions import Fraction
from html import escape

from ..base.digits import write_number
from .characters import printable
from .math_text import is_bare_script, math_text, separator
from .mathematics import (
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
    is_single,
    is_tall,
    kind,
)

_THIN = '<mspace width="0.17em"></mspace>'


def _text(text: str) -> str:
    return escape(printable(text))


def _hidden(mark: str) -> str:
    return mark and f'<mtext style="display:none">{mark}</mtext>'


def _marked(before: str, element: str, after: str = "") -> str:
    """The element, between marks that show only when the tags are gone."""
    return f"<mrow>{_hidden(before)}{element}{_hidden(after)}</mrow>"


def _script(mark: str, part: Expression, brackets: str, display: bool = False) -> str:
    element = mathml(part, display=display)
    if not math_text(part):
        return element
    if is_bare_script(part):
        return _marked(mark, element)
    return _marked(mark + brackets[0], element, brackets[1])


def _term(mark: str, part: Expression) -> str:
    """The top or the bottom of a fraction."""
    return (
        _marked(mark, mathml(part)) if is_single(part) else _marked(f"{mark}(", mathml(part), ")")
    )


def mathml(expression: Expression, *, display: bool = False) -> str:
    """One element. Numbers are stacked on display and as coefficients; otherwise they are 1/4."""
    row, parts = atoms(expression), []
    for position, atom in enumerate(row):
        if position and (between := separator(row[position - 1], atom)):
            parts.append(between if between.isspace() else _hidden(between))
        if not isinstance(atom, Fraction):
            written = _atom(atom, display)
        elif display or in_product(row, position):
            top, bottom = (f"<mn>{part}</mn>" for part in write_number(atom).split("/"))
            written = f"<mfrac>{top}{_marked('/', bottom)}</mfrac>"
        else:
            written = f"<mn>{write_number(atom)}</mn>"
        is_factor_fraction = isinstance(atom, Fraction | Over) and in_product(row, position)
        parts.append(_marked("(", written, ")") if is_factor_fraction else written)
        if is_factor(row, position) and kind(atom) in (None, "number", "word", "close"):
            names = [part for part in row[position : position + 2] if _is_word(part)]
            parts += [_THIN] if names else []
    return parts[0] if len(parts) == 1 else f"<mrow>{''.join(parts)}</mrow>"


def _is_word(atom: Token | Fraction | Node) -> bool:
    is_name = isinstance(atom, Variable) and atom.is_word
    return is_name or isinstance(atom, Text) or kind(atom) == "word"


def _atom(atom: Token | Node, display: bool) -> str:
    def element(part: Expression) -> str:
        return mathml(part, display=display)

    match atom:
        case Token("number", text):
            return f"<mn>{text.replace('-', '−')}</mn>"
        case Token("word", text):
            return f"<mi>{text}</mi>"
        case Token(role, text):
            symbol = _text(text.replace("-", "−").replace("'", "′"))
            if role in ("binary", "relation", "comma") or text in "∑∏":
                form = ' form="infix"' if role == "binary" else ""
                return f"<mo{form}>{symbol}</mo>"
            return f'<mo stretchy="false" lspace="0" rspace="0">{symbol}</mo>'
        case Text(text):
            return "<mtext>" + _text(text).replace(" ", "&nbsp;") + "</mtext>"
        case Variable(subscripted=Sub() as subscripted):
            return element(subscripted)
        case Variable(name):
            style = ' style="font-style:italic"' if len(name) > 1 else ""
            return f"<mi{style}>{_text(name)}</mi>"
        case Sub(base, index):
            return f"<msub>{element(base)}{_script('_', index, '{}')}</msub>"
        case Power(_, exponent):
            return f"<msup>{element(base_of(atom))}{_script('^', exponent, '()')}</msup>"
        case Over(top, bottom):
            return f"<mfrac>{_term('', top)}{_term('/', bottom)}</mfrac>"
        case Root(content, 2):
            return f"<msqrt>{_script('√', content, '()', display)}</msqrt>"
        case Root(content, degree):
            power = _marked("^(1/", f"<mn>{degree}</mn>", ")")
            return f"<mroot>{_marked('(', element(content), ')')}{power}</mroot>"
        case Group(content, brackets):
            grow = "true" if display and is_tall(content) else "false"
            left, right = (f'<mo stretchy="{grow}">{_text(side)}</mo>' for side in brackets)
            return f"<mrow>{left}{element(content)}{right}</mrow>"
        case Under(operator, below, above):
            tag, limits = "munder" if display else "msub", _script("_", below, "{}")
            if above != "":
                tag = "munderover" if display else "msubsup"
                limits += _script("^", above, "()")
            return f"<{tag}>{element(operator)}{limits}</{tag}>"
