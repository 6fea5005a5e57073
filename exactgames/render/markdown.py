"""Documents as Markdown with pipe tables and $ mathematics, as GitHub, Jupyter and Pandoc read."""

import re
from fractions import Fraction

from ..base.printing import printed
from .characters import columns, padded, printable
from .diagram import Diagram
from .document import Block, Bullets, Document, Equations, Heading, Matrices, Note, Paragraph, Table
from .inline import Boxed, Inline, Math, Name, Strong, Struck, Term, Unbroken, Underlined
from .latex import aligned_lines
from .latex_inline import inline_latex
from .text import chart_in_words, inline_text, to_text

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_SPECIAL = re.compile(r"[\\`*_\[\]|$~#^@<>&]")
# Viewers disagree on escapes inside formulas. One that needs any is written as plain text.
_UNPORTABLE = re.compile(
    r"\\[&%$#_'\"`^~=.]|\\text[a-z]{3,}|\\ensuremath|\\allowbreak|\\fbox|[|*`]"
)
_TEXT_WITH_COMMAND = re.compile(r"\\text(it)?\{[^}]*[\\{$]")


def to_markdown(document: Document) -> str:
    return document.written(_page)


def _page(document: Document) -> str:
    title = [f"# {_inline(document.title)}"] if document.title else []
    return "\n\n".join(filter(None, [*title, *document.each(_block)])) + "\n"


def _portable(latex: str) -> str | None:
    latex = latex.replace(r" \allowbreak ", " ")
    if _UNPORTABLE.search(latex) or _TEXT_WITH_COMMAND.search(latex):
        return None
    # Markdown may see HTML in a bracket, or take the backslash from before punctuation.
    spellings = {"<": r"\lt", ">": r"\gt", r"\{": r"\lbrace ", r"\}": r"\rbrace{}", r"\,": "~"}
    for written, spelling in spellings.items():
        latex = latex.replace(written, spelling)
    # GitHub finds emphasis first. An underscore after punctuation, as in }_{, could open it; one
    # between spaces cannot.
    return re.sub(r"(?<![0-9A-Za-z])_", " _ ", latex)


def _inline(content: Inline) -> str:
    if isinstance(content, str):
        return _SPECIAL.sub(lambda m: _ENTITIES.get(m[0], "\\" + m[0]), printable(content))
    if isinstance(content, Fraction | int):
        return printed(content)
    if isinstance(content, Strong):
        return _between("**", _inline(content.content))
    if isinstance(content, Struck):
        return _between("~~", _inline(content.content))
    if isinstance(content, Underlined):
        # Markdown has no underlining of its own, and viewers drop HTML's.
        formula = inline_latex(content.content)
        if re.fullmatch(r"\$[^$]+\$", formula) and (latex := _portable(formula[1:-1])):
            return f"$\\underline{{{latex}}}$"
        return _inline([content.content, "*"])
    if isinstance(content, Name):
        # Next to punctuation, a star may not be read as emphasis.
        is_word = content.text[:1].isalnum() and content.text[-1:].isalnum()
        return _between("*" if is_word and content.is_italic else "", _inline(content.text))
    if isinstance(content, Boxed):
        return f"**\\[{_inline(content.content)}\\]**"
    if isinstance(content, Term | Unbroken):
        return _inline(content.content)
    if isinstance(content, Math):
        return _portable(inline_latex(content)) or _inline(inline_text(content))
    return "".join(map(_inline, content))


def _between(mark: str, text: str) -> str:
    words = text.strip()
    return text.replace(words, mark + words + mark, 1) if words else text


def _line(content: Inline) -> str:
    """Text that starts a line, where it could be taken for a list, a rule or code."""
    text = _inline(content).lstrip()
    text = re.sub(r"^([-+=])(?![0-9A-Za-z])", r"\\\1", text)
    return re.sub(r"^([0-9]+)([.)])(?= |$)", r"\1\\\2", text)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * (block.level + 1)} {_inline(block.content)}"
    if isinstance(block, Paragraph):
        return _line(block.content)
    if isinstance(block, Note):
        return f"> {_line(block.content)}"
    if isinstance(block, Bullets):
        return "\n".join(f"- {_line(item)}" for item in block.items)
    if isinstance(block, Matrices):
        return "\n\n".join(map(_block, block.unboxed()))
    if isinstance(block, Table):
        return _table(block) if block.rows else ""
    if isinstance(block, Equations):
        return _equations(block) if block.lines else ""
    if isinstance(block, Diagram):
        return _fenced(block)
    return f"> {_line(chart_in_words(block))}"


def _table(table: Table) -> str:
    rows = [list(map(_inline, row)) for row in table.rows]
    if not table.header_rows:
        rows.insert(0, [""] * len(rows[0]))
    widths = [max(3, *map(columns, column)) for column in zip(*rows, strict=True)]
    lines = [list(map(padded, row, widths, table.sides)) for row in rows]
    rule = [
        ":".ljust(width, "-") if side == "l" else ":".rjust(width, "-")
        for width, side in zip(widths, table.sides, strict=True)
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in [lines[0], rule, *lines[1:]])


def _equations(equations: Equations) -> str:
    if latex := _portable(" \\\\\n".join(aligned_lines(equations))):
        return f"$$\n\\begin{{aligned}}\n{latex}\n\\end{{aligned}}\n$$"
    return _fenced(equations)


def _fenced(block: Block) -> str:
    text = to_text(Document([block]))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
