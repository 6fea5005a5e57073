"""Code as users write it, for every kind of game. mypy and pyright check it, and pytest runs it."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import assert_type

import numpy as np
import pandas as pd

import exactgames as eg
from exactgames.binary_choice import BinaryChoiceGame
from exactgames.continuous import ContinuousGame
from exactgames.extensive import BayesianGame, Tree
from exactgames.symbolic import ParametricGame


def load(path: Path) -> eg.Game:
    return eg.read(path)


def load_tree(path: Path) -> Tree:
    return eg.read(path)


def favourite(mix: eg.MixedStrategy) -> str:
    return max(mix.labels, key=lambda label: mix[label])


def test_files(tmp_path: Path) -> None:
    path = tmp_path / "game.txt"
    eg.write([[3, 0], [1, 2]], path)
    first, second = eg.read(path).to_arrays(dtype=float)
    assert (first + second).sum() == 0
    assert assert_type(eg.read(path).shape, tuple[int, ...]) == load(path).shape
    assert assert_type(eg.minimax(eg.read(path)).value, Fraction) == Fraction(3, 2)
    eg.write(eg.example("entry-deterrence"), path)
    assert eg.read(path).strategic_form().shape == (2, 2)
    assert load_tree(path).has_perfect_recall


def test_zero_sum_tables() -> None:
    payoffs = np.array([[3, 0], [1, 2]])
    solution = assert_type(eg.minimax(payoffs, most_even=True), eg.Minimax)
    row, col = solution
    assert favourite(row) == "R2" and float(col[0]) == 0.5
    assert solution.row.to_dict()["R1"].denominator == 4
    assert solution.row.to_pandas().astype(float).sum() == 1
    assert eg.verify(solution.certificate, game=payoffs).kind
    assert eg.saddle_points(pd.DataFrame(payoffs)).value is None
    assert eg.evaluate(payoffs, [row, np.ones(2) / 2]).exploitability == 0
    assert eg.check(payoffs, col=eg.normalize(np.ones(2))).right
    assert eg.normalize({"a": 1, "b": 3})["a"] == Fraction(1, 4)
    agents = eg.Game.from_win_rates({("a", "b"): 0.7})
    assert favourite(eg.minimax(agents).row) == "a"


def test_other_tables() -> None:
    game = eg.example("battle-of-the-sexes")
    found = assert_type(eg.equilibria(game), eg.Equilibria)
    assert [sum(row) + sum(col) for row, col in found] == [2, 2, 2]
    best = max(found, key=lambda equilibrium: equilibrium.payoffs[0])
    assert best.is_pure and best in eg.pure_equilibria(game)
    assert eg.best_replies(game, player=0, against=best.col).replies == best.row.support
    assert eg.eliminate(game, weak=True).game == game
    assert eg.security(game).levels[0] < best.payoffs[0]
    assert eg.dominance(game).dominant[0] is None and len(eg.pareto(game)) == 2
    results: Sequence[eg.Result] = [
        found,
        eg.solve(game),
        eg.explain(game),
        eg.check(game, count=3),
    ]
    assert all(result.certificates for result in results)
    three = eg.Game.from_function(lambda a, b, c: (a, b, c), range(2), range(2), range(2))
    assert eg.solve(three).to_dict()["equilibria"][0]["payoffs"]["Player 3"] == 1


def test_parameters() -> None:
    game = ParametricGame([[0, 2], ["t", 1]], assume="t > 0")
    cases = assert_type(eg.minimax(game), eg.symbolic.Solution)
    assert [len(case.when) for case in cases] == [2, 1]
    assert str(cases.case_at(t=3).value) == "2*t/(t + 1)"
    assert eg.minimax(game.at(t=3)).value == Fraction(3, 2)
    assert eg.equilibria(eg.example("hawk-dove").at(V=2, C=4)).complete
    assert eg.symbolic.equilibria(eg.example("dilemma"))[0].row == (0, 1)
    assert eg.symbolic.eliminate(eg.example("dilemma")).remaining == ((1,), (1,))


def test_trees_and_types() -> None:
    tree = Tree({"Ann": {"Out": (0, 2), "In": {"Bob": {"Fight": (-1, -1), "Share": (1, 1)}}}})
    assert eg.solve(tree).complete and eg.check(tree, profile="In; Share")
    assert len(eg.equilibria(tree.strategic_form())) == 3
    table = eg.Game([[1, 0], [0, 1]])
    game = BayesianGame({"Shy": (0.5, table), "Bold": (0.5, table)}, types={"Row": ["Shy", "Bold"]})
    assert eg.minimax(game.strategic_form()).value == Fraction(1, 2)
    assert "Shy" in eg.explain(game).render("markdown")


def test_formulas_and_crowds() -> None:
    duopoly = ContinuousGame({"A": ("0 <= x <= 6", "x*(6-x-y)"), "B": ("0 <= y <= 6", "y*(6-x-y)")})
    assert eg.solve(duopoly).to_dict()["equilibria"][0]["choices"] == {"x": 2, "y": 2}
    assert eg.pure_equilibria(duopoly.grid(2))
    assert eg.continuous.collusion(duopoly).as_json()["threshold"] == "9/17"
    crowd = BinaryChoiceGame(3, {"Go": lambda others: 2 - others, "Stay": "1/2"})
    assert eg.pure_equilibria(crowd.strategic_form())


def test_repeated_and_query_games() -> None:
    game = eg.example("prisoners-dilemma")
    assert Fraction(1, 2) in eg.repeated.repeat(game, "grim").subgame_perfect
    assert eg.repeated.finitely_repeated(game, 2).complete
    assert eg.repeated.repeat(eg.example("dilemma"), "grim").certificate
    assert eg.yao.solve("maj(a, b, c)").randomized == Fraction(8, 3)
    assert eg.yao.complete_tree(1).deterministic == 2


def test_the_testing_kit() -> None:
    payoffs = np.eye(2)
    report = eg.testing.judge_minimax(payoffs, [1.0, 0.0], np.ones(2) / 2)
    assert not report and report.faults
    eg.testing.assert_equilibrium(eg.Game(payoffs), *eg.minimax(payoffs))
    summary = eg.testing.crosscheck(eg.testing.adapter("scipy.linprog"), [payoffs])
    assert assert_type(summary, eg.testing.Summary).ok


@eg.testing.for_all(eg.testing.zero_sum_games(shape=(2, 2)), max_examples=3)
def test_a_solver(game: eg.Game) -> None:
    row, col = eg.minimax(game)
    eg.testing.assert_minimax(game, np.array(row, dtype=float), np.array(col, dtype=float))
