"""The two linear programs, and the simplex method in condensed tableaux."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from ....linear.simplex import SimplexRun, Tableau
from ....model.game import Game, Matrix
from ....model.strategy import MixedStrategy
from ....render import Boxed, Equations, Inline, Math, Name, Note, Strong, Table
from ....render.document import Equation, joined
from ....render.mathematics import Expression, Over, Sub, linear, listed
from ....teaching.derivation import confirm
from ....teaching.glossary import VALUE
from ....teaching.sheet import Mixes, Sheet, letters, vector

MOST_TABLEAUX = 15


def by_simplex(sheet: Sheet, game: Game, run: SimplexRun) -> Mixes:
    matrix = tuple(tuple(entry + run.shift for entry in row) for row in game.matrix(0))
    height, width = game.shape
    names = [Sub("y", j + 1) for j in range(width)] + [Sub("x", i + 1) for i in range(height)]
    for tableau in run.tableaux:
        confirm(_is_faithful(tableau, matrix), "the tableau says what the constraints say")
    with sheet.aside():
        _programs(sheet, game, matrix, run.shift, names)

    sheet.step("Pivot")
    with sheet.briefly():
        shifted: Inline = [" with ", run.shift, " added to every entry"] if run.shift else ""
        sheet.say(
            ["Let ", Math("w"), " be the value of the game", shifted, ", and ", Math("A")],
            [" its matrix. We maximise ", Math(listed(names[:width], "+"), "= 1/w")],
            [" subject to ", Math("A y ≤ 1"), " and ", Math("y ≥ 0"), "."],
        )
    sheet.remark(
        ["The tableau has the matrix, with 1 at the end of each row and ", Fraction(-1)],
        " under each column. While a bottom entry is negative, take its column. The ",
        "pivot is the positive entry in it with the least ratio of right-hand side to entry.",
    )
    a, r, c, e = map(Math, "arce")
    rule: Inline = [
        ["To ", Strong("pivot"), " on ", a, ", replace it by ", Math("1/a"), ", each other ", r],
        [" in its row by ", Math("r/a"), ", each other ", c, " in its column by ", Math("-c/a")],
        [", and every other entry ", e, " by ", Math("e - r c/a"), ", with ", r, " and ", c],
        [" in line with ", e, ". Then exchange its two labels."],
    ]
    sheet.add(Note(rule))
    for number, (tableau, cell) in enumerate(
        zip(run.tableaux[:MOST_TABLEAUX], run.pivots, strict=False), 1
    ):
        sheet.say(Strong(f"Tableau {number}. "), _choice(tableau, cell, names))
        sheet.add(_table(tableau, cell, names))
    if len(run.pivots) > MOST_TABLEAUX:
        sheet.say(f"This goes on, for {len(run.pivots)} pivots in all.")
    final = run.tableaux[-1]
    confirm(min(final.rows[-1]) >= 0, "the last tableau is optimal")
    sheet.say(
        Strong(f"Tableau {len(run.tableaux)}. "),
        "Nothing in the bottom row is negative, so we stop.",
    )
    sheet.add(_table(final, None, names))
    return _read_off(sheet, game, run)


def _programs(
    sheet: Sheet, game: Game, matrix: Matrix, shift: Fraction, names: Sequence[Expression]
) -> None:
    (first, second), width = game.players, game.shape[1]
    ys, xs = names[:width], names[width:]
    p, q = letters(game)
    sheet.step("Write the linear programs")
    change: Inline = ["Add ", shift] if shift > 0 else ["Subtract ", -shift]
    opening: Inline = [
        [change, f" {'to' if shift > 0 else 'from'} every entry. That changes the ", VALUE],
        [" by as much and changes no strategy, and the new value ", Math("w"), " is positive. "],
    ]
    sheet.say(
        opening if shift else ["The ", VALUE, " ", Math("w"), " is positive. "],
        [f"{second} wants a mix ", Math(q), " that keeps every row's payoff to at most "],
        [Math("w"), ", with ", Math("w"), " least. Number the strategies in order and put "],
        [Math(Sub("y", "j"), "=", Sub(q, "j"), "/w"), ". These add up to ", Math("1/w")],
        [", so we maximise ", Math(listed(ys, "+")), " over ", Math("y ≥ 0"), " subject to"],
    )
    sheet.add(_constraints(matrix, ys, "≤", game.strategies[0]))
    sheet.say(
        [f"For {first}'s mix ", Math(p), ", with ", Math(Sub("x", "i"), "=", Sub(p, "i"), "/w")],
        ", the dual program ",
        ["minimises ", Math(listed(xs, "+")), " over ", Math("x ≥ 0"), " subject to"],
    )
    sheet.add(_constraints(tuple(zip(*matrix, strict=True)), xs, "≥", game.strategies[1]))


def _constraints(
    matrix: Matrix, names: Sequence[Expression], relation: str, labels: Sequence[str]
) -> Equations:
    lines: list[Equation] = [
        (linear(list(zip(row, names, strict=True))), relation, 1, Name(label))
        for row, label in zip(matrix, labels, strict=True)
    ]
    return Equations(lines)


def _is_faithful(tableau: Tableau, matrix: Matrix) -> bool:
    """Whether a tableau's solution, and the step along each of its columns, meet A y + slack =
    1."""
    width = len(tableau.nonbasic)
    for col, entries in enumerate(zip(*tableau.rows, strict=True)):
        point = dict(zip(tableau.basic, entries, strict=False))
        if col < width:
            point[tableau.nonbasic[col]] = Fraction(-1)
        y = [point.get(j, 0) for j in range(width)]
        totals = {sum(map(mul, row, y)) + point.get(width + i, 0) for i, row in enumerate(matrix)}
        if totals != {int(col == width)} or sum(y) != entries[-1]:
            return False
    return all(row[-1] >= 0 for row in tableau.rows)


def _choice(tableau: Tableau, cell: tuple[int, int], names: Sequence[Expression]) -> Inline:
    row, col = cell
    ratios = {i: r[-1] / r[col] for i, r in enumerate(tableau.rows[:-1]) if r[col] > 0}
    confirm(ratios.get(row) == min(ratios.values()), "the pivot has the least ratio")
    column, chosen = Math(names[tableau.nonbasic[col]]), Math(names[tableau.basic[row]])
    if len(ratios) == 1:
        return ["In column ", column, " the only positive entry is in row ", chosen, "."]
    return [
        ["In column ", column, " the ratios are ", joined(list(ratios.values()), last=" and ")],
        [". The least is in row ", chosen, "."],
    ]


def _table(tableau: Tableau, cell: tuple[int, int] | None, names: Sequence[Expression]) -> Table:
    rows: list[list[Inline]] = [["", *(Math(names[k]) for k in tableau.nonbasic), ""]]
    labels: list[Inline] = [*(Math(names[k]) for k in tableau.basic), ""]
    for i, row in enumerate(tableau.rows):
        rows.append([labels[i], *(Boxed(a) if (i, j) == cell else a for j, a in enumerate(row))])
    return Table(rows, margin_rows=1, margin_columns=1)


def _read_off(sheet: Sheet, game: Game, run: SimplexRun) -> Mixes:
    (height, width), final, solution = game.shape, run.tableaux[-1], run.solution
    values = dict(zip(final.basic, (row[-1] for row in final.rows), strict=False))
    prices = dict(zip(final.nonbasic, final.rows[-1], strict=False))
    x = [prices.get(width + i, Fraction(0)) for i in range(height)]
    y = [values.get(j, Fraction(0)) for j in range(width)]
    corner = final.rows[-1][-1]
    confirm(sum(x) == corner == sum(y), "the two programs have the same optimum")
    mixes = tuple(map(MixedStrategy, (solution.row, solution.col), game.strategies))
    read = tuple([a / corner for a in own] for own in (x, y))
    confirm(mixes == read, "the strategies are read off")
    confirm(1 / corner - run.shift == solution.value, "the value is read off")
    sheet.remark(
        ["The corner is ", Math("1/w"), ". Each ", Math("x"), " along the top has its value in "],
        ["the bottom row, each ", Math("y"), " at the left has its value in the last column, "],
        "and the rest are 0.",
    )
    lines: list[Equation] = [("w", "=", listed([Over(1, corner), 1 / corner], "="))]
    for letter, name, own, mix in zip(letters(game), "xy", (x, y), mixes, strict=True):
        lines.append(
            (letter, "=", listed([["w", name], [1 / corner, vector(own)], vector(mix)], "="))
        )
    if run.shift:
        undone = linear([(1, "w"), (-run.shift, "")])
        lines.append(("v", "=", [undone, "=", solution.value], "the value, without the shift"))
    sheet.add(Equations(lines))
    return mixes
