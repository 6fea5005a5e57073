"""Games in formulas, their conditions and their outcomes, in words and in mathematics."""

from collections.abc import Iterable, Sequence

from ..algebra.cases.wording import merged
from ..algebra.notation import chains, expression_formula, name_formula
from ..algebra.polynomials import Condition, Values
from ..algebra.rational_functions import RationalFunction
from ..algebra.signs.regions import Region
from ..algebra.substitution import Assignment, by_powers, compared, root_of
from ..base.words import abridged
from ..render import Block, Bullets, Inline, Math, Name, Paragraph
from ..render.document import joined
from ..render.mathematics import Expression
from ..render.text import inline_text
from .rules import Mover, Piece, Rules, choices_of, is_pointless, option_names

_TURNED = str.maketrans("<>", "><")


def name(rules: Rules, position: int) -> Expression:
    return name_formula(rules.names[position])


def formula(function: RationalFunction, point: Values | None = None) -> Expression:
    """As a product where that is shorter than the sum of its terms."""
    return expression_formula(function, point, as_product=True)


def when_words(rules: Rules, conditions: Sequence[Condition]) -> Inline:
    """Such as "Firm 1 chooses Invest and q < a - c"."""
    parts: list[Inline] = []
    for mover in rules.movers:
        for k in mover.choices:
            if k in rules.options and any(c.polynomial.variables == {k} for c in conditions):
                labels = joined(list(map(Name, option_names(rules, k, conditions))), " or ")
                if _needs_name(rules, mover.player, k):
                    parts.append([Math(name(rules, k)), " is ", labels])
                else:
                    parts.append([f"{rules.players[mover.player]} chooses ", labels])
                conditions = [c for c in conditions if c.polynomial.variables != {k}]
    return joined([*parts, *map(Math, _chains(rules, conditions))], last=" and ")


def _needs_name(rules: Rules, player: int, position: int) -> bool:
    """Whether the player has one of this choice's options in another choice too."""
    own = choices_of(mover for mover in rules.movers if mover.player == player)
    elsewhere = {label for k in own if k != position for label in rules.options.get(k, ())}
    return not elsewhere.isdisjoint(rules.options[position])


def _chains(rules: Rules, conditions: Sequence[Condition]) -> list[Expression]:
    """Bounds on a choice are solved for it, and a lower and an upper one are joined."""
    bounds: dict[int, list[tuple[str, Expression]]] = {}
    rest = []
    for c in conditions:
        k = max(c.polynomial.variables, default=0)
        slope = by_powers(c.polynomial, k)[-1]
        signs = rules.region().signs(slope)
        is_linear = len(by_powers(c.polynomial, k)) == 2 and signs in ({1}, {-1})
        is_bounded_twice = [d.polynomial.variables for d in conditions].count(frozenset({k})) == 2
        if is_linear and (
            k >= len(rules.parameters) or (is_bounded_twice and len(c.polynomial.variables) == 1)
        ):
            relation = c.relation if signs == {1} else c.relation.translate(_TURNED)
            bounds.setdefault(k, []).append((relation, formula(root_of(c.polynomial, k))))
        else:
            rest.append(c)
    rows = chains(rest)
    for k, own in sorted(bounds.items()):
        own.sort(key=lambda bound: bound[0], reverse=True)
        if [relation[0] for relation, _ in own] == [">", "<"]:
            rows.append([own[0][1], own[0][0].translate(_TURNED), name(rules, k), *own[1]])
        else:
            rows += [[name(rules, k), *bound] for bound in own]
    return rows


def either_words(rules: Rules, options: Sequence[Sequence[Condition]]) -> Inline:
    """That one of the lists of conditions holds. It is empty if one always does."""
    options = merged(options)
    return joined([when_words(rules, own) for own in options], "; or ") if all(options) else ""


def cases_in_words(
    rules: Rules, cases: Iterable[tuple[Sequence[Condition], Inline]]
) -> list[tuple[Inline, Inline]]:
    """Each different answer, after the conditions for it."""
    groups: dict[str, tuple[Inline, list[Sequence[Condition]]]] = {}
    for when, words in cases:
        groups.setdefault(inline_text(words), (words, []))[1].append(when)
    return [(either_words(rules, whens), words) for words, whens in groups.values()]


