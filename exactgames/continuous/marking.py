"""Marking formulas for an equilibrium or a best reply.

The formulas are put to the same proof as the solver's own, so any equivalent form is right. Where
the proof fails, the search looks for a better choice at that point.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..algebra.cases.analysis import DEFAULT_SECONDS
from ..algebra.cases.proving import UnprovedError
from ..algebra.domain import Domain
from ..algebra.names import key
from ..algebra.polynomials import Condition, needed
from ..algebra.signs.regions import Region
from ..algebra.substitution import Assignment, compared, conditions_at, variables_in
from ..base.deadline import Deadline
from ..base.errors import InputError, located
from ..base.words import clip
from ..formats.answers.tokens import Phrase, plain, split
from ..model.verdict import Verdict, decided
from ..render import Inline
from ..render.document import joined
from .game import ContinuousGame
from .notation.arguments import written
from .notation.formulas import Decide, Formulas, every_branch
from .notation.lines import split_outside_brackets
from .rules import Mover, Piece, Rules, choices_of
from .solving.certificates import Case, Step, certified, covering
from .solving.induction import backwards
from .solving.refutations import refute_at

_ON_THE_PATH = (
    " Later choices were marked only where play arrives: to mark a reply after every history, "
    "give it alone."
)


def check(
    game: ContinuousGame,
    *,
    profile: Any = None,
    row: Any = None,
    col: Any = None,
    best_reply: Any = None,
    pure: bool = False,
    time_limit: float | None = None,
) -> Verdict:
    """Choices for all of a stage's movers claim an equilibrium, and for fewer a best reply."""
    if best_reply is not None and (profile, row, col) != (None, None, None):
        raise InputError("give a 'best_reply' or a profile: make one claim at a time")
    rules = game.rules
    texts = given_formulas(rules, profile if best_reply is None else best_reply, row, col)
    if best_reply is not None and not any(texts.keys() <= {*own.choices} for own in rules.movers):
        raise InputError("a best reply gives the choices of one player")
    stage = next(s for s, own in enumerate(rules.stages) if texts.keys() & {*choices_of(own)})
    movers = [mover for mover in rules.stages[stage] if texts.keys() & {*mover.choices}]
    last = max(s for s, own in enumerate(rules.stages) if texts.keys() & {*choices_of(own)})
    between = (mover for own in rules.stages[stage + 1 : last + 1] for mover in own)
    if missing := [k for k in choices_of([*movers, *between]) if k not in texts]:
        raise InputError(f"give {rules.names[missing[0]]} too, which is chosen no later")
    if 1 < len(movers) < len(rules.stages[stage]):
        others = [rules.names[k] for k in choices_of(rules.stages[stage]) if k not in texts]
        raise InputError(f"give one player's best reply, or for an equilibrium {others[0]} too")
    given = rules.given(stage, movers)
    branches = list(every_branch(lambda decide: read_choices(game, texts, decide), given))
    _require_known(rules, stage, movers, branches)

    deadline = Deadline(DEFAULT_SECONDS if time_limit is None else time_limit)
    later = backwards(rules, deadline, down_to=stage + 1)
    if later and not all(outcomes for _, outcomes in later[-1].step.cases):
        return Verdict(None, "The play in a later stage was not decided.")
    after = later[-1].pieces if later else rules.pieces
    divisors = [value.denominator for _, values in branches for _, value in values]
    points = [Domain.of(rules.names, given, divisors).point]
    with deadline:
        try:
            cases = list(_cases(rules, movers, branches, after, Region(rules.names, given)))
            cover = covering(Region(rules.names, given), (when for when, _ in cases))
            step = Step(rules, stage, movers, after, cases, cover)
            certificate = certified([*(own.step for own in later), step])
            if (undefined := _division_by_zero(game, given, branches)) is not None:
                return undefined
            caveat = _ON_THE_PATH if last > stage else ""
            return Verdict(True, [_confirmation(game, stage, movers), caveat], certificate)
        except UnprovedError as error:
            points += [] if error.point is None else [error.point]
        for point in points:
            values = next(own for when, own in branches if all(c.holds_at(point) for c in when))
            with suppress(UnprovedError, ZeroDivisionError):
                verdict = refute_at(rules, stage, movers, later, point, values, deadline)
                if verdict is not None:
                    return verdict
    reason = "Does one divide by zero?"
    if not all(own.is_all for own in later):
        reason = "A later stage may have several equilibria, and only one was tried."
    return Verdict(None, f"The formulas were neither proved nor refuted. {reason}")


