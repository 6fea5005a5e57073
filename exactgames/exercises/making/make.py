"""From a request to a question file, with a version for each student."""

from collections.abc import Iterator
from random import Random

from ...base.deadline import INTERRUPTED, Deadline
from ...base.errors import InputError, LimitError, UndecidedError
from ...base.options import option
from ...base.words import plural
from ..question_file import write_question
from .candidate import Candidate, all_different
from .request import TableRequest, at_least, read_shape, require_small_tree, table_request
from .tables import tables
from .trees import trees

MOST_GAMES = 500
_FOR_A_TREE = {
    "asks": "equilibrium, payoffs",
    "hint": "A strategy has a move at each of its player's nodes, even where play never arrives.",
}


def make(
    shape: object,
    *,
    zero_sum: bool,
    saddle: bool,
    tree: bool,
    count: int,
    seed: int,
    title: str,
    time_limit: float | None,
    **numbers: int | None,
) -> str:
    """The text of the file. `numbers` are those that `table_request` takes."""
    if at_least(1, count, "the count") > MOST_GAMES:
        raise LimitError(f"up to {MOST_GAMES} games are made at once")
    sizes, random = read_shape(shape), Random(at_least(0, seed, "the seed"))
    if not tree:
        request = table_request(sizes, zero_sum=zero_sum, saddle=saddle, **numbers)
        candidates, settings = tables(request, random), _settings(request)
    elif given := ["saddle"] * saddle + [k for k, own in numbers.items() if own is not None]:
        raise InputError(f"{option(f'--{given[0]}', given[0])} is for tables, and not for trees")
    else:
        require_small_tree(sizes)
        candidates, settings = trees(sizes, zero_sum, random), _FOR_A_TREE
    games = [(own.text, own.answer) for own in _gather(candidates, count, time_limit)]
    return write_question(title, f"Made with the seed {seed}.", settings, games)


def _gather(candidates: Iterator[Candidate], count: int, seconds: float | None) -> list[Candidate]:
    """The clock only decides when to give up, so a seed gives the same games on any machine."""
    games: list[Candidate] = []
    different = all_different(candidates)
    while len(games) < count:
        with Deadline(seconds) as deadline:
            games.append(next(different))
        if deadline.stopped == INTERRUPTED and games:
            break
        if deadline.stopped:
            found = f"only {plural(len(games), 'different game')}" if games else "no game"
            raise UndecidedError(
                f"{found} of this kind turned up before {deadline.stopped}: there may be "
                f"{'no more' if games else 'none'}. Ask for less, or allow more with "
                f"{option('--denominator or --time-limit', 'denominator or time_limit')}"
            )
    return games


def _settings(request: TableRequest) -> dict[str, str]:
    if request.equilibria > 1:
        settings = {"asks": "equilibria"}
    else:
        settings = {"asks": f"row, col, {'value' if request.zero_sum else 'payoffs'}"}
    if request.rounds:
        settings["hint"] = (
            "First remove strictly dominated strategies, round by round. In your answer, name the "
            "strategies that are played."
        )
    return settings
