"""Claims about a table of numbers. Each judge is named after its kind."""

from fractions import Fraction as F
from itertools import combinations

from .brute_force import (
    Game,
    Untrue,
    as_mix,
    beats,
    best,
    columns,
    dot,
    earnings,
    is_mixture,
    maximin,
    midpoint,
    relation,
)

JUDGES = {}


def judge(function):
    """Register it. It gets the claim's keys as keywords."""
    JUDGES[function.__name__.replace("_", "-")] = lambda game, claim, witness: function(
        Game(game), witness, **{key: part for key, part in claim.items() if key != "kind"}
    )
    return function


def as_profile(mixes):
    return tuple(map(as_mix, mixes))


def listed_equilibria(game, entries):
    profiles = [as_profile(entry["strategies"]) for entry in entries]
    for entry, profile in zip(entries, profiles, strict=True):
        paid = [game.payoff(player, profile) for player in game.players]
        if not game.is_equilibrium(profile) or paid != list(map(F, entry["payoffs"])):
            raise Untrue
    return profiles


def spread(weights, positions, count):
    pairs = list(zip(positions, as_mix(weights), strict=True))
    return [sum(weight for k, weight in pairs if k == own) for own in range(count)]


def left_after(game, rounds, dominator):
    """What the rounds leave, if they are justified. `dominator` reads the mix of a removal."""
    left = [list(range(count)) for count in game.shape]
    for removals in rounds:
        gone = {(removal["player"], removal["strategy"]) for removal in removals}
        after = [[k for k in own if (player, k) not in gone] for player, own in enumerate(left)]
        for removal in removals:
            matrix, x = game.matrix(removal["player"], left), dominator(removal)
            found = relation(earnings(x, matrix), matrix[removal["strategy"]])
            stays = all(k in after[removal["player"]] for k, weight in enumerate(x) if weight)
            if not stays or removal["relation"] not in (found, found == "strict" and "weak"):
                raise Untrue
        left = after
    return left


@judge
def minimax(game, witness, value):
    mixes = witness["row"], witness["col"]
    return game.value() == F(value) and all(map(game.is_optimal, (0, 1), mixes))


@judge
def most_even(game, witness, value, strategies):
    """A point of a polytope is its shortest if no step towards a vertex shortens it."""
    return F(value) == game.value() and all(
        game.is_optimal(player, x)
        and all(dot(x, z) >= dot(x, x) for z in maximin(game.matrix(player))[1])
        for player, x in zip(game.players, as_profile(strategies), strict=True)
    )


@judge
def saddle_points(game, witness, maximin, minimax, rows, cols):
    game.require_constant_sum()
    lows, highs = list(map(min, game.matrix(0))), list(map(max, columns(game.matrix(0))))
    points = [[i, j] for i in rows for j in cols] if maximin == minimax else []
    return (
        (F(maximin), F(minimax)) == (max(lows), min(highs))
        and (rows, cols) == (best(lows), best([-x for x in highs]))
        and points == game.pure_equilibria()
    )


def is_beaten(row, matrix, dominance, by):
    rivals = matrix
    if by == "mixed":
        gaps = [[a - b for a, b in zip(other, row, strict=True)] for other in matrix]
        rivals = [earnings(x, matrix) for x in maximin(gaps)[1]]
    return any(beats(rival, row, dominance) for rival in rivals)


def is_final(game, left, dominance, by, duplicates):
    for player in game.players:
        matrix = tuple(game.matrix(player, left)[k] for k in left[player])
        if any(is_beaten(row, matrix, dominance, by) for row in matrix):
            return False
        if duplicates == "dropped" and len(set(matrix)) < len(matrix):
            return False
    return True


@judge
def elimination(game, witness, dominance, remaining, final=None):
    rounds = witness["rounds"]
    left = left_after(
        game, rounds, lambda r: spread(r["weights"], r["by"], game.shape[r["player"]])
    )
    strict = all(removal["relation"] == "strict" for removals in rounds for removal in removals)
    justified = left == remaining and (strict or dominance == "weak")
    return justified and (final is None or is_final(game, left, **final))


@judge
def equilibria(game, witness, equilibria):
    return len(set(listed_equilibria(game, equilibria))) == len(equilibria)


@judge
def all_equilibria(game, witness, equilibria):
    return sorted(listed_equilibria(game, equilibria)) == sorted(game.extreme_equilibria())


@judge
def symmetric_equilibria(game, witness, equilibria):
    extreme = sorted((x, y) for x, y in game.extreme_equilibria() if x == y)
    return (
        game.matrix(0) == game.matrix(1) and sorted(listed_equilibria(game, equilibria)) == extreme
    )


