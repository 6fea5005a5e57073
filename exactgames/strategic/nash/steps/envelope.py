"""Every equilibrium of a game in which one player, the mixer, has two strategies, ties included.

The other's best replies to the probability p lie on the upper envelope of their lines. That cuts
[0, 1] into stretches with the same best replies. In each, the mixer's gain from the first strategy
over the second must be 0 if 0 < p < 1, at most 0 if p = 0, and at least 0 if p = 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import mix_in_brackets, name_set
from ....render import Bullets, Inline, Math, Name, Strong
from ....render.document import joined
from ....render.figure import Figure
from ....render.mathematics import listed
from ....teaching.derivation import confirm
from ....teaching.glossary import BEST_REPLY
from ....teaching.sheet import Sheet, letters, simplified_average, span, straight_line, two_way_mix
from ...cells import outcome_name
from ...envelope import Line
from ...steps.lines import envelope_corners, envelope_figure, line_equations, lines_of
from ..equilibrium_set import Equilibria
from ..views import mixes_in_words

MOST_LINES = 12


@dataclass(frozen=True)
class Stretch:
    """Probabilities from `low` to `high`, with each end if it is `closed`, and the best replies."""

    low: Fraction
    high: Fraction
    closed: tuple[bool, bool]
    replies: tuple[int, ...]

    def __contains__(self, p: int) -> bool:
        is_end = (p == self.low and self.closed[0]) or (p == self.high and self.closed[1])
        return is_end or self.low < p < self.high

    def formula(self, letter: str) -> Math:
        if self.low == self.high:
            return Math(letter, "=", self.low)
        left, right = ("≤" if is_closed else "<" for is_closed in self.closed)
        return Math(self.low, left, letter, right, self.high)


def has_envelope(game: Game) -> bool:
    return len(game.shape) == 2 and min(game.shape) == 2 and max(game.shape) <= MOST_LINES


def plot_payoffs(sheet: Sheet, game: Game) -> None:
    """Both players' expected payoffs in a 2x2 game."""
    sheet.step("Plot the expected payoffs")
    sheet.say(
        "Each strategy's expected payoff is a straight line in the other player's probability. ",
        "A player may mix only where the two lines meet.",
    )
    sheet.add(_payoff_figure(game, 0), _payoff_figure(game, 1))


def _payoff_figure(game: Game, mixer: int) -> Figure:
    """What each strategy of the other player earns against the `mixer`'s probability."""
    lines, other = lines_of(game.matrix(1 - mixer)), game.players[1 - mixer]
    bends = [x for x, _ in envelope_corners(lines, upper=True)[1:-1]]
    caption = f"The expected payoff of each strategy of {other}. The highest is a best reply."
    return envelope_figure(
        game, mixer, lines, upper=True, marked=bends, payee=other, caption=caption
    )


def by_envelope(sheet: Sheet, complete: Equilibria, *, drawn: bool = True) -> None:
    """Derive the equilibria, and check the steps against the `complete` list."""
    game = complete.game
    mixer = 0 if game.shape[0] == 2 else 1
    name, other = game.players[mixer], game.players[1 - mixer]
    lines, letter = lines_of(game.matrix(1 - mixer)), letters(game)[mixer]
    sheet.step(f"Find {other}'s best replies")
    sheet.say("Suppose that ", two_way_mix(game, mixer, letter), f". Then {other}'s payoff is")
    sheet.add(line_equations(game, mixer, lines, "vu"[mixer]))
    if drawn:
        sheet.add(_payoff_figure(game, mixer))
    sheet.step("Go through the cases")
    first, second = map(Name, game.strategies[mixer])
    sheet.remark(
        ["For each ", Math(letter), f", {other} plays only ", BEST_REPLY("best replies")],
        [f", and may mix them if they tie. {name}'s gain is how much more ", first, " then earns "],
        ["than ", second, ". In an equilibrium it is 0 if ", Math("0 <", letter, "< 1")],
        [", at most 0 if ", Math(letter, "= 0"), ", and at least 0 if ", Math(letter, "= 1"), "."],
    )
    cases = _Cases(game, mixer, lines)
    sheet.add(Bullets([cases.work(stretch) for stretch in _stretches(lines)]))
    extreme = {(item.strategies[mixer][0], item.strategies[1 - mixer]) for item in complete}
    confirm(cases.found == extreme, "the cases give the extreme equilibria")


def _stretches(lines: Sequence[Line]) -> Iterator[Stretch]:
    def best(p: Fraction) -> tuple[int, ...]:
        top = max(line.at(p) for line in lines)
        return tuple(k for k, line in enumerate(lines) if line.at(p) == top)

    corners = [x for x, _ in envelope_corners(lines, upper=True)]
    for low, high in pairwise(corners):
        # An end of [0, 1] needs no case of its own if the one best reply stays the same.
        joins = [len(best(p)) == 1 for p in (low, high)]
        if not joins[0]:
            yield Stretch(low, low, (True, True), best(low))
        yield Stretch(low, high, (joins[0], joins[1]), best((low + high) / 2))
        if high == 1 and not joins[1]:
            yield Stretch(high, high, (True, True), best(high))


