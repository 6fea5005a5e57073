"""Every route on many games, against the published cases and the solvers."""

import random
import re
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exactgames import Game, InputError, LimitError, equilibria, example, explain, verify
from exactgames.render import Document, Heading
from exactgames.render.characters import printable
from exactgames.render.formats import render
from exactgames.strategic.explain import METHODS
from exactgames.strategic.zero_sum.optimal_sets import optimal_sets
from tests.render.pages import HOSTILE, compile_latex, load_html
from tests.support import CASES, bimatrix_games, case_game, case_id, fractions, matrices

FOUNDING = [
    *("guess-within-one", "guess-together", "guess-apart", "rock-paper-scissors", "saddle-point"),
    *("prisoners-dilemma", "up-down", "coordination", "battle-of-the-sexes"),
]


def words(derivation):
    return " ".join(re.sub("[─-╿]", " ", str(derivation)).split())


def steps(derivation):
    headings = [block for block in derivation.blocks if isinstance(block, Heading)]
    return [heading.content.partition(". ")[2] for heading in headings if heading.level == 1]


def all_that_apply(game, methods=METHODS):
    yield explain(game)
    for method in methods:
        with suppress(InputError):
            yield explain(game, method=method)


def claimed(certificate):
    return {fractions(item["strategies"]) for item in certificate["claim"]["equilibria"]}


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_every_method_reaches_the_known_answer(case):
    game, extreme = case_game(case), set(fractions(case["extreme_equilibria"]))
    for derivation in all_that_apply(game):
        certificate = derivation.certificate
        verify(certificate, game=game)
        assert steps(derivation)[-1] == "Proof"
        if certificate.kind == "minimax":
            shown = re.search(r"The value is (-?[0-9]\S*)", words(derivation))[1]
            assert Fraction(shown) == Fraction(case["value"])
            mixes = fractions([certificate["witness"]["row"], certificate["witness"]["col"]])
            assert len(extreme) > 1 or {mixes} == extreme
        elif certificate.kind == "all-equilibria":
            assert claimed(certificate) == extreme


@settings(max_examples=40)
@given(
    st.one_of(matrices(4).map(Game), matrices(4, st.integers(0, 1)).map(Game), bimatrix_games(3))
)
def test_degenerate_games(game):
    for derivation in all_that_apply(game):
        text = words(derivation)
        assert all(derivation.render(format) for format in ("markdown", "latex"))
        if derivation.certificate.kind == "minimax":
            optimal = optimal_sets(game)
            assert f"The value is {optimal.value} " in text
            assert ("Row has other optimal" in text) == (len(optimal.rows) > 1)
            assert ("Column has other optimal" in text) == (len(optimal.cols) > 1)
        elif derivation.certificate.kind == "all-equilibria":
            assert ("infinitely many" in text) != equilibria(game, certify=False).is_finite


def test_guess_within_one():
    derivation = explain(example("guess-within-one"))
    text = words(derivation)
    assert "Round 3" in text
    assert "Round 4" not in text
    for part in (
        "P: 0 is weakly dominated by 1.",
        "1 1 -1 -1 -1 4 -1 1 -1 -1 P 5 -1 -1 1 -1 8 -1 -1 -1 1",
        "E = -1 + 2(p_1 t_0 + p_4 t_3 + p_5 t_6 + p_8 t_9)",
        "v = p_1 - p_4 - p_5 - p_8",
        "p_1 = p_4 = p_5 = p_8 = 1/4",
        "The value is -1/2",
        "P has other optimal strategies",
        "13 extreme ones. T has no other",
    ):
        assert part in text
    assert text.count("A strategy is weakly dominated by one that") == 1


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("ferguson-formula-trap", "Look for a saddle point"),
        ("ferguson-odd-even", "Make the opponent indifferent"),
        ("ferguson-graph-2x4", "Draw the payoffs"),
        ("ferguson-latin", "Use the symmetry"),
        ("ferguson-pivot", "Pivot"),
    ],
)
def test_the_route_is_the_textbooks(name, step):
    (case,) = (case for case in CASES if case["id"] == name)
    assert steps(explain(case_game(case)))[-3:] == [step, "Answer", "Proof"]


