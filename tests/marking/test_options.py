"""Claims under every combination of options, against brute force on a grid.

With payoffs from 0 to 2, a player is indifferent only at multiples of 1/12. Claims end at such
multiples too, so the multiples of 1/24 tell any two sets of profiles apart.
"""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import exactgames as eg

N = 24
GRID, ENDS = range(N + 1), (0, N)
SMALL, LARGE = Fraction(1, 100), Fraction(1, 6)
# These may stand in for the verdict on a claim that is not right.
REFUSALS = "claim is about pure|only together with a right equilibrium"


class Drawn:
    """A 2x2 game. A profile is the two weights of A, in 24ths; a box is a range for each."""

    def __init__(self, rng):
        self.rng = rng
        first, second = ([[rng.randint(0, 2) for _ in "AZ"] for _ in "AZ"] for _ in "12")
        self.tables = first, [[2 - x for x in r] for r in first] if rng.random() < 0.3 else second
        self.game = eg.Game(*self.tables, strategies=[["A", "Z"]] * 2)
        self.best = [[self.replies(k, x) for x in GRID] for k in (0, 1)]
        self.all = {
            (p, q) for p, q in product(GRID, GRID) if p in self.best[0][q] and q in self.best[1][p]
        }
        self.pure = self.all & {*product(ENDS, ENDS)}
        self.extreme = {(p, q) for p, q in self.all if self.is_turn(1, p) and self.is_turn(0, q)}

    def pays(self, k, p, q):
        cells = product(enumerate((p, N - p)), enumerate((q, N - q)))
        return Fraction(sum(x * y * self.tables[k][i][j] for (i, x), (j, y) in cells), N * N)

    def replies(self, k, x):
        z, a = (self.pays(k, *((x, own) if k else (own, x))) for own in ENDS)
        return GRID if a == z else [N] if a > z else [0]

    def is_turn(self, k, x):
        return x in ENDS or self.best[k][x] == GRID != self.best[k][0]

    def point(self):
        pool = self.extreme if self.rng.random() < 0.7 else product(range(0, N + 1, 4), repeat=2)
        return tuple(range(x, x + 1) for x in self.rng.choice(sorted(pool)))

    def boxes(self):
        """The largest boxes of equilibria."""
        pairs = product(sorted(self.extreme), repeat=2)
        spans = {(range(a, c + 1), range(b, d + 1)) for (a, b), (c, d) in pairs}
        sets = {box: {*product(*box)} for box in spans if all(box) and {*product(*box)} <= self.all}
        largest = [box for box in sets if not any(sets[box] < own for own in sets.values())]
        return sorted(largest, key=str)

    def spoilt(self, box):
        """The box, or one with an end that is moved or left out."""
        sides, k = list(box), self.rng.randrange(2)
        low, high = (self.rng.choice([0, 0, 0, 0, 0, 1, 2, -2]) for _ in "lh")
        if len(sides[k]) > 5:
            sides[k] = range(max(0, sides[k][0] + low), min(N, sides[k][-1] - high) + 1)
        return tuple(sides)

    def side(self, letter, side, noise):
        def number(x):
            return Fraction(x, N) + (0 if x in ENDS else noise * self.rng.choice([-1, 1]))

        if len(side) == 1:
            return f"{letter} = {number(side[0])}"
        low, high = side[0] % 2, side[-1] % 2  # an odd end stands for an open one
        signs = ["<" if is_open else "<=" for is_open in (low, high)]
        return f"{number(side[0] - low)} {signs[0]} {letter} {signs[1]} {number(side[-1] + high)}"

    def text(self, box, noise):
        return "; ".join(self.side(*pair, noise) for pair in zip("pq", box, strict=True))


def is_near(some, others, tolerance):
    steps = range(-int(tolerance * N) - bool(tolerance), int(tolerance * N) + bool(tolerance) + 1)
    return all(any((p + a, q + b) in others for a, b in product(steps, steps)) for p, q in some)


