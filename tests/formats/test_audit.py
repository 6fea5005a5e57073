"""Random games in many layouts, margins and languages: read rightly or flagged, never changed."""

import random
import warnings
from fractions import Fraction
from itertools import product

import pytest

from exactgames import Game, InputError, parse
from exactgames.model.arrays import nest

LABELS = [
    (["A1", "A2", "A3"], ["B1", "B2", "B3"]),
    (["T", "M", "B"], ["L", "C", "R"]),
    (["Up", "Middle", "Down"], ["Left", "Centre", "Right"]),
    (["Oben", "Mitte", "Unten"], ["Links", "Zentrum", "Rechts"]),
    (["Верх", "Центр", "Низ"], ["Лево", "Прямо", "Право"]),
    (["合作", "背叛", "退出"], ["合作", "背叛", "退出"]),
    (["A plays 1", "A plays 2", "A plays 3"], ["B plays 1", "B plays 2", "B plays 3"]),
]
MARGINS = ["Worst case", "Zeilenminimum", "Somme", "Promedio", "Итого", "最小值", "Probability"]
REMARKS = ["safe choice", "riskant", "à éviter", "安全", "see page 2", ""]
CAPTIONS = ["Player 3 chooses {}", "Gracz 3 wybiera {}", "Carl: {}", "{}", "Matrix {}", "P3 = {}"]
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789(),-")}


def spaces(rows):
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def commas(rows):
    return "\n".join(",".join(f'"{c}"' if "," in c else c for c in row) for row in rows)


def tabs(rows):
    return "\n".join(map("\t".join, rows))


def markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def latex(rows):
    body = " \\\\\n".join(map(" & ".join, rows))
    return f"\\begin{{tabular}}{{{'c' * len(rows[0])}}}\n{body}\n\\end{{tabular}}"


def html(rows):
    body = "\n".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"<table>\n{body}\n</table>"


STYLES = [spaces, commas, tabs, markdown, latex, html]


class Dressing:
    """A random game, and ways to type it. Each gives the text and what a remark has to quote."""

    def __init__(self, chance, players):
        self.chance, self.style = chance, chance.choice(STYLES)
        self.side, self.top = (own[: chance.randint(2, 3)] for own in chance.choice(LABELS))
        self.shape = (len(self.side), len(self.top), *[chance.randint(2, 3)] * (players == 3))
        places = list(product(*map(range, self.shape)))
        self.cells = {place: chance.choices(range(-9, 20), k=players) for place in places}
        tables = zip(*self.cells.values(), strict=True)
        self.game = Game(*(nest(list(own), self.shape) for own in tables))
        self.form = chance.choice(["({})", "{}"]), chance.choice([", ", ","])
        self.form = ("{}", ", ") if self.form == ("{}", ",") and self.style is tabs else self.form

    def cell(self, *place, only=None):
        payoffs = self.cells[place] if only is None else [self.cells[place][only]]
        text = self.form[1].join(map(str, payoffs))
        return self.form[0].format(text) if payoffs[1:] else text

    def rows(self, *rest, only=None):
        body = (
            [label, *(self.cell(i, j, *rest, only=only) for j in range(len(self.top)))]
            for i, label in enumerate(self.side)
        )
        return [["", *self.top], *body]

    def beside(self, tables):
        gap = [""] * self.chance.randint(0, 1)
        return [
            [cell for k, row in enumerate(rows) for cell in (gap * (k > 0) + row)]
            for rows in zip(*tables, strict=True)
        ]

    def plain(self):
        return self.style(self.rows()), None

    def full_width(self):
        return self.chance.choice([spaces, tabs])(self.rows()).translate(FULL_WIDTH), None

    def knitr(self):
        return "## " + spaces(self.rows()).replace("\n", "\n## "), None

    def remarks(self):
        notes = [
            self.chance.choice(["Notes", "Bemerkung", "备注"]),
            self.chance.choice(REMARKS[:4]),
        ]
        notes += self.chance.choices(REMARKS, k=2)
        return self.style([[*r, n] for r, n in zip(self.rows(), notes, strict=False)]), None

    def units(self):
        header, *body = self.rows()
        unit = self.chance.choice(["-", "EUR", "(years)", "€", "万元"])
        return self.style([header, ["", *[unit] * len(self.top)], *body]), None

    def margin(self):
        rows, name = self.rows(only=0), self.chance.choice(MARGINS)
        turned = self.chance.random() < 0.5
        rows = list(map(list, zip(*rows, strict=True))) if turned else rows
        summary = self.chance.choice([min, max, sum, lambda xs: Fraction(sum(xs), len(xs)), None])
        weights = ["0.25", "0.75"] if len(rows) == 3 else ["1/2", "1/3", "1/6"]
        for row, weight in zip(rows[1:], weights, strict=True):
            row.append(str(summary(list(map(int, row[1:])))) if summary else weight)
        rows[0].append(name)
        return self.style(list(zip(*rows, strict=True)) if turned else rows), name

    def matrices(self):
        return self.style(self.beside([self.rows(only=0), self.rows(only=1)])), None

    def cell_for_each_player(self):
        both = zip(self.rows(only=0), self.rows(only=1), strict=True)
        rows = [
            [a[0], *(c for two in zip(a[1:], b[1:], strict=True) for c in two)] for a, b in both
        ]
        return self.style(rows), "pairs=True"

    def outcomes(self):
        named = {place: f"({self.side[place[0]]}, {self.top[place[1]]})" for place in self.cells}
        if mark := self.chance.choice([": ", " -> ", " → ", " = ", "", "", ""]):
            return "\n".join(name + mark + self.cell(*place) for place, name in named.items()), None
        rows = [[name, *map(str, self.cells[place])] for place, name in named.items()]
        return self.style([["Outcome", "Ann", "Bob"], *rows]), None

    def stacked(self):
        caption = self.chance.choice(CAPTIONS)
        caption = f"<p>{caption}</p>" if self.style is html else caption
        order = self.chance.choice([1, -1])
        parts = (
            "\n".join([caption.format("XYZ"[k]), self.style(self.rows(k))][::order])
            for k in range(self.shape[2])
        )
        return "\n\n".join(parts), None

    def three_side_by_side(self):
        return self.style(self.beside([self.rows(k) for k in range(self.shape[2])])), None


