"""A list of bases passes just if it is all of them, each after a neighbour."""

import random
from itertools import combinations

import pytest

from exactgames.checker import CertificateError
from exactgames.checker.nash.polytopes import vertices
from exactgames.linear.vertices import positive_variables
from tests.oracles import proofs


def is_accepted(matrix, bases):
    try:
        vertices(matrix, {"shift": "0", "bases": bases})
    except CertificateError:
        return False
    return True


@pytest.mark.parametrize("seed", range(60))
def test_no_basis_can_be_left_out_added_repeated_or_replaced(seed):
    rng = random.Random(seed)
    height, width = rng.randint(1, 4), rng.randint(1, 4)
    matrix = [[rng.randint(1, 3) for _ in range(width)] for _ in range(height)]
    tableaux = proofs.tableaux(matrix)
    bases = [sorted(tableau.basic) for tableau in tableaux]
    found = vertices(matrix, {"shift": "0", "bases": bases})
    assert sorted(found) == sorted(set(map(positive_variables, tableaux[1:])))

    others = [
        list(own)
        for size in (height - 1, height, height + 1)
        for own in combinations(range(height + width), size)
    ]
    assert not any(is_accepted(matrix, [*bases, other]) for other in others)
    for k, basis in enumerate(bases):
        assert not is_accepted(matrix, bases[:k])
        assert not is_accepted(matrix, bases[:k] + bases[k + 1 :])
        for other in rng.sample(others, 3):
            assert is_accepted(matrix, [*bases[:k], other, *bases[k + 1 :]]) == (other == basis)
