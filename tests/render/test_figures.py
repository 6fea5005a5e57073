"""No label is printed over another. The boxes are those that matplotlib and pdflatex really use."""

import random
import re
import subprocess
from fractions import Fraction
from itertools import combinations

import pytest

import exactgames as eg
from exactgames.extensive import Tree
from exactgames.render import Document
from exactgames.render.drawing.canvas import canvas
from exactgames.render.drawing.diagram_layout import sketch
from exactgames.render.drawing.placement import Box
from exactgames.render.drawing.plotting import plotted
from exactgames.render.figure import Axis, Curve, Figure, Point
from exactgames.render.formats import render
from exactgames.repeated import feasible_payoffs
from tests.render.pages import compile_latex
from tests.support import program

LONG = [f"Wait for the monopolist to move, and then match offer {k}" for k in range(4)]
NAMES = {"players": LONG[:2], "strategies": [LONG[:2], LONG[2:]]}


def scattered(seed):
    """Points in a tight cluster, two of them at one place."""
    chance = random.Random(seed)
    places = [(chance.randint(40, 50), chance.randint(40, 50)) for _ in range(5)]
    points = [Point(x, y, f"({x}, {y})") for x, y in [*places, places[0], (0, 0), (0, 100)]]
    return Figure("", Axis("x"), Axis("y"), [Curve([(0, 0), (100, 100)], "line"), *points], True)


@pytest.fixture(scope="module")
def charts():
    close = eg.Game([[3, 0], [3.1, 0.1]], [[3, 3.1], [0, 0.1]], **NAMES)
    sheets = [
        eg.explain(eg.Game([[1000, 0], [0, 1]], [[1, 0], [0, 1000]], **NAMES)),
        eg.explain(eg.Game([[1, 0, 1, 0.49], [0, 1, 0, 0.51]]), method="graphical"),
        eg.explain(eg.Game([[99, 0], [0, 1]], **NAMES), method="graphical"),
        eg.explain(eg.Game([[6, 2], [7, 0]], [[6, 7], [2, 0]]), concept="correlated"),
        eg.explain(eg.example("rock-paper-scissors"), concept="ess"),
        eg.explain(eg.parse("param x\n x 0\n 0 1/1000")),
    ]
    found = [figure for sheet in sheets for figure in sheet.figures]
    assert len(found) >= 5
    return [*found, feasible_payoffs(close).figure, *map(scattered, range(3))]


def long_tree(chance, depth):
    def words():
        return chance.choice(["a", "Go", "Wait and see", LONG[0][:28]])

    def node(depth):
        if not depth or chance.random() < 0.2:
            return (chance.choice([1, -1234, Fraction(-100, 37)]), 0)
        moves = {f"{words()} {k}": node(depth - 1) for k in range(chance.randint(1, 3))}
        return {chance.choice(["A", "The incumbent monopolist"]): moves}

    return Tree(
        {"A": {"l": node(depth), "r": node(depth)}}, players=["A", "The incumbent monopolist"]
    )


def drawings(count):
    trees = [long_tree(random.Random(seed), 1 + seed % 2) for seed in range(count)]
    text = eg.dumps(eg.example("beer-quiche"))
    trees += [eg.parse(text.replace(word, LONG[0][:30])) for word in ("Strong", "Duel")]
    return [tree.document().blocks[-1] for tree in trees]


def overlapping(boxes):
    return [
        (a[0], b[0])
        for a, b in combinations(boxes, 2)
        if min(a[3], b[3]) > max(a[1], b[1]) and min(a[4], b[4]) > max(a[2], b[2])
    ]


def test_in_matplotlib(charts):
    for chart in charts:
        with plotted(chart) as sheet:
            sheet.draw_without_rendering()
            (axes,) = sheet.axes
            texts = [*axes.texts, axes.xaxis.label, axes.yaxis.label]
            texts += [*axes.get_xticklabels(), *axes.get_yticklabels()]
            texts += axes.get_legend().get_texts() if axes.get_legend() else []
            boxes = [(own.get_text(), *own.get_window_extent().extents) for own in texts]
        assert overlapping(boxes) == []


def test_in_pdflatex(charts, tmp_path):
    blocks = [*charts, *drawings(8)]
    assert "Overfull" not in compile_latex(render(Document(blocks), "latex"), tmp_path)
    command = [program("pdftotext"), "-bbox", "page.pdf", "-"]
    pages = subprocess.run(command, cwd=tmp_path, capture_output=True).stdout.decode()
    word = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
    assert len(re.findall(word, pages)) > 400
    for page in pages.split("<page")[1:]:
        # A word's box is as high as its font, which is more than its ink.
        boxes = [
            (text, a + 0.2, b + (d - b) / 8, c - 0.2, d - (d - b) / 8)
            for *sides, text in re.findall(word, page)
            for a, b, c, d in [map(float, sides)]
        ]
        assert overlapping(boxes) == []


def test_crowded_points_keep_their_labels_and_no_line_runs_through_one():
    for seed in range(40):
        drawing = canvas(scattered(seed))
        start = drawing.shapes[0][0].points[0][0]
        assert len(drawing.labels) == 8
        for _, (box, _, hides_lines) in drawing.labels:
            left, right = box.x - box.width / 2, box.x + box.width / 2
            low, high = box.y - box.height / 2, box.y + box.height / 2
            assert hides_lines or max(left, low, start) >= min(right, high)  # the line is y = x


def test_a_label_stands_by_its_own_point():
    points = [Point(100, 2, "upper", side="below"), Point(100, 0, "lower"), Point(0, 100)]
    labels = dict(canvas(Figure("", Axis(), Axis(), points, True)).labels)
    assert labels["upper"].box.y > labels["lower"].box.y


def test_in_trees_no_label_meets_another_and_few_hide_a_stray_edge():
    strays = 0
    for diagram in drawings(100):
        drawn, moves = sketch(diagram), [vertex.edge for vertex in diagram.vertices]
        boxes = [Box(*label.centre, label.width, 1) for label in drawn.labels]
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        for label, box in zip(drawn.labels, boxes, strict=True):
            crossing = sum(box.is_crossed_by(tuple(places[:2])) for places, _ in drawn.edges)
            assert label.is_on_edge or not crossing
            strays += crossing > (label.content in moves)
    assert strays <= 2
