"""Symmetry: strategies that the game cannot tell apart may be given equal weights."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import mean

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import (
    fits_on_screen,
    label_set,
    mix_in_words,
    name_set,
    payoff_table,
    who_plays_what,
)
from ....render import Bullets, Inline, Math, Name, Unbroken
from ....render.document import joined
from ....teaching.derivation import confirm
from ....teaching.glossary import OPTIMAL, SYMMETRY
from ....teaching.sheet import Mixes, Sheet, distinct_labels, weighted_sum
from ..permutations import Orbits, Permutation, Symmetries, cycles


def by_symmetry(
    sheet: Sheet, game: Game, found: Symmetries, solve: Callable[[Sheet, Game], Mixes]
) -> Mixes:
    """Merge each orbit into one strategy, and let `solve` write out that smaller game."""
    matrix = game.matrix(0)
    lines: list[Inline] = []
    for rows, cols in found.generators:
        same = all(matrix[rows[i]][cols[j]] == matrix[i][j] for i, j in game.profiles())
        confirm(same, "the permutation leaves the table unchanged")
        moves = map(_moves, ("rows", "columns"), (rows, cols), game.strategies)
        lines.append(["Move ", joined(list(filter(None, moves)), ", and "), "."])
    sheet.step("Use the symmetry")
    sheet.say("Each of these is a " if len(lines) > 1 else "This is a ", SYMMETRY, " of the game:")
    sheet.add(Bullets(lines))
    classes = [
        [label_set(labels, orbit) if len(orbit) > 1 else labels[orbit[0]] for orbit in orbits]
        for labels, orbits in zip(game.strategies, found.orbits, strict=True)
    ]
    sheet.remark(
        ["A symmetry turns an ", OPTIMAL, " mix into an optimal mix, and an average of optimal "],
        "mixes is optimal. So each player has an optimal mix, though perhaps not the only one, ",
        "that gives equal weights to strategies which the symmetries exchange.",
    )
    named: list[Inline] = [
        [joined([name_set(labels, own) if own[1:] else Name(labels[own[0]]) for own in orbits])]
        for labels, orbits in zip(game.strategies, found.orbits, strict=True)
    ]
    first, second = game.players
    sheet.say("The classes are ", named[0], f" for {first}, and ", named[1], f" for {second}.")
    averages = [
        [mean([matrix[i][j] for i in rows for j in cols]) for cols in found.orbits[1]]
        for rows in found.orbits[0]
    ]
    small = Game(averages, players=game.players, strategies=map(distinct_labels, classes))
    shares: Sequence[Sequence[Fraction]] = [[Fraction(1)]] * 2
    if max(small.shape) > 1:
        sheet.say("Treat each class as one strategy, whose payoffs are the averages over it.")
        if fits_on_screen(small):
            sheet.add(payoff_table(small))
        shares = solve(sheet, small)
    mixes = tuple(map(_shared_out, shares, found.orbits, game.strategies))
    plays = who_plays_what(game.players, map(mix_in_words, mixes))
    if max(small.shape) > 1:
        sheet.say("Share each class's weight equally among its members. ", joined(plays, ". "), ".")
    else:
        column = [row[0] for row in matrix]
        confirm(mean(column) == averages[0][0], "every column has the same average")
        payoff = Math(weighted_sum(mixes[0], column), "=", averages[0][0])
        sheet.say("So ", joined(plays, ", and "), ". Every column then yields ", payoff, ".")
    return mixes


def _shared_out(shares: Sequence[Fraction], orbits: Orbits, labels: Sequence[str]) -> MixedStrategy:
    pairs = zip(shares, orbits, strict=True)
    return MixedStrategy.on({k: share / len(own) for share, own in pairs for k in own}, labels)


def _moves(what: str, permutation: Permutation, labels: Sequence[str]) -> Inline:
    written = [
        Unbroken(joined([Name(labels[k]) for k in cycle], " ↔ "))
        if len(cycle) == 2
        else joined([Name(labels[k]) for k in [*cycle, cycle[0]]], " → ")
        for cycle in cycles(permutation)
    ]
    return [f"the {what} ", joined(written)] if written else ""