def test_a_constant_sum_is_shared_out():
    text = words(explain(Game([[7, 2], [4, 6]], [[3, 8], [6, 4]])))
    assert "The value is 34/7 to Row, which leaves 36/7 to Column." in text


def test_weak_dominance_does_not_hide_equilibria():
    text = words(explain(Game([[1, 0], [0, 0]], matrix="common"), method="dominance"))
    assert "exactly two Nash equilibria" in text
    assert "Weak dominance kept the first, and lost the rest." in text


def test_three_players():
    # Each pays 2 to give everyone 1.
    profiles = range(2)
    tables = [
        [[[i + j + k - 2 * (i, j, k)[p] for k in profiles] for j in profiles] for i in profiles]
        for p in range(3)
    ]
    game = Game(*tables, strategies=[["Keep", "Give"]] * 3)
    text = words(explain(game))
    assert "Keep is strictly dominant for Player 3." in text
    assert "exactly one Nash equilibrium, mixed ones included" in text
    assert "(Keep, Keep, Keep) (0, 0, 0) yes no: (2, 0, 0) is better" in text
    assert len(list(all_that_apply(game))) == 6


def test_a_game_with_parameters_is_explained_too():
    derivation = explain(example("hawk-dove"))
    assert "V/C" in words(derivation)


def test_repeated_labels_are_told_apart():
    game = Game([[2, 0], [0, 1]], strategies=[["a", "a"], ["", "b"]])
    derivation = explain(game)
    assert "Row plays 1/3 on a #1, 2/3 on a #2" in words(derivation)
    assert derivation.certificate["game"] == game.as_json()


@pytest.mark.parametrize("count", [1, 2])
def test_large_games_get_a_summary(count):
    generator = random.Random(count)
    game = Game(
        *([[generator.randint(0, 99) for _ in range(45)] for _ in range(45)] for _ in range(count))
    )
    derivation = explain(game)
    verify(derivation.certificate, game=game)
    assert str(derivation).count("\n") < 100
    with pytest.raises(LimitError, match="summary"):
        explain(game, method="indifference")


def test_equilibria_of_a_large_game_that_dominance_solves():
    claims = range(2, 40)
    game = Game(
        [[min(a, b) + 3 * ((a < b) - (a > b)) - 9 * a for b in claims] for a in claims],
        matrix="symmetric",
    )
    derivation = explain(game)
    assert "exactly one Nash equilibrium" in words(derivation)
    assert claimed(derivation.certificate) == {((1, *[0] * 37),) * 2}


def test_numbers_too_long_for_str():
    game = Game([[10**4400, 0], [0, 1]])
    for derivation in all_that_apply(game, ["indifference", "oddments", "graphical", "simplex"]):
        assert all(derivation.render(format) for format in ("text", "markdown", "latex"))
        verify(derivation.certificate, game=game)


@pytest.fixture(scope="module")
def everything():
    """The sheets of all known games, and of every method with hostile names, as one document."""
    sheets = [explain(example(name)) for name in FOUNDING]
    sheets += [explain(case_game(case)) for case in CASES]
    for k in (0, 4):
        names = {
            "players": HOSTILE[k + 4 : k + 6],
            "strategies": [HOSTILE[k : k + 2], HOSTILE[k + 2 : k + 4]],
        }
        sheets += all_that_apply(Game([[1, 0], [0, 1]], **names), METHODS[k // 4 :: 2])
    return Document([block for sheet in sheets for block in sheet.document().blocks], HOSTILE[1])


def test_every_sheet_compiles(everything, tmp_path):
    compile_latex(render(everything, "latex"), tmp_path)


def test_every_sheet_loads(everything, tmp_path):
    page = load_html(render(everything, "html"), tmp_path)
    assert page.is_inert
    assert all(printable(label) in page.text for label in HOSTILE)
    assert {"math", "mfrac", "svg", "table"} <= set(page.tags)


def test_every_sheet_is_text_and_markdown(everything):
    text = render(everything, "text", ascii_only=True)
    assert text.isascii()
    assert text.count(". Proof\n") == render(everything, "markdown").count(". Proof\n") > 50
