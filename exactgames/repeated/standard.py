"""The standard strategies, each against itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ..base.deadline import Deadline
from ..base.errors import UndecidedError
from ..model.assurance import Statement
from ..model.certificate import Certificate
from ..model.requirements import GameLike
from ..model.result import Result
from ..render import Block, Document, Inline, Math, Paragraph, Table
from ..render.document import joined
from .conventions import Conventions
from .pair import RepeatedPair, analyse, argument_blocks, named_sets
from .stage import Stage, StageGame
from .views import AtDiscount, value_in_words

STANDARD = (
    "cooperate",
    "nash",
    "grim",
    "grim-other",
    "tit-for-tat",
    "punish-1",
    "punish-2",
    "win-stay-lose-shift",
)


@dataclass(frozen=True)
class StandardStrategies(Result, Mapping[str, RepeatedPair]):
    """What `repeat` gives for each standard strategy against itself, by the strategy's name.

    If the work was `stopped`, that says why, and the later strategies are missing.
    """

    kind: ClassVar[str] = "repeated"

    pairs: dict[str, RepeatedPair]
    stopped: str | None = None

    def __getitem__(self, name: str) -> RepeatedPair:
        return self.pairs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)

    @property
    def certificates(self) -> tuple[Certificate, ...]:
        return tuple(pair.certificate for pair in self.pairs.values())

    @property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(each for pair in self.pairs.values() for each in pair.statements)

    @property
    def is_settled(self) -> bool:
        return self.stopped is None

    def as_json(self) -> dict[str, Any]:
        strategies = {name: pair.as_json() for name, pair in self.pairs.items()}
        return {"strategies": strategies, "stopped": self.stopped}

    def document(self) -> Document:
        # By the last pair, every convention has been used.
        last = list(self.pairs.values())[-1]
        both: Inline = ["The players discount by ", Math("δ"), ", with ", Math("0 ≤ δ < 1"), "."]
        blocks: list[Block] = [Paragraph(joined([both, *last.conventions], " "))]
        if (grim := self.pairs.get("grim")) and (argument := argument_blocks(grim)):
            lead = "Grim trigger cooperates until either deviates, and then punishes for ever."
            blocks += [Paragraph(lead), *argument]
        blocks += [Paragraph("If both use the same strategy:"), *table_blocks(self)]
        if self.stopped:
            blocks.append(Paragraph(f"The table is incomplete: {self.stopped}."))
        return Document(blocks, last.game.title)


def standard_strategies(
    game: StageGame | GameLike,
    *,
    discount: Any = None,
    cooperate: Any = None,
    punish: Any = None,
    time_limit: float | None = None,
) -> StandardStrategies:
    """What `repeat` gives for each standard strategy against itself in `game`, by its name.

    `discount`, `cooperate` and `punish` are as in `repeat`. After `time_limit` seconds the result
    holds the strategies that were finished, if there are any.
    """
    conventions = Conventions(Stage.of(game), cooperate, punish)
    pairs = {}
    with Deadline(time_limit) as deadline:
        conventions.require_both()
        for name in STANDARD:
            if name != "nash" or conventions.punishment_is_equilibrium:
                pairs[name] = analyse(conventions, name, name, discount)
    if not pairs:
        raise UndecidedError(f"the search for best replies stopped, as {deadline.stopped}")
    return StandardStrategies(pairs, deadline.stopped)


def table_blocks(pairs: Mapping[str, RepeatedPair]) -> list[Block]:
    discount = next(iter(pairs.values())).discount
    rows: list[list[Inline]] = [["Strategy", "Nash for", "Subgame perfect for", "Average payoffs"]]
    for name, pair in pairs.items():
        sets = [found.in_words() for _, found in named_sets(pair)]
        rows.append([name, *sets, joined([value_in_words(f) for f in pair.average])])
    blocks: list[Block] = [Table(rows, align="llll")]
    if discount is not None:
        rows = [["Strategy", "Nash", "Subgame perfect", "Total payoffs"]]
        for name, pair in pairs.items():
            verdicts = [found.verdict_at(discount) for _, found in named_sets(pair)]
            totals = joined([value_in_words(f.at_discount(discount)) for f in pair.total])
            rows.append([name, *verdicts, totals])
        blocks += [AtDiscount.of(discount), Table(rows, align="llll")]
    return blocks
