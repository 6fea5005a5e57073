"""Real certificates of every kind, from small games that are rich in ties.

A maker asks the public interface a random question. Whether the answer is of the kind wanted is
often luck, so it is asked until it is.
"""

from fractions import Fraction
from types import SimpleNamespace
from unittest.mock import patch

import exactgames as eg
from exactgames import repeated, symbolic, yao
from exactgames.binary_choice import BinaryChoiceGame
from exactgames.repeated.finite import induction
from exactgames.strategic.many_players.search import equilibrium_set
from exactgames.symbolic.pure import pure_equilibria
from tests.oracles.proofs import by_bases, by_cases, by_vertices

from . import belief_samples, continuous_samples, tree_samples

ATTEMPTS = 500


def sample(kind, rng):
    for _ in range(ATTEMPTS):
        certificate = MAKERS[kind](rng).certificate
        if certificate is not None and certificate.kind == kind:
            return certificate
    raise LookupError(f"no certificate of kind {kind} in {ATTEMPTS} attempts")


def table(rng, shape, values):
    return [table(rng, shape[1:], values) for _ in range(shape[0])] if shape else rng.choice(values)


def tables(rng, shape, count):
    values = rng.choice([(0, 1), (-1, 0, 1), (0, 1, 2, 3), (0, 0, 1, 4), (-2, 0, "1/2", 1)])
    return [table(rng, shape, values) for _ in range(count)]


def sides(rng):
    return rng.choice([(1, 2), (2, 1), (2, 2), (2, 2), (2, 3), (3, 2), (3, 3), (3, 3), (4, 3)])


def bimatrix(rng):
    return eg.Game(*tables(rng, sides(rng), 2))


def constant_sum(rng):
    (a,), total = tables(rng, sides(rng), 1), rng.choice([0, 0, 1])
    return eg.Game(a, [[total - Fraction(x) for x in row] for row in a])


def symmetric(rng):
    return eg.Game(*tables(rng, [rng.randint(2, 4)] * 2, 1), matrix="symmetric")


def any_game(rng):
    if rng.random() < 0.7:
        return bimatrix(rng)
    return eg.Game(*tables(rng, rng.choice([(2, 2, 2), (3, 2, 2), (2, 1, 3)]), 3))


def three_players(rng):
    return eg.Game(*(table(rng, (2, 2, 2), range(6)) for _ in range(3)))


def irrational_profile(rng, game):
    return {"profile": [rng.choice(["sqrt(2)-1", "sqrt(3)/2", "1/2", "1, 0"]) for _ in range(3)]}


def mix(rng, count):
    sizes = [rng.choice([0, 0, 0, 1, 1, 2]) for _ in range(count)]
    sizes[rng.randrange(count)] += 1
    return [Fraction(size, sum(sizes)) for size in sizes]


def flags(rng, *names):
    return {name: rng.random() < 0.5 for name in names}


def one_side(rng, game):
    player = rng.randrange(2)
    return {("row", "col")[player]: mix(rng, game.shape[player])}


def profile(rng, game):
    return {"profile": [mix(rng, count) for count in game.shape]}


def weights(rng, game):
    return {"row": table(rng, game.shape[:1], [Fraction(k, 2) for k in range(-1, 3)])}


def value(rng, _):
    return {"value": rng.choice([0, 1, "1/2"])}


def paid(rng, game):
    return profile(rng, game) | value(rng, game)


def guarantee(rng, game):
    return one_side(rng, game) | {"guarantees": rng.choice([-1, 0, "1/2", 1])}


def domination(rng, game):
    player = rng.randrange(len(game.shape))
    count = game.shape[player]
    return {"dominates": (player, mix(rng, count), rng.randrange(count)), **flags(rng, "weak")}


def efficiency(rng, game):
    return {"efficient": [rng.randrange(count) for count in game.shape], **flags(rng, "only")}


def how_many(rng, _):
    return {"count": rng.choice([0, 1, 2, 3, "infinite"]), "pure": rng.random() < 0.3}


def listing(rng, game):
    return {"equilibria": [e.strategies for e in eg.equilibria(game) if rng.random() < 0.6]}


def optima(rng, game):
    side = rng.choice(["row", "col"])
    found = sorted({tuple(getattr(e, side)) for e in eg.equilibria(game)})
    return {side: list(map(list, found[rng.randrange(len(found)) :])), "only": True}


def marking(draw, question):
    def make(rng):
        game = draw(rng)
        return eg.check(game, **question(rng, game))

    return make


def replies_to_mix(rng):
    game = any_game(rng)
    mixes = [mix(rng, count) for count in game.shape]
    del mixes[player := rng.randrange(len(mixes))]
    return eg.best_replies(game, player=player, against=mixes if mixes[1:] else mixes[0])


