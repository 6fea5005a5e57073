"""Games from and to other libraries' objects, and what those libraries print."""

import io
import random
from fractions import Fraction
from types import SimpleNamespace

import flint
import nashpy
import numpy as np
import pandas as pd
import pygambit
import pytest
import sympy

from benchmarks import gambit_exchange
from exactgames import Game, InputError, LimitError, check, dumps, evaluate, parse, testing

A, B = [[4, 1, 0], [-7, 2, 5]], [[9, 8, 3], [6, 2, -1]]
LABELS = (("Up", "Down"), ("Left", "Mid", "Right"))
quietly = pytest.mark.filterwarnings("ignore::exactgames.ReadingWarning")


def frame(rows):
    return pd.DataFrame(rows, index=list(LABELS[0]), columns=list(LABELS[1]))


def test_data_frames_keep_their_labels():
    assert Game(frame(A)) == Game(A, strategies=LABELS)
    assert Game(frame(A), B) == Game(frame(A), frame(B)) == Game(A, B, strategies=LABELS)
    assert Game(frame(A).rename_axis(index="Ann", columns="Bob")).players == ("Ann", "Bob")
    assert Game(frame(A), strategies=[None, None]) == Game(A)


def test_frames_in_different_orders_are_refused():
    with pytest.raises(InputError, match="same labels"):
        Game(frame(A), frame(B).iloc[::-1])


def test_a_frame_of_mixed_types_is_not_rounded():
    mixed = pd.DataFrame({"a": [2**60 + 1], "b": np.array([0.1], "float32"), "c": ["1/3"]})
    assert Game(mixed).tables[0] == (2**60 + 1, Fraction(1, 10), Fraction(1, 3))


@pytest.mark.parametrize("dtype", ["float", "Int64", "object"])
def test_a_missing_value_is_named(dtype):
    with pytest.raises(InputError, match="row 2, column 1"):
        Game(pd.DataFrame([[1, 2], [None, 4]], dtype=dtype))


def test_nashpy_both_ways():
    assert Game(nashpy.Game(A, B)) == Game(A, B)
    assert Game(nashpy.Game(A)) == Game(A)
    assert nashpy.Game(*Game(A, B).to_arrays(dtype=float))[[0, 1], [1, 0, 0]].tolist() == [-7, 6]


def test_pygambit_games():
    ours = Game(
        A, [[9, "1/3", 3], [6, 2, 10**30]], players=["P", "Q"], strategies=LABELS, title="t"
    )
    game = Game(pygambit.read_nfg(io.StringIO(dumps(ours, format="nfg"))))
    assert (game, game.title) == (ours, "t")


def test_pygambit_profiles():
    ours = Game([[3, 0], [0, 1]], [[1, 0], [0, 2]], strategies=[["U", "D"], ["L", "R"]])
    theirs = pygambit.read_nfg(io.StringIO(dumps(ours, format="nfg")))
    found = pygambit.nash.enummixed_solve(theirs).equilibria
    assert testing.judge_equilibria(theirs, found)
    assert testing.judge_equilibria(ours, found[1:]).kinds == ("missed",)
    reordered = ours.restrict(["D", "U"], ["L", "R"])
    for profile in found:
        assert evaluate(reordered, profile).nash_conv == 0
        assert check(ours, profile=profile)
        assert testing.judge_solution(reordered, profile)


def test_gambit_reads_our_files_and_we_read_its():
    rng = random.Random(0)
    assert all(gambit_exchange.agrees(gambit_exchange.random_game(rng)) for _ in range(20))


def test_an_object_like_those_of_pygambit_16():
    """That version has no wheel, and takes too long to compile."""
    players = [
        SimpleNamespace(label=name, strategies=[SimpleNamespace(label=label) for label in own])
        for name, own in zip("PQ", LABELS, strict=True)
    ]
    game = Game(
        SimpleNamespace(players=players, title="t", contingencies=(), to_arrays=lambda: [A, B])
    )
    assert (game, game.title) == (Game(A, B, players=["P", "Q"], strategies=LABELS), "t")


def test_tuples_as_cells():
    cells = [list(zip(a, b, strict=True)) for a, b in zip(A, B, strict=True)]
    assert Game(cells) == Game(A, B) == Game([A, B])
    assert Game(frame(cells)) == Game(A, B, strategies=LABELS)
    assert Game([[(4, 9), (1, 8)], [(-7, 6), (2, 2)]]) == Game([[4, 1], [-7, 2]], [[9, 8], [6, 2]])
    assert Game([[[(1, 2, 3)], [(4, 5, 6)]]]).payoff(0, 1, 0) == (4, 5, 6)


@pytest.mark.parametrize(
    "nest", [np.ones((2, 2, 2)), np.ones((2, 3, 2)).tolist(), Game([[1, 2], [3, 4]]).payoffs]
)
def test_a_bare_nest_is_ambiguous(nest):
    with pytest.raises(InputError, match=r"tuples.*Game\(\*tables\)"):
        Game(nest)


def test_triples_in_a_matrix_are_not_two_tables():
    with pytest.raises(InputError, match="2x2x3"):
        Game([[(1, 2, 3)] * 2] * 2)


