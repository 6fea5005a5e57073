import random
from fractions import Fraction as F
from itertools import product

import pytest

import exactgames as eg
from exactgames.extensive import BayesianGame
from tests.support import COURSES, fractions

GRID = [F(k, 4) for k in range(5)]


def test_states_that_nobody_sees():
    case = COURSES["cardiff-4.3"]
    tables = {
        k: (own["p"], eg.Game([list(map(tuple, row)) for row in own["cells"]]))
        for k, own in case["game"]["states"].items()
    }
    found = eg.solve(BayesianGame(tables, states=["A", "B"])).as_json()["equilibria"]
    assert [[case["answer"]["row"]], [case["answer"]["col"]]] in [e["behaviour"] for e in found]


def test_nothing_is_said_to_be_checked_of_a_type_that_never_occurs():
    table = eg.Game([[1, 0]], [[1, 0]])
    game = BayesianGame(
        {"Real": (1, table), "Never": (0, table)}, types={"Column": ["Real", "Never"]}
    )
    assert "no type that can occur gains by deviating" in " ".join(str(eg.solve(game)).split())


def random_game(rng):
    """Two moves for each type, and a prior that may leave out a pair of types."""
    counts = rng.choice([(1, 2), (2, 1), (2, 2), (2, 2), (1, 3)])
    sizes = {types: rng.randint(1, 3) for types in product(*map(range, counts))}
    if counts == (2, 2) and rng.random() < 0.4:
        del sizes[rng.choice(list(sizes))]
    prior = {types: F(size, sum(sizes.values())) for types, size in sizes.items()}
    tables = {
        types: eg.Game(*([[rng.randrange(3) for _ in "lr"] for _ in "ud"] for _ in "AB"))
        for types in prior
    }
    names = {
        name: [f"{name}{k}" for k in range(n)]
        for name, n in zip(["Row", "Column"], counts, strict=True)
    }
    states = {(f"Row{a}", f"Column{b}"): (prior[a, b], tables[a, b]) for a, b in prior}
    return BayesianGame(states, types=names), counts, prior, tables


def interim(prior, tables, play, player, own):
    """What each move pays one type. `play` has each type's weight on the first move."""
    states = [types for types in prior if types[player] == own]
    paid = [0, 0]
    for types, move, reply in product(states, (0, 1), (0, 1)):
        first = play[1 - player][types[1 - player]]
        cell = (move, reply) if player == 0 else (reply, move)
        paid[move] += (
            prior[types] * (1 - first if reply else first) * tables[types].payoff(*cell)[player]
        )
    return [x / sum(prior[types] for types in states) for x in paid]


def is_equilibrium(prior, tables, play):
    return all(
        p * paid[0] + (1 - p) * paid[1] == max(paid)
        for player in (0, 1)
        for own, p in enumerate(play[player])
        for paid in [interim(prior, tables, play, player, own)]
    )


def lies_among(point, corners):
    from scipy.optimize import linprog

    columns = [[1, *map(float, corner)] for corner in corners]
    rows = list(zip(*columns, strict=True))
    return linprog([0] * len(corners), A_eq=rows, b_eq=[1, *map(float, point)]).success


@pytest.mark.parametrize("seed", range(20))
def test_the_equilibria_agree_with_each_types_own_sums(seed):
    game, counts, prior, tables = random_game(random.Random(seed))
    result = eg.solve(game)
    data = result.as_json()
    assert data["all_extreme"] and not result.unproved
    assert all(eg.verify(certificate, game=game) for certificate in result.certificates)
    plays = [[[F(own[0]) for own in sets] for sets in e["behaviour"]] for e in data["equilibria"]]
    for play, entry in zip(plays, data["equilibria"], strict=True):
        assert is_equilibrium(prior, tables, play)
        best = [[max(interim(prior, tables, play, k, t)) for t in range(counts[k])] for k in (0, 1)]
        assert fractions(entry["type_payoffs"]) == tuple(map(tuple, best))
    points = [(*first, *second) for first, second in plays]
    groups = [[points[k] for k in own] for own in data["convex_sets"]]
    for group in groups:
        middle = [sum(own) / len(group) for own in zip(*group, strict=True)]
        assert is_equilibrium(prior, tables, [middle[: counts[0]], middle[counts[0] :]])
    for point in product(GRID[:: 1 + (sum(counts) > 3)], repeat=sum(counts)):
        if is_equilibrium(prior, tables, [point[: counts[0]], point[counts[0] :]]):
            assert point in points or any(lies_among(point, group) for group in groups)


def test_the_worked_solution_uses_bayes_rule():
    cells = eg.Game([[1, 0], [0, 1]], [[1, 0], [0, 1]])
    prior = {("a", "x"): "1/6", ("a", "y"): "1/3", ("b", "y"): "1/2"}
    types = {"Row": ["a", "b"], "Column": ["x", "y"]}
    game = BayesianGame({key: (p, cells) for key, p in prior.items()}, types=types)
    text = " ".join(str(eg.explain(game)).split())
    assert "Row (a) puts (1/6)/(1/2) = 1/3 on x" in text
    assert "Column (x) knows the state" in text


def test_a_prior_with_a_parameter():
    text = eg.dumps(eg.example("bayesian-battle-of-the-sexes"))
    game = eg.parse(text.replace("(1/2)", "(p)", 1).replace("(1/2)", "(1 - p)"), assume="0 < p < 1")
    assert "If 1/3 < p < 2/3" in str(eg.solve(game))
    assert "Ann puts p on Meet" in str(eg.explain(game))


@pytest.mark.parametrize(
    "profile",
    [
        "B; Meet: B, Avoid: S",
        "Bob: avoid -> S; meet -> B; Ann: B",
        "(B, (Avoid: S, Meet: 1, 0))",
        {"Ann": "B", "Bob": {"Avoid": "S", "Meet": "B"}},
    ],
)
def test_moves_may_be_named_by_type(profile):
    verdict = eg.check(eg.example("bayesian-battle-of-the-sexes"), profile=profile)
    assert verdict.right and "(B, BS)" in verdict.reason


@pytest.mark.parametrize(
    ("bob", "message"),
    [
        ("Meet: B", "once: Meet, Avoid"),
        ("Meet: B, Meet: S", "once: Meet, Avoid"),
        ("Meet: B, Avoyd: S", "once: Meet, Avoid"),
        ("Avoid: X, Meet: B", "'X'"),
    ],
)
def test_each_type_needs_one_move(bob, message):
    with pytest.raises(eg.InputError, match=message):
        eg.check(eg.example("bayesian-battle-of-the-sexes"), profile=f"B; {bob}")


def test_one_equilibrium_is_among_them_all():
    game = eg.example("bayesian-battle-of-the-sexes")
    one = eg.solve(game, one=True).as_json()
    assert len(one["equilibria"]) == 1 and not one["complete"] and not one["all_extreme"]
    assert one["equilibria"][0] in eg.solve(game).as_json()["equilibria"]


def test_declarations_with_no_break_spaces():
    game = eg.example("bayesian-battle-of-the-sexes")
    text = eg.dumps(game).replace("types of Bob: Meet, ", "types\xa0of\xa0Bob:\xa0Meet,\xa0")
    assert "\xa0" in text and eg.parse(text).as_json() == game.as_json()