def cost_problem(rng):
    """A problem, and how many inputs it has."""
    if rng.random() < 0.3:
        shape = sides(rng)
        return yao.CostTable(table(rng, shape, range(4))), shape[1]
    if rng.random() < 0.5:
        return rng.choice(["maj(a, b, c)", "a & (b | ~c)", "xor(a, b) | c", "a & b | ~a & c"]), 8
    count = rng.choice([2, 4, 8, 8])
    return table(rng, [count], (0, 1)), count


def distribution_bound(rng):
    problem, inputs = cost_problem(rng)
    return yao.lower_bound(problem, mix(rng, inputs))


def parametric(rng, matrix=None, *, shape=None, quotients=True):
    names, entries, assumptions = rng.choice(
        [
            ("t", ["t", "1 - t", "2*t"], [None, "t > 0", "0 <= t <= 2"]),
            ("t", ["t", "t**2", "t**2 - 1"], [None, "t >= 0"]),
            ("s, t", ["s", "t", "s - t"], [None, "s > t > 0", "s >= 0"]),
            ("t", ["t", "1/t", "t/(1 + t)"], ["t > 0"]),
        ][: 3 + quotients]
    )
    shape = shape or rng.choice([(2, 2), (2, 2), (2, 3), (3, 2)])
    arrays = [table(rng, shape, [*entries, 0, 0, 1, 1, 2]) for _ in range(1 if matrix else 2)]
    options = {"matrix": matrix} if matrix else {}
    assume = rng.choice(assumptions)
    return symbolic.ParametricGame(*arrays, parameters=names, assume=assume, **options)


def parametric_cases(rng):
    if rng.random() < 0.5:
        return symbolic.minimax(parametric(rng, "zero-sum"))
    return symbolic.equilibria(parametric(rng, shape=(2, 2)))


def parametric_guarantee(rng):
    # There is no public name for marking an answer with parameters.
    from exactgames.symbolic.marking import check

    game = parametric(rng, "zero-sum")
    return check(game, **one_side(rng, game), guarantees=rng.choice(["0", "-1", "t", "-t", "t/2"]))


def machine(rng, own, other, count):
    """Most begin with the first action and go on with it while both do, as a trigger does."""
    states = {}
    for state in range(count):
        play = mix(rng, own) if rng.random() < 0.25 else min(state, 1)
        targets = {(a, b): rng.randrange(count) for a in range(own) for b in range(other)}
        if state == 0 and rng.random() < 0.7:
            targets = {cell: min(any(cell), count - 1) for cell in targets}
        rules = [{"own": a, "other": b, "to": f"s{to:d}"} for (a, b), to in targets.items()]
        states[f"s{state}"] = {"play": play, "next": rules}
    return repeated.Machine(states)


def repeat(rng, game, most_states):
    height, width = game.shape
    row = machine(rng, height, width, rng.randint(1, most_states))
    if height == width and rng.random() < 0.6:
        return repeated.repeat(game, row)
    return repeated.repeat(game, row, machine(rng, width, height, rng.randint(1, most_states)))


def numeric_repeat(rng):
    if rng.random() < 0.3:
        return repeat(rng, eg.Game(*tables(rng, rng.choice([(2, 2), (2, 3), (3, 2)]), 2)), 2)
    game = eg.Game([[3, rng.randint(-1, 1)], [rng.randint(3, 6), 1]], matrix="symmetric")
    if rng.random() < 0.3:
        return repeated.repeat(game, "punish-2", cooperate=(0, 0), punish=(1, 1))
    return repeat(rng, game, 3)


def binary_choice(rng, values, **declared):
    n = rng.randint(2, 5)
    pays = {action: [rng.choice(values) for _ in range(n)] for action in "AB"}
    if declared and rng.random() < 0.6:
        pays = {"A": [f"{rng.randint(0, 1)} - t" for _ in range(n)], "B": 0}
    found = eg.solve(BinaryChoiceGame(n, pays, **declared))
    return SimpleNamespace(certificate=found.certificates[0])


def finite_repeat(rng):
    game = eg.Game(*tables(rng, rng.choice([(2, 2), (2, 3), (3, 3)]), 2))
    options = {"discount": rng.choice([1, 1, "1/2", "9/10"]), "mixed": rng.random() < 0.3}
    with patch.object(induction, "MOST_STEPS", rng.choice([0, 10, 10**6, 10**6])):
        return repeated.finitely_repeated(game, rng.randint(1, 3), **options)


