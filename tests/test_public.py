"""What is public is kept for good. Add to these lists; never take away or change."""

import ast
import inspect
import pickle
import re
from dataclasses import is_dataclass
from importlib import import_module
from typing import get_overloads

import pytest
import sympy

import exactgames as eg
from exactgames.cli.entry import COMMANDS
from tests.support import DATA, ROOT

PACKAGES = [
    "",
    ".binary_choice",
    ".checker",
    ".continuous",
    ".extensive",
    ".repeated",
    ".symbolic",
    ".testing",
    ".yao",
]
MANUAL = "".join(path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md"))


def is_result(item):
    """Whether this is a class whose constructor is not public."""
    built = eg.Algebraic, eg.extensive.Tree, eg.extensive.ParametricTree
    is_record = is_dataclass(item) and item not in built
    return is_record or (isinstance(item, type) and issubclass(item, eg.Result))


def signature(item):
    """Names and kinds of arguments, and which may be left out."""
    if isinstance(item, type) and issubclass(item, BaseException | dict):
        return f"({item.__base__.__name__})"
    if is_result(item):
        return "(a result)"
    parameters = [
        own.replace(annotation=own.empty, default=own.empty if own.default is own.empty else ...)
        for own in inspect.signature(item).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=")


def exported():
    for package in PACKAGES:
        module = import_module(f"exactgames{package}")
        for name in sorted(module.__all__):
            yield f"{module.__name__}.{name}", getattr(module, name)


def python_names():
    return [f"{name}{signature(item)}" for name, item in exported()]


def callables():
    """Functions, constructors, and the methods that the manual names."""
    for name, item in exported():
        if not isinstance(item, type):
            yield name, item
            continue
        if not (is_result(item) or issubclass(item, BaseException | dict)):
            yield name, item
        for own, method in inspect.getmembers(item, inspect.isroutine):
            is_ours = str(getattr(method, "__module__", "")).startswith("exactgames")
            if is_ours and own[0] != "_" and re.search(rf"[`.]{own}\(", MANUAL):
                yield f"{name}.{own}", method


def flags(cli):
    for command in COMMANDS:
        found = re.findall(r"(?<![\w-])--[a-z][a-z-]*", cli(command, "--help").out.split("\n\n")[0])
        yield " ".join(["exactgames", command, *sorted(set(found))])


def test_the_interface_is_as_pinned(cli):
    assert [*python_names(), *flags(cli)] == (DATA / "public.txt").read_text().splitlines()


def test_all_of_it_is_in_the_manual(cli):
    names = [line.partition("(")[0].rpartition(".")[2] for line in python_names()]
    words = [word for line in flags(cli) for word in line.split()]
    assert [word for word in [*names, *words] if word not in MANUAL] == []


def test_the_reference_has_the_signatures():
    page = " ".join((ROOT / "docs" / "reference" / "python.md").read_text("utf-8").split())
    abridged = re.findall(r"`(\w+)\([\w, ]*\.\.\.\)`", page)
    items = {name: getattr(eg, name) for name in eg.__all__ if name not in abridged}
    calls = [name + signature(item) for name, item in items.items() if inspect.isfunction(item)]
    assert [call for call in calls if call not in page] == []


def test_help_explains_every_argument():
    """The docstring names each argument in backquotes."""
    unexplained = {}
    for name, item in callables():
        named = re.findall(r"`(\w+)", inspect.getdoc(item) or "")
        if missing := {*inspect.signature(item).parameters} - {"self", *named}:
            unexplained[name] = missing
    assert unexplained == {}


def test_the_type_of_every_result_is_exported():
    classes = {item for _, item in exported() if isinstance(item, type)}
    known = {own.__name__ for own in classes} | {"Any", "None", "SomeGame", "EliminationByCases"}
    hidden = {}
    for name, item in exported():
        for form in (get_overloads(item) or [item]) if inspect.isfunction(item) else ():
            returned = inspect.formatannotation(form.__annotations__["return"])
            # Only the outermost type counts: what a Hypothesis strategy draws does not.
            outer = re.findall(r"\b[A-Z]\w+", re.sub(r"\w+\[.*\]", "", returned))
            hidden |= {own: name for own in outer if own not in known}
    assert hidden == {}


def test_type_checkers_see_the_names_that_are_loaded_lazily():
    source = ast.parse(inspect.getsource(eg))
    seen = {node.asname for node in ast.walk(source) if isinstance(node, ast.alias)}
    assert seen - {None} == set(dir(eg)) - {"__version__"}


def test_the_top_level_takes_games_with_parameters(tmp_path):
    game = eg.parse("0 2\nt 1", assume="t > 1")
    t = sympy.Symbol("t")
    assert sympy.cancel(eg.minimax(game)[0].value - 2 * t / (t + 1)) == 0
    assert len(eg.equilibria(game)[0].equilibria) == 1
    assert eg.eliminate(eg.example("dilemma")).remaining == ((1,), (1,))
    assert (bool(eg.check(game, value="2t/(t+1)")), bool(eg.check(game, value="t"))) == (
        True,
        False,
    )
    eg.write(game, tmp_path / "game.md")
    assert eg.read(tmp_path / "game.md") == game
    with pytest.raises(eg.InputError, match=r"\.at\("):
        eg.pareto(game)


def test_explain_takes_results():
    grim = eg.repeated.repeat(eg.example("prisoners-dilemma"), row="grim")
    assert "δ ≥ 1/6" in str(eg.explain(grim))
    assert "Loomis" in str(eg.explain(eg.yao.complete_tree(1)))
    with pytest.raises(eg.InputError, match="takes a Game"):
        eg.explain(eg.minimax([[1, 2]]))


def test_pickles_of_the_first_release_load():
    saved = pickle.loads((DATA / "frozen" / "release-0.1.0.pickle").read_bytes())
    assert saved["game"] == eg.example("battle-of-the-sexes")
    assert saved["large-game"] == eg.Game([[(i * j) % 3 - 1 for i in range(8)] for j in range(8)])
    assert eg.minimax(saved["large-game"]).value == -1
    claim = eg.verify(saved["certificate"], game=eg.example("rock-paper-scissors"))
    assert claim.details["value"] == "0"
