"""`solve` gives the answer alone, and the reasons are under `more`."""

import pytest

import exactgames as eg

GAME = eg.Game([[1, 0, 2], [0, 0, 1], [-1, 0, -2]], matrix="symmetric")


@pytest.mark.parametrize(
    ("concept", "aside"),
    [
        ("correlated", "Over all correlated equilibria"),
        ("ess", "are not stable"),
        ("perfect", "is weakly dominated by"),
        ("rationalizable", "R1 is a best reply to"),
    ],
)
def test_the_reasons_wait_for_more(concept, aside):
    result = eg.solve(GAME, concept=concept)
    assert aside not in str(result) and aside in str(result.more())
