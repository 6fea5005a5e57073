"""Best replies: to every pure choice of the others, or to given mixes."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, overload

from ...base.errors import InputError, located
from ...base.numbers import write_numbers
from ...model.assurance import Conclusion, Statement
from ...model.certificate import Certificate
from ...model.certify import certify
from ...model.frames import Labelled, named
from ...model.game import Game
from ...model.labels import sized
from ...model.requirements import GameLike, as_game
from ...model.result import Result
from ...model.strategy import MixedStrategy
from ...model.views import fits_on_screen, mix_in_words, name_set, payoff_table
from ...render import Document, Inline, Paragraph, Table
from ...render.document import joined
from ..cells import scaled_tables
from ..profiles import pure_payoffs

ReplySets = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class BestReplies(Result, Labelled):
    """Every player's best replies to pure strategies. `replies[player]` has a set of positions for
    each column of `game.matrix(player)`."""

    game: Game = field(repr=False)
    replies: tuple[ReplySets, ...]
    certificate: Certificate = field(repr=False, compare=False)

    def of(self, player: int | str, *others: int | str) -> tuple[int, ...]:
        """The best replies of `player` to one pure strategy of each of the `others`."""
        game, player = self.game, self.game.player_index(player)
        rivals = [other for other in range(len(game.shape)) if other != player]
        column = 0
        for other, k in zip(rivals, sized(others, len(rivals), "other players"), strict=True):
            column = column * game.shape[other] + game.strategy_index(other, k)
        return self.replies[player][column]

    def stars(self, *profile: int | str) -> tuple[bool, ...]:
        """For each player, whether that player's part of a pure `profile` is a best reply."""
        return tuple(
            self.game.strategy_index(p, k) in self.of(p, *profile[:p], *profile[p + 1 :])
            for p, k in enumerate(sized(profile, len(self.game.shape), "strategies"))
        )

    def table(self) -> Table:
        """The payoffs, with a mark on each that a best reply earns."""
        return payoff_table(self.game, best=self.stars)

    @property
    def statements(self) -> tuple[Statement, ...]:
        claim = {"kind": "best-replies", "replies": self.as_json()["replies"]}
        return (Conclusion("these are the best replies", claim),)

    def to_dict(self) -> dict[str, Any]:
        """For each player, the best replies to each label, or with more players tuple of labels."""
        labels = [tuple(named(own, own)) for own in self.game.strategies]

        def against(player: int) -> dict[Any, tuple[str, ...]]:
            others = product(*labels[:player], *labels[player + 1 :])
            return {
                other if len(other) > 1 else other[0]: tuple(labels[player][k] for k in best)
                for other, best in zip(others, self.replies[player], strict=True)
            }

        return named(self.game.players, map(against, range(len(labels))))

    def as_json(self) -> dict[str, Any]:
        return {"replies": [list(map(list, own)) for own in self.replies]} | super().as_json()

    def document(self) -> Document:
        if not fits_on_screen(self.game):
            return Document([Paragraph("The table of best replies is too large to show.")])
        words = "A payoff is marked where that player's strategy is a best reply."
        return Document([Paragraph(words), self.table()])


@dataclass(frozen=True)
class RepliesToMix(Result, Labelled):
    """One player's best replies to the others' mixes. `replies` are positions, and `payoffs` is
    what each of the player's strategies earns."""

    game: Game = field(repr=False)
    player: int
    against: tuple[MixedStrategy, ...]
    replies: tuple[int, ...]
    payoffs: tuple[Fraction, ...]
    certificate: Certificate = field(repr=False, compare=False)

    @property
    def statements(self) -> tuple[Statement, ...]:
        shown = self.as_json()
        claim = {key: shown[key] for key in ("player", "against", "replies")}
        claim["kind"] = "replies-to-mix"
        return (Conclusion("these are the best replies", claim, {"payoffs": shown["payoffs"]}),)

    def to_dict(self) -> dict[str, Any]:
        labels = self.game.strategies[self.player]
        replies = tuple(labels[k] for k in self.replies)
        return {"replies": replies, "payoffs": named(labels, self.payoffs)}

    def as_json(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "against": [write_numbers(mix) for mix in self.against],
            "replies": list(self.replies),
            "payoffs": write_numbers(self.payoffs),
        } | super().as_json()

    def document(self) -> Document:
        best = name_set(self.game.strategies[self.player], self.replies)
        words: Inline = [
            ["Against ", joined([mix_in_words(mix) for mix in self.against], " and ")],
            [f", the best replies of {self.game.players[self.player]} are ", best],
            [", which earn ", self.payoffs[self.replies[0]], "."],
        ]
        return Document([Paragraph(words)])


@overload
def best_replies(game: GameLike) -> BestReplies: ...
@overload
def best_replies(game: GameLike, *, player: int | str, against: Any) -> RepliesToMix: ...
def best_replies(
    game: GameLike, *, player: int | str | None = None, against: Any = None
) -> BestReplies | RepliesToMix:
    """Every player's best replies to pure strategies in `game`, or one `player`'s `against` a mix.

    The first result answers `of(player, strategy)`. The second has `replies`, as positions, and the
    `payoffs` of all the player's strategies. With three or more players, `against` has a mix for
    each of the others.
    """
    game = as_game(game, "best_replies")
    if player is None and against is None:
        replies = reply_sets(game)
        claim = {"kind": "best-replies", "replies": [list(map(list, own)) for own in replies]}
        return BestReplies(game, replies, certify(game, claim, {}))
    if player is None or against is None:
        raise InputError("best_replies takes player= and against= together, or neither")
    return _replies_to_mix(game, game.player_index(player), against)


def reply_sets(game: Game) -> tuple[ReplySets, ...]:
    """The `replies` of `BestReplies`, without a certificate."""
    result = []
    for player, table in enumerate(scaled_tables(game)):
        stride = prod(game.shape[player + 1 :])
        block, sets = stride * game.shape[player], []
        for start in range(0, len(table), block):
            for offset in range(stride):
                column = table[start + offset : start + block : stride]
                best = max(column)
                sets.append(tuple([k for k, payoff in enumerate(column) if payoff == best]))
        result.append(tuple(sets))
    return tuple(result)


def _replies_to_mix(game: Game, player: int, against: Any) -> RepliesToMix:
    # Imported here, since every `solve` loads this module and none reads a mix.
    from ...formats.answers.labelled import in_order, in_players_order
    from ...formats.answers.mixes import FractionReader, as_distribution

    rivals = [other for other in range(len(game.shape)) if other != player]
    given: Sequence[Any] = [against]
    if len(rivals) > 1:
        against = in_players_order(against, [game.players[other] for other in rivals])
        given = sized(against, len(rivals), "the others' mixes")
    mixes = []
    for other, source in zip(rivals, given, strict=True):
        labels = game.strategies[other]
        place = f"the mix of {game.players[other]}"
        with located(place):
            source = in_order(source, labels)
        weights = source if isinstance(source, Mapping | Set) else sized(source, len(labels), place)
        with located(place):
            mixes.append(as_distribution(FractionReader().mix(weights, labels), labels))
    payoffs = tuple(pure_payoffs(game, player, mixes))
    best = max(payoffs)
    replies = [k for k, payoff in enumerate(payoffs) if payoff == best]
    claim = {
        "kind": "replies-to-mix",
        "player": player,
        "against": [write_numbers(mix) for mix in mixes],
        "replies": replies,
    }
    certificate = certify(game, claim, {"payoffs": write_numbers(payoffs)})
    return RepliesToMix(game, player, tuple(mixes), tuple(replies), payoffs, certificate)