# With how many payoffs a cell may be.
LAYOUTS = dict.fromkeys(["plain", "full_width", "knitr", "remarks", "units"], (1, 2))
LAYOUTS |= dict.fromkeys(["matrices", "cell_for_each_player", "outcomes"], (2,))
LAYOUTS |= {"margin": (1,), "stacked": (3,), "three_side_by_side": (3,)}


def reading(text, **options):
    """The game or None, and all that was said."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            return parse(text, **options), "\n".join(str(remark.message) for remark in caught)
        except InputError as error:
            return None, str(error)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_dressed_game_is_read_rightly_or_flagged(layout):
    for seed in range(60):
        chance = random.Random(f"{layout} {seed}")
        dressing = Dressing(chance, chance.choice(LAYOUTS[layout]))
        text, doubt = getattr(dressing, layout)()
        game, said = reading(text)
        if doubt:
            assert doubt in said, text
        if doubt == "pairs=True":
            game, said = reading(text, pairs=True)
        elif doubt:
            continue
        assert game and game.tables == dressing.game.tables, f"{text}\n{said}"
        if layout != "full_width":
            assert game.strategies[:2] == (tuple(dressing.side), tuple(dressing.top)), text
        if layout == "stacked":
            assert "".join(label[-1] for label in game.strategies[2]) in "XYZ", text


def test_remarks_on_plain_tables_are_rare():
    dressings = (Dressing(random.Random(seed), 1 + seed % 2) for seed in range(200))
    assert sum(bool(reading(dressing.plain()[0])[1]) for dressing in dressings) <= 10


@pytest.mark.parametrize("style", [commas, tabs, markdown])
def test_a_first_margin_and_a_line_for_each_player_are_flagged(style):
    def said(*lines):
        return reading(style([line.split(",") for line in lines]))[1]

    assert "'Overall'" in said(",Overall,Attack,Defend", "Hold,4,3,1", "Run,2,0,2")
    assert not said(",Retreat,Attack,Defend", "Hold,4,3,1", "Run,7,0,2")
    body = "U,Ann,3,0", "U,Bob,1,2", "D,Ann,0,1", "D,Bob,4,5"
    assert "each player's payoffs have a line" in said("Strategy,Who,L,R", *body)
    assert not said("Cy,Di,Cy gets,Di gets", *body) and not said("Cy,Di,u1,u2", *body)


@pytest.mark.parametrize(("heading", "start"), [("No.", 1), ("", 0), ("id", 1)])
def test_a_column_that_numbers_the_rows_is_left_out(heading, start):
    body = (f"{start + k},{label},{k},7" for k, label in enumerate(["Up", "Mid", "Down"]))
    game, said = reading("\n".join([f"{heading},Strategy,L,R", *body]))
    assert game.tables == Game([[0, 7], [1, 7], [2, 7]]).tables and "numbers the rows" in said
    assert reading("Hold,Wait,L,R\n1,Up,3,0\n2,Down,1,2")[0] is None


def test_a_row_that_runs_on_is_refused():
    assert reading("param x\nEntrant\n  Out:" + " x," * 800 + " xx" + " x," * 800 + " x")[0] is None
