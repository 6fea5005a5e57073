"""All the perfect equilibria of a two-player game, and the verdict on one profile."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ...base.deadline import Deadline, tick
from ...base.errors import InputError
from ...base.numbers import write_numbers
from ...base.options import option
from ...base.words import abridged, plural
from ...model.assurance import Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.game import Game
from ...model.requirements import require_two_players
from ...model.result import Findings, Result
from ...model.verdict import Verdict, decided
from ...model.views import mix_in_words, who_plays_what
from ...render import Block, Bullets, Document, Inline, Paragraph, Strong
from ...render.document import joined
from ..concepts import completeness_proof, findings, read_mixes
from ..nash.convex_sets import ConvexSet
from ..nash.equilibria import equilibria
from ..nash.equilibrium_set import Equilibria
from ..nash.views import convex_set_in_words
from ..profiles import Equilibrium, equilibria_as_json
from .sets import centre, perfect_sets
from .trembles import Examiner, Imperfect, Perfect, perfection_claim


@dataclass(frozen=True, repr=False)
class PerfectEquilibria(Result):
    """`examined` has an entry for each extreme equilibrium, unless the work `stopped`. The perfect
    equilibria are the union of the `sets`, and `centres` has one for each that is no point."""

    game: Game
    nash: Equilibria
    examined: Sequence[Perfect | Imperfect]
    sets: Sequence[ConvexSet]
    centres: Sequence[Perfect | Imperfect]
    stopped: str | None
    certificate: Certificate | None

    @property
    def perfect(self) -> list[Perfect]:
        return [item for item in self.examined if isinstance(item, Perfect)]

    @property
    def imperfect(self) -> list[Imperfect]:
        return [item for item in self.examined if isinstance(item, Imperfect)]

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim, witness = perfection_claim([*self.examined, *self.centres])
        del claim["scope"], witness["extreme"]
        statements = []
        if self.examined:
            statements.append(Statement("each is perfect or not as stated", claim, witness))
        if self.is_settled:
            advice = f"{option('--certificate FILE', 'certify=True')} certifies it"
            words, all_listed = "no extreme equilibrium is missing", claim | {"scope": "extreme"}
            statements.append(Statement(words, all_listed, advice=advice))
            if not self.nash.is_finite:
                statements.append(Statement("the perfect mixtures are exactly as stated"))
        return tuple(statements)

    def as_json(self) -> dict[str, Any]:
        perfect = [Equilibrium.of(self.game, item.profile) for item in self.perfect]
        data = super().as_json() | equilibria_as_json(self.game, perfect)
        position = {item: k for k, item in enumerate(perfect)}
        return data | {
            "trembles": [list(map(write_numbers, item.trembles)) for item in self.perfect],
            "convex_sets": [[position[item] for item in own.equilibria] for own in self.sets],
            "imperfect": [
                Equilibrium.of(self.game, item.profile).as_json()
                | {"player": item.player, "dominated_by": write_numbers(item.better)}
                for item in self.imperfect
            ],
            "complete": self.is_settled,
            "stopped": self.stopped,
        }

    def document(self) -> Document:
        blocks: list[Block] = [Paragraph([self.count(), ":" if self.perfect else "."])]
        if self.perfect:
            blocks.append(Bullets(abridged(self.perfect, partial(plays_in_words, self.game))))
        return Document([*blocks, *self.mixtures()])

    def further(self) -> list[Block]:
        def line(item: Perfect | Imperfect) -> Inline:
            return [plays_in_words(self.game, item), ". ", item.in_words(self.game)]

        blocks: list[Block] = []
        if self.perfect:
            blocks += [Paragraph("Why these are perfect:"), Bullets(abridged(self.perfect, line))]
        if self.imperfect:
            lead = Paragraph("These extreme Nash equilibria are not perfect:")
            blocks += [lead, Bullets(abridged(self.imperfect, line))]
        return blocks

    def count(self) -> Inline:
        count = plural(len(self.perfect), "perfect equilibrium", "perfect equilibria")
        if not self.is_settled:
            return Strong(f"Found {count}")
        if not self.centres:
            return Strong(f"Exactly {count}")
        return [Strong("Infinitely many perfect equilibria"), f", with {len(self.perfect)} extreme"]

    def mixtures(self) -> list[Block]:
        """Which of the equilibria that are not extreme are perfect."""
        if not self.is_settled or self.nash.is_finite:
            return []
        if not self.centres:
            return [Paragraph("None of the mixtures of extreme equilibria is perfect.")]
        sets = abridged(self.sets, lambda own: convex_set_in_words(self.game.players, own))
        return [Paragraph("With their mixtures, the perfect equilibria are these:"), Bullets(sets)]


def plays_in_words(game: Game, item: Perfect | Imperfect) -> Inline:
    return joined(who_plays_what(game.players, map(mix_in_words, item.profile)), "; ")


def solve(
    game: Game, *, all: bool = False, certify: bool | None = None, time_limit: float | None = None
) -> Findings:
    """`all` changes nothing: every extreme equilibrium is examined."""
    return findings(perfect_equilibria(game, certify, time_limit), game)


def perfect_equilibria(
    game: Game, prove_complete: bool | None = None, time_limit: float | None = None
) -> PerfectEquilibria:
    require_two_players(game, "trembling-hand perfection")
    deadline, examiner = Deadline(time_limit), Examiner(game)
    nash = equilibria(game, certify=prove_complete, time_limit=time_limit)
    deadline.stopped = nash.stopped
    examined = deadline.gather(examiner.examine(item.strategies) for item in nash)
    sets, centres, extreme = [], [], None
    with deadline:
        tick()
        sets = perfect_sets(examiner, nash.convex_sets)
        wide = [convex for convex in sets if len(convex.equilibria) > 1]
        centres = [examiner.examine([centre(own.rows), centre(own.cols)]) for own in wide]
        extreme = completeness_proof(nash)
    certificate = None
    if examined:
        certificate = certify(game, *perfection_claim([*examined, *centres], extreme))
    return PerfectEquilibria(game, nash, examined, sets, centres, deadline.stopped, certificate)


def check(
    game: Game,
    *,
    row: object = None,
    col: object = None,
    profile: object = None,
    time_limit: float | None = None,
) -> Verdict:
    """Whether a strategy for each player is a perfect equilibrium."""
    require_two_players(game, "trembling-hand perfection")
    mixes = read_mixes(game, row, col, profile)
    if len(mixes) < 2:
        raise InputError("give both strategies: as 'row' and 'col', or as 'profile'")
    with Deadline(time_limit) as deadline:
        found = Examiner(game).examine([mixes[0], mixes[1]])
    if deadline.stopped:
        return Verdict(None, f"It is an equilibrium, but the rest stopped: {deadline.stopped}.")
    is_right, (claim, witness) = isinstance(found, Perfect), perfection_claim([found])
    words = [f"This is {'' if is_right else 'not '}a perfect equilibrium. ", found.in_words(game)]
    return decided(is_right, game, words, certify(game, claim, witness), claim)
