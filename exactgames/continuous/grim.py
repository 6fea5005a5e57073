"""What `collusion` finds, in words and as JSON."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ..algebra.names import in_python
from ..algebra.notation import expression_text
from ..algebra.rational_functions import RationalFunction
from ..algebra.substitution import compared
from ..base.numbers import write_number
from ..model.assurance import Statement
from ..model.certificate import Certificate
from ..model.result import Result
from ..render import Block, Bullets, Document, Equations, Inline, Math, Paragraph, Table
from ..render.document import joined
from ..render.mathematics import Over
from ..teaching.derivation import Derivation
from ..teaching.sheet import Sheet
from .certificates import best_choices
from .game import ContinuousGame
from .rules import Outcome
from .solution import Equilibria, named_choices
from .wording import choice_words, formula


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

    def document(self) -> Document:
        rules, point = self.game.rules, self.game.rules.region().point
        agreed = "The joint optimum" if JOINT in self.solved else "The agreement"
        rows = [("N, in the equilibrium", self.nash), ("C, by cooperating", self.agreed)]
        rows.append(("D, by deviating alone", self.deviations))
        cells: list[list[Inline]] = [
            [words, *(Math(formula(u, point)) for u in own.payoffs)] for words, own in rows
        ]
        items: list[Inline] = [
            ["The Nash equilibrium is ", choice_words(rules, self.nash.choices, (), point), "."],
            [f"{agreed} is ", choice_words(rules, self.agreed.choices, (), point), "."],
            [
                "The best deviations from it are ",
                choice_words(rules, self.deviations.choices, (), point),
                ".",
            ],
        ]
        blocks: list[Block] = [
            *self.game.document().blocks,
            Paragraph(_GRIM),
            Bullets(items),
            Table([["Payoff", *rules.players], *cells]),
            Paragraph("A player keeps to the agreement if"),
            Equations([("C", "≥", "(1 - δ) D + δ N"), ("δ", "≥", Over("D - C", "D - N"))]),
            Paragraph(self._conclusion()),
        ]
        if JOINT in self.solved and len(self.solved[JOINT].cases[0][1].outcomes[0].member):
            blocks.insert(
                -3, Paragraph("Other choices give the same total, and share it otherwise.")
            )
        return Document(blocks, self.game.title)

    def _conclusion(self) -> Inline:
        rules = self.game.rules
        if (binding := self.binding) is None:
            player = rules.players[self.thresholds.index(None)]
            return f"No discount factor sustains it: {player} gains nothing by cooperating."
        bounds = [Math("δ ≥", formula(own, rules.region().point)) for own in binding]
        words: list[Inline] = [
            "So grim trigger sustains it exactly when ",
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
            words.append(f" At δ = {write_number(self.discount)} {verdict}.")
        return words


JOINT = "no choices give a larger total"
_GRIM = (
    "The game is repeated for ever, with the discount factor δ. Under grim trigger the players "
    "keep to an agreement until one deviates, and play the Nash equilibrium from then on."
)


def explain_collusion(result: Collusion) -> Derivation:
    sheet = Sheet()
    setting = [*result.game.document().blocks, Paragraph(_GRIM)]
    sheet.add(*setting)
    sheet.pose("For which discount factors do the players keep to the agreement?")
    sheet.add(*result.report().blocks[len(setting) :])
    return Derivation(result.game.title, tuple(sheet.blocks))
