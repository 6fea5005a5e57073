"""A mixed equilibrium derived as books do: guess who mixes, and make each of them indifferent.

Each probability gets a letter. Indifference between two moves is then an equation in the letters,
or one in the mover's belief, which Bayes' rule turns into one in the letters.
"""

from fractions import Fraction
from functools import cache, reduce
from math import prod
from operator import mul

from ...algebra.notation import polynomial_formula
from ...algebra.polynomials import Polynomial, total_of, variables
from ...render import Equations, Inline, Math, Name, Paragraph
from ...render.document import joined
from ...render.mathematics import Expression, Group, Over, linear
from ...teaching.derivation import confirm
from ...teaching.sheet import Sheet
from ..structure import CHANCE
from ..views import capitalised
from .assessment import Assessment
from .wording import at_place, belief_in_words, node_labels

_LETTERS = "pqrs"
_MOST_NODES = 200

_Line = tuple[Expression, str, Expression]


def mixing_sets(own: Assessment) -> list[int]:
    tree, weights = own.profile.tree, own.profile.weights
    return [k for k, one in enumerate(tree.sets) if one.player != CHANCE and 1 not in weights[k]]


def can_be_derived(own: Assessment) -> bool:
    free = sum(sum(map(bool, own.profile.weights[k])) - 1 for k in mixing_sets(own))
    return 0 < free <= len(_LETTERS) and len(own.profile.tree.nodes) <= _MOST_NODES


