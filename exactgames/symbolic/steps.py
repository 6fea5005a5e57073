"""A worked solution with parameters: each equilibrium in symbols, what it needs, then the cases."""

from collections.abc import Hashable, Iterator, Sequence
from operator import mul
from typing import Any

from ..algebra.cases.wording import PartWording
from ..algebra.notation import expression_formula, factored, is_plain
from ..algebra.rational_functions import RationalFunction
from ..base.errors import InputError
from ..model.views import profile_in_brackets
from ..render import Block, Bullets, Equations, Heading, Inline, Math, Name, Paragraph, Strong
from ..render.document import Equation, joined
from ..render.mathematics import Expression, Group, Sub, Text, Variable, listed
from ..render.text import inline_text
from ..teaching.derivation import Derivation, confirm
from ..teaching.glossary import BEST_REPLY, MIXED_STRATEGY, NASH_EQUILIBRIUM, VALUE
from ..teaching.sheet import Sheet
from .game import ParametricGame, give_values, require_parametric
from .mixes import Mix
from .solutions import Case, Solution, equilibria, minimax

_MOST_DERIVED = 12


def explain(game: ParametricGame, *, time_limit: float | None = None, **options: Any) -> Derivation:
    """The worked solution. The only method is "indifference", which is the default."""
    require_parametric(game, "explain")
    for name, option in options.items():
        if option is not None and (name, option) != ("method", "indifference"):
            raise InputError(
                f"with parameters the one method is indifference: for this {name}, {give_values()}"
            )
    solution = (minimax if game.is_constant_sum else equilibria)(game, time_limit=time_limit)
    if solution.open_parts:
        decided = [*game.document().blocks, *solution.report().blocks]
        return Derivation.unfinished(game.title, decided, "some cases were not decided")
    sheet = Sheet()
    sheet.add(*game.document().blocks)
    sheet.remark(_plan(game))
    found, kinds = _grouped(solution), set[bool]()
    wording = PartWording(game.domain, [case.part for case in solution])
    for group in found[:_MOST_DERIVED]:
        where = "" if len(group) == len(solution) else wording.of([case.part for _, case in group])
        mixes, widest = min(group, key=lambda x: sum(c.relation == "==" for c in x[1].part.when))
        is_pure = all(len(mix.support) == 1 for mix in mixes)
        if is_pure not in kinds:
            kinds.add(is_pure)
            sheet.step("Pure equilibria" if is_pure else "Mixed equilibria")
        steps = _EquilibriumSteps(game, mixes, widest, wording.of([widest.part]))
        (steps.write_pure if is_pure else steps.write_mixed)(sheet, where)
    if len(found) > _MOST_DERIVED:
        sheet.say(f"The other {len(found) - _MOST_DERIVED} are found likewise.")
    sheet.step("Answer")
    with sheet.aside():
        sheet.add(*solution.document().blocks)
        if game.is_constant_sum and len(game.parameters) == 1:
            sheet.add(solution.plot())
    with sheet.briefly():
        sheet.add(*run_together(solution.document().blocks))
    sheet.remark(f"{solution.proved} {solution.unproved}".strip())
    return Derivation(game.title, tuple(sheet.blocks), solution.certificate)


def run_together(blocks: Sequence[Block]) -> list[Block]:
    """The same words with a paragraph for each case, which takes less of a page."""
    cases: list[list[Inline]] = [[]]
    for block in blocks:
        if isinstance(block, Heading):
            cases.append([Strong([block.content, "."])])
        elif isinstance(block, Paragraph):
            cases[-1].append(block.content)
        elif isinstance(block, Bullets):
            cases[-1].append([joined(block.items, ". "), "."])
        else:
            return list(blocks)
    return [Paragraph(joined(own, " ")) for own in cases if own]