def profile_claim(drawn, rng, tolerance):
    box = drawn.point() if rng.random() < 0.6 else drawn.spoilt(rng.choice(drawn.boxes()))
    said, noise = {*product(*box)}, SMALL / 2 if tolerance else 0
    claim = {"profile": drawn.text(box, noise), "only": rng.random() < 0.4}
    if rng.random() < 0.4:
        claim["row"], claim["col"] = claim.pop("profile").split("; ")
    true = said == drawn.all if claim["only"] else said <= drawn.all
    is_close = is_near(said, drawn.all, LARGE) and (
        not claim["only"] or is_near(drawn.all, said, LARGE)
    )
    asks = rng.choice([None, None, "equilibrium", "pure equilibrium", "mixed equilibrium"])
    claim["pure"] = asks == "equilibrium" and rng.random() < 0.5
    if claim["pure"] or asks == "pure equilibrium":
        true &= said <= drawn.pure
        is_close &= is_near(said, drawn.pure, LARGE)
    elif asks == "mixed equilibrium":
        true &= not said <= drawn.pure
    if rng.random() < 0.4:
        value = [drawn.pays(k, *min(said)) + (rng.random() < 0.15) * 3 for k in (0, 1)]
        true &= all([drawn.pays(k, *own) for k in (0, 1)] == value for own in said)
        is_close &= max(value) < 3
        claim["value"], asks = value, asks and f"{asks}, payoffs"
    return claim | {"asks": asks}, true, is_close


def list_claim(drawn, rng, tolerance):
    asks, pure = rng.choice([None, "equilibria", "pure equilibria"]), rng.random() < 0.3
    is_pure = pure or asks == "pure equilibria"
    wanted = drawn.pure if is_pure else drawn.extreme
    listed = rng.choice([wanted, wanted, drawn.pure, drawn.extreme])
    boxes = [tuple(range(x, x + 1) for x in own) for own in sorted(listed)]
    if not is_pure and rng.random() < 0.5:
        boxes = list(map(drawn.spoilt, drawn.boxes()))
    boxes = [box for box in boxes if rng.random() < 0.9]
    boxes += [drawn.point()] * (rng.random() < 0.3)
    said = {own for box in boxes for own in product(*box)}
    if any(len(side) > 1 for box in boxes for side in box):
        wanted = drawn.all
    allowed = drawn.pure if is_pure else drawn.all
    text = "\n".join(drawn.text(box, SMALL / 2 if tolerance else 0) for box in boxes) or "none"
    is_close = is_near(said, allowed, LARGE) and is_near(wanted, said, LARGE)
    return {"equilibria": text, "pure": pure, "asks": asks}, wanted <= said <= allowed, is_close


def count_claim(drawn, rng, _):
    asks, pure = rng.choice([None, "count", "pure count"]), rng.random() < 0.5
    total = len(drawn.all) if drawn.all == drawn.extreme else "infinite"
    count = rng.choice([total, len(drawn.pure), len(drawn.extreme), "infinite"])
    true = count == (len(drawn.pure) if pure or asks == "pure count" else total)
    return {"count": count, "pure": pure, "asks": asks}, true, true


def reply_claim(drawn, rng, _):
    player, x, said = rng.randrange(2), rng.choice([0, 8, 12, N]), rng.choice([[0], [N], [0, N]])
    asks, only = rng.choice([None, "best reply", "best replies"]), rng.random() < 0.4
    best = {*drawn.best[player][x]} & {*ENDS}
    true = {*said} == best if only or asks == "best replies" else {*said} <= best
    text = " or ".join("A" if own else "Z" for own in said)
    claim = {"best_reply": text, "player": player, "against": f"A = {x}/{N}"}
    return claim | {"only": only, "asks": asks}, true, true


