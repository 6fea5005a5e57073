"""Marking claims that one strategy dominates another, or that an outcome is efficient."""

from fractions import Fraction

from ..base.numbers import write_numbers
from ..model.game import Game
from ..model.verdict import Spoiler, Verdict, confirmed, refuted
from ..model.views import payoffs_in_brackets
from ..render import Inline
from ..strategic.cells import Outcome, outcome_in_words
from ..strategic.profiles import Weights
from .reasons import column_profile, for_player
from .solutions import Solutions
from .strategies import earnings, is_distribution, refute_distribution


def mark_dominance(game: Game, player: int, mix: Weights, strategy: int, weak: bool) -> Verdict:
    if not is_distribution(mix):
        return refute_distribution(game, player, mix)
    ours, theirs = earnings(game, player, mix), game.matrix(player)[strategy]
    margins = [a - b for a, b in zip(ours, theirs, strict=True)]
    least, most = min(margins), max(margins)
    dominance, label = "weak" if weak else "strict", game.strategies[player][strategy]
    claim = {
        "player": player,
        "dominator": write_numbers(mix),
        "strategy": strategy,
        "dominance": dominance,
    }

    def against(margin: Fraction) -> Inline:
        j = margins.index(margin)
        reply = column_profile(game, player, j)[1]
        return [f"against {reply} it earns ", ours[j], f" and {label} earns ", theirs[j]]

    subject = for_player(game, player, mix)
    if least > 0 or (weak and least == 0 < most):
        why: Inline = ["it always earns at least ", least, " more"]
        if not least:
            why = ["it never earns less, and ", against(most)]
        words = [subject, f" {dominance}ly dominates {label}: ", why, "."]
        return confirmed(game, words, {"kind": "dominates", **claim})
    why = against(least) if least or most else "they always earn the same"
    words = [subject, f" does not {dominance}ly dominate {label}: ", why, "."]
    if least == 0 < most:
        words.append(" It does dominate weakly.")
    worst, _ = column_profile(game, player, margins.index(least))
    return refuted(game, words, {"kind": "not-dominates", **claim}, against=worst)


def mark_efficiency(solutions: Solutions, outcome: Outcome, only: bool) -> Verdict:
    game, efficient = solutions.game, solutions.pareto.efficient

    def paying(cell: Outcome) -> Inline:
        return [
            outcome_in_words(game, cell),
            ", which pays ",
            payoffs_in_brackets(game.payoff(*cell)),
        ]

    def refuted_by(among: str, other: Outcome, words: Inline) -> Verdict:
        claim = {"kind": "not-efficient", "outcome": list(outcome), "as": among}
        return refuted(game, words, claim, other=list(other))

    if outcome not in efficient:
        own = game.payoff(*outcome)
        better = next(
            cell
            for cell in efficient
            if all(a >= b for a, b in zip(game.payoff(*cell), own, strict=True))
        )
        why: Inline = [Spoiler([paying(better), ","], "another outcome"), " improves on it."]
        return refuted_by("one", better, [paying(outcome), ", is not Pareto efficient: ", why])
    if only and len(efficient) > 1:
        other = next(cell for cell in efficient if cell != outcome)
        lead = f"{outcome_in_words(game, outcome)} is not the only Pareto-efficient outcome: "
        return refuted_by(
            "only", other, [lead, Spoiler([paying(other), ","], "another"), " is efficient."]
        )
    claim = {"kind": "efficient", "outcome": list(outcome), "as": "only" if only else "one"}
    why = "Pareto efficient: no outcome pays somebody more and nobody less."
    if only:
        why = "the only Pareto-efficient outcome: it improves on every other."
    return confirmed(game, [paying(outcome), f", is {why}"], claim)
