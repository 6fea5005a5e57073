"""What is public is kept for good. Add to these lists; never take away or change."""

import inspect
import pickle
import re
from dataclasses import is_dataclass
from importlib import import_module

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
MANUAL = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))


def signature(item):
    """Names and kinds of arguments, and which may be left out."""
    if isinstance(item, type) and issubclass(item, BaseException | dict):
        return f"({item.__base__.__name__})"
    if is_dataclass(item) and item not in (
        eg.Algebraic,
        eg.extensive.Tree,
        eg.extensive.ParametricTree,
    ):
        return "(a result)"
    parameters = [
        own.replace(annotation=own.empty, default=own.empty if own.default is own.empty else ...)
        for own in inspect.signature(item).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=")


def python_names():
    for package in PACKAGES:
        module = import_module(f"exactgames{package}")
        for name in sorted(module.__all__):
            yield f"{module.__name__}.{name}{signature(getattr(module, name))}"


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