def dominance_claim(drawn, rng, _):
    k, x, weak = rng.randrange(2), rng.choice([0, 12, N]), rng.random() < 0.5
    gaps = [
        drawn.pays(k, *(x, y)[:: 1 - 2 * k]) - drawn.pays(k, *(0, y)[:: 1 - 2 * k]) for y in ENDS
    ]
    true = min(gaps) > 0 or (weak and min(gaps) == 0 < max(gaps))
    claim = {"dominates": (k, f"A = {x}/{N}", "Z"), "weak": weak}
    return claim | {"asks": rng.choice([None, "dominates"])}, true, true


def efficiency_claim(drawn, rng, _):
    paid = {own: [drawn.pays(k, *own) for k in (0, 1)] for own in product(ENDS, ENDS)}
    best = {
        own
        for own, (a, b) in paid.items()
        if not any(c >= a and d >= b and c + d > a + b for c, d in paid.values())
    }
    said, only = rng.choice(sorted(paid)), rng.random() < 0.5
    true = best == {said} if only else said in best
    claim = {"efficient": ", ".join("A" if x else "Z" for x in said), "only": only}
    return claim | {"asks": rng.choice([None, "efficient"])}, true, true


@pytest.mark.parametrize(
    ("draw", "games"),
    [
        (profile_claim, 80),
        (list_claim, 80),
        (count_claim, 15),
        (reply_claim, 15),
        (dominance_claim, 15),
        (efficiency_claim, 15),
    ],
)
def test_verdicts_agree_with_brute_force(draw, games):
    """A small tolerance forgives the noise alone. A large one accepts nothing that is far off."""
    rng, seen = random.Random(1), Counter()
    for drawn in (Drawn(rng) for _ in range(games)):
        for tolerance in (None, None, SMALL, SMALL, LARGE, LARGE):
            claim, true, is_close = draw(drawn, rng, tolerance)
            if claim["asks"] or draw in (profile_claim, list_claim):
                claim["tolerance"] = tolerance
            try:
                right = eg.check(drawn.game, **claim).right
            except eg.InputError as error:
                right = False
                assert re.search(REFUSALS, str(error)), (drawn.tables, claim)
            seen[right] += 1
            if tolerance == LARGE:
                assert is_close or not right, (drawn.tables, claim)
            else:
                assert right == true, (drawn.tables, claim)
    assert min(seen[True], seen[False]) > games / 2


@pytest.mark.parametrize("shape", [(3, 3), (2, 2, 2)])
def test_pure_equilibria_of_larger_games(shape):
    rng, seen, cells = random.Random(2), Counter(), list(product(*map(range, shape)))
    for _ in range(25):
        paid = [{cell: rng.randint(0, 3) for cell in cells} for _ in shape]
        game = eg.Game(*(np.reshape(list(own.values()), shape) for own in paid))
        true = {
            cell
            for cell in cells
            if all(
                own[cell] >= own[(*cell[:k], x, *cell[k + 1 :])]
                for k, own in enumerate(paid)
                for x in range(shape[k])
            )
        }
        for tolerance, asks in product([None, SMALL], [None, "equilibria", "pure equilibria"]):
            said = true ^ {*rng.sample(cells, rng.randrange(2))}
            verdict = eg.check(game, equilibria=said, pure=True, tolerance=tolerance, asks=asks)
            assert verdict.right == (said == true), (paid, said, tolerance, asks)
            seen[verdict.right] += 1
    assert min(seen[True], seen[False]) > 25


def test_a_list_about_a_tree_is_one_claim():
    with pytest.raises(eg.InputError, match="one claim at a time"):
        eg.check(eg.example("entry-deterrence"), equilibria="(In, Share)", count=9)


def test_a_hidden_solution_is_in_no_error():
    game, claim = eg.example("battle-of-the-sexes"), {"threshold": "1/2"}
    for hide in (True, False):
        with pytest.raises(eg.InputError, match="--punish") as error:
            eg.check(game, **claim, hide_solution=hide)
        assert bool(re.search(r"Ballet|\d", str(error.value))) != hide
