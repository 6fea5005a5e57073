"""That a list of equilibria is complete."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..dominance.elimination import check_rounds, read_rounds
from ..reading import fields, items
from ..rules import require
from ..tables.games import Game, read_game, read_two_player_game
from ..tables.outcomes import describe_outcomes, pure_equilibria, read_outcomes
from ..tables.profiles import Profile, Weights, describe_profiles, pure_payoffs, weights_of
from ..wording import show
from .cases import Matrix, check_cases
from .equilibria import has_segment, read_claimed, read_equilibria
from .polytopes import vertices
from .vertices import check_vertices, complementary

_PROOFS = {"cases": check_cases, "vertices": check_vertices}


def check_pure_equilibria(subject: Any, claim: Any, witness: Any) -> str:
    """All the Nash equilibria in pure strategies, of a game of any number of players."""
    game = read_game(subject)
    fields(witness, "witness")
    _, listed = fields(claim, "claim", "kind", "equilibria")
    listed = read_outcomes(listed, "claim.equilibria", game)
    require(
        listed == pure_equilibria(game),
        "pure-equilibria",
        "claim.equilibria is not the list, in order, of the outcomes at which nobody can gain",
    )
    if not listed:
        return f"There is no Nash equilibrium in pure strategies in {game.describe()}."
    count = "is exactly 1 pure Nash equilibrium"
    if len(listed) > 1:
        count = f"are exactly {len(listed)} pure Nash equilibria"
    return f"There {count} in {game.describe()}: {describe_outcomes(game, listed)}."


def check_all_equilibria(subject: Any, claim: Any, witness: Any) -> str:
    """Exactly these are the extreme equilibria of a two-player game.

    An extreme equilibrium is a pair of vertices, one of each best-reply polytope, of which each
    plays only best replies to the other. Removing strictly dominated strategies first changes none.
    """
    game = read_two_player_game(subject)
    profiles = read_claimed(game, claim)
    if proof := _proof_of_list(witness):
        _require_all(game, profiles, proof, *fields(witness, "witness", "rounds", proof))
    else:
        _require_exactly(profiles, extreme_equilibria(game, witness))

    count, listed = len(profiles), describe_profiles(game, profiles)
    # Two extreme equilibria that share a strategy are the ends of a segment of equilibria.
    if not has_segment(profiles):
        if count == 1:
            return f"The only Nash equilibrium of {game.describe()} is {listed}."
        return f"In {game.describe()} there are exactly {count} Nash equilibria: {listed}."
    return (
        f"In {game.describe()} there are infinitely many Nash equilibria, and exactly these "
        f"{count} are extreme: {listed}."
    )


def extreme_equilibria(game: Game, witness: Any) -> Iterator[Weights]:
    """Two players' extreme equilibria, from a witness that lists them unless it has bases."""
    if proof := _proof_of_list(witness):
        listed, *parts = fields(witness, "witness", "equilibria", "rounds", proof)
        profiles = read_equilibria(game, listed)
        _require_all(game, profiles, proof, *parts)
        return map(weights_of, profiles)
    rounds, polytopes = fields(witness, "witness", "rounds", "polytopes")
    (rows, cols), payoffs = _undominated(game, rounds)
    xs, ys = map(vertices, payoffs, items(polytopes, "witness.polytopes", 2))
    height, width = game.shape
    pairs = complementary(list(xs), list(ys), len(rows), len(cols))
    return ((xs[x].weights(rows, height), ys[y].weights(cols, width)) for x, y in pairs)


def _proof_of_list(witness: Any) -> str | None:
    """The key of the witness's proof. There is none if it has the bases of the polytopes."""
    return next((key for key in _PROOFS if isinstance(witness, dict) and key in witness), None)


def _undominated(game: Game, rounds: Any) -> tuple[list[Sequence[int]], list[Matrix]]:
    """The strategies that the rounds leave, and for each player the other's payoffs on those."""
    (rows, cols), _ = check_rounds(game, read_rounds(game, rounds), strict=True)
    a, b = game.matrix(0), game.matrix(1)
    payoffs = [[b[j][i] for i in rows] for j in cols], [[a[i][j] for j in cols] for i in rows]
    return [rows, cols], list(payoffs)


def _require_all(
    game: Game, profiles: Sequence[Profile], key: str, rounds: Any, proof: Any
) -> None:
    (rows, cols), payoffs = _undominated(game, rounds)
    # The profiles are equilibria, so they play nothing that the rounds removed.
    mixes = [
        (tuple(x.weights[i] for i in rows), tuple(y.weights[j] for j in cols)) for x, y in profiles
    ]
    _PROOFS[key](payoffs, mixes, proof)


def _require_exactly(profiles: Sequence[Profile], extreme: Iterator[Weights]) -> None:
    """The claim must list the extreme equilibria, all and only."""
    unmatched = {_key(weights_of(profile)) for profile in profiles}
    for pair in map(_key, extreme):
        require(pair in unmatched, "equilibrium-missing", "an extreme equilibrium is not listed")
        unmatched.discard(pair)
    require(not unmatched, "not-extreme", "a listed equilibrium is not extreme")


def _key(profile: Weights) -> tuple[tuple[int, int], ...]:
    """The weights as pairs of integers, which are far quicker to hash than fractions."""
    return tuple([weight.as_integer_ratio() for mix in profile for weight in mix])


def check_symmetric_equilibria(subject: Any, claim: Any, witness: Any) -> str:
    """Exactly these are the extreme symmetric equilibria of a symmetric two-player game.

    Both players have the same best-reply polytope. The symmetric equilibria are a union of its
    faces, and on a face the payoff is 1/sum(z) less the shift, so it is largest at a vertex.
    """
    game = read_two_player_game(subject)
    matrix = game.matrix(0)
    require(matrix == game.matrix(1), "symmetric-game", "the game is not symmetric")
    profiles = read_claimed(game, claim)
    require_all_symmetric(matrix, profiles, witness)
    best = max(row.expected(pure_payoffs(game, 0, [col])) for row, col in profiles)
    return (
        f"The extreme symmetric equilibria of {game.describe()} are exactly these {len(profiles)}: "
        f"{describe_profiles(game, profiles)}. "
        f"The best symmetric equilibrium pays {show(best)}."
    )


def require_all_symmetric(matrix: Matrix, profiles: Sequence[Profile], witness: Any) -> None:
    """The profiles, which are equilibria, must be the extreme symmetric ones."""
    if _proof_of_list(witness) == "cases":
        mixes = list(map(weights_of, profiles))
        alike = all(row == col for row, col in mixes)
        require(alike, "listed-alike", "in a listed equilibrium the players do not play alike")
        check_cases([matrix], [own[:1] for own in mixes], *fields(witness, "witness", "cases"))
    else:
        count = len(matrix)
        extreme = (z for own, z in vertices(matrix, witness).items() if not own & own >> count)
        _require_exactly(profiles, ((z.weights(range(count), count),) * 2 for z in extreme))