def given_formulas(rules: Rules, profile: Any, row: Any = None, col: Any = None) -> dict[int, str]:
    """The text for each choice, from "q1 = q2 = 3, Invest", a dict, or a list of them all."""
    choices = choices_of(rules.movers)
    names = [rules.names[k] for k in choices]
    if row is not None or col is not None:
        if profile is not None or len(choices) != 2:
            raise InputError(f"give the choices as a profile, such as '{names[0]} = ...'")
        pairs = zip(names, (row, col), strict=True)
        sides = {name: _named(name, own) for name, own in pairs if own is not None}
        given = given_formulas(rules, ", ".join(sides.values()))
        if others := [rules.names[k] for k in given if rules.names[k] not in sides]:
            raise InputError(f"give {', '.join(sides)} here: {others[0]} is another choice")
        return given
    if isinstance(profile, Mapping):
        profile = ", ".join(f"{name} = {written(value)}" for name, value in profile.items())
    elif isinstance(profile, list | tuple):
        profile = ", ".join(map(written, profile))
    wanted = f"give formulas for the choices as a profile, such as '{names[0]} = ...'"
    if not isinstance(profile, str) or not profile.strip():
        raise InputError(wanted)
    text = plain(profile, [label for labels in rules.options.values() for label in labels])
    phrase = Phrase.of(re.sub(r"\*(?= *=)|\$", "", text))
    inner = phrase.inside("()")
    text = (inner if inner and "," in inner.signs else phrase).distributed().text
    parts = [part for part in split_outside_brackets(text, r"[,;\n]| and +(?=\S+ *=)") if part]
    if len(parts) == len(choices) and "=" not in text:
        parts = list(map(_named, names, parts))
    texts: dict[int, str] = {}
    for part in parts:
        subjects = []
        while match := re.match(r"([^\s=<>!(]+)(?:\(([\w, ]*)\))? *= *(?!=)", part):
            variables = {*map(key, rules.names)} - {key(match[1])}
            if not {*map(key, re.findall(r"\w+", match[2] or ""))} <= variables:
                raise InputError(
                    f"in '{clip(match[0].strip(' ='))}', the brackets are for the other choices "
                    "and the parameters that it depends on"
                )
            if key(match[1]) not in map(key, names):
                raise InputError(f"'{clip(match[1])}' is not a choice: they are {', '.join(names)}")
            subjects.append(choices[list(map(key, names)).index(key(match[1]))])
            part = part[match.end() :]
        if not subjects:
            subjects = [k for k, labels in rules.options.items() if part in labels]
            if len(subjects) != 1:
                raise InputError(f"say what '{clip(part)}' is for, as in '{names[0]} = ...'")
        if twice := texts.keys() & subjects:
            raise InputError(f"{rules.names[min(twice)]} is given twice")
        texts |= dict.fromkeys(subjects, part)
    if not texts:
        raise InputError(wanted)
    return texts


def _named(name: str, value: Any) -> str:
    text = written(value)
    return text if re.match(r"[^\s=<>!]+ *=(?!=)", text) else f"{name} = {text}"


