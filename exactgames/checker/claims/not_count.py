"""A number is not how many equilibria, or pure equilibria, a game has.

The witness is the claim and the witness of another kind, which say that there are more or fewer.
"""

from typing import Any

from ..games import read_game
from ..reading import choice, fields, number
from ..rules import require, show
from . import all_equilibria, equilibria, infinitely_many, pure_equilibria

_PROOFS = {
    "pure": {"pure-equilibria": pure_equilibria},
    "all": {
        "equilibria": equilibria,
        "infinitely-many": infinitely_many,
        "all-equilibria": all_equilibria,
    },
}


def check(subject: Any, claim: Any, witness: Any) -> str:
    _, among, claimed = fields(claim, "claim", "kind", "among", "claimed")
    proofs = _PROOFS[choice(among, "claim.among", _PROOFS)]
    # None stands for infinitely many.
    claimed = None if claimed == "infinite" else number(claimed, "claim.claimed")
    inner, inner_witness = fields(witness, "witness", "claim", "witness")
    kind, listed = fields(inner, "witness.claim", "kind", "equilibria")
    proved = proofs[choice(kind, "witness.claim.kind", proofs)].check(subject, inner, inner_witness)

    if among == "all" and infinitely_many.has_segment(
        equilibria.read_equilibria(read_game(subject), listed)
    ):
        differs, count = claimed is not None, "there are infinitely many"
    elif kind == "equilibria":
        differs = claimed is not None and len(listed) > claimed
        count = f"it is at least {len(listed)}"
    else:
        differs, count = claimed != len(listed), f"it is {len(listed)}"
    require(differs, "other-count", "the witness does not rule out that number")
    return (
        f"The number of {'pure ' * (among == 'pure')}Nash equilibria is not "
        f"{'infinite' if claimed is None else show(claimed)}, because {count}. {proved}"
    )
