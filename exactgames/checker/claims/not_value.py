"""A number is not the value of a constant-sum game, because another number is."""

from typing import Any

from ..reading import fields, number
from ..rules import require, show
from . import minimax


def check(subject: Any, claim: Any, witness: Any) -> str:
    _, claimed, value = fields(claim, "claim", "kind", "claimed", "value")
    proved = minimax.check(subject, {"kind": "minimax", "value": value}, witness)
    claimed, value = number(claimed, "claim.claimed"), number(value, "claim.value")
    require(claimed != value, "other-value", "{} is the value", claimed)
    return f"{show(claimed)} is not the value, because {show(value)} is. {proved}"
