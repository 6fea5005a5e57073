"""Judge a solution of any game: a profile of any number of players, behaviour in a tree, or a
distribution over outcomes. Regret is the most that a player gains by a deviation."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from operator import mul
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..base.words import abridged, clip
from ..extensive.bayesian.game import BayesianGame
from ..extensive.behaviour import Behaviour
from ..extensive.evaluation import by_set, place_of, where_is
from ..extensive.solving.deviations import changed_moves
from ..extensive.subgames import stages
from ..extensive.tree import Tree
from ..extensive.views import require_perfect_recall
from ..linear.scaling import integer_matrix
from ..model.arrays import flat_position, flatten, nest
from ..model.game import Game
from ..model.labels import find
from ..render import Displayable
from ..strategic.evaluation import by_player, evaluate_mixes
from .plain import by_labels, plain
from .reading import TOLERANCE, Fault, Tolerances, Unusable, read_mix, read_table
from .report import Report, raise_if_wrong
from .solution_report import SolutionReport

CONCEPTS = ("nash", "correlated", "coarse-correlated")
_MOST_CHANGES_SHOWN = 4


class Gain(NamedTuple):
    """A player's best deviation."""

    player: int
    amount: Fraction
    how: str  # such as "switching to strategy 2"


def assert_solution(
    game: Any, answer: Any, *, concept: str = "nash", tol: Any = TOLERANCE, regret_tol: Any = None
) -> Report:
    """Raise WrongAnswerError if a player of `game` gains by deviating from the `answer`.

    For the `concept` "nash", that is a mix for each player of a table, or for each information set
    of a tree or a Bayesian game, laid out as for `evaluate`. For "correlated" and
    "coarse-correlated", it is a probability for each outcome of a table. `tol` and `regret_tol` are
    as in `assert_minimax`.
    """
    __tracebackhide__ = True
    report = judge_solution(game, answer, concept=concept, tol=tol, regret_tol=regret_tol)
    return raise_if_wrong(report)


def judge_solution(
    game: Any, answer: Any, *, concept: str = "nash", tol: Any = TOLERANCE, regret_tol: Any = None
) -> Report:
    """The report on an `answer` in `game`, which is true if it is right.

    `concept`, `tol` and `regret_tol` are as in `assert_solution`.
    """
    allowed = Tolerances.read(tol, regret_tol)
    if concept not in CONCEPTS:
        raise InputError(f"concept must be one of {', '.join(CONCEPTS)}, not {concept!r}")
    is_tree = concept == "nash" and hasattr(game, "strategic_form")
    game = read_tree(game) if is_tree else read_table(game)
    reader = _AnswerReader(allowed.weights)
    try:
        if isinstance(game, Tree):
            gains = list(_tree_gains(reader.behaviour(game, answer)))
        elif concept == "nash":
            gains = list(_table_gains(game, reader.profile(game, answer)))
        else:
            distribution = reader.distribution(game, answer)
            gains = list(_correlated_gains(game, distribution, concept == "coarse-correlated"))
    except Unusable as error:
        return SolutionReport(game, concept, reader.answer, (error.fault,))
    shares = [gain.amount and gain.amount / _range(game, gain.player) for gain in gains]
    faults = [
        Fault(
            "regret",
            f"{clip(game.players[player])} gains {allowed.exceeded_by(amount, share)}, by {how}",
        )
        for (player, amount, how), share in zip(gains, shares, strict=True)
        if share > allowed.regret
    ]
    return SolutionReport(game, concept, reader.answer, tuple(faults), max(shares))


def read_tree(given: object) -> Tree:
    tree = given.tree if isinstance(given, BayesianGame) else given
    if not isinstance(tree, Tree):
        has_parameters = isinstance(tree, Displayable) and hasattr(tree, "at")
        advice = ": give the parameters values with .at(...)" if has_parameters else ""
        raise InputError(f"a Tree is needed here, not a {type(tree).__name__}{advice}")
    require_perfect_recall(tree, "measuring regret")
    return tree


def plain_behaviour(tree: Tree, given: object) -> dict[int, Any]:
    """By each set's number, the weights in the order of its moves."""
    return {k: plain(by_labels(mix, tree.sets[k].moves)) for k, mix in by_set(tree, given).items()}


