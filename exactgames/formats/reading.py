"""From bytes or text to a game."""

import json
from dataclasses import dataclass
from typing import Literal

from ..model.game import Game, LoneMatrix


@dataclass(frozen=True)
class ReadOptions:
    matrix: LoneMatrix | None = None  # what a lone matrix means; None is zero-sum by default
    costs: bool = False
    commas: Literal["pairs", "decimal"] | None = None


@dataclass(frozen=True)
class Reading:
    game: Game
    notes: tuple[str, ...] = ()  # how the table was taken: shown with the results
    remarks: tuple[str, ...] = ()  # what else may have been meant: for stderr


def read_game(data: bytes | str, options: ReadOptions) -> Reading:
    file = json.loads(data)
    names = {key: file[key] for key in ("players", "strategies", "title")}
    return Reading(Game(*file["payoffs"], **names))
