"""Documents as LaTeX for pdflatex."""

from .chart import Chart
from .diagram import Diagram
from .document import Block, Bullets, Document, Equations, Heading, Matrices, Note, Paragraph, Table
from .drawing.diagram_pictures import diagram_tikz
from .inline import Math
from .latex_figure import captioned, figure_latex
from .latex_inline import inline_latex, math_latex
from .latex_matrices import matrices_latex
from .latex_table import LINE, fitted, table_latex
from .latex_text import ems, escape
from .math_text import broken, math_text
from .text import inline_text

_PACKAGES = [r"\usepackage[T1]{fontenc}", r"\usepackage{amsmath,array,graphicx,longtable}"]
_PLOTS = r"\usepackage{pgfplots}\pgfplotsset{compat=1.16}"
_LAYOUT = r"""\usepackage{lmodern}
\usepackage{microtype}
\usepackage[hmargin=26mm,vmargin=19mm,footskip=9mm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.4em}
\setlength{\emergencystretch}{16em}
\renewcommand{\arraystretch}{1.2}
\makeatletter
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}%
  {-1.6ex plus -1ex}{1sp}{\large\bfseries}}
\renewcommand{\subsubsection}{\@startsection{subsubsection}{3}{0pt}%
  {-1ex plus -1ex}{1sp}{\bfseries}}
\g@addto@macro\normalsize{\abovedisplayskip=5pt plus 2pt \belowdisplayskip=\abovedisplayskip
  \abovedisplayshortskip=\abovedisplayskip \belowdisplayshortskip=\abovedisplayskip}
\g@addto@macro\@listI{\topsep=0pt \partopsep=0pt \leftmargin=1.6em}
\@beginparpenalty=9999
\makeatother
\clubpenalty=9999 \widowpenalty=9999 \relpenalty=5000 \binoppenalty=7000
\lineskip=2pt \lineskiplimit=1.5pt
\allowdisplaybreaks[1]"""
_MOST_LINES_IN_A_BOX = 12


def to_latex(document: Document, *, fragment: bool = False) -> str:
    return document.written(lambda whole: _page(whole, fragment))


def _page(document: Document, fragment: bool) -> str:
    has_figures = any(isinstance(block, Chart) for block in document.blocks)
    packages = [*_PACKAGES, _PLOTS] if has_figures else _PACKAGES
    if any(isinstance(block, Diagram) for block in document.blocks):
        packages = [*packages, r"\usepackage{tikz}"]
    parts = []
    if document.title:
        parts.append(f"{{\\centering\\Large\\bfseries {escape(document.title)}\\par\\medskip}}")
    for block, text in zip(document.blocks, document.each(_block), strict=True):
        # A display belongs to the paragraph before it: a blank line would add an empty one.
        gap = "\n" if isinstance(block, Equations | Table) else "\n\n"
        parts.append(gap + text)
    body = "".join(parts).strip()
    if fragment:
        return "\n".join(["% The preamble needs:", *(f"% {line}" for line in packages), body, ""])
    preamble = [r"\documentclass[10pt,a4paper]{article}", *packages, _LAYOUT]
    return "\n".join([*preamble, r"\begin{document}", body or r"\null", r"\end{document}", ""])


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        start = r"\subsection*{\boldmath " if block.level == 1 else r"\subsubsection*{"
        page = "\\clearpage\n" if block.new_page else "\\filbreak\n" if block.unbroken else ""
        return f"{page}{start}{inline_latex(block.content)}}}"
    if isinstance(block, Paragraph):
        return inline_latex(block.content)
    if isinstance(block, Note):
        return f"\\begin{{quote}}\\small\n{inline_latex(block.content)}\n\\end{{quote}}"
    if isinstance(block, Bullets):
        items = "".join(f"\\item {inline_latex(item)}\n" for item in block.items)
        tight = r"\setlength{\itemsep}{0pt}\setlength{\parskip}{0pt}"
        return items and f"\\begin{{itemize}}{tight}\n{items}\\end{{itemize}}"
    if isinstance(block, Matrices):
        return matrices_latex(block) or "\n\n".join(map(_block, block.unboxed()))
    if isinstance(block, Table):
        return table_latex(block) if block.rows else ""
    if isinstance(block, Equations):
        return _equations(block) if block.lines else ""
    return (
        captioned(diagram_tikz(block), block.caption)
        if isinstance(block, Diagram)
        else figure_latex(block)
    )


def aligned_lines(equations: Equations) -> list[str]:
    lines = []
    for left, relation, right, note in broken(equations, 70):
        sides = (math_latex(side, display=True) for side in (left, [relation, right]))
        line = (" &" if relation else r" &\quad ").join(sides)
        line = "{}" + line if line.startswith(("[", "*")) else line
        lines.append(f"{line} &&\\qquad \\text{{{inline_latex(note)}}}" if note else line)
    return lines


def _equations(equations: Equations) -> str:
    texts = [
        (math_text(left), math_text([relation, right]), inline_text(note))
        for left, relation, right, note in broken(equations, 70)
    ]
    width = sum(max(map(ems, column)) for column in zip(*texts, strict=True))
    if width > 2 * LINE:
        # Too wide to shrink: as running text, which can be broken anywhere.
        running = (inline_latex([Math(*line[:3]), " ", *line[3:]]) for line in equations.lines)
        return "\\begin{flushleft}\n" + "\n\n".join(running) + "\n\\end{flushleft}"
    lines = aligned_lines(equations)
    if width <= LINE:
        return "\\begin{alignat*}{2}\n" + " \\\\\n".join(lines) + "\n\\end{alignat*}"
    boxes = (
        " \\\\\n".join(lines[start : start + _MOST_LINES_IN_A_BOX])
        for start in range(0, len(lines), _MOST_LINES_IN_A_BOX)
    )
    return "\n".join(
        "\\[" + fitted(f"$\\begin{{aligned}}\n{box}\n\\end{{aligned}}$") + "\\]" for box in boxes
    )
