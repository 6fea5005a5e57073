"""Mixed equilibria of several players, and families of them, in words."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, chain

from ...algebra.algebraic import Algebraic, Real
from ...algebra.intervals import Interval
from ...algebra.notation import chains, expression_formula, name_formula
from ...algebra.numerals import is_radical, real_formula, root_in_words
from ...algebra.polynomials import Condition
from ...base.printing import approximately
from ...base.words import MOST_LISTED, plural
from ...model.game import Game
from ...model.strategy import MixedStrategy
from ...model.views import equilibrium_table, left_out, mix_in_words, name_set
from ...render import Block, Bullets, Inline, Math, Name, Paragraph, Table
from ...render.document import joined
from ...render.text import inline_text
from .families import Family
from .points import BoxedNumber, Point, Weight
from .supports import Support

# A radical or a polynomial that is longer than this is left to the JSON.
_LONGEST_RADICAL, _LONGEST_POLYNOMIAL = 36, 100
_MOST_UNDECIDED_SHOWN, _WIDEST_ROW = 8, 85


def mixed_blocks(
    game: Game,
    mixed: Sequence[Point],
    families: Sequence[Family],
    undecided: Sequence[Support],
    stopped: str | None,
) -> list[Block]:
    blocks: list[Block] = []
    if mixed:
        count = "one equilibrium" if len(mixed) == 1 else f"{len(mixed)} equilibria"
        verb = ("is" if len(mixed) == 1 else "are") + (" at least" if undecided else "")
        apart = ", apart from the families below" if families else ""
        blocks.append(Paragraph(f"There {verb} {count} in mixed strategies{apart}:"))
        blocks += point_blocks(game, mixed)
    elif not families:
        none = "No equilibrium was found" if undecided else "There is no equilibrium"
        blocks.append(Paragraph(f"{none} in which a player mixes."))
    if families:
        count = "one family" if len(families) == 1 else f"{len(families)} families"
        blocks.append(Paragraph(f"There are infinitely many equilibria, among them {count}:"))
        blocks.append(Bullets([[family_in_words(own), "."] for own in families[:MOST_LISTED]]))
        blocks += left_out(len(families) - MOST_LISTED)
    if undecided:
        why = f", since {stopped}" if stopped else ""
        verb = "is" if len(undecided) == 1 else "are"
        count = plural(len(undecided), "support")
        blocks.append(Paragraph(f"{count} {verb} undecided{why}, and may hold other equilibria:"))
        blocks.append(
            Bullets([support_in_words(game, own) for own in undecided[:_MOST_UNDECIDED_SHOWN]])
        )
        blocks += left_out(len(undecided) - _MOST_UNDECIDED_SHOWN)
    return blocks


def point_blocks(game: Game, points: Sequence[Point]) -> list[Block]:
    """A table of equilibria, and then the exact value of each weight that it cuts short."""
    shown = points[:MOST_LISTED]
    blocks: list[Block] = [_table(game, shown), *left_out(len(points) - len(shown))]
    # A player's last weight follows from the others.
    free = [x for point in shown for mix in point.strategies for x in [x for x in mix if x][:-1]]
    cut = [x for x in dict.fromkeys(free) if isinstance(x, Algebraic) and not _is_short_radical(x)]
    roots = list(map(root_in_words, cut))
    if short := [words for words in roots if len(inline_text(words)) <= _LONGEST_POLYNOMIAL]:
        blocks += [Paragraph("The weights that are given as decimals include:"), Bullets(short)]
    if len(short) < len(roots):
        blocks.append(Paragraph("The polynomials that are too long to show are in the JSON."))
    if any(isinstance(weight, BoxedNumber) for weight in free):
        words = (
            "Where no polynomial of low degree was found, the JSON has a narrow interval instead."
        )
        blocks.append(Paragraph(words))
    return blocks


def _table(game: Game, points: Sequence[Point]) -> Table:
    """A row for each equilibrium, or if that is too wide, for each player in each."""
    plays = [list(map(weights_in_words, point.strategies, game.strategies)) for point in points]
    rows = [[*own, payoffs_in_words(point)] for own, point in zip(plays, points, strict=True)]
    if max(len(inline_text(row)) for row in rows) <= _WIDEST_ROW:
        return equilibrium_table(game.players, rows)
    rows = [["", "Player", "Strategy", "Payoff"]]
    for number, (own, point) in enumerate(zip(plays, points, strict=True), 1):
        for k, name in enumerate(game.players):
            rows.append(["" if k else str(number), name, own[k], number_in_words(point.payoffs[k])])
    return Table(rows, align="rlll")


def support_in_words(game: Game, support: Support) -> Inline:
    return joined(list(map(name_set, game.strategies, support)))


def number_in_words(number: Weight) -> Inline:
    """A fraction or a short radical, or else six digits."""
    if isinstance(number, Fraction):
        return number
    if isinstance(number, Algebraic):
        if _is_short_radical(number):
            return Math(real_formula(number))
        return f"about {number.to_decimal():g}"
    return f"about {approximately(sum(number.between, Fraction(0)) / 2)}"


def _is_short_radical(number: Algebraic) -> bool:
    return is_radical(number) and len(str(number)) <= _LONGEST_RADICAL


def weights_in_words(mix: Sequence[Weight], labels: Sequence[str]) -> Inline:
    rational = [weight for weight in mix if isinstance(weight, Fraction)]
    if len(rational) == len(mix):
        return mix_in_words(MixedStrategy(rational, labels))
    pairs = zip(mix, labels, strict=True)
    return joined([[number_in_words(weight), " on ", Name(s)] for weight, s in pairs if weight])


def payoffs_in_words(point: Point) -> Inline:
    return joined(list(map(number_in_words, point.payoffs)))


def profile_in_words(game: Game, mixes: Sequence[Sequence[Weight]]) -> Inline:
    """Such as "Up for Ann, (1/3 on L, 2/3 on R) for Bob and In for Cy"."""
    parts: list[Inline] = []
    for mix, labels, name in zip(mixes, game.strategies, game.players, strict=True):
        words = weights_in_words(mix, labels)
        parts.append([words if 1 in mix else ["(", words, ")"], f" for {name}"])
    return joined(parts, last=" and ")


def family_in_words(family: Family) -> Inline:
    """Such as "1 plays s, 3 plays n, and 2 plays s with any probability up to 1/4"."""
    game, starts = family.game, [0, *accumulate(family.game.shape)]
    fixed: list[Inline] = []
    free: list[Inline] = []
    dependent: list[Inline] = []
    ranges = dict(family.ranges)
    inside = [family.sample.get(k, Fraction(0)) for k in range(len(family.names))]
    for player, (mix, own) in enumerate(zip(family.strategies, family.support, strict=True)):
        labels, subject = game.strategies[player], f"{game.players[player]} plays "
        constants = [weight.constant for weight in mix if weight.constant is not None]
        first, k = Name(labels[own[0]]), starts[player] + own[0]
        otherwise: Inline = [" (and otherwise ", Name(labels[own[-1]]), ")"] if len(mix) > 2 else ""
        if len(constants) == len(mix):
            fixed.append([subject, weights_in_words(constants, labels)])
        elif len(own) > 2:
            parts: list[Inline] = [
                [Math(expression_formula(mix[j], inside)), " on ", Name(labels[j])] for j in own
            ]
            dependent.append([subject, "(", joined(parts), ")"])
        elif k in ranges:
            others = chain(*family.strategies[:player], *family.strategies[player + 1 :])
            is_named = any(k in p.variables for p in chain(family.conditions, *others))
            name: Inline = [" ", Math(name_formula(family.names[k]))] if is_named else ""
            words = _range_in_words(*ranges.pop(k))
            free.append([subject, first, " with any probability", name, words, otherwise])
        else:
            formula = Math(expression_formula(mix[own[0]], inside))
            dependent.append([subject, first, " with probability ", formula, otherwise])
    bounds = [
        Interval(low, high, (True, True)).formula(name_formula(family.names[k]))
        for k, (low, high) in ranges.items()
    ]
    bounds += chains([Condition.of(p, ">=") for p in family.conditions])
    where = [", where ", joined(list(map(Math, bounds)), last=" and ")] if bounds else ""
    return [joined([*fixed, *free, *dependent], last=", and "), where]


def _range_in_words(low: Real, high: Real) -> Inline:
    if low == 0:
        return "" if high == 1 else [" up to ", number_in_words(high)]
    if high == 1:
        return [" of at least ", number_in_words(low)]
    return [" from ", number_in_words(low), " to ", number_in_words(high)]
