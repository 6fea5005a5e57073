"""The attributes and JSON keys that the manual offers are kept for good.

Each line of the two lists is an example, an arrow, and what it must have. Add to them when the
manual offers more; never take away or change.
"""

import inspect
import json
import shlex

import pytest

import exactgames as eg
from tests.support import DATA
from tests.test_public import signature

FILES = {
    "three.txt": eg.dumps(eg.Game.from_function(lambda *x: x, [0, 1], [0, 1], [0, 1])),
    "entry.txt": "param x\nAnn\n  Out: 0, 2\n  In: Bob\n    Fight: -1, x\n    Share: 1, 1",
    "class.csv": "name,value\nAda,0\nBen,2",
}
NAMES = {
    **{name: getattr(eg, name) for name in dir(eg)},
    "zero_sum": eg.example("rock-paper-scissors"),
    "battle": eg.example("battle-of-the-sexes"),
    "dilemma": eg.example("prisoners-dilemma"),
    "hawk_dove": eg.example("hawk-dove"),
    "files": FILES,
}


def pinned(name):
    lines = (DATA / name).read_text("utf-8").splitlines()
    pairs = (line.split(" -> ") for line in lines if line)
    return [pytest.param(example, kept.split("; "), id=example) for example, kept in pairs]


def described(item, name):
    """The attribute's name, with its arguments if it is a method."""
    found = getattr(item, name)
    return name + signature(found) if inspect.isroutine(found) else name


@pytest.mark.parametrize(("example", "kept"), pinned("public-attributes.txt"))
def test_the_attributes_are_there(example, kept):
    item = eval(example, dict(NAMES))  # noqa: S307
    assert [described(item, each.partition("(")[0]) for each in kept] == kept


@pytest.mark.parametrize(("command", "kept"), pinned("public-keys.txt"))
def test_the_json_has_its_keys(command, kept, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    eg.minimax(NAMES["zero_sum"]).certificate.save("proof.json")
    printed = json.loads(cli(*shlex.split(command), "--json").out)
    assert [key for key in kept if key not in printed] == []