class _Cases:
    """Words each stretch, and keeps the corners of the equilibria that it has `found`."""

    def __init__(self, game: Game, mixer: int, lines: Sequence[Line]) -> None:
        self._game, self._mixer, self._lines = game, mixer, lines
        self._name, self._other = game.players[mixer], game.players[1 - mixer]
        self._letter, self._answer = letters(game)[mixer], letters(game)[1 - mixer]
        self._labels = game.strategies[1 - mixer]
        self._own = list(map(Name, game.strategies[mixer]))
        self._gains = [a - b for a, b in zip(*game.matrix(mixer), strict=True)]
        self.found: set[tuple[Fraction, MixedStrategy]] = set()

    def work(self, stretch: Stretch) -> Inline:
        words = self._one_reply(stretch) if len(stretch.replies) == 1 else self._tie(stretch)
        return [Strong([stretch.formula(self._letter), "."]), " ", words]

    def _one_reply(self, stretch: Stretch) -> Inline:
        (k,) = stretch.replies
        gain, reply = self._gains[k], MixedStrategy.pure(k, self._labels)
        opening: Inline = [f"{self._other} plays ", Name(self._labels[k]), ", against which "]
        if gain == 0:
            self.found |= {(stretch.low, reply), (stretch.high, reply)}
            each: Inline = ["Every such ", Math(self._letter), " gives an equilibrium."]
            return [opening, f"{self._name} is indifferent. ", each]
        p = int(gain > 0)
        opening = [opening, f"{self._name} prefers ", self._own[1 - p], ", so "]
        if p not in stretch:
            return [opening, "there is no equilibrium."]
        self.found.add((Fraction(p), reply))
        cell = (k, 1 - p) if self._mixer else (1 - p, k)
        return [opening, outcome_name(self._game, cell), " is an equilibrium."]

    def _tie(self, stretch: Stretch) -> Inline:
        tied, letter = stretch.replies, self._letter
        # The sign that the gain may have besides 0, which only a pure strategy allows.
        sign = int(1 in stretch) - int(0 in stretch)
        relation = {-1: "≤", 0: "=", 1: "≥"}[sign]
        corners = self._allowed(tied, sign)
        self.found |= {(p, mix) for p in (stretch.low, stretch.high) for mix in corners}
        lines = dict.fromkeys(self._lines[k] for k in tied)
        equal = listed([straight_line(letter, line.start, line.slope) for line in lines], "=")
        opening: Inline = [
            ["Here ", Math(equal), ", so "] if len(lines) > 1 else "",
            [f"{self._other} may mix ", name_set(self._labels, tied), ". "],
        ]
        if not corners:
            preferred = self._own[int(self._gains[tied[0]] < 0)]
            return [
                opening,
                f"Against each, {self._name} prefers ",
                preferred,
                ", so there is no equilibrium.",
            ]
        if len(corners) == len(tied) and all(len(mix.support) == 1 for mix in corners):
            why: Inline = f"{self._name} is indifferent"
            if sign:
                why = [self._own[int(sign < 0)], " is best"]
            return [opening, "Against each, ", why, ", so every such mix gives an equilibrium."]
        need: Inline = f"{self._name} is indifferent if "
        if sign:
            need = [self._own[int(sign < 0)], " stays best if "]
        gains = [self._gains[k] for k in tied]
        if len(tied) == 2:
            q, weights = self._answer, [mix[tied[0]] for mix in corners]
            first, second = (Name(self._labels[k]) for k in tied)
            return [
                [opening, "With ", Math(q), " on ", first, " and ", Math("1 -", q), " on ", second],
                [", ", need, Math(simplified_average(q, *gains), relation, 0), ". So "],
                [span(q, min(weights), max(weights)), " gives an equilibrium."],
            ]
        plays = (
            mixes_in_words(corners, self._answer) if corners[1:] else mix_in_brackets(corners[0])
        )
        return [
            [opening, "Against these ", self._own[0], " earns ", joined(gains, last=" and ")],
            [" more than ", self._own[1], ", and ", need, "the average is "],
            [{-1: "at most ", 0: "", 1: "at least "}[sign], "0. "],
            [f"So in an equilibrium {self._other} plays ", plays, "."],
        ]

    def _allowed(self, tied: Sequence[int], sign: int) -> list[MixedStrategy]:
        """The corners of the mixes of `tied` against which the gain is 0, or has the `sign`."""
        gains = self._gains
        corners = [{k: Fraction(1)} for k in tied if gains[k] == 0 or gains[k] * sign > 0]
        for j, k in combinations(tied, 2):
            if gains[j] * gains[k] < 0:
                share = gains[k] / (gains[k] - gains[j])
                corners.append({j: share, k: 1 - share})
        return [MixedStrategy.on(weights, self._labels) for weights in corners]
