"""Regret matching, fictitious play and CFR as their authors write them, each with bugs to plant."""

from functools import reduce

import numpy as np


def matched(regrets, bug=None):
    positive = np.abs(regrets) if bug == "absolute regrets" else np.maximum(regrets, 0)
    if bug == "signed regrets" and regrets.sum():
        return regrets / regrets.sum()
    total = positive.sum()
    return positive / total if total > 0 else np.ones(len(regrets)) / len(regrets)


def regret_matching(a, iterations, bug=None):
    regrets, totals = [np.zeros(n) for n in a.shape], [np.zeros(n) for n in a.shape]
    for _ in range(iterations):
        x, y = (matched(own, bug) for own in regrets)
        earned = a @ y, (x @ a if bug == "column maximises" else -x @ a)
        for player, mix in enumerate((x, y)):
            baseline = earned[player].mean() if bug == "mean baseline" else mix @ earned[player]
            if bug == "forgets":
                regrets[player] *= 0.9
            regrets[player] += earned[player] - baseline
            totals[player] += 0.98 * mix + 0.02 / len(mix) if bug == "explores" else mix
    if bug == "last iterate":
        return x, y
    return [own / (iterations + (bug == "off by one")) for own in totals]


def fictitious_play(a, iterations, bug=None):
    rows, columns = (np.zeros(n) for n in a.shape)
    x, y = rows, columns
    for _ in range(iterations):
        earned, paid = (a @ y, x @ a) if bug == "replies to the last" else (a @ columns, rows @ a)
        i = earned[: -1 if bug == "skips a row" and len(a) > 1 else None].argmax()
        j = paid.argmax() if bug == "column maximises" else paid.argmin()
        if bug == "forgets":
            rows, columns = 0.99 * rows, 0.99 * columns
        x, y = np.eye(len(rows))[i], np.eye(len(columns))[j]
        rows, columns = rows + x, columns + y
    if bug == "last iterate":
        return x, y
    return rows / rows.sum(), columns / columns.sum()


def joint_play(*arrays, iterations, swap=False):
    """Everybody's play, averaged. Regret matching tends to the coarse correlated equilibria, and
    with `swap`, which keeps regrets for each strategy played, to the correlated ones."""
    shape = arrays[0].shape
    regrets, total = [np.zeros((n, n) if swap else n) for n in shape], np.zeros(shape)
    for _ in range(iterations):
        mixes = list(map(_stationary if swap else matched, regrets))
        total += reduce(np.multiply.outer, mixes)
        for player, mix in enumerate(mixes):
            others = [own for k, own in enumerate(mixes) if k != player]
            earned = reduce(np.dot, others[::-1], np.moveaxis(arrays[player], player, 0))
            gains = earned - earned[:, None]
            regrets[player] += mix[:, None] * gains if swap else mix @ gains
    return total / iterations


def _stationary(regrets):
    flows = np.maximum(regrets, 0)
    equations = np.vstack([(flows - np.diag(flows.sum(1))).T, np.ones(len(flows))])
    return matched(np.linalg.lstsq(equations, np.eye(len(flows) + 1)[-1], rcond=None)[0])


def cfr(tree, iterations, bug=None):
    """Counterfactual regret minimisation for two players with a zero sum, updating in turns."""
    regrets = {k: np.zeros(len(own.moves)) for k, own in enumerate(tree.sets) if own.player >= 0}
    totals = {k: 0 * own for k, own in regrets.items()}
    payoffs = [list(map(float, own)) for own in tree.payoffs]
    chances = [np.array(own.probabilities, float) for own in tree.sets]

    def walk(node, mine, theirs):
        if not tree.children[node]:
            return payoffs[node][0 if bug == "one sign" else player]
        k = tree.set_at[node]
        mover, children = tree.sets[k].player, tree.children[node]
        mix = chances[k] if mover < 0 else policy[k]
        if mover != player:
            unseen = bug == ("no chance in the reach" if mover < 0 else "no opponent in the reach")
            reach = np.ones(len(mix)) if unseen else mix
            values = [walk(c, mine, theirs * p) for c, p in zip(children, reach, strict=True)]
            return mix @ values
        values = np.array([walk(c, mine * p, theirs) for c, p in zip(children, mix, strict=True)])
        weight = mine * theirs if bug == "own reach in the regret" else theirs
        regrets[k] += weight * (values - mix @ values)
        totals[k] += (theirs if bug == "average by their reach" else mine) * mix
        return values.max() if bug == "backs up the best" else mix @ values

    for _ in range(iterations):
        for player in (0, 1):  # noqa: B007
            policy = {k: matched(own) for k, own in regrets.items()}
            walk(0, 1, 1)
    return policy if bug == "last iterate" else {k: matched(own) for k, own in totals.items()}


BUGS = {
    regret_matching: [
        "absolute regrets",
        "signed regrets",
        "column maximises",
        "mean baseline",
        "forgets",
        "explores",
        "last iterate",
        "off by one",
    ],
    fictitious_play: [
        "replies to the last",
        "skips a row",
        "column maximises",
        "forgets",
        "last iterate",
    ],
}
