"""What the built-in strategies mean by cooperating and by punishing, in one stage game."""

import shlex
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from ..algebra.notation import chains
from ..algebra.polynomials import Condition, combined
from ..base.errors import InputError, located
from ..base.numbers import write_numbers
from ..base.options import option, unless_hidden
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..render import Inline, Math
from ..render.document import joined
from ..strategic.nash.equilibria import equilibria
from ..strategic.outcomes.pareto import pareto
from .actions import read_action, read_play
from .stage import Outcome, Stage, oriented
from .views import plays_in_words

_MOST_CHOICES = 6
_SECONDS_TO_SEARCH = 5  # for the stage equilibria: enough for about 15x15

# A mix for each player.
MixedPair = tuple[MixedStrategy, ...]
T = TypeVar("T")


class Conventions:
    """The cooperative outcome and the punishment. A default is sought only when it is needed."""

    def __init__(self, stage: Stage, cooperate: Any, punish: Any, mix: Any = None) -> None:
        self.stage, self._mix = stage, mix
        self._cooperate = self._for_each("cooperate", cooperate, read_action)
        self._punish = self._for_each("punish", punish, read_play)
        self._mix_is_used = False
        self._largest_if: list[Condition] = []

    @cached_property
    def cooperate(self) -> Outcome:
        if self._cooperate:
            return self._cooperate[0], self._cooperate[1]
        if not isinstance(self.stage.game, Game):
            return self._always_largest_total()
        best = [(a, b) for a, b in pareto(self.stage.game).largest_total]
        if len(best) == 1:
            return best[0]
        raise self._ask_which_outcome(f"{len(best)} outcomes have the largest total", best)

    @cached_property
    def punish(self) -> MixedPair:
        if self._punish:
            return self._punish
        if not isinstance(self.stage.game, Game):
            return self._always_the_equilibrium()
        found = equilibria(self.stage.game, certify=False, time_limit=_SECONDS_TO_SEARCH)
        if found.complete and len(found) == 1:
            return found[0].strategies
        count = f"{len(found)} {'' if found.is_finite else 'extreme '}equilibria"
        problem = f"the stage game has {count}" if found.complete else "the stage game is large"
        choices = [item.strategies for item in sorted(found, key=lambda item: sum(item.payoffs))]
        raise _ask_to_choose(f"{problem}, so choose the punishment", "punish", choices)

    def require_both(self) -> None:
        """Settle both conventions, so that one message asks for all that is missing."""
        problems = []
        for name in ("cooperate", "punish"):
            try:
                getattr(self, name)
            except InputError as error:
                problems.append(str(error))
        if problems:
            raise InputError(". Also, ".join(problems))

    def mix(self, player: int) -> MixedStrategy:
        """What mix-until-win starts with."""
        labels, self._mix_is_used = self.stage.actions[player], True
        if self._mix is None:
            return MixedStrategy([Fraction(1, len(labels))] * len(labels), labels)
        with located(f"mix, for {self.stage.players[player]}"):
            return read_play(self._mix, labels)

    def require_mix_used(self) -> None:
        if self._mix is not None and not self._mix_is_used:
            raise InputError("a mix is given, but only mix-until-win takes one")

    @property
    def punishment_is_equilibrium(self) -> bool:
        return not self._punish or self._is_equilibrium(self._punish)

    def in_words(self, *, reasons: bool = True) -> list[Inline]:
        """A sentence for each convention that some strategy has used, and perhaps why."""
        sentences: list[Inline] = []
        if "cooperate" in vars(self):
            why: list[Inline] = [] if self._cooperate else [", the outcome with the largest total"]
            if self._largest_if:
                why += [" if ", joined(list(map(Math, chains(self._largest_if))), ", ", " and ")]
            outcome = self.stage.in_words(self.cooperate)
            sentences.append(["To cooperate is to play ", outcome, why if reasons else "", "."])
        if "punish" in vars(self):
            what = "a stage equilibrium" if self._punish else "the stage equilibrium"
            if not self.punishment_is_equilibrium:
                known = "" if isinstance(self.stage.game, Game) else "known to be "
                what = f"which is not {known}a stage equilibrium"
            end = f", {what}." if reasons else "."
            sentences.append(["To punish is to play ", plays_in_words(self.punish), end])
        return sentences

    def _always_largest_total(self) -> Outcome:
        """The outcome with the largest total, whatever the parameters are."""
        stage = self.stage
        totals = {o: stage.payoff(0, o) + stage.payoff(1, o) for o in stage.outcomes()}

        def beats(first: Outcome, second: Outcome) -> bool:
            return stage.at_least(totals[first], totals[second], strictly=True)

        unbeaten = [own for own in totals if not any(beats(other, own) for other in totals)]
        if len(unbeaten) == 1:
            return unbeaten[0]
        # As in the prisoner's dilemma, where textbooks add 2R > T + S.
        diagonal = [(a, b) for a, b in unbeaten if a == b]
        if stage.is_symmetric and len(diagonal) == 1:
            margins = (
                totals[diagonal[0]] - totals[other] for other in unbeaten if other != diagonal[0]
            )
            self._largest_if = combined(Condition.of(margin, ">") for margin in margins)
            if stage.region.where(*self._largest_if).point is not None:
                return diagonal[0]
        problem = "the assumptions leave open which outcome has the largest total"
        raise self._ask_which_outcome(problem, unbeaten)

    def _ask_which_outcome(self, problem: str, outcomes: list[Outcome]) -> InputError:
        choices = list(map(self._pure, outcomes[: _MOST_CHOICES + 1]))
        return _ask_to_choose(f"{problem}, so choose the cooperative one", "cooperate", choices)

    def _always_the_equilibrium(self) -> MixedPair:
        """The outcome that strict dominance leaves, whatever the parameters are."""
        stage = self.stage
        left = [list(range(len(labels))) for labels in stage.actions]

        def dominates(player: int, a: int, b: int) -> bool:
            rows = (
                [stage.payoff(player, oriented(player, own, k)) for k in left[1 - player]]
                for own in (a, b)
            )
            return all(stage.at_least(*both, strictly=True) for both in zip(*rows, strict=True))

        for player in [0, 1] * sum(map(len, left)):
            own = left[player]
            left[player] = [b for b in own if not any(dominates(player, a, b) for a in own)]
        profiles = [self._pure((a, b)) for a in left[0] for b in left[1]]
        if len(profiles) == 1:
            return profiles[0]
        problem = "dominance does not single out a stage equilibrium, so choose the punishment"
        raise _ask_to_choose(problem, "punish", list(filter(self._is_equilibrium, profiles)))

    def _is_equilibrium(self, profile: MixedPair) -> bool:
        stage = self.stage
        for player in (0, 1):
            own, other = oriented(player, *profile)
            earned = [stage.against(player, a, other) for a in range(len(own))]
            if not all(stage.at_least(earned[a], p) for a in own.support for p in earned):
                return False
        return True

    def _pure(self, outcome: Outcome) -> MixedPair:
        return tuple(map(MixedStrategy.pure, outcome, self.stage.actions))

    def _for_each(
        self, name: str, given: Any, read: Callable[[Any, Sequence[str]], T]
    ) -> tuple[T, ...]:
        if given is None:
            return ()
        given = getattr(given, "strategies", given)
        if isinstance(given, str) or not isinstance(given, Sequence) or len(given) != 2:
            raise InputError(f"{name} takes a pair: the row player's, and the column player's")
        result = []
        for who, source, labels in zip(self.stage.players, given, self.stage.actions, strict=True):
            with located(f"{name}, for {who}"):
                result.append(read(source, labels))
        return tuple(result)


def _ask_to_choose(problem: str, name: str, choices: Sequence[MixedPair]) -> InputError:
    flags = [f"--{name} {shlex.join(map(_as_typed, one))}" for one in choices[:_MOST_CHOICES]]
    if len(choices) > len(flags):
        flags.append("...")
    listed = " | ".join(flags) or f"--{name} ROW COL"
    in_python = option("", f" (in Python, {name}=(row, col))")
    bare = f"the question must say how to {name}: --{name} ROW COL"
    return InputError(unless_hidden(f"{problem}: {listed}", bare) + in_python)


def _as_typed(mix: MixedStrategy) -> str:
    """The mix as the command line takes it."""
    played = [mix.labels[k] for k in mix.support]
    is_plain = all(label.isalnum() and mix.labels.count(label) == 1 for label in played)
    if 1 < len(played) < len(mix) / 2 and len(set(mix) - {0}) == 1 and is_plain:
        return f"{{{','.join(played)}}}"
    if len(mix.support) > 1:
        return ",".join(write_numbers(mix))
    label = mix.labels[mix.support[0]]
    is_clear = label and not label.startswith("-") and mix.labels.count(label) == 1
    return label if is_clear else f"#{mix.support[0] + 1}"
