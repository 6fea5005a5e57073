"""What `solve` reports on a table of numbers: the value or the equilibria, and some extras."""

from typing import TYPE_CHECKING

from ..base.deadline import Deadline
from ..base.errors import InputError
from ..base.options import option
from ..model.assurance import Quality
from ..model.game import Game
from ..model.requirements import require_constant_sum
from ..model.result import Findings
from ..model.views import mix_in_words
from ..render import Inline, Paragraph
from .profiles import equilibria_as_json
from .zero_sum.minimax import Minimax, minimax, other_optimum
from .zero_sum.saddle import saddle_points

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The other solvers are imported where they are used, so that the commonest case starts quickly.

# Saddle points, dominance, efficiency and security are added up to this size.
_MOST_CELLS_WITH_EXTRAS = 1000
_MOST_CELLS_TO_SHOW_EXTRAS = 36


def solve(
    game: Game,
    *,
    pure: bool = False,
    mixed: bool = False,
    all: bool = False,
    one: bool = False,
    symmetric: bool = False,
    most_even: bool = False,
    certify: bool | None = None,
    time_limit: float | None = None,
    executor: "Executor | None" = None,
) -> Findings:
    if mixed and (pure or one or symmetric or len(game.players) == 2):
        flag = option("--mixed", "mixed=True")
        raise InputError(f"{flag} asks for all the equilibria of a game of three or more players")
    if most_even:
        flag = option("--most-even", "most_even=True")
        require_constant_sum(game, flag)
        if pure or all or symmetric:
            raise InputError(f"{flag} picks one pair of mixed strategies, so ask for it alone")
    findings = Findings(game.title, [*game.document().blocks], about=game)
    # The keys that every output has, in their order.
    findings.data.update(value=None, equilibria=[], complete=False, certified=[], stopped=None)
    if pure:
        from .outcomes.pure_equilibria import pure_equilibria

        findings.add(pure_equilibria(game))
        findings.data["pure_complete"] = True
    elif symmetric:
        from .nash.symmetric import symmetric_equilibria

        found = symmetric_equilibria(
            game, certify=certify, time_limit=time_limit, executor=executor
        )
        findings.add(found)
    elif len(game.players) > 2:
        _many_players(game, findings, all or mixed, one, time_limit)
        if mixed:
            proofs = findings.certificates
            findings.certificates = tuple(
                sorted(proofs, key=lambda c: c.kind != "algebraic-equilibria")
            )
    elif game.is_constant_sum and not all:
        with Deadline(time_limit) as deadline:
            if most_even:
                from .zero_sum.most_even import most_even as most_even_solution

                findings.add(most_even_solution(game))
            else:
                _value(game, findings, one)
        if deadline.stopped:
            findings.blocks.append(Paragraph(f"The work is incomplete: {deadline.stopped}."))
            findings.data["stopped"] = deadline.stopped
    else:
        _equilibria(game, findings, all, one, certify, time_limit, executor)
    findings.is_settled = findings.data["stopped"] is None
    return findings


def _value(game: Game, findings: Findings, one: bool) -> None:
    solution = minimax(game)
    findings.add(solution)
    if one:
        return
    _uniqueness(solution, findings)
    if len(game.tables[0]) <= _MOST_CELLS_WITH_EXTRAS:
        findings.add(saddle_points(game))


def _uniqueness(solution: Minimax, findings: Findings) -> None:
    """Say whether each optimal strategy is the only one, and certify it if the game is small."""
    game = solution.game
    others = [other_optimum(solution, player) for player in (0, 1)]
    is_unique = others == [None, None]
    findings.data.update(unique=[other is None for other in others], complete=is_unique)
    if None in others:
        claim = {"kind": "all-equilibria", "equilibria": [solution.equilibrium.as_json()]}
        findings.statements += (Quality("uniqueness", claim if is_unique else None, about=game),)
    if not is_unique:
        sentences: list[Inline] = [
            [f"{name}'s optimal strategy is not unique: another is ", mix_in_words(other), ". "]
            if other
            else f"{name}'s optimal strategy is unique. "
            for name, other in zip(game.players, others, strict=True)
        ]
        advice = f"{option('--all', 'all=True')} lists them all."
        findings.blocks.append(Paragraph([*sentences, advice]))
        return
    from .nash.equilibria import equilibria
    from .nash.sizes import is_classroom_sized

    findings.blocks.append(Paragraph("Both optimal strategies are unique."))
    if is_classroom_sized(game):
        proof = equilibria(game)
        findings.data["complete"] = len(proof) == 1
        findings.certificates += proof.certificates


def _equilibria(
    game: Game,
    findings: Findings,
    all: bool,
    one: bool,
    certify: bool | None,
    time_limit: float | None,
    executor: "Executor | None",
) -> None:
    from .nash.equilibria import equilibria, equilibria_if_cheap
    from .nash.lemke_howson import one_equilibrium
    from .nash.sizes import SEARCHABLE_VERTICES, vertex_bound

    found = None
    if not one and (all or vertex_bound(game.shape) <= SEARCHABLE_VERTICES):
        found = equilibria(game, certify=certify, time_limit=time_limit, executor=executor)
    elif not one:
        # Half of the time is kept for the one equilibrium that is given otherwise.
        deadline, half = Deadline(time_limit), time_limit and time_limit / 2
        found = equilibria_if_cheap(game, certify=certify, time_limit=half, executor=executor)
        if found is None:
            time_limit = half and max(half, deadline.remaining)
            words = "The game is large, so one equilibrium was sought. "
            advice = [option("--all", "all=True"), " seeks them all."]
            findings.blocks.append(Paragraph([words, *advice]))
    if found is None:
        findings.add(one_equilibrium(game, time_limit=time_limit))
        return
    findings.add(found)
    if not found.stopped and not game.is_constant_sum:
        _extras(game, findings)


def _many_players(
    game: Game, findings: Findings, all: bool, one: bool, time_limit: float | None
) -> None:
    from .many_players.solve import add_mixed
    from .outcomes.pure_equilibria import pure_equilibria

    found = pure_equilibria(game)
    findings.add(found)
    findings.data |= equilibria_as_json(game, found[:1] if one else found)
    findings.data["mixed_searched"] = False
    if not (one and found):
        add_mixed(game, findings, all=all, time_limit=time_limit)
    _extras(game, findings)


def _extras(game: Game, findings: Findings) -> None:
    """Add dominance, efficiency and security levels."""
    from .dominance.dominated import dominance
    from .outcomes.pareto import pareto
    from .zero_sum.security import security

    if len(game.tables[0]) > _MOST_CELLS_WITH_EXTRAS:
        return
    is_small = len(game.tables[0]) <= _MOST_CELLS_TO_SHOW_EXTRAS
    dominated = dominance(game)
    findings.add(dominated, shown=is_small and any(dominated.dominated), further=True)
    findings.add(pareto(game), shown=is_small, further=True)
    if len(game.players) == 2:
        findings.add(security(game), shown=is_small, further=True)
