from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from exactgames import Game
from exactgames.strategic.envelope import Line, lower_envelope
from exactgames.strategic.zero_sum.optimal_sets import optimal_sets
from tests.support import matrices_of


@given(st.integers(1, 6).flatmap(lambda width: matrices_of(2, width, st.integers(-4, 4))))
def test_the_top_of_the_envelope_is_the_optimal_set(matrix):
    lines = [Line(Fraction(b), Fraction(a - b)) for a, b in zip(*matrix, strict=True)]
    envelope, optimal = lower_envelope(lines), optimal_sets(Game(matrix))
    assert envelope.height == optimal.value
    assert set(envelope.best) == {mix[0] for mix in optimal.rows}
    assert sum(envelope.holding.values()) == 1
    assert min(envelope.holding.values()) > 0
    for row in matrix:
        assert sum(weight * row[k] for k, weight in envelope.holding.items()) <= optimal.value