def _plan(game: ParametricGame) -> Inline:
    words: list[Inline] = [
        ["In a ", NASH_EQUILIBRIUM, ", every strategy that is played is a ", BEST_REPLY, ". "],
        ["So a ", MIXED_STRATEGY, " must make the other player indifferent among the strategies "],
        "that they play, and no other strategy may pay more. The equations give the "
        "probabilities, and the inequalities say for which parameters they are an equilibrium.",
    ]
    if game.is_constant_sum:
        words.append([f" What an equilibrium pays {game.players[0]} is the ", VALUE, "."])
    return words


def _grouped(solution: Solution) -> list[list[tuple[tuple[Mix, Mix], Case]]]:
    """Each pair of mixes with the cases that list it, pure ones first."""
    groups: dict[Hashable, list[tuple[tuple[Mix, Mix], Case]]] = {}
    for case in solution:
        for pair in case.answer:
            groups.setdefault(pair.probabilities, []).append((pair.mixes, case))
    return sorted(groups.values(), key=lambda group: sum(len(mix.support) for mix in group[0][0]))


class _EquilibriumSteps:
    """The derivation of one equilibrium, in a case that has it."""

    def __init__(
        self, game: ParametricGame, mixes: tuple[Mix, Mix], case: Case, case_in_words: Inline
    ) -> None:
        self._case_in_words = case_in_words
        self._game, self._mixes, self._point = game, mixes, case.part.point
        self._region = game.domain.region().where(*case.part.when)
        letters = [x for x in ("pq", "xy", "PQ", "XY") if not set(x) & set(game.parameters)]
        self._letters: Sequence[str] = letters[0] if letters else ("row", "col")

    def write_pure(self, sheet: Sheet, where: Inline) -> None:
        pairs = zip(self._game.strategies, self._mixes, strict=True)
        profile = profile_in_brackets(own[mix.support[0]] for own, mix in pairs)
        sheet.add_item([Strong(profile), " ", self._needs(where)])

    def write_mixed(self, sheet: Sheet, where: Inline) -> None:
        game, pairs = self._game, zip(self._game.strategies, self._mixes, strict=True)
        played = [_names(own, mix.support) for own, mix in pairs]
        with sheet.aside():
            sheet.add(Heading([played[0], " against ", played[1]], 2))
        for player, mix in enumerate(self._mixes):
            if player and game.is_symmetric and mix == self._mixes[0]:
                sheet.say(f"By symmetry, {game.players[1]} mixes in the same way.")
            elif len(mix.support) > 1:
                self._indifference(sheet, player)
            else:
                sheet.say(f"Let {game.players[player]} play ", played[player], ".")
        sheet.say("This ", self._needs(where))

    def _needs(self, where: Inline) -> Inline:
        """The end of a sentence: the conditions for an equilibrium, and where they hold."""
        needs: dict[str, Inline] = {}
        for player in (0, 1):
            for left, relation, right, why in self._conditions(player):
                condition = Math(left, relation, right)
                needs.setdefault(inline_text(condition), [condition, why])
        verdict: Inline = ["if ", where] if where else "for all allowed values"
        if not needs:
            return ["is an equilibrium ", verdict, "."]
        conditions = joined(list(needs.values()), ", ", ", and ")
        return ["needs ", conditions, ". So it is an equilibrium ", verdict, "."]

    def _indifference(self, sheet: Sheet, player: int) -> None:
        game, mix, other = self._game, self._mixes[player], 1 - player
        labels, earned, played = game.strategies, self._earnings(other), self._mixes[other].support
        letter, is_of_two = Variable(self._letters[player]), len(mix.support) == 2
        unknowns: dict[int, Expression] = {
            k: letter if is_of_two else Sub(letter, Text(labels[player][k])) for k in mix.support
        }
        weights = dict(unknowns)
        if is_of_two:
            weights[mix.support[1]] = ["1 -", letter]
        gaps = (self._region.reduce((payoff - earned[played[0]]).numerator) for payoff in earned)
        tied = [j for j, gap in enumerate(gaps) if j in played or not gap]
        shares: list[Inline] = [
            [Math(x), " on ", Name(labels[player][k])] for k, x in weights.items()
        ]
        verb = "loses the same with" if self._is_loser(other) else "earns the same from"
        sheet.say(
            [f"Let {game.players[player]} put ", joined(shares, last=" and ")],
            [f". Then {game.players[other]} {verb} ", _names(labels[other], tied), " if"],
        )
        if is_of_two:
            weights[mix.support[1]] = Group(weights[mix.support[1]])
            del unknowns[mix.support[1]]
        sums = [_sum([(self._payoffs(other, j)[k], x) for k, x in weights.items()]) for j in tied]
        lines: list[Equation] = [(sums[0], "=", formula) for formula in sums[1:]]
        total: list[Equation] = [] if is_of_two else [(listed(list(weights.values()), "+"), "=", 1)]
        sheet.add(Equations([*lines, *total]))
        solved = [Math(x, "=", self._formula(mix.probabilities[k])) for k, x in unknowns.items()]
        is_special = any(earned[j] != earned[played[0]] for j in tied)
        start: Inline = ["If ", self._case_in_words, ", this"] if is_special else "This"
        sheet.say(start, " is solved by ", joined(solved, last=" and "), ".")

    def _conditions(self, player: int) -> Iterator[tuple[Expression, str, Expression, Inline]]:
        """What makes the mix a best reply, beyond what the equations of indifference ensure."""
        name, labels = self._game.players[player], list(map(Name, self._game.strategies[player]))
        mix, earned = self._mixes[player], self._earnings(player)
        best, is_against_pure = earned[mix.support[0]], len(self._mixes[1 - player].support) == 1
        for k, (payoff, share) in enumerate(zip(earned, mix.probabilities, strict=True)):
            # The certificate has proved it throughout the case; this guards what is written.
            gap = 0 if self._point is None else (best - payoff).at(self._point)
            turn = -1 if self._is_loser(player) else 1
            confirm(gap == 0 if k in mix.support else turn * gap >= 0, "a best reply")
            if k in mix.support and payoff != best:
                note: Inline = [f" for {name} to play ", labels[k], " too"]
                yield self._formula(best), "=", self._formula(payoff), note
            elif k not in mix.support and (payoff != best or is_against_pure):
                note = [f" to keep {name} from ", labels[k]]
                yield self._formula(best), "≥" if turn > 0 else "≤", self._formula(payoff), note
            if k in mix.support and share.constant is None:
                yield self._formula(share), "≥", 0, ""

    def _is_loser(self, player: int) -> bool:
        """Whether the table shows this player's losses, which are then used as they stand."""
        return player == 1 and self._game.is_zero_sum

    def _payoffs(self, player: int, strategy: int) -> Sequence[RationalFunction]:
        """What a strategy pays against each of the other player's strategies."""
        table = self._game.tables[0 if self._is_loser(player) else player]
        width = self._game.shape[1]
        return table[strategy::width] if player else table[strategy * width :][:width]

    def _earnings(self, player: int) -> list[RationalFunction]:
        other = self._mixes[1 - player].probabilities
        zero, count = RationalFunction.number(self._game.parameters, 0), self._game.shape[player]
        return [sum(map(mul, self._payoffs(player, k), other), zero) for k in range(count)]

    def _formula(self, function: RationalFunction) -> Expression:
        return expression_formula(function, self._point)


def _names(labels: Sequence[str], positions: Sequence[int]) -> Inline:
    return joined([Name(labels[k]) for k in positions], last=" and ")


def _sum(terms: Sequence[tuple[RationalFunction, Expression]]) -> Expression:
    row: list[Expression] = []
    for coefficient, unknown in terms:
        if coefficient.numerator:
            is_negative = factored(coefficient).coefficient < 0
            magnitude = -coefficient if is_negative else coefficient
            factor = expression_formula(magnitude)
            if is_plain(magnitude) and len(magnitude.numerator) > 1:
                factor = Group(factor)
            sign = "-" if is_negative else "+" if row else ""
            row.append([sign, [] if magnitude.constant == 1 else factor, unknown])
    return row or 0
