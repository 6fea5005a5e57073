"""A sheet's totals and units are nobody's answers."""

import pytest

import exactgames as eg

GAME = eg.Game([[2, 0], [0, 1]], [[2, 0], [0, 1]], strategies=[["Mean", "Kind"]] * 2)


@pytest.mark.parametrize(
    ("sheet", "lines"),
    [
        ("name,count\nAnn,3\nTotal,3", [2]),
        ("name,count\n,(points)\nAnn,3\nClass average:,3", [3]),
        ("name,count\n,-\nAnn,3", [3]),
        ("name,count\nPoints Possible,3\nMax,3", [3]),
        ("name,level,count\nAnn,Average,3\nBob,Good,3", [2, 3]),
        ("level,name,count\nAverage,Ann,3\nGood,Bob,3", [2, 3]),
        ("row,col\nMean,Mean\nKind,Kind", [2, 3]),
    ],
)
def test_only_students_are_marked(sheet, lines):
    marked = eg.mark(GAME, sheet)
    assert [row.line for row in marked.rows] == lines
    assert marked.tally == {"right": len(lines)}
    assert marked.summary.count("was left out") == sheet.count("\n") - len(lines)