def by_cases(rules: Rules, cases: Iterable[tuple[Sequence[Condition], Inline]]) -> Block:
    """A line for each different answer, with the conditions for it."""
    lines = cases_in_words(rules, cases)
    return Bullets([[["If ", where, ": "] if where else "", words, "."] for where, words in lines])


def on_the_path(rules: Rules, choices: Assignment) -> Assignment:
    """Without the choices that options taken in earlier stages have made pointless."""
    kept: list[tuple[int, RationalFunction]] = []
    taken: list[Condition] = []
    for stage in rules.stages:
        own = [pair for pair in choices if pair[0] in choices_of(stage)]
        kept += [(k, value) for k, value in own if not is_pointless(rules, [k], taken)]
        taken += [
            compared(rules.variable(k) - value, "==") for k, value in own if k in rules.options
        ]
    return tuple(kept)


def choice_words(
    rules: Rules,
    choices: Assignment,
    where: Sequence[Condition] = (),
    point: Values | None = None,
) -> Inline:
    """Such as "Invest, q = 3 and p = 1 - x, for any x with 0 ≤ x ≤ 1"."""
    free = [k for k, value in choices if value == rules.variable(k)]
    parts: list[Inline] = []
    for k, value in choices:
        if k in rules.options:
            parts.append(Name(rules.options[k][int(value.numerator.lead)]))
        elif k not in free:
            parts.append(Math(name(rules, k), "=", formula(value, point)))
    fixed = joined(parts, last=" and ")
    if not free:
        return fixed
    names = joined([Math(name(rules, k)) for k in free], last=" and ")
    limits = [" with ", when_words(rules, where)] if where else ""
    return [[fixed, ", for "] if parts else "", "any ", names, limits]


def range_words(rules: Rules, mover: Mover) -> Inline:
    parts: list[Inline] = []
    for k in mover.choices:
        if k in rules.options:
            called: Inline = (
                [" as ", Math(name(rules, k))] if _needs_name(rules, mover.player, k) else ""
            )
            parts.append([joined(list(map(Name, rules.options[k])), last=" or "), called])
        elif not any(max(c.polynomial.variables) == k for c in mover.bounds):
            parts.append(["any ", Math(name(rules, k))])
    return joined([*parts, *map(Math, _chains(rules, mover.bounds))], last=" and ")


def payoff_words(rules: Rules, player: int, pieces: Sequence[Piece]) -> Inline:
    """The player's payoff, with a clause for each piece if they differ."""
    if len({piece.payoffs[player] for piece in pieces}) == 1:
        return Math(formula(pieces[0].payoffs[player]))

    def clause(piece: Piece) -> Inline:
        return [Math(formula(piece.payoffs[player])), " if ", when_words(rules, piece.when)]

    return joined(abridged(pieces, clause, 8), "; ")


def describe(rules: Rules, has_types: bool) -> list[Block]:
    blocks: list[Block] = []
    if rules.parameters:
        names = joined([Math(name_formula(own)) for own in rules.parameters], last=" and ")
        kept = list(rules.assumptions)
        for c in rules.assumptions:
            rest = [other for other in kept if other != c]
            kept = rest if rest and Region(rules.names, rest).entails(c) else kept
        where = [", where ", when_words(rules, kept)] if kept else ""
        start = "The parameter is " if len(rules.parameters) == 1 else "The parameters are "
        blocks.append(Paragraph([start, names, where, "."]))
    if has_types:
        words = "Each type of a player chooses for itself, and its payoff is what it expects."
        blocks.append(Paragraph(words))
    seen: set[int] = set()
    for stage, movers in enumerate(rules.stages):
        items: list[Inline] = []
        for mover in movers:
            aim = [" to maximise ", payoff_words(rules, mover.player, rules.pieces)]
            start = f"{rules.players[mover.player]} chooses "
            items.append(
                [start, range_words(rules, mover), "" if mover.player in seen else aim, "."]
            )
            seen.add(mover.player)
        if stage:
            blocks.append(Paragraph("Then, having seen the choices so far:"))
        blocks.append(Bullets(items))
    return blocks
