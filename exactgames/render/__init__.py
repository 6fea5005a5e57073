"""Documents, and the ways to show them: text, Markdown, LaTeX, HTML. Knows nothing of games.

A `Document` is a title and blocks: `Heading`, `Paragraph`, `Bullets`, `Note`, `Table`, boxed
`Matrices`, `Equations`, `figure.Figure`, and `diagram.Diagram`, a drawn tree.
`formats.render` writes it, and whatever subclasses `Displayable` prints as text and shows itself in
a notebook.

Inline content is a `str` (always plain text, escaped for each format), a `Fraction`, a `Name`,
`Term` or `Math`, other content made `Strong`, `Boxed`, `Underlined`, `Struck` or `Unbroken`, or a
list of these.

Mathematics (`render.mathematics`) goes inline as `Math(...)` and on display as `Equations`:

    Math("δ ≥", Fraction(1, 6))
    Math(Sub("p", Text(label)), "=", Over("T - R", "T - P"))
    Equations([("E", "=", [2, "p +", Power("δ", 2)]), ("", "≤", 3, "a note in prose")])

There a `str` is *notation*: a letter is a variable, a longer word is upright (max, log), and
spaces only separate, so the product of p and q is "p q". Users' words go in `Text`, or in
`Variable` if they name a quantity. The rest is `Sub`, `Power`, `Over`, `Root`, `Group`, `Under`,
ints, Fractions, and lists of these. Parentheses that a power, a fraction on one line or a
negative number needs are supplied, and long right-hand sides are broken.

A figure (`render.figure`) is a block. Its axes cover whatever it holds:

    Figure(
        "The value against C.",
        Axis(Math("C"), ticks=[0, Fraction(1, 2), Tick(1.414, Math(Root(2)))]),
        Axis("value"),
        [Polygon(corners, "feasible"), Curve(points, "v", style="bold"), Point(1, 2, "A")],
    )

It is drawn by pgfplots in LaTeX, and by matplotlib in HTML and in `figure.save("x.png")`. Text and
Markdown give its caption and its labelled points, so say in the caption what it shows.
"""

from .displayable import Displayable
from .document import Block, Bullets, Document, Equations, Heading, Matrices, Note, Paragraph, Table
from .inline import Boxed, Inline, Math, Name, Strong, Struck, Styled, Term, Unbroken, Underlined

__all__ = [
    "Block",
    "Boxed",
    "Bullets",
    "Displayable",
    "Document",
    "Equations",
    "Heading",
    "Inline",
    "Math",
    "Matrices",
    "Name",
    "Note",
    "Paragraph",
    "Strong",
    "Struck",
    "Styled",
    "Table",
    "Term",
    "Unbroken",
    "Underlined",
]
