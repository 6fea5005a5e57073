"""The book's argument for two strategies: cooperating pays, and the punishment is credible."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, pairwise

from ..algebra.roots import sample
from ..render import Block, Equations, Inline, Math, Paragraph
from ..render.document import joined
from ..render.mathematics import Expression, atoms
from ..teaching.derivation import confirm
from ..teaching.sheet import spelled_count
from .discounts import DiscountSet
from .incentives import Incentive, one_round_deviations
from .play import Play
from .requirements import ParametricSet
from .stage import StatePair
from .views import path_in_words, plays_in_words, reply_in_words

_MOST_INCENTIVES, _MOST_OUTCOMES_NAMED = 8, 4


@dataclass(frozen=True)
class Argument:
    """The deviations for one round on the path and off it, and the states that tempt nobody."""

    play: Play
    on_path: list[Incentive]
    off_path: list[Incentive]
    calm: list[StatePair]

    @classmethod
    def of(cls, play: Play, perfect: DiscountSet | ParametricSet) -> Argument | None:
        """None if it takes too many inequalities, or chance decides how play goes on."""
        deviations = one_round_deviations(play)
        if sum(map(len, deviations.values())) > _MOST_INCENTIVES:
            return None
        on_path: list[Incentive] = []
        off_path: list[Incentive] = []
        for pair, own in deviations.items():
            for deviation in own:
                if (incentive := Incentive.of(deviation)) is None:
                    return None
                (on_path if pair in play.on_path else off_path).append(incentive)
        if isinstance(perfect, DiscountSet):
            _confirm_intersection(on_path + off_path, perfect)
        # If the first player stands for both, a pair is calm only if its mirror image is.
        calm = [
            pair
            for pair, own in deviations.items()
            if not own and not (play.is_symmetric and deviations[pair[1], pair[0]])
        ]
        return cls(play, on_path, off_path, calm)

    def cooperation(self, *, worked: bool = False) -> list[Block]:
        """Why nobody leaves the path. If `worked`, each total is also written as a series."""
        blocks: list[Block] = []
        if calm := [pair for pair in self.calm if pair in self.play.on_path]:
            blocks.append(Paragraph(["On the path they play ", self._calm_in_words(calm)]))
        for incentive in self.on_path:
            blocks += incentive_blocks(incentive, worked=worked)
        if self.on_path and self.play.is_symmetric:
            blocks.append(
                Paragraph(f"By symmetry, the same goes for {self.play.stage.players[1]}.")
            )
        return blocks

    def credibility(self, *, worked: bool = False) -> list[Block]:
        """Whether the players would keep to the strategies after a deviation."""
        blocks: list[Block] = []
        if calm := [pair for pair in self.calm if pair not in self.play.on_path]:
            start = "After some deviations" if self.off_path else "After a deviation"
            end = "" if self.off_path else " So the punishment is credible."
            blocks.append(Paragraph([f"{start} they play ", self._calm_in_words(calm), end]))
        for incentive in self.off_path:
            blocks += incentive_blocks(incentive) if worked else [incentive_in_short(incentive)]
        return blocks

    def _calm_in_words(self, pairs: Sequence[StatePair]) -> Inline:
        plays = list(dict.fromkeys(map(self.play.mixes, pairs)))
        if len(plays) > _MOST_OUTCOMES_NAMED:
            what: Inline = "only Nash equilibria"
        else:
            named = joined(list(map(plays_in_words, plays)), last=" or ")
            what = [named, ", a Nash equilibrium" if len(plays) == 1 else ", Nash equilibria"]
        return [
            what,
            " of the stage game. To deviate there gains nothing now, and changes nothing later.",
        ]


def incentive_blocks(incentive: Incentive, *, worked: bool = False) -> list[Block]:
    """What following and deviating each earn, and the inequality between them solved for δ."""
    deviation, stage = incentive.deviation, incentive.stage
    name, ours, theirs = stage.players[deviation.player], incentive.following, incentive.deviating
    history = joined(list(map(stage.in_words, deviation.history)))
    follow: Inline = [
        ["After ", history, ", following"] if deviation.history else "Following",
        [f" the strategy gives {name} ", ours.in_words()],
    ]
    action = reply_in_words(deviation, short=True)
    deviate: Inline = ["Deviating to ", action, " gives ", theirs.in_words()]
    blocks: list[Block] = []
    if worked and not incentive.rounds_that_differ:
        path = path_in_words(deviation.deviating)
        blocks += [
            Paragraph([follow, ", which is worth"]),
            Equations([(ours.series(), "=", ours.closed_form())]),
            Paragraph(
                [deviate, [", as the outcomes are ", path] if path else "", ". That is worth"]
            ),
            Equations([(theirs.series(), "=", theirs.closed_form())]),
        ]
        lead: list[Inline] = []
    else:
        lead = [follow, ". ", deviate, ". "]
    if count := incentive.rounds_that_differ:
        lead.append(f"After {spelled_count(count, 'round')} the two pay alike. ")
    lines, solution = incentive.lines(), incentive.solution
    blocks.append(Paragraph([lead, f"So {name} keeps to the strategy if"]))
    if bound := solution.as_bound():
        return [
            *blocks,
            Equations([*(own for own in lines if not _is_alone(own[0])), ("δ", *bound)]),
        ]
    return [*blocks, Equations(lines), Paragraph(["That holds for ", solution.in_words(), "."])]


def incentive_in_short(incentive: Incentive) -> Paragraph:
    """The inequality and its solution, in a sentence."""
    deviation, stage = incentive.deviation, incentive.stage
    history = joined(list(map(stage.in_words, deviation.history)))
    return Paragraph(
        [
            ["After ", history, ", "] if deviation.history else "",
            [f"{stage.players[deviation.player]} gains nothing by playing "],
            [reply_in_words(deviation, short=True), " if ", Math(*incentive.lines()[0][:3])],
            [". That holds for ", incentive.solution.in_words(), "."],
        ]
    )


def _is_alone(side: Expression) -> bool:
    return atoms(side) == atoms("δ")


def _confirm_intersection(incentives: Sequence[Incentive], perfect: DiscountSet) -> None:
    """All the inequalities hold just where the pair was proved to be subgame perfect."""
    solutions = [own.solution for own in incentives if isinstance(own.solution, DiscountSet)]
    ends = sorted(
        {
            Fraction(0),
            Fraction(1),
            *(end for own in chain(perfect, *solutions) for end in (own.low, own.high)),
        }
    )
    for point in [*ends[:-1], *(sample(*pair) for pair in pairwise(ends))]:
        holds = all(point in own for own in solutions)
        confirm(holds == (point in perfect), "the inequalities give the subgame-perfect set")
