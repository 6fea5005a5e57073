"""Indifference: each player mixes so that the other's strategies in use all pay the same.

The argument by shifting a weight from one strategy to another reaches the same equations.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

import sympy

from ...linear.scaling import integers
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import mix_in_words, name_set
from ...render import Bullets, Equations, Inline, Math, Name
from ...render.document import Equation
from ...render.mathematics import Expression, Group, linear
from ...teaching.derivation import confirm
from ...teaching.equations import Unknowns, polynomial, solve_differences, solve_pair, to_sympy
from ...teaching.glossary import OPTIMAL, SUPPORT
from ...teaching.sheet import Mixes, Sheet, lifted, simplified_average, weighted_sum
from ..profiles import pure_payoffs


def by_indifference(sheet: Sheet, game: Game, part: Game, mixes: Mixes) -> Mixes:
    """Solve by indifference on `part`, a square part of a zero-sum game where `mixes` equalise."""
    sheet.step("Make the opponent indifferent")
    unknowns = _name_probabilities(sheet, game, part)
    with sheet.aside():
        _expected_payoff(sheet, *unknowns)
    first, second = game.players
    with sheet.briefly():
        sheet.say(f"{first}'s mix must give the same payoff ", Math("v"), " in every column:")
    sheet.remark(
        [f"If {second} plays every one of these columns in an ", OPTIMAL, " mix, then each must "],
        [f"give {first}'s optimal mix the same payoff ", Math("v"), f": otherwise {second} would "],
        "drop the costliest. We assume this, and likewise for the rows. The proof at the end "
        "does not rest on it.",
    )
    equalise(sheet, unknowns[0], list(zip(*part.matrix(0), strict=True)), mixes[0], "v")
    sheet.say(f"In the same way {second} makes {first} indifferent between the rows.")
    equalise(sheet, unknowns[1], part.matrix(0), mixes[1], "v")
    return check_outside(sheet, game, part, mixes)


def _name_probabilities(sheet: Sheet, game: Game, part: Game) -> tuple[Unknowns, Unknowns]:
    if part.shape != game.shape:
        rows, cols = (name_set(own, range(len(own))) for own in part.strategies)
        sheet.say(
            ["The method needs a guess at the ", SUPPORT("supports"), ". Try the rows ", rows],
            [" and the columns ", cols, ", which the simplex method suggests."],
        )
    row, col = Unknowns(part, 0), Unknowns(part, 1)
    sheet.say("Suppose that ", row.introduction(), ", and that ", col.introduction(), ".")
    return row, col


def _expected_payoff(sheet: Sheet, row: Unknowns, col: Unknowns) -> None:
    """Write the row player's payoff as a polynomial in the probabilities."""
    sheet.say(f"The expected payoff to {row.game.players[0]} is")
    entries = row.game.tables[0]
    products: list[Expression] = [[a, b] for a, b in product(row.factors, col.factors)]
    terms = [a * b for a, b in product(row.weights, col.weights)]

    def expectation(payoffs: Sequence[Fraction]) -> sympy.Expr:
        return sympy.Add(*(to_sympy(a) * t for a, t in zip(payoffs, terms, strict=True)))

    expanded = sympy.expand(expectation(entries))
    lines: list[Equation] = [("E", "=", linear(list(zip(entries, products, strict=True))))]
    usual, count = Counter(entries).most_common(1)[0]
    if row.is_pair:
        lines.append(("", "=", polynomial(expanded, row.names | col.names)))
    elif usual and 2 * count > len(entries):
        excess, scale = integers([entry - usual for entry in entries])
        factor = Fraction(int(sympy.igcd(*excess)), scale)
        rest = [(entry - usual) / factor for entry in entries]
        factored = expectation([usual] * len(entries)) + to_sympy(factor) * expectation(rest)
        confirm(sympy.expand(factored) == expanded, "E is factored")
        bracket = Group(linear(list(zip(rest, products, strict=True))))
        sheet.add(Equations([("E", "=", linear([(usual, ""), (factor, bracket)]))]))
        sheet.say(
            ["because the probabilities of all the cells add up to 1, and most cells hold "],
            [usual, "."],
        )
        return
    sheet.add(Equations(lines))


def equalise(
    sheet: Sheet,
    unknowns: Unknowns,
    columns: Sequence[Sequence[Fraction]],
    mix: MixedStrategy,
    name: str,
) -> None:
    """Solve for the mix. `columns` has, for each reply, the payoff of each own strategy,
    and `name` is the letter for what the replies all yield."""
    replies = unknowns.game.strategies[1 - unknowns.player]
    who = unknowns.game.players[1 - unknowns.player]
    averages = [unknowns.average(column) for column in columns]
    lines: list[Equation] = []
    for k, label in enumerate(replies):
        when: Inline = [f"if {who} plays ", Name(label)]
        if unknowns.is_pair:
            lines.append((name, "=", simplified_average(unknowns.letter, *columns[k]), when))
        else:
            lines.append((name, "=", unknowns.written(averages[k]), [f"({k + 1}) ", when]))
    sheet.add(Equations(lines))
    with sheet.aside():
        if unknowns.is_pair:
            sheet.say("Set the two equal:")
            solve_pair(sheet, unknowns, averages[0], averages[1], mix)
        else:
            sheet.say("Subtract each of the other equations from the first:")
            differences = [
                (averages[0] - other, f"(1) − ({number})")
                for number, other in enumerate(averages[1:], 2)
            ]
            solve_differences(sheet, unknowns, differences, mix)
        _conclude(sheet, unknowns, columns[0], mix, name)
    with sheet.briefly():
        level = Math(name, "=", _level(columns[0], mix))
        sheet.say("These are equal at ", unknowns.between([mix]), ", where ", level, ".")