@judge
def infinitely_many(game, witness, equilibria):
    first, second = listed_equilibria(game, equilibria)
    between = [middle := midpoint(first, second), midpoint(first, middle), midpoint(middle, second)]
    return first != second and all(map(game.is_equilibrium, between))


@judge
def pure_equilibria(game, witness, equilibria):
    return equilibria == game.pure_equilibria()


@judge
def not_count(game, witness, among, claimed):
    claimed = claimed if claimed == "infinite" else F(claimed)
    if among == "pure":
        return claimed != len(game.pure_equilibria())
    if len(game.shape) == 2:
        return claimed != game.count()
    # With three players nothing here finds every equilibrium, so the witness must show too many.
    found = set(listed_equilibria(game, witness["claim"]["equilibria"]))
    segment = any(game.is_equilibrium(midpoint(*ends)) for ends in combinations(found, 2))
    return claimed != "infinite" and (segment or len(found) > claimed)


@judge
def missing_equilibrium(game, witness, listed):
    return listed_equilibria(game, [witness["missing"]])[0] not in map(as_profile, listed)


@judge
def not_equilibrium(game, witness, strategies):
    return game.gains(witness["player"], as_profile(strategies))[witness["deviation"]] > 0


@judge
def not_payoff(game, witness, strategies, player, claimed):
    return game.payoff(player, as_profile(strategies)) != F(claimed)


@judge
def not_in_equilibrium(game, witness, player, strategy):
    """Every mix of best replies to it leaves its player some gain from deviating."""
    x, matrix = as_mix(strategy), game.matrix(player)
    replies = [columns(matrix)[j] for j in best(game.replies(1 - player, [x]))]
    return maximin([[dot(x, column) - a for a in column] for column in replies])[0] < 0


@judge
def best_replies(game, witness, replies):
    return replies == [list(map(best, columns(game.matrix(p)))) for p in game.players]


@judge
def replies_to_mix(game, witness, player, against, replies):
    return replies == best(game.replies(player, as_profile(against)))


@judge
def pareto(game, witness, efficient, largest_total, total):
    most = max(map(sum, game.cells.values()))
    largest = [list(outcome) for outcome, cell in game.cells.items() if sum(cell) == most]
    return (efficient, largest_total, F(total)) == (game.efficient(), largest, most)


@judge
def efficient(game, witness, outcome, **how):
    return outcome in game.efficient() if how["as"] == "one" else [outcome] == game.efficient()


@judge
def not_efficient(game, witness, outcome, **how):
    return not efficient(game, witness, outcome, **how)


@judge
def dominated(game, witness, dominance, by, dominated):
    for matrix, listed in zip(map(game.matrix, game.players), dominated, strict=True):
        if listed != [k for k, row in enumerate(matrix) if is_beaten(row, matrix, dominance, by)]:
            return False
        # The sentence calls a lone survivor dominant.
        rest = [row for k, row in enumerate(matrix) if k not in listed]
        if len(rest) == 1 and not all(beats(rest[0], matrix[k], dominance) for k in listed):
            return False
    return True


@judge
def dominates(game, witness, player, dominator, strategy, dominance):
    matrix = game.matrix(player)
    return beats(earnings(as_mix(dominator), matrix), matrix[strategy], dominance)


@judge
def not_dominates(game, witness, **claim):
    return not dominates(game, witness, **claim)


@judge
def security(game, witness, levels, strategies):
    return all(
        F(levels[p]) == maximin(game.matrix(p))[0] == game.floor(p, strategies[p]) for p in (0, 1)
    )


@judge
def guarantee(game, witness, player, strategy, payoff):
    return game.floor(player, strategy) >= F(payoff)


@judge
def not_guarantee(game, witness, **claim):
    return not guarantee(game, witness, **claim)


@judge
def not_value(game, witness, claimed, value):
    return F(claimed) != game.value() and minimax(game, witness, value)


@judge
def not_optimal(game, witness, player, strategy):
    return not game.is_optimal(player, strategy)


@judge
def not_distribution(game, witness, player, weights):
    return sum(map(F, weights)) != 1 or min(map(F, weights)) < 0


@judge
def missing_optimum(game, witness, player, strategies):
    found = witness[("row", "col")[player]]
    return game.is_optimal(player, found) and not is_mixture(as_mix(found), as_profile(strategies))


@judge
def all_optima(game, witness, player, strategies):
    extreme = set(maximin(game.matrix(player))[1])
    optimal = all(game.is_optimal(player, x) for x in strategies)
    return optimal and extreme <= set(as_profile(strategies))
