"""All the evolutionarily stable strategies of a game, and the verdict on one mix."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...base.deadline import Deadline
from ...base.errors import InputError, located
from ...base.numbers import write_numbers
from ...base.options import option
from ...base.words import abridged, plural
from ...formats.answers.mixes import FractionReader, as_distribution
from ...model.assurance import Quality, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.game import Game
from ...model.requirements import require_two_players
from ...model.result import Findings, Result
from ...model.verdict import Verdict, decided
from ...model.views import mix_in_brackets, mix_in_words
from ...render import Block, Bullets, Document, Inline, Paragraph, Strong
from ..concepts import completeness_proof, findings
from ..nash.symmetric import SymmetricEquilibria, require_symmetric, symmetric_equilibria
from ..profiles import Equilibrium
from .invasion import Invaded, Stable, earned, examine, stability_claim


@dataclass(frozen=True, repr=False)
class StableStrategies(Result):
    """`examined` has an entry for each extreme symmetric equilibrium, unless the work `stopped`."""

    game: Game
    symmetric: SymmetricEquilibria
    examined: Sequence[Stable | Invaded]
    stopped: str | None
    certificate: Certificate | None

    @property
    def stable(self) -> list[Stable]:
        return [item for item in self.examined if isinstance(item, Stable)]

    @property
    def invaded(self) -> list[Invaded]:
        return [item for item in self.examined if isinstance(item, Invaded)]

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim, witness = stability_claim(self.examined)
        del claim["scope"]
        statements = []
        if self.stable:
            statements.append(Statement("no mutant invades a stable strategy", claim))
        if self.invaded:
            mutants = {"mutants": witness["mutants"]}
            statements.append(Statement("a mutant invades each other candidate", claim, mutants))
        if self.is_settled:
            advice = f"{option('--certificate FILE', 'certify=True')} certifies it"
            statements.append(Quality("completeness", claim | {"scope": "all"}, advice=advice))
        return tuple(statements)

    def as_json(self) -> dict[str, Any]:
        stable = [Equilibrium.of(self.game, [item.mix] * 2) for item in self.stable]
        return super().as_json() | {
            "equilibria": [item.as_json() for item in stable],
            "invaded": [
                {"strategy": write_numbers(item.mix), "mutant": write_numbers(item.mutant)}
                for item in self.invaded
            ],
            "complete": self.is_settled,
            "stopped": self.stopped,
        }

    def answer(self) -> list[Block]:
        def line(item: Stable) -> Inline:
            return [mix_in_words(item.mix), ", which earns ", earned(self.game, item.mix, item.mix)]

        return stable_in_words(abridged(self.stable, line), len(self.stable), self.is_settled)

    def document(self) -> Document:
        return Document(self.answer())

    def further(self) -> list[Block]:
        def line(item: Invaded) -> Inline:
            return [mix_in_words(item.mix), ". ", item.in_words(self.game)]

        blocks: list[Block] = []
        if self.invaded:
            lead = Paragraph("These are symmetric equilibria, but are not stable:")
            blocks += [lead, Bullets(abridged(self.invaded, line))]
        if self.is_settled and not self.symmetric.is_finite:
            blocks.append(Paragraph(MIXTURES_ARE_INVADED))
        return blocks


def stable_in_words(lines: Sequence[Inline], count: int, are_all: bool = True) -> list[Block]:
    """How many stable strategies there are, and then the lines that describe them."""
    if not count:
        start = "There is no" if are_all else "Found no"
        return [Paragraph([Strong(f"{start} evolutionarily stable strategy"), "."])]
    noun = plural(count, "evolutionarily stable strategy", "evolutionarily stable strategies")
    return [Paragraph([Strong(f"{'Exactly' if are_all else 'Found'} {noun}"), ":"]), Bullets(lines)]


MIXTURES_ARE_INVADED = (
    "The other symmetric equilibria are mixtures of extreme ones, and none is stable. A mutant "
    "that plays one of those extreme ones always earns as much as the residents."
)


def solve(
    game: Game, *, all: bool = False, certify: bool | None = None, time_limit: float | None = None
) -> Findings:
    """`all` changes nothing: every stable strategy is listed."""
    return findings(stable_strategies(game, certify, time_limit), game)


def stable_strategies(
    game: Game, prove_complete: bool | None = None, time_limit: float | None = None
) -> StableStrategies:
    _require_one_population(game)
    deadline = Deadline(time_limit)
    symmetric = symmetric_equilibria(game, certify=prove_complete, time_limit=time_limit)
    deadline.stopped = symmetric.stopped
    examined = deadline.gather(examine(game, item.row) for item in symmetric)
    extreme = None if deadline.stopped else completeness_proof(symmetric)
    certificate = certify(game, *stability_claim(examined, extreme)) if examined else None
    return StableStrategies(game, symmetric, examined, deadline.stopped, certificate)


def check(game: Game, *, row: object = None, time_limit: float | None = None) -> Verdict:
    """Whether the mix `row` is evolutionarily stable."""
    _require_one_population(game)
    if row is None:
        raise InputError("give the strategy that is said to be stable, as 'row'")
    with located("row"):
        mix = as_distribution(FractionReader().mix(row, game.strategies[0]), game.strategies[0])
    with Deadline(time_limit) as deadline:
        found = examine(game, mix)
    if deadline.stopped:
        return Verdict(None, f"No pure mutant invades, but the rest stopped: {deadline.stopped}.")
    if isinstance(found, Invaded):
        words = [" is not evolutionarily stable. ", found.in_words(game)]
    elif found.order:
        words = [
            " is evolutionarily stable. It is a best reply to itself, and against any other best "
            "reply, pure or mixed, it earns more than that does."
        ]
    else:
        words = [" is evolutionarily stable, as it is the only best reply to itself."]
    claim, witness = stability_claim([found])
    reason = ["The strategy ", mix_in_brackets(mix), words]
    return decided(isinstance(found, Stable), game, reason, certify(game, claim, witness), claim)


def _require_one_population(game: Game) -> None:
    require_two_players(game, "evolutionary stability")
    require_symmetric(game)
