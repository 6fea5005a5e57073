"""From an approximate equilibrium to an exact one nearby."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..base.errors import InputError
from ..linear.simplex import MatrixSolution
from ..marking.strategies import is_equilibrium
from ..model.certificate import Certificate
from ..model.game import Game
from ..model.strategy import MixedStrategy
from ..render import Displayable, Document, Paragraph
from ..strategic.nash.nearest import MixedProfile, distance, equilibrium_within
from ..strategic.profiles import Equilibrium, certify_equilibria
from ..strategic.zero_sum.minimax import certified_minimax
from .plain import weights_in_order
from .reading import SIDES, Unusable, read_game, read_numbers, read_tolerance, short
from .report import profile_text


@dataclass(frozen=True, repr=False)
class Recovered(Displayable):
    """An exact equilibrium near a profile. `value` is None unless the game is constant-sum."""

    game: Game
    row: MixedStrategy
    col: MixedStrategy
    payoffs: tuple[Fraction, ...]
    value: Fraction | None
    distance: Fraction
    certificate: Certificate = field(compare=False)

    def document(self) -> Document:
        where = f"An exact equilibrium, at distance {short(self.distance)}"
        return Document([Paragraph(f"{where}: {self._text()}")])

    def __repr__(self) -> str:
        return f"<Recovered {self._text()}>"

    def _text(self) -> str:
        return profile_text(Equilibrium((self.row, self.col), self.payoffs, self.game.players))


def recover(game: Any, row: Any, col: Any, *, radius: Any = 1e-6) -> Recovered | None:
    """An exact equilibrium of `game` none of whose weights is further than `radius` from those of
    `row` and `col`, or None if there is no such equilibrium.
    """
    game, reach = read_game(game), read_tolerance(radius, "radius")
    mixes = map(weights_in_order, (row, col), game.strategies)
    try:
        target = tuple(map(tuple, map(read_numbers, mixes, game.shape, SIDES)))
    except Unusable as error:
        raise InputError(error.fault.message) from None
    profile = _in_simple_fractions(game, target, reach)
    if profile is None:
        if (nearest := equilibrium_within(game, target, reach)) is None:
            return None
        profile = nearest.profile
    found, value = Equilibrium.of(game, profile), None
    if game.is_constant_sum:
        value = found.payoffs[0]
        certificate = certified_minimax(game, MatrixSolution(value, *profile)).certificate
    else:
        certificate = certify_equilibria(game, [found])
    gap = distance(profile, target)
    return Recovered(game, found.row, found.col, found.payoffs, value, gap, certificate)


def _in_simple_fractions(game: Game, target: MixedProfile, radius: Fraction) -> MixedProfile | None:
    """The target in simple fractions, if that is an equilibrium. Among infinitely many, 1/3 is
    more use than the nearest one to 0.3333333333."""
    for digits in range(7):
        profile = tuple(tuple(w.limit_denominator(10**digits) for w in mix) for mix in target)
        if distance(profile, target) <= radius and is_equilibrium(game, profile):
            return profile
    return None