class _AnswerReader:
    """Reads an answer, or raises Unusable. Either way it keeps the `answer` in plain form."""

    def __init__(self, tolerance: Fraction) -> None:
        self._tolerance = tolerance
        self.answer: Any = None

    def profile(self, game: Game, given: Any) -> list[tuple[Fraction, ...]]:
        try:
            parts = by_player(given, game.players)
        except InputError as error:
            self.answer = plain(given)
            raise Unusable("shape", str(error)) from None
        self.answer = plain(list(map(by_labels, parts, game.strategies)))
        return [
            self._mix(mix, count, f"answer[{player}]")
            for player, (mix, count) in enumerate(zip(self.answer, game.shape, strict=True))
        ]

    def behaviour(self, tree: Tree, given: Any) -> Behaviour:
        try:
            self.answer = plain_behaviour(tree, given)
        except InputError as error:
            self.answer = plain(given)
            raise Unusable("shape", str(error)) from None
        play = {}
        for number, mix in self.answer.items():
            try:
                play[number] = self._mix(mix, len(tree.sets[number].moves), "mix")
            except Unusable as error:
                kind, message = error.fault
                raise Unusable(kind, f"{place_of(tree, number)}: {message}") from None
        return Behaviour.of(tree, play)

    def distribution(self, game: Game, given: Any) -> tuple[Fraction, ...]:
        """From an array shaped as one player's payoffs, a flat one, or a dict by outcome."""
        count = prod(game.shape)
        self.answer = plain(given, len(game.shape) + 1)
        try:
            if isinstance(self.answer, dict):
                weights = {_position(game, key): weight for key, weight in self.answer.items()}
                entries = [weights.get(position, 0) for position in range(count)]
            else:
                shape, entries = flatten(self.answer)
                if shape not in (game.shape, (count,)):
                    raise InputError(f"its shape is {shape}, but the game's is {game.shape}")
        except InputError as error:
            raise Unusable("shape", f"the answer is no distribution on outcomes: {error}") from None
        return self._mix(entries, count, "answer.flat")

    def _mix(self, mix: Any, count: int, place: str) -> tuple[Fraction, ...]:
        parts, total = read_mix(mix, count, place, self._tolerance)
        return tuple(Fraction(part, total) for part in parts)


def _position(game: Game, outcome: object) -> int:
    if not isinstance(outcome, tuple) or len(outcome) != len(game.shape):
        raise InputError("a key must be a tuple, with a strategy for each player")
    named = zip(outcome, game.strategies, strict=True)
    return flat_position((find(name, labels, "strategy") for name, labels in named), game.shape)


def _range(game: Game | Tree, player: int) -> Fraction:
    if isinstance(game, Game):
        payoffs: Sequence[Fraction] = game.tables[player]
    else:
        payoffs = [leaf[player] for leaf in game.payoffs if leaf]
    return max(payoffs) - min(payoffs)


def _table_gains(game: Game, mixes: Sequence[Sequence[Fraction]]) -> Iterator[Gain]:
    found = evaluate_mixes(game, mixes)
    for player, (gain, reply) in enumerate(zip(found.gains, found.best_replies, strict=True)):
        yield Gain(player, gain, f"switching to strategy {reply}")


def _tree_gains(profile: Behaviour) -> Iterator[Gain]:
    tree, whole = profile.tree, next(stages(profile.tree, "nash"))

    def change(choice: tuple[int, int]) -> str:
        number, move = choice
        return f"{clip(tree.sets[number].moves[move])} {where_is(tree, number)}"

    for player, payoff in enumerate(profile.payoffs):
        reply = profile.best_reply(player)
        moves = list(changed_moves(profile, whole, reply.moves).items())
        yield Gain(
            player,
            reply.payoff - payoff,
            f"playing {'; '.join(abridged(moves, change, _MOST_CHANGES_SHOWN))}",
        )


def _correlated_gains(game: Game, weights: Sequence[Fraction], coarse: bool) -> Iterator[Gain]:
    """Swap regret, where each recommendation may be replaced by a strategy of its own; or, if
    `coarse`, external regret, where one strategy replaces them all."""
    # As a player's payoffs, the probabilities come with a row for each of that player's strategies.
    by_outcome = Game(*[nest(weights, game.shape, list)] * len(game.players))
    for player in range(len(game.players)):
        payoffs, payoff_scale = integer_matrix(game.matrix(player))
        told, weight_scale = integer_matrix(by_outcome.matrix(player))
        obeying = sum(sum(map(mul, *rows)) for rows in zip(told, payoffs, strict=True))
        beliefs = [list(map(sum, zip(*told, strict=True)))] if coarse else told
        deviating, swaps = 0, []
        for advice, belief in enumerate(beliefs):
            earned = [sum(map(mul, belief, row)) for row in payoffs]
            deviating += (best := max(earned))
            if coarse:
                swaps.append(f"{earned.index(best)} whatever the advice")
            elif best > earned[advice]:
                swaps.append(f"{earned.index(best)} when told {advice}")
        amount = Fraction(max(deviating - obeying, 0), payoff_scale * weight_scale)
        yield Gain(
            player,
            amount,
            f"playing strategy {', '.join(abridged(swaps, str, _MOST_CHANGES_SHOWN))}",
        )