def read_choices(game: ContinuousGame, texts: Mapping[int, str], decide: Decide) -> Assignment:
    """The formulas, in which one choice may be written in terms of another that is given."""
    rules = game.rules
    count = rules.names.index("_1")
    kept = (k for k in range(count) if k not in texts and k not in rules.options)
    values = {key(rules.names[k]): rules.variable(k) for k in kept}
    own = {key(rules.names[k]): (0, text) for k, text in texts.items() if k not in rules.options}
    phrases: dict[str, Condition | None] = {}
    for k, labels in rules.options.items():
        for n, label in enumerate(labels if k not in texts else ()):
            phrases[f"{rules.names[k]} is {label}"] = condition = compared(
                rules.variable(k) - n, "=="
            )
            phrases[label] = None if label in phrases else condition
    found = []
    for k, text in sorted(texts.items()):
        # Within the formula for a choice among options, each of them stands for its number.
        labels = rules.options.get(k, ())
        for n, label in sorted(enumerate(labels), key=lambda pair: -len(pair[1])):
            text = re.sub(rf"(?<!\w){re.escape(label)}(?!\w)", f"({n})", text)
        reader = Formulas(rules.names, values, game.draft.definitions | own, phrases, decide)
        with located(rules.names[k]):
            first, *rest = [text] if re.search(r"\bif\b", text) else split(text, "=")
            found.append((k, value := reader.value(first)))
            if other := next((link for link in rest if reader.value(link) != value), None):
                raise InputError(f"{clip(first)} is not equal to {clip(other)}")
            for link in rest:  # which adds 0, and what the link divides by
                found[-1] = k, found[-1][1] + (reader.value(link) - value)
            if labels and (text == texts[k] or found[-1][1].constant not in range(len(labels))):
                raise InputError(f"it is one of {', '.join(labels)}")
    return tuple(found)


def _division_by_zero(
    game: ContinuousGame,
    given: Sequence[Condition],
    branches: Sequence[tuple[Sequence[Condition], Assignment]],
) -> Verdict | None:
    """The verdict on formulas that are right but for a divisor which cancels, and may be 0."""
    for when, values in branches:
        for divisor in dict.fromkeys(own for _, value in values for own in value.divisors):
            zero = Region(game.rules.names, given).where(*when, Condition.of(divisor, "=="))
            if zero.contradiction is None:
                words = f"A formula divides by zero where {divisor} = 0"
                if zero.point is None:
                    return Verdict(None, f"{words}, which was not ruled out.")
                return decided(False, game, f"{words}, which is allowed.", None, None)
    return None


def _require_known(
    rules: Rules,
    stage: int,
    movers: Sequence[Mover],
    branches: Sequence[tuple[Sequence[Condition], Assignment]],
) -> None:
    onward = choices_of(mover for own in rules.stages[stage + 1 :] for mover in own)
    for when, values in branches:
        used = [*(c.polynomial.variables for c in when), *(variables_in(f) for _, f in values)]
        if unknown := frozenset().union(*used).intersection([*onward, *choices_of(movers)]):
            raise InputError(f"a formula depends on {rules.names[min(unknown)]}, a later choice")


def _cases(
    rules: Rules,
    movers: Sequence[Mover],
    branches: Sequence[tuple[Sequence[Condition], Assignment]],
    after: Sequence[Piece],
    region: Region,
) -> Iterator[Case]:
    """The formulas with each piece of later play that they may lead to."""
    for when, values in branches:
        played = tuple(pair for pair in values if pair[0] in choices_of(movers))
        for piece in after:
            conditions = needed([*when, *conditions_at(piece.when, played)])
            if region.where(*conditions).contradiction is None:
                try:
                    outcome = piece.outcome(played)
                except ZeroDivisionError:
                    raise UnprovedError(None) from None
                stated = tuple((k, dict(values).get(k, value)) for k, value in outcome.choices)
                open_ = [c for c in conditions if not region.entails(c)]
                yield open_, [outcome._replace(choices=stated)]


def _confirmation(game: ContinuousGame, stage: int, movers: Sequence[Mover]) -> Inline:
    rules = game.rules
    always = " for all allowed values" if rules.parameters else ""
    if not stage and len(movers) == len(rules.stages[0]):
        noun = "Nash equilibrium" if len(rules.stages) == 1 else "subgame-perfect outcome"
        return f"This is a {noun}{always}."
    names = joined([rules.players[mover.player] for mover in movers], last=" and ")
    return [
        "This is a best reply for ",
        names,
        f", whatever the others choose{always and ','}{always}.",
    ]
