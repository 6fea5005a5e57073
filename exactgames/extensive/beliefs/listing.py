"""The equilibria of a signalling game in words, grouped by their outcome."""

from collections.abc import Sequence

from ...base.words import MOST_LISTED, abridged
from ...model.views import left_out, payoffs_in_brackets, with_decimal
from ...render import Block, Bullets, Inline, Paragraph, Strong
from ...render.document import joined
from ..views import capitalised
from .assessment import Assessment
from .search import path
from .signalling import Signalling, Unsent
from .wording import beliefs_in_words, intuition_in_words, play_in_words, signals_in_words

MOST_IN_A_LIST = 8

# For each equilibrium, the intuitive criterion at each message that is not sent.
Tests = Sequence[Sequence[Unsent] | None]


def by_signals(
    game: Signalling, listed: Sequence[Assessment], tests: Tests, *, argued: bool
) -> list[Block]:
    """If `argued`, the verdict of the intuitive criterion comes with its reasons."""
    blocks: list[Block] = []
    groups = _by_outcome(listed)
    for group in groups[:MOST_LISTED]:
        profile = listed[group[0]].profile
        paid = payoffs_in_brackets(list(map(with_decimal, profile.payoffs)))
        name, signals = Strong(game.kind(profile).capitalize()), signals_in_words(game, profile)
        lines = abridged(group, lambda k: _replies_in_words(game, listed[k]), MOST_IN_A_LIST)
        verdict = intuition_in_words(game, profile, tests[group[0]] or [], argued=argued)
        start: Inline = [name, ": ", signals, ". The expected payoffs are ", paid, ". "]
        if len(lines) == 1:
            blocks.append(Paragraph([start, lines[0], " ", verdict]))
        else:
            blocks += [Paragraph([start, verdict]), Bullets(lines)]
    return [*blocks, *left_out(len(groups) - MOST_LISTED, "outcomes")]


def intuitive_arguments(
    game: Signalling, listed: Sequence[Assessment], tests: Tests
) -> list[Block]:
    """Why each outcome that leaves a message unsent passes the intuitive criterion, or fails it."""
    lines: list[Inline] = []
    for first, *_ in _by_outcome(listed)[:MOST_LISTED]:
        if unsent := tests[first]:
            profile = listed[first].profile
            signals = capitalised(signals_in_words(game, profile))
            lines.append([signals, ". ", intuition_in_words(game, profile, unsent)])
    return [Bullets(lines)] if lines else []


def _by_outcome(listed: Sequence[Assessment]) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for position, each in enumerate(listed):
        groups.setdefault(path(each.profile), []).append(position)
    return list(groups.values())


def _replies_in_words(game: Signalling, own: Assessment) -> Inline:
    """What the receiver does and believes."""
    tree, weights = game.tree, own.profile.weights
    play = play_in_words(tree, {k: weights[k] for k in tree.own_sets[game.receiver]}, -1)
    return joined(
        [[f"{tree.players[game.receiver]} plays ", play, "."], *beliefs_in_words(own)], " "
    )
