"""The equilibria of a 2x2x2 game, worked out support by support."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from ...algebra.notation import expression_formula, polynomial_formula
from ...algebra.polynomials import Polynomial, variables
from ...algebra.rational_functions import RationalFunction
from ...algebra.roots import real_roots
from ...algebra.substitution import Assignment, value_at
from ...model.game import Game
from ...render import Bullets, Equations, Inline, Math, Name, Strong
from ...render.document import Equation, joined
from ...render.mathematics import Expression, Group, Sub, linear
from ...teaching.derivation import confirm
from ...teaching.glossary import NASH_EQUILIBRIUM
from ...teaching.sheet import Sheet, spelled_count
from .elimination import ON_BORDER, Elimination, Move, can_vanish
from .equilibrium_set import EquilibriumSet
from .families import Family, weight_names
from .points import Point, Weight
from .search import equilibrium_set
from .supports import Support, dimension, supports
from .views import family_in_words, number_in_words, point_blocks

_LETTERS = "pqr"
_BOTH = (0, 1)
_CENTRE = [Fraction(1, 2)] * len(weight_names((2, 2, 2)))


def by_supports(sheet: Sheet, game: Game) -> EquilibriumSet:
    """The mixed equilibria and the answer. The pure ones are on the sheet already."""
    gains = [own[1] for own in Elimination(game, (_BOTH,) * 3).gains]
    _set_up(sheet, game, gains)
    found = equilibrium_set(game)
    confirm(not found.undecided, "every support is settled")
    for mixers, title in enumerate(["One player mixes", "Two players mix", "All three mix"], 1):
        sheet.step(title)
        cases = [own for own in supports(game.shape) if dimension(own) == mixers]
        # The cases in which the same players mix stand together.
        cases.sort(key=lambda support: [own != _BOTH for own in support])
        if mixers == 3:
            sheet.say("All three advantages must be 0. ", _working(found, gains, cases[0]))
            continue
        sheet.remark(
            "The others' choices fix the advantage of the player who mixes, which must be 0."
            if mixers == 1
            else "Each of the two must make the other indifferent."
        )
        if mixers == 1:
            cases = [own for own in cases if _is_tied(gains, own)]
            sheet.say(
                "Against pure strategies of the others, ",
                "a player's two payoffs are equal only in these cases:"
                if cases
                else "no player's two payoffs are ever equal. So there is no such equilibrium.",
            )
        if cases:
            sheet.add(Bullets([[_title(game, own), _working(found, gains, own)] for own in cases]))
    _answer(sheet, found)
    return found


def _set_up(sheet: Sheet, game: Game, gains: Sequence[Polynomial]) -> None:
    sheet.step("Each player's advantage")
    named = zip(_LETTERS, game.players, game.strategies, strict=True)
    weights: list[Inline] = [[Math(x), f" for {name}'s ", Name(own[0])] for x, name, own in named]
    sheet.say(
        ["The probabilities are ", joined(weights, last=" and "), ". "],
        "A player's advantage is how much more the first strategy earns than the second:",
    )
    lines: list[Equation] = []
    for player, gain in enumerate(gains):
        others: list[list[Expression]] = [
            [x, Group(["1 -", x])] for x in _LETTERS.replace(_LETTERS[player], "")
        ]
        differences = [a - b for a, b in zip(*game.matrix(player), strict=True)]
        if any(differences):
            terms = list(zip(differences, product(*others), strict=True))
            lines.append((_advantage(player), "=", [linear(terms), "=", polynomial_formula(gain)]))
        else:
            lines.append((_advantage(player), "=", 0))
    sheet.add(Equations(lines))
    sheet.remark(
        "In an equilibrium, a player who mixes, with a probability strictly between 0 and 1, has ",
        "an advantage of 0. One who plays the first strategy for sure has an advantage of at ",
        "least 0, and one who plays the second at most 0. We go through the cases by who mixes.",
    )


def _title(game: Game, support: Support) -> Inline:
    players = zip(game.players, game.strategies, support, strict=True)
    plays: list[Inline] = [
        [f"{name} plays ", Name(labels[own[0]])] for name, labels, own in players if own != _BOTH
    ]
    return [Strong([joined(plays, " and "), "."]), " "]


def _pure_weights(support: Support) -> dict[int, Fraction]:
    return {2 * k: Fraction(own == (0,)) for k, own in enumerate(support) if own != _BOTH}


def _is_tied(gains: Sequence[Polynomial], support: Support) -> bool:
    """Whether the one player who mixes has no advantage."""
    return not gains[support.index(_BOTH)].substitute(_pure_weights(support))


def _working(found: EquilibriumSet, gains: Sequence[Polynomial], support: Support) -> Inline:
    game, moves = found.game, list[Move]()
    solutions = list(Elimination(game, support, moves.append).solutions())
    moves = [move for move in moves if ON_BORDER not in move.case]
    gains = [gain.substitute(_pure_weights(support)) for gain in gains]
    mixers = [k for k, own in enumerate(support) if own == _BOTH]
    for k in mixers:
        if gains[k] and not gains[k].degree:
            confirm(not solutions, "a player with an advantage does not mix")
            return [
                Math(_advantage(k), "=", gains[k].lead),
                " is not 0, so there is no equilibrium.",
            ]
    values = [Math(_advantage(k), "=", polynomial_formula(gains[k])) for k in mixers]
    working: list[Inline] = [] if len(mixers) == 3 else [joined(values, last=" and "), ". "]
    solved = tuple((min(m.weight.variables), m.value) for m in moves if m.weight and m.value)
    is_one_case = all(not any(move.case) for move in moves)
    if not is_one_case:
        working.append("An equation factors, and we take each factor in turn. ")
    for k, move in enumerate(moves):
        source = _source(move, gains, mixers, solved[:k]) if is_one_case else None
        working += [_move_in_words(move, source, is_shown=len(mixers) < 3), " "]
    if is_one_case and all(move.value and _may_be_probability(move.value) for move in moves):
        working += _needs(support, gains, solved, can_hold=bool(solutions))
    if not solutions and dimension(support) == 3 and moves and _leaves_candidates(moves[-1]):
        working.append("No such solution has every probability strictly between 0 and 1. ")
    return [working, _outcome(found, solutions)]


def _source(
    move: Move, gains: Sequence[Polynomial], mixers: Sequence[int], solved: Assignment
) -> int | None:
    """The player whose advantage, with the weights that are solved for, gives the equation."""
    for k in mixers:
        left = value_at(gains[k], solved).numerator
        if left and not (divmod(left, move.equation)[1] if move.equation.degree else left.degree):
            return k
    return None


def _move_in_words(move: Move, source: int | None, *, is_shown: bool) -> Inline:
    """`is_shown` if the advantage that is the `source` of the equation has just been given."""
    opening = "In another case, " if any(move.case) else ""
    equation: Inline = Math(polynomial_formula(move.equation.primitive), "=", 0)
    cause: Inline = "an equation" if opening else "An equation"
    if source is not None:
        cause = ["Then ", Math(_advantage(source), "=", 0)]
        equation = cause if is_shown else [cause, ", that is ", equation, ","]
    if move.weight and move.value:
        value = Math(polynomial_formula(move.weight), "=", expression_formula(move.value, _CENTRE))
        if not _may_be_probability(move.value):
            return [opening, equation, " gives ", value, ", which is not strictly between 0 and 1."]
        if len(move.equation) == 1:
            return [opening, cause, " needs ", value, "."]
        then = ", which we substitute." if move.value.constant is None else "."
        return [opening, equation, " gives ", value, then]
    if not move.equation.degree:
        return [opening, cause, " then cannot hold."]
    if len(move.equation.variables) > 1:
        return [opening, equation, " cannot hold for probabilities strictly between 0 and 1."]
    (k,) = move.equation.variables
    name = polynomial_formula(variables(move.equation.names)[k])
    roots = real_roots(move.equation.coefficients(k))
    if not roots:
        return [opening, equation, " has no real root."]
    if len(move.equation) == 1:
        return [opening, cause, " needs ", Math(name, "=", 0), ", which is no mix."]
    listed = joined([_equal(name, root) for root in roots], last=" or ")
    inside = [root for root in roots if 0 < root < 1]
    then = ", and the other weights follow." if inside else ", not strictly between 0 and 1."
    return [opening, equation, " gives ", listed, then]


def _equal(name: Expression, number: Weight) -> Inline:
    if isinstance(number, Fraction):
        return Math(name, "=", number)
    return [Math(name, "="), " ", number_in_words(number)]


def _may_be_probability(value: RationalFunction) -> bool:
    return value.constant is None or 0 < value.constant < 1


def _needs(
    support: Support,
    gains: Sequence[Polynomial],
    solved: Assignment,
    *,
    can_hold: bool,
) -> list[Inline]:
    """What the players who do not mix need, if their choices are to be best replies."""
    needs: list[Inline] = []
    for k, own in enumerate(support):
        if own != _BOTH:
            value = expression_formula(value_at(gains[k], solved))
            needs.append(Math(_advantage(k), "=", value, "≥" if own == (0,) else "≤", 0))
    end = ". " if can_hold else ", which fails. "
    return ["We also need ", joined(needs, last=" and "), end] if needs else []


def _outcome(found: EquilibriumSet, solutions: Sequence[Point | Family]) -> Inline:
    if not solutions:
        return "So there is no equilibrium."
    families = [own for own in solutions if isinstance(own, Family)]
    parts: list[Inline] = []
    for k, family in enumerate(families):
        if not any(other.includes(family) for other in families[:k]):
            parts.append(["Equilibria: ", family_in_words(family), "."])
    for point in dict.fromkeys(own for own in solutions if isinstance(own, Point)):
        is_known = point in found.mixed or any(own.holds(point) for own in found.families)
        confirm(is_known, "the working finds the equilibria of the search")
        if not any(family.holds(point) for family in families):
            pairs = zip(_LETTERS, point.strategies, strict=True)
            weights = [_equal(x, mix[0]) for x, mix in pairs]
            parts.append([Strong("Equilibrium"), ": ", joined(weights), "."])
    return joined(parts, " ")


def _leaves_candidates(move: Move) -> bool:
    return _may_be_probability(move.value) if move.value else can_vanish(move.equation)


def _advantage(player: int) -> Expression:
    return Sub("D", player + 1)


def _answer(sheet: Sheet, found: EquilibriumSet) -> None:
    sheet.step("Answer")
    if found.families:
        sheet.say(
            Strong(["The game has infinitely many ", NASH_EQUILIBRIUM("Nash equilibria")]), "."
        )
        sheet.add(Bullets([[family_in_words(family), "."] for family in found.families]))
        if found.pure:
            rest = ", and the mixed ones outside them" if found.mixed else ""
            sheet.say(f"Here are the pure equilibria, in those families or not{rest}:")
        elif found.mixed:
            sheet.say("The other equilibria are isolated:")
    else:
        count = spelled_count(len(found.points), "Nash equilibrium", "Nash equilibria")
        sheet.say(Strong(["The game has exactly ", NASH_EQUILIBRIUM(count)]), ".")
    if found.points:
        sheet.add(*point_blocks(found.game, found.points))
