"""What `collusion` finds, in words and as JSON."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...algebra.names import in_python
from ...algebra.notation import expression_text
from ...algebra.rational_functions import RationalFunction
from ...algebra.substitution import compared
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.result import Result
from ...render import Block, Bullets, Document, Equations, Inline, Math, Paragraph, Strong, Table
from ...render.document import Equation, joined
from ...render.mathematics import Expression, Group, Over, Power
from ...repeated.views import AtDiscount
from ...teaching.derivation import confirm
from ..game import ContinuousGame
from ..rules import Outcome
from ..solving.certificates import best_choices
from ..solving.outcomes import named_choices
from ..solving.solution import Equilibria
from ..wording import choice_words, formula

JOINT = "no choices give a larger total"
GRIM: Inline = [
    [
        "The game is repeated for ever, with the discount factor ",
        Math("δ"),
        ". Under grim trigger ",
    ],
    "the players keep to an agreement until one deviates, and play the Nash equilibrium from ",
    "then on.",
]
CREDIBLE = "The punishment is credible, since it is an equilibrium of every round."
AGREED: Expression = Power("π", "C")
DEVIATING: Expression = Power("π", "D")
PUNISHED: Expression = Power("π", "N")


@dataclass(frozen=True, repr=False)
class Collusion(Result):
    """A threshold is None for a player whom no discount factor below 1 keeps to the agreement."""

    game: ContinuousGame
    nash: Outcome
    agreed: Outcome
    deviations: Outcome  # each player's best reply to the agreed choices, and what it pays
    thresholds: tuple[RationalFunction | None, ...]
    discount: Fraction | None
    solved: dict[str, Equilibria]  # by what each shows

    kind = "collusion"

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        return tuple(c for own in self.solved.values() for c in own.certificates)

    @property
    def statements(self) -> tuple[Statement, ...]:
        found = (
            Statement(words, best_choices([own.stages[0].step]), about=own.game)
            for words, own in self.solved.items()
        )
        return (*found, Statement("the discount factor follows from these payoffs"))

    @property
    def binding(self) -> list[RationalFunction] | None:
        """The thresholds that no other is proved to reach; None if some player has none."""
        kept = list(dict.fromkeys(own for own in self.thresholds if own is not None))
        region = self.game.rules.region()
        for own in list(kept):
            if any(other != own and region.entails(compared(other - own, ">=")) for other in kept):
                kept.remove(own)
        return None if None in self.thresholds else kept

    def as_json(self) -> dict[str, Any]:
        rules, binding = self.game.rules, self.binding
        point = rules.region().point

        def written(outcome: Outcome) -> dict[str, Any]:
            payoffs = [expression_text(payoff, point) for payoff in outcome.payoffs]
            return {"choices": named_choices(rules, outcome.choices, point), "payoffs": payoffs}

        texts = [expression_text(own, point) for own in binding or ()]
        data = {
            "nash": written(self.nash),
            "cooperation": written(self.agreed),
            "deviation": written(self.deviations),
            "thresholds": [own and expression_text(own, point) for own in self.thresholds],
            "threshold": f"Max({', '.join(texts)})" if len(texts) > 1 else next(iter(texts), None),
        }
        at = {} if self.discount is None else {"sustained": self._is_sustained(self.discount)}
        return {**in_python(data), **at, **super().as_json()}

    def _is_sustained(self, discount: Fraction) -> bool | None:
        """None if that depends on the parameters."""
        region = self.game.rules.region()
        gaps = [compared(own - discount, "<=") for own in self.binding or ()]
        if self.binding is None or any(region.entails(gap.negation()) for gap in gaps):
            return False
        return True if all(map(region.entails, gaps)) else None

    @property
    def is_joint_optimum(self) -> bool:
        return JOINT in self.solved

    @property
    def has_other_optima(self) -> bool:
        return self.is_joint_optimum and bool(self.solved[JOINT].cases[0][1].outcomes[0].member)

    def document(self) -> Document:
        rules, point = self.game.rules, self.game.rules.region().point
        outcomes = [
            (
                "The joint optimum" if self.is_joint_optimum else "The agreement",
                AGREED,
                self.agreed,
            ),
            ("The best deviation", DEVIATING, self.deviations),
            ("The Nash equilibrium", PUNISHED, self.nash),
        ]
        items: list[Inline] = [
            [f"{words} is ", choice_words(rules, own.choices, (), point), "."]
            for words, _, own in outcomes
        ]
        if self.has_other_optima:
            items[0] = [items[0], " Other choices give the same total, and share it otherwise."]
        rows: list[list[Inline]] = [
            [[f"{words}, ", Math(symbol)], *(Math(formula(u, point)) for u in own.payoffs)]
            for words, symbol, own in outcomes
        ]
        blocks: list[Block] = [
            *self.game.document().blocks,
            Paragraph(GRIM),
            Bullets(items),
            Table([["Payoff", *rules.players], *rows]),
            *self.inequality(),
        ]
        end = Strong(self.conclusion())
        if self.discount is None:
            blocks.append(Paragraph([CREDIBLE, " ", end]))
        else:
            blocks += [Paragraph(CREDIBLE), AtDiscount(end)]
        return Document(blocks, self.game.title)

    def inequality(self) -> list[Block]:
        """Cooperating for ever against deviating once, solved for δ with each player's payoffs."""
        rules, point = self.game.rules, self.game.rules.region().point
        gain: Expression = [DEVIATING, "-", AGREED]
        drop: Expression = [DEVIATING, "-", PUNISHED]
        slope: Expression = [Group(drop), "δ"]
        lines: list[Equation] = [
            (Over(AGREED, "1 - δ"), "≥", [DEVIATING, "+", Over(["δ", PUNISHED], "1 - δ")]),
            (slope, "≥", gain),
        ]
        lead = "Cooperating for ever pays at least as much as deviating once and being punished if"
        blocks: list[Block] = [Paragraph(lead), Equations(lines)]
        alike: dict[tuple[RationalFunction, ...], list[int]] = {}
        paid = zip(self.agreed.payoffs, self.deviations.payoffs, self.nash.payoffs, strict=True)
        for player, own in enumerate(paid):
            alike.setdefault(own, []).append(player)
        for (agreed, best, punished), players in alike.items():
            who = (
                " and ".join(rules.players[k] for k in players) if len(alike) > 1 else "each player"
            )
            gaps = [
                Math(gain, "=", formula(best - agreed, point)),
                Math(drop, "=", formula(best - punished, point)),
            ]
            end: Inline = ", so no factor below 1 will do."
            if (threshold := self.thresholds[players[0]]) is not None:
                confirm(threshold * (best - punished) == best - agreed, "the least discount factor")
                end = [", so ", Math("δ ≥", formula(threshold, point)), "."]
            blocks.append(Paragraph([f"For {who}, ", joined(gaps, " and "), end]))
        return blocks

    def conclusion(self) -> Inline:
        rules = self.game.rules
        if (binding := self.binding) is None:
            player = rules.players[self.thresholds.index(None)]
            return f"No discount factor sustains the agreement: {player} gains nothing by it."
        bounds = [Math("δ ≥", formula(own, rules.region().point)) for own in binding]
        words: list[Inline] = [
            "Grim trigger sustains the agreement exactly when ",
            joined(bounds, last=" and "),
            ".",
        ]
        if self.discount is not None:
            verdicts = {
                True: "it does",
                False: "it does not",
                None: "that depends on the parameters",
            }
            verdict = verdicts[self._is_sustained(self.discount)]
            words += [" At ", Math("δ =", self.discount), f" {verdict}."]
        return words
