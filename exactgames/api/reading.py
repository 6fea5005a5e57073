"""The one way from a file's contents to a game, whose kind is told by content."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from ..base.errors import InputError, located
from ..base.number_text import has_decimal_point
from ..formats.outlines import is_bayesian, is_question_file, is_tree, may_be_table, may_be_tree
from ..formats.reading import Reading, as_text, declarations, read_numeric
from ..formats.records import ReadOptions, flag
from ..formats.sentences import has_choices_and_formulas, is_binary_choice, is_in_formulas
from ..model.game import Game
from ..render.displayable import with_decimals

if TYPE_CHECKING:
    from ..binary_choice import BinaryChoiceGame
    from ..continuous import ContinuousGame
    from ..extensive import BayesianGame, ParametricTree, Tree
    from ..symbolic import ParametricGame

AnyGame: TypeAlias = (
    "Game | ParametricGame | Tree | ParametricTree | BayesianGame | ContinuousGame"
    " | BinaryChoiceGame"
)

_PARAMETRIC = "symbolic.reading:read_parametric"
_TREE = "extensive.reading:read_tree"
_TYPED_BY_HAND = 5000  # characters
_IN_FORMULAS = (
    "If this is a game in formulas, give each player a line such as "
    "`Ann chooses q1 >= 0 to maximise (10 - q1 - q2)*q1`"
)
_NO_TREE = (
    "this was read as a table; a tree has payoffs such as `Up: 3, 1`, and chance moves such as "
    "`Heads (1/2): 3, 1`"
)
# For each kind of game but the table of numbers: a quick test of the text, and the reader, which
# is imported on first use and takes (text, options, parameters, assume). The first that fits wins.
_KINDS: list[tuple[Callable[[str], object], str]] = [
    (is_binary_choice, "binary_choice.notation:read_binary_choice"),
    (is_in_formulas, "continuous.files:read_continuous"),
    (is_bayesian, "extensive.bayesian.notation:read_bayesian"),
    (is_tree, _TREE),
    (declarations, _PARAMETRIC),
]


def read_game(
    data: bytes | str,
    options: ReadOptions,
    *,
    parameters: Any = None,
    assume: Any = None,
    at: Sequence[str] = (),
) -> Reading[AnyGame]:
    """The game, with notes and remarks on how it was read.

    `at` gives values to the parameters, as in ["V=2, C=4"]. If nothing else declares any
    parameters, it declares those that it names.
    """
    text, options = as_text(data, options)
    if is_question_file(text):
        if at or parameters is not None or assume is not None:
            raise InputError("in a question file, each game has its own parameters and values")
        return cast("Reading[Any]", resolve_name("exactgames.api.classes:read_quiz")(text, options))
    values = _values(at, options) if at else []
    if values and parameters is None and assume is None and not declarations(text):
        parameters = [name for name, _ in values]
    reader = next((reader for fits, reader in _KINDS if fits(text)), None)
    if parameters is None and assume is None:
        if reader is None:
            try:
                return _table(text, options)
            except InputError:
                if not may_be_tree(text):
                    raise
                reader = _TREE
        elif reader == _TREE and may_be_table(text):
            with suppress(InputError):
                table = read_numeric(text, options)
                return replace(table, remarks=(*table.remarks, _NO_TREE))
    found = resolve_name(f"exactgames.{reader or _PARAMETRIC}")(text, options, parameters, assume)
    game, notes = with_decimals(found.game, _has_decimals(text, found.game.title)), found.notes
    if values:
        with located("--at"):
            point = game.domain.read_point(values)
        notes = (*notes, f"The game was taken at {game.domain.point_text(point)}.")
        game = with_decimals(game.at(dict(values)), has_decimal_point(" ".join(at)))
    return Reading(game, notes, found.remarks)


def _table(text: str, options: ReadOptions) -> Reading[Game]:
    """The table of numbers. If it is none, the error says what other kind may have been meant."""
    try:
        return read_numeric(text, options)
    except InputError as error:
        if type(error) is not InputError or len(text) > _TYPED_BY_HAND:
            raise
        if has_choices_and_formulas(text):
            raise InputError(f"{error}. {_IN_FORMULAS}") from None
        from ..formats.diagnosis import letters_in_formulas  # slow to load

        letters = letters_in_formulas(text)
        if "parameter" in str(error) or not letters or not _reads_with(letters, text, options):
            raise
        declare = flag("param", ",".join(letters))
        raise InputError(f"the payoffs have letters: declare them with {declare}") from None


def _reads_with(parameters: Sequence[str], text: str, options: ReadOptions) -> bool:
    try:
        read_game(text, options, parameters=parameters)
    except InputError:
        return False
    return True


def in_strategic_form(reading: Reading[AnyGame], form: str) -> Reading[AnyGame]:
    """The "full" or "reduced" strategic form of a game that has one."""
    if not hasattr(reading.game, "strategic_form"):
        raise InputError("--strategic is for a tree, and this game is not one")
    return replace(reading, game=reading.game.strategic_form(reduced=form == "reduced"))


def _has_decimals(text: str, title: str) -> bool:
    """Titles, comments and quoted names, where "Exercise 3.1" may stand, do not count."""
    return has_decimal_point(re.sub(r'"[^"\n]*"|#.*', "", text.replace(title, "", 1)))


def _values(at: Sequence[str], options: ReadOptions) -> list[tuple[str, str]]:
    from ..symbolic.reading import read_values

    is_decimal = options.commas == "decimal"
    with located("--at"):
        return [pair for text in at for pair in read_values(text, decimal_comma=is_decimal)]
