import base64
import random
import re
import subprocess
from itertools import combinations
from xml.etree import ElementTree

import exactgames as eg
from exactgames.api.files import preview
from exactgames.extensive import Tree
from exactgames.extensive.drawing import drawn
from exactgames.render.drawing.diagram_layout import sketch
from tests.extensive.random_trees import random_tree
from tests.render.pages import compile_latex
from tests.support import COURSES, program

HOSTILE = [r"\input{x}", "<b>&amp;", "% $ _ #", "├── ┊"]
TREES = [
    *map(eg.example, ["centipede", "ultimatum", "kuhn-poker"]),
    *(eg.parse(case["text"]) for case in COURSES.values() if "text" in case),
    *(random_tree(random.Random(seed), depth=2 + seed % 3, values=120) for seed in range(60)),
]


def test_no_two_labels_overlap():
    diagrams = [diagram for tree in TREES for diagram in drawn(tree, lambda number: number)]
    assert len(diagrams) > 60 and any(diagram.is_two_sided for diagram in diagrams)
    for diagram in diagrams:
        for a, b in combinations(sketch(diagram).labels, 2):
            across, down = (abs(p - q) for p, q in zip(a.centre, b.centre, strict=True))
            assert across >= (a.width + b.width) / 2 or down >= 1, (a, b)


def test_the_drawing_in_characters_reads_back():
    for tree in [*TREES, Tree({"A": dict.fromkeys(HOSTILE, (1,))})]:
        assert eg.parse(preview(tree)) == tree


def test_labels_stay_text(tmp_path):
    tree = Tree({"A": {label: {"B [h]": {"x": (1, 2), "y": (3, 4)}} for label in HOSTILE[:3]}})
    source = re.search('base64,([^"]*)', eg.dumps(tree, format="html"))[1]
    picture = ElementTree.fromstring(base64.b64decode(source))
    assert set(HOSTILE[:3]) <= set(picture.itertext())
    fragment = eg.dumps(tree, format="latex")
    preamble = "\n".join(re.findall(r"^% (\\usepackage.*)", fragment, re.MULTILINE))
    page = rf"\documentclass{{article}}{preamble}\begin{{document}}{fragment}\end{{document}}"
    compile_latex(page, tmp_path)
    run = subprocess.run([program("pdftotext"), "page.pdf", "-"], cwd=tmp_path, capture_output=True)
    assert r"\input{x}" in run.stdout.decode()


def test_a_large_tree_gets_a_summary():
    tree = Tree.from_rules(
        mover=lambda history: "AB"[len(history) % 2] if len(history) < 7 else None,
        moves=lambda history: "lr",
        payoffs=lambda history: (0, 0),
    )
    assert "It has 128 leaves, and its longest play has 7 moves." in " ".join(str(tree).split())