def test_from_function():
    assert Game.from_function(lambda a, b: a - b, [1, 2], range(3)) == Game(
        [[1, 0, -1], [2, 1, 0]], strategies=[[1, 2], [0, 1, 2]]
    )
    assert Game.from_function(lambda a, b: (a, b), [1, 2], [3, 4]).payoff("2", "3") == (2, 3)
    assert Game.from_function(lambda *all: all, [1], [2, 3], [4]).payoff(0, 1, 0) == (1, 3, 4)
    assert Game.from_function(min, [1, 2], [1, 2], matrix="common").is_common_payoff


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((lambda a, b: (a, b) if a else 0, [0, 1], [5]), r"at \(1, 5\).*2 payoffs"),
        ((max, [1], [2], [3]), "3 payoffs are expected"),
        ((max, [1], []), "not empty"),
        ((max, 2, 2), "list of strategies"),
    ],
)
def test_from_function_refuses(arguments, message):
    with pytest.raises(InputError, match=message):
        Game.from_function(*arguments)


def test_from_function_checks_the_size_first():
    with pytest.raises(LimitError):
        Game.from_function(pytest.fail, range(10**4), range(10**4))


def test_to_arrays():
    game = Game([["1/3", 2]], [[0, 10**30]])
    assert game.to_arrays()[0].tolist() == [[Fraction(1, 3), 2]]
    assert Game(*game.to_arrays()) == game
    assert game.to_arrays(dtype=float)[0].tolist() == [[1 / 3, 2.0]]
    assert [array.tolist() for array in Game(A, B).to_arrays(dtype=int)] == [A, B]
    for payoff, dtype in [("1/3", int), (10**30, int), (10**400, float), (-1, "uint8"), (1, str)]:
        with pytest.raises(InputError, match="dtype"):
            Game([[payoff]]).to_arrays(dtype=dtype)


WIDE = (np.arange(80).reshape(2, 40) * 7 - 99).tolist()
HALVES = [[0.5, -1.25, 3], [2, 0, 1e-3]]
PRINTS = {
    "list": repr,
    "list of Fractions": lambda m: repr([[Fraction(str(x)) for x in row] for row in m]),
    "list of NumPy scalars": lambda m: repr([list(row) for row in np.array(m)]),
    "NumPy str": lambda m: str(np.array(m)),
    "NumPy repr": lambda m: repr(np.array(m, dtype="float32")),
    "NumPy matrix": lambda m: repr(np.array(m)).replace("array", "matrix"),
    "SymPy str": lambda m: str(sympy.Matrix(m)),
    "SymPy repr": lambda m: repr(sympy.Matrix(m)),
    "SymPy pretty": lambda m: sympy.pretty(rational(m), use_unicode=True, wrap_line=False),
    "SymPy ASCII": lambda m: sympy.pretty(rational(m), use_unicode=False, wrap_line=False),
    "SymPy LaTeX": lambda m: sympy.latex(rational(m)),
    "Mathematica": lambda m: sympy.mathematica_code(rational(m)),
    "Octave": lambda m: sympy.octave_code(rational(m)),
    "Julia": lambda m: sympy.julia_code(rational(m)),
    "FLINT": lambda m: str(
        flint.fmpq_mat([[flint.fmpq(x.p, x.q) for x in r] for r in rational(m).tolist()])
    ),
    "Nashpy": lambda m: repr(nashpy.Game(m)),
    "Nashpy's matrices": lambda m: repr(nashpy.Game(m).payoff_matrices),
    "pandas": lambda m: pd.DataFrame(m).to_string(),
    "pandas with names": lambda m: (
        pd.DataFrame(m).rename_axis(index="A", columns="Bob").to_string()
    ),
    "pandas CSV": lambda m: pd.DataFrame(m).to_csv(),
    "pandas German CSV": lambda m: pd.DataFrame(m).to_csv(sep=";", decimal=","),
    "pandas TSV": lambda m: pd.DataFrame(m).to_csv(sep="\t"),
    "pandas LaTeX": lambda m: pd.DataFrame(m).to_latex(),
    "Game": lambda m: repr(Game(m)),
}


def rational(matrix):
    return sympy.Matrix(matrix).applyfunc(lambda x: sympy.Rational(str(x)))


@quietly
@pytest.mark.parametrize(
    "matrix", [A, WIDE, HALVES, [[1, -2], [3, 4]]], ids=["2x3", "2x40", "decimals", "2x2"]
)
@pytest.mark.parametrize("kind", PRINTS)
def test_what_libraries_print(kind, matrix):
    assert parse(PRINTS[kind](matrix)).payoffs == Game(matrix).payoffs


@pytest.mark.parametrize(
    "show", [lambda m: str(m), lambda m: repr(m), lambda m: repr(pd.DataFrame(m))]
)
def test_a_print_with_parts_left_out_is_refused(show):
    with pytest.raises(InputError, match="left out"):
        parse(show(np.arange(10_000).reshape(100, 100)))


def test_a_frame_printed_in_two_parts_is_not_two_matrices():
    text = (
        pd.DataFrame(np.ones((2, 4), int), columns=list("abcd"))
        .add_prefix("column_")
        .to_string(line_width=30)
    )
    with pytest.raises(InputError):
        parse(text)