def _level(payoffs: Sequence[Fraction], mix: MixedStrategy) -> Fraction:
    return sum((w * a for w, a in zip(mix, payoffs, strict=True)), Fraction(0))


def _conclude(
    sheet: Sheet, unknowns: Unknowns, payoffs: Sequence[Fraction], mix: MixedStrategy, name: str
) -> None:
    """State the mix that was found, and the payoff called `name` that it yields."""
    sheet.say(
        [f"So {unknowns.game.players[unknowns.player]} plays ", mix_in_words(mix), ", and "],
        [Math(name, "=", weighted_sum(mix, payoffs), "=", _level(payoffs, mix)), "."],
    )


def check_outside(sheet: Sheet, game: Game, part: Game, mixes: Mixes) -> Mixes:
    """Show that no strategy outside `part` does better, and return the mixes in the whole game."""
    in_game = lifted(mixes, game)
    if not all(map(all, mixes)):
        sheet.remark(
            "A probability came out as 0, against our assumption. The two mixes are still ",
            "candidates, and the proof decides.",
        )
    if lines := outside_supports(game, part, in_game):
        sheet.say("No strategy outside the supports does better against these mixes:")
        sheet.add(Bullets([[line, "."] for line in lines]))
    return in_game


def outside_supports(game: Game, part: Game, mixes: Mixes) -> list[Inline]:
    """A clause on what each strategy outside `part` would earn against the other's mix."""
    lines: list[Inline] = []
    for player, name in enumerate(game.players):
        earnings = pure_payoffs(game, player, [mixes[1 - player]])
        level = earnings[mixes[player].support[0]]
        confirm(max(earnings) == level, "no strategy outside the support does better")
        sign = -1 if player and game.is_zero_sum else 1
        verb, relation = ("earn", "≤") if sign > 0 else ("concede", "≥")
        lines += [
            [
                f"{name}'s ",
                Name(label),
                f" would {verb} ",
                Math(sign * earned, relation, sign * level),
            ]
            for label, earned in zip(game.strategies[player], earnings, strict=True)
            if label not in part.strategies[player]
        ]
    return lines


def by_shifting(sheet: Sheet, game: Game, part: Game, mixes: Mixes) -> Mixes:
    """Solve by shifting on `part`, a square part of a zero-sum game where `mixes` equalise."""
    sheet.step("Shift a weight")
    row, col = _name_probabilities(sheet, game, part)
    _expected_payoff(sheet, row, col)
    (first, second), (rows, cols) = game.players, part.strategies
    sheet.remark(
        ["Assume that both mixes are ", OPTIMAL, " and play all of these strategies. The proof "],
        "at the end does not rest on this.",
    )
    sheet.say(
        [f"Let {second} move a small weight ", Math("d"), " to column ", Name(cols[0])],
        [" from another. Then ", Math("E"), " changes by"],
    )
    _shift(sheet, row, list(zip(*part.matrix(0), strict=True)), mixes[0], "lower")
    sheet.say(
        [f"Now let {first} move a weight ", Math("d"), " to row ", Name(rows[0])],
        [" from another. Then ", Math("E"), " changes by"],
    )
    _shift(sheet, col, part.matrix(0), mixes[1], "raise")
    return check_outside(sheet, game, part, mixes)


def _shift(
    sheet: Sheet,
    unknowns: Unknowns,
    columns: Sequence[Sequence[Fraction]],
    mix: MixedStrategy,
    aim: str,
) -> None:
    mover = 1 - unknowns.player
    labels = unknowns.game.strategies[mover]
    line = "column" if mover else "row"
    gained, *lost = map(unknowns.average, columns)
    changes: list[tuple[Any, Inline]] = [
        (gained - other, [f"from {line} ", Name(label)])
        for other, label in zip(lost, labels[1:], strict=True)
    ]
    confirm(all(rate.xreplace(unknowns.at(mix)) == 0 for rate, _ in changes), "no shift gains")
    lines: list[Equation] = [
        ("Δ E", "=", ["d", Group(unknowns.written(rate))], source) for rate, source in changes
    ]
    sheet.add(Equations(lines))
    sheet.say(
        ["Here ", Math("d"), " may have either sign. Unless the bracket is 0, one of the two "],
        [f"would {aim} ", Math("E"), f", and {unknowns.game.players[mover]}'s mix would not be "],
        "optimal. So",
    )
    if unknowns.is_pair:
        solve_pair(sheet, unknowns, changes[0][0], sympy.Integer(0), mix)
    else:
        solve_differences(sheet, unknowns, changes, mix)
    _conclude(sheet, unknowns, columns[0], mix, "E")
