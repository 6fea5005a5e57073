"""Repeated games at one rational discount factor, sharing nothing with the package.

A machine is a list of states, each a list of weights and a table `next[own][other]`.
"""

from fractions import Fraction
from itertools import product

from exactgames import Game
from exactgames.repeated import Machine


def random_game(rng, shape):
    def table():
        return [[rng.randint(-3, 3) for _ in range(shape[1])] for _ in range(shape[0])]

    if shape == (2, 2) and rng.random() < 0.6:
        s, p, r, t = sorted(rng.sample(range(10), 4))
        return Game([[r, s], [t, p]], matrix="symmetric")
    return Game(table(), table())


def random_machine(rng, own, other, count):
    """Most are honest while the other is, so that equilibria are not rare."""

    def weights(state):
        if state and rng.random() < 0.25:
            sizes = [rng.randint(1, 3) for _ in range(own)]
            return [Fraction(size, sum(sizes)) for size in sizes]
        action = rng.randrange(own) if rng.random() < 0.2 else min(state, 1, own - 1)
        return [Fraction(k == action) for k in range(own)]

    machine = [
        (weights(state), [[rng.randrange(count) for _ in range(other)] for _ in range(own)])
        for state in range(count)
    ]
    if rng.random() < 0.7:
        machine[0][1][0][:] = [0] + [count - 1] * (other - 1)
    return machine


def as_machine(machine):
    def rules(table):
        cells = ((a, b, to) for a, row in enumerate(table) for b, to in enumerate(row))
        return [{"own": a, "other": b, "to": f"s{to}"} for a, b, to in cells]

    states = {f"s{k}": {"play": w, "next": rules(table)} for k, (w, table) in enumerate(machine)}
    return Machine(states)


def solve(states, step, discount):
    """`step(state)` lists chances, payoffs and next states. Gauss-Jordan on (I - δP) v = r."""
    rows = []
    for state in states:
        row = [Fraction(other == state) for other in states] + [Fraction(0)]
        for chance, payoff, following in step(state):
            row[states.index(following)] -= discount * chance
            row[-1] += chance * payoff
        rows.append(row)
    for k in range(len(states)):
        rows[k] = [entry / rows[k][k] for entry in rows[k]]
        for j, row in enumerate(rows):
            if j != k and row[k]:
                rows[j] = [a - row[k] * b for a, b in zip(row, rows[k], strict=True)]
    return {state: row[-1] for state, row in zip(states, rows, strict=True)}


class Side:
    """The game as one player sees it. A pair is the own state, then the other's."""

    def __init__(self, game, machines, player, discount):
        self.matrix, self.discount = game.matrix(player), discount
        self.own, self.other = machines[player], machines[1 - player]
        self.actions = list(product(range(len(self.matrix)), range(len(self.matrix[0]))))
        self.pairs = [(0, 0)]
        for pair in self.pairs:
            self.pairs += {self.after(pair, a, b) for a, b in self.actions} - set(self.pairs)
        self.totals = solve(self.pairs, lambda p: self.step(p, self.own[p[0]][0]), discount)

    def after(self, pair, a, b):
        return self.own[pair[0]][1][a][b], self.other[pair[1]][1][b][a]

    def step(self, pair, weights):
        theirs = self.other[pair[1]][0]
        return [
            (weights[a] * theirs[b], self.matrix[a][b], self.after(pair, a, b))
            for a, b in self.actions
        ]

    def of_policy(self, policy):
        def step(state):
            a, (weights, table) = policy[state], self.other[state]
            return [(w, self.matrix[a][b], table[b][a]) for b, w in enumerate(weights)]

        return solve(list(range(len(self.other))), step, self.discount)

    def is_best_reply(self):
        policies = product(range(len(self.matrix)), repeat=len(self.other))
        return all(self.of_policy(policy)[0] <= self.totals[0, 0] for policy in policies)

    def survives_one_round_deviations(self):
        count = len(self.matrix)
        for pair, action in product(self.pairs, range(count)):
            step = self.step(pair, [k == action for k in range(count)])
            worth = sum(p * (payoff + self.discount * self.totals[to]) for p, payoff, to in step)
            if worth > self.totals[pair]:
                return False
        return True

    def gain(self, deviation):
        pair = (0, 0)
        for outcome in deviation.history:
            pair = self.after(pair, *(outcome[::-1] if deviation.player else outcome))
        policy = [deviation.reply.get(f"s{k}", 0) for k in range(len(self.other))]
        return self.of_policy(policy)[pair[1]] - self.totals[pair]