def parametric_repeat(rng):
    if rng.random() < 0.4:
        return repeat(rng, parametric(rng, "symmetric", shape=(2, 2), quotients=False), 2)
    dilemma = [[2, rng.choice([0, "-t", "1 - t"])], [rng.choice(["2 + t", "3 + t"]), 1]]
    return repeat(rng, symbolic.ParametricGame(dilemma, matrix="symmetric", assume="t > 0"), 2)


def solved(concept, games):
    def make(rng):
        found = eg.solve(games(rng), concept=rng.choice(concept.split()), **flags(rng, "all"))
        return SimpleNamespace(certificate=found.certificates[0])

    return make


def few_outcomes(rng):
    shape = rng.choice([(2, 2), (2, 2), (2, 3), (2, 1, 2)])
    return eg.Game(*tables(rng, shape, len(shape)))


def distribution(rng, game):
    concept = rng.choice(["correlated", "coarse-correlated"])
    return {"concept": concept, "profile": mix(rng, len(game.tables[0]))}


REMOVALS = "weak", "mixed", "drop_duplicates"
MAKERS = {
    "all-equilibria": lambda rng: SimpleNamespace(
        certificate=rng.choice([by_cases, by_vertices, by_bases])(bimatrix(rng))[1]
    ),
    "algebraic-equilibria": lambda rng: equilibrium_set(three_players(rng)),
    "equilibrium-curve": marking(three_players, lambda *_: {"count": "infinite"}),
    "not-algebraic-equilibrium": marking(three_players, irrational_profile),
    "all-optima": marking(constant_sum, optima),
    "best-replies": lambda rng: eg.best_replies(any_game(rng)),
    "distribution-bound": distribution_bound,
    "dominated": lambda rng: eg.dominance(any_game(rng), **flags(rng, "weak", "mixed")),
    "dominates": marking(any_game, domination),
    "efficient": marking(any_game, efficiency),
    "elimination": lambda rng: eg.eliminate(any_game(rng), **flags(rng, *REMOVALS)),
    "equilibria": lambda rng: rng.choice(
        [marking(any_game, profile), lambda rng: eg.equilibria(bimatrix(rng), certify=False)]
    )(rng),
    "guarantee": marking(bimatrix, guarantee),
    "infinitely-many": marking(any_game, lambda *_: {"count": "infinite"}),
    "minimax": lambda rng: eg.minimax(constant_sum(rng)),
    "missing-equilibrium": marking(bimatrix, listing),
    "missing-optimum": marking(constant_sum, optima),
    "most-even": lambda rng: eg.minimax(constant_sum(rng), most_even=True),
    "not-count": marking(any_game, how_many),
    "not-distribution": marking(bimatrix, weights),
    "not-dominates": marking(any_game, domination),
    "not-efficient": marking(any_game, efficiency),
    "not-equilibrium": marking(any_game, profile),
    "not-guarantee": marking(bimatrix, guarantee),
    "not-in-equilibrium": marking(bimatrix, one_side),
    "not-optimal": marking(constant_sum, one_side),
    "not-payoff": marking(any_game, paid),
    "not-value": marking(constant_sum, value),
    "parametric-cases": parametric_cases,
    "parametric-elimination": lambda rng: symbolic.eliminate(
        parametric(rng), **flags(rng, *REMOVALS)
    ),
    "parametric-guarantee": parametric_guarantee,
    "parametric-pure-equilibria": lambda rng: pure_equilibria(parametric(rng), None),
    "parametric-stability": solved("ess", lambda rng: parametric(rng, "symmetric", shape=(2, 2))),
    "correlated": solved("correlated coarse-correlated", few_outcomes),
    "not-correlated": marking(few_outcomes, distribution),
    "evolutionary-stability": solved("ess", symmetric),
    "perfection": solved("perfect", bimatrix),
    "parametric-repeated": parametric_repeat,
    "pareto": lambda rng: eg.pareto(any_game(rng)),
    "pure-equilibria": lambda rng: eg.pure_equilibria(any_game(rng)),
    "randomized-cost": lambda rng: yao.solve(cost_problem(rng)[0]),
    "binary-choice": lambda rng: binary_choice(rng, [-2, -1, 0, 0, 1, 3]),
    "parametric-binary-choice": lambda rng: binary_choice(rng, [0, 1, "t"], assume="t > -1"),
    "finitely-repeated": finite_repeat,
    "repeated": numeric_repeat,
    "replies-to-mix": replies_to_mix,
    "saddle-points": lambda rng: eg.saddle_points(constant_sum(rng)),
    "security": lambda rng: eg.security(bimatrix(rng)),
    "symmetric-equilibria": lambda rng: eg.symmetric_equilibria(symmetric(rng)),
}
MAKERS |= tree_samples.MAKERS | belief_samples.MAKERS
MAKERS |= continuous_samples.MAKERS