class Mixing:
    """The equations of one equilibrium. Each is confirmed at that equilibrium's probabilities."""

    def __init__(self, sheet: Sheet, own: Assessment) -> None:
        self._sheet, self._own, self._tree = sheet, own, own.profile.tree
        self._numbers = mixing_sets(own)
        self._one = Polynomial.number(tuple(_LETTERS), 1)
        self._weights = [[self._one * p for p in mix] for mix in own.profile.weights]
        self._values: list[Fraction] = []  # of the letters, in the equilibrium
        self._found: dict[int, Fraction] = {}
        for number in self._numbers:
            *free, last = self._played(number)
            for move in free:
                self._weights[number][move] = variables(_LETTERS)[len(self._values)]
                self._values.append(own.profile.weights[number][move])
            self._weights[number][last] = 1 - total_of([self._weights[number][k] for k in free])
        self._worth = cache(self._worth_of)

    def supposition(self) -> Inline:
        """Such as "after High, Worker plays Degree with probability p and None otherwise"."""
        clauses: list[Inline] = []
        for number in self._numbers:
            *free, last = self._played(number)
            moves = list(map(Name, self._tree.sets[number].moves))
            shares: list[Inline] = [
                [moves[k], " with probability ", Math(polynomial_formula(self._weights[number][k]))]
                for k in free
            ]
            who = f"{self._tree.mover(number)} plays "
            place = at_place(self._tree, number)
            clauses.append([place, " ", who, joined(shares), ", and otherwise ", moves[last]])
        return joined(clauses, "; ", "; and that ")

    def write(self) -> None:
        for number in self._numbers:
            first, *others = self._played(number)
            for other in others:
                self._indifference(number, first, other)
        if left := [k for k in range(len(self._values)) if k not in self._found]:
            values = joined([Math(_LETTERS[k], "=", self._values[k]) for k in left], last=" and ")
            self._sheet.say("We take ", values, ", at which all these conditions are met.")

    def _indifference(self, number: int, first: int, second: int) -> None:
        tree, sheet, belief = self._tree, self._sheet, self._own.beliefs[number]
        player, moves = tree.sets[number].player, tree.sets[number].moves
        held = [k for k, p in enumerate(belief) if p]
        nodes = [tree.members[number][k] for k in held]
        after = [[tree.children[node][move] for node in nodes] for move in (first, second)]
        paid = [[self._worth(node, player) for node in own] for own in after]
        lead: Inline = [
            [capitalised(at_place(tree, number)), f", {tree.mover(number)} must be indifferent "],
            ["between ", Name(moves[first]), " and ", Name(moves[second])],
        ]
        reach = list(map(self._reach, nodes))
        is_reached = any(node in self._own.profile.reach for node in nodes)
        if paid[0] == paid[1]:
            sheet.say(lead, ", and they do pay alike.")
        elif len(nodes) == 1:
            known = [", believing ", belief_in_words(tree, number, belief)]
            lead = [lead, known if len(belief) > 1 else "", ":"]
            left, right = (self._written(own[0], player) for own in after)
            self._solve(lead, (left, "=", right), paid[0][0] - paid[1][0])
        elif len(nodes) == 2 and not any(p.degree for own in paid for p in own):
            label = Name(node_labels(tree, number)[held[0]])
            lead = [lead, ". With the belief ", Math("μ"), " on ", label, ", that means"]
            self._belief(lead, [[p.lead for p in own] for own in paid], belief[held[0]])
            if is_reached:
                self._bayes(nodes, belief[held[0]])
            else:
                sheet.say("Play does not arrive there, and we take that belief.")
        else:
            sizes = reach if is_reached else [self._one * belief[k] for k in held]
            weighted = "the probability of reaching it" if is_reached else "the belief in it"
            lead = [lead, f". With each node weighted by {weighted}, that means"]
            totals = [total_of([w * p for w, p in zip(sizes, own, strict=True)]) for own in paid]
            left, right = map(polynomial_formula, totals)
            self._solve(lead, (left, "=", right), totals[0] - totals[1])

    def _belief(self, lead: Inline, paid: list[list[Fraction]], belief: Fraction) -> None:
        (a, b), (c, d) = paid
        confirm(belief * (a - c) + (1 - belief) * (b - d) == 0, "the belief makes two moves alike")
        left, right = (linear([(x, "μ"), (y, Group("1 - μ"))]) for x, y in paid)
        self._show(lead, (left, "=", [right, "⇒ μ =", belief]))

    def _bayes(self, nodes: list[int], belief: Fraction) -> None:
        first, second = map(self._reach_written, nodes)
        reach = list(map(self._reach, nodes))
        lead = "Bayes' rule must give that belief:"
        ratio = Over(first, [first, "+", second])
        self._solve(lead, (ratio, "=", belief), reach[0] - (reach[0] + reach[1]) * belief)

    def _solve(self, lead: Inline, line: _Line, gap: Polynomial) -> None:
        """Write an equation whose sides differ by `gap`, and the letter that it fixes, if any."""
        point = [*self._values, *[Fraction(0)] * len(_LETTERS)][: len(_LETTERS)]
        confirm(gap.at(point) == 0, "the equilibrium meets the equation")
        if (rest := gap.substitute(self._found)).degree == 1 and len(rest.variables) == 1:
            k = min(rest.variables)
            self._found[k] = self._values[k]
            line = (*line[:2], [line[2], "⇒", _LETTERS[k], "=", self._values[k]])
        self._show(lead, line)

    def _show(self, lead: Inline, line: _Line) -> None:
        with self._sheet.aside():
            self._sheet.add(Paragraph(lead), Equations([line]))
        with self._sheet.briefly():
            self._sheet.say(lead, " ", Math(*line), ".")

    def _played(self, number: int) -> list[int]:
        return [k for k, p in enumerate(self._own.profile.weights[number]) if p]

    def _worth_of(self, node: int, player: int) -> Polynomial:
        if not (children := self._tree.children[node]):
            return self._one * self._tree.payoffs[node][player]
        played = zip(self._weights[self._tree.set_at[node]], children, strict=True)
        return total_of([p * self._worth(child, player) for p, child in played if p])

    def _written(self, node: int, player: int) -> Expression:
        """What a node is worth, as an average such as 5q + 2(1 - q) if it is one of numbers."""
        if (number := self._tree.set_at[node]) in self._numbers:
            children = self._tree.children[node]
            played = [(self._weights[number][k], children[k]) for k in self._played(number)]
            terms = [(self._worth(child, player), p) for p, child in played]
            if not any(worth.degree for worth, _ in terms):
                return linear([(worth.lead, _factor(p)) for worth, p in terms])
        return polynomial_formula(self._worth(node, player))

    def _reach(self, node: int) -> Polynomial:
        return reduce(mul, self._way_to(node), self._one)

    def _reach_written(self, node: int) -> Expression:
        """Such as (2/3)(1 - p)."""
        way = self._way_to(node)
        number = prod((p.lead for p in way if not p.degree), start=Fraction(1))
        return linear([(number, [_factor(p) for p in way if p.degree] or "")])

    def _way_to(self, node: int) -> list[Polynomial]:
        """The probability of each move that leads to the node."""
        if not node:
            return []
        tree, parent = self._tree, self._tree.parents[node]
        last = self._weights[tree.set_at[parent]][tree.children[parent].index(node)]
        return [*self._way_to(parent), last]


def _factor(p: Polynomial) -> Expression:
    return Group(polynomial_formula(p)) if len(p) > 1 else polynomial_formula(p)
