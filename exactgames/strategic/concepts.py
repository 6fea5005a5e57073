"""What the solution concepts other than Nash equilibrium share."""

from typing import Any

from ..base.errors import located
from ..formats.answers.mixes import FractionReader, as_distribution
from ..formats.answers.profiles import ProfileReader, require_profile_alone
from ..model.assurance import Statement, not_certified
from ..model.certificate import Certificate
from ..model.game import Game
from ..model.result import Findings, Result
from ..model.strategy import MixedStrategy
from ..render import Paragraph, Strong
from ..teaching.sheet import Sheet
from .nash.equilibrium_set import Equilibria


def findings(result: Result, game: Game) -> Findings:
    """What `solve` gives for a result, whose JSON says whether it is `complete` or `stopped`."""
    found = Findings.of(result, game)
    found.data = {"value": None, "equilibria": [], **found.data}
    if stopped := found.data["stopped"]:
        found.blocks.append(Paragraph([Strong("The work is incomplete"), f": {stopped}."]))
    return found


def conclude(sheet: Sheet, result: Result, *extras: str) -> Certificate | None:
    """End the worked steps with what the result's certificates prove, and return the first.

    `extras` are clauses on what the asides have shown besides, which no certificate covers.
    """
    others = not_certified(list(map(Statement, extras)), ())
    sheet.remark(" ".join(filter(None, [result.proved, result.unproved, others])))
    if result.unproved:
        with sheet.briefly():
            sheet.say(result.unproved)
    return next(iter(result.certificates), None)


def completeness_proof(found: Equilibria) -> dict[str, Any] | None:
    """The list and the witness that no extreme equilibrium is missing, if that was certified."""
    if (certificate := found.certificate) is None or certificate.kind != found.complete_kind:
        return None
    return {"equilibria": certificate["claim"]["equilibria"], "witness": certificate["witness"]}


def read_mixes(game: Game, row: object, col: object, profile: object) -> dict[int, MixedStrategy]:
    """The mix of each player for whom the keywords of `check` name one."""
    mixes, profiles = {}, ProfileReader(game, FractionReader())
    if profile is None:
        for player, (name, source) in enumerate([("row", row), ("col", col)]):
            if source is not None:
                with located(name):
                    labels = game.strategies[player]
                    mixes[player] = as_distribution(profiles.mix(source, player), labels)
        return mixes
    require_profile_alone(row, col)
    with located("profile"):
        for player, weights in enumerate(profiles.profile(profile)):
            if weights is not None:
                mixes[player] = as_distribution(weights, game.strategies[player])
    return mixes
