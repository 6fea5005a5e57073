"""exactgames solve"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...model.certificate import Certificate
from ...model.errors import InputError
from ...model.game import Game
from ...model.numbers import write_number, write_numbers
from ...model.views import mix_in_words
from ...render import Block, Document, Inline, Paragraph
from ...solvers.equilibria import SEARCHABLE_VERTICES, find_equilibria, is_classroom_sized, size
from ...solvers.equilibrium_set import Equilibria
from ...solvers.lemke_howson import find_one_equilibrium
from ...solvers.minimax import Minimax, minimax
from ...solvers.optimal_sets import other_optimum
from ...solvers.profiles import Equilibrium
from ...solvers.saddle import saddle_points
from ...solvers.watch import Watch
from ..games import add_game_arguments, run_on_games
from ..outcome import Outcome, Status
from ..output import add_result_arguments
from ..progress import alarm, watching

run = run_on_games

# Dominance, efficiency and security are added up to the first size, and shown up to the second.
_MOST_CELLS_WITH_EXTRAS, _MOST_CELLS_TO_SHOW_EXTRAS = 1000, 36


def add_arguments(parser: ArgumentParser) -> None:
    how_many = parser.add_mutually_exclusive_group()
    how_many.add_argument("--all", action="store_true", help="every extreme equilibrium")
    how_many.add_argument("--one", action="store_true", help="one equilibrium, quickly")
    parser.add_argument("--symmetric", action="store_true", help="only those where both play alike")
    parser.add_argument(
        "--time-limit", metavar="SECONDS", type=float, help="then stop, and show what was found"
    )
    add_game_arguments(parser, many=True)
    add_result_arguments(parser)


@dataclass
class _Report:
    """The first of `certificates` is the one that --certificate saves."""

    blocks: list[Block] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    certificates: list[Certificate] = field(default_factory=list)
    equilibria: Sequence[Equilibrium] = ()
    complete: bool = False
    value: Fraction | None = None
    assurance: str = ""

    def say(self, words: Inline) -> None:
        self.blocks.append(Paragraph(words))


def answer(game: Game, args: Namespace) -> Outcome:
    report = _Report(list(game.document().blocks))
    with watching(args.time_limit) as watch:
        if args.symmetric:
            _symmetric(game, args, watch, report)
        elif len(game.players) > 2:
            _many_players(game, args, report)
        elif game.is_constant_sum and not args.all:
            _value(game, args, watch, report)
        else:
            _bimatrix(game, args, watch, report)
    if report.assurance:
        report.say(report.assurance)
    data = {
        "value": None if report.value is None else write_number(report.value),
        "equilibria": [item.as_json() for item in report.equilibria] if args.json else [],
        "complete": report.complete,
        "certified": [certificate.kind for certificate in report.certificates],
        "stopped": watch.stopped,
        **report.data,
    }
    status = Status.STOPPED if watch.stopped else Status.DONE
    certificate = next(iter(report.certificates), None)
    return Outcome(Document(report.blocks, game.title), data, certificate, status)


def _value(game: Game, args: Namespace, watch: Watch, report: _Report) -> None:
    with watch, alarm(watch):
        solution = minimax(game)
        report.equilibria = [Equilibrium(solution.strategies, solution.payoffs)]
        report.value, report.certificates = solution.value, [solution.certificate]
        report.blocks += solution.document().blocks
        report.assurance = "The certificate was checked."
        if not args.one:
            _uniqueness(solution, report)
        if not args.one and len(game.tables[0]) <= _MOST_CELLS_WITH_EXTRAS:
            saddles = saddle_points(game)
            report.blocks += saddles.document().blocks
            report.certificates.append(saddles.certificate)
            bounds = write_numbers([saddles.maximin, saddles.minimax])
            report.data.update(maximin=bounds[0], minimax=bounds[1], saddle_points=list(saddles))
    if watch.stopped:
        report.say(f"The work is incomplete: {watch.stopped}.")


def _uniqueness(solution: Minimax, report: _Report) -> None:
    game = solution.game
    others = [other_optimum(solution, player) for player in (0, 1)]
    report.data["unique"] = [other is None for other in others]
    report.complete = others == [None, None]
    if report.complete:
        report.say("Both optimal strategies are unique.")
    else:
        sentences: list[Inline] = [
            [f"{name}'s optimal strategy is not unique: another is ", mix_in_words(other), ". "]
            if other
            else f"{name}'s optimal strategy is unique. "
            for name, other in zip(game.players, others, strict=True)
        ]
        report.say([*sentences, "--all lists them all."])
    if report.complete and is_classroom_sized(game):
        proof = find_equilibria(game, Watch(), prove_complete=True)
        report.complete = len(proof) == 1
        report.certificates += filter(None, [proof.certificate])
        report.assurance = "The certificate was checked, and uniqueness is certified too."
    elif None in others:
        report.assurance = "The certificate was checked. Uniqueness is computed, not certified."


def _bimatrix(game: Game, args: Namespace, watch: Watch, report: _Report) -> None:
    too_large = not args.all and size(game.shape) > SEARCHABLE_VERTICES
    if args.one or too_large:
        if not args.one:
            report.say("The game is large, so one equilibrium was sought. --all seeks them all.")
        _add(find_one_equilibrium(game, watch), report)
        return
    _add(find_equilibria(game, watch, prove_complete=bool(args.certificate) or None), report)
    if not watch.stopped and not game.is_constant_sum:
        _extras(game, report)


def _symmetric(game: Game, args: Namespace, watch: Watch, report: _Report) -> None:
    from ...solvers.symmetric import find_symmetric_equilibria

    if args.one:
        raise InputError("--symmetric finds all symmetric equilibria: leave out --one")
    found = find_symmetric_equilibria(game, watch, prove_complete=bool(args.certificate) or None)
    _add(found, report)
    # Equilibria that are not symmetric are not listed.
    report.complete = False
    report.data.update(symmetric_complete=found.complete, best=found.best and found.best.as_json())


def _add(found: Equilibria, report: _Report) -> None:
    report.equilibria, report.complete = found, found.complete
    if found and found.game.is_constant_sum:
        report.value = found[0].payoffs[0]
    report.blocks += found.document().blocks
    report.data.update(found.structure_as_json())
    if found.certificate is None:
        return
    report.certificates.append(found.certificate)
    report.assurance = "The certificate was checked: "
    if found.certificate.kind != "equilibria":
        report.assurance += "each is an equilibrium, and completeness is certified."
    elif found.complete:
        report.assurance += (
            "each is an equilibrium. Completeness is computed, not certified; "
            "--certificate FILE certifies it."
        )
    else:
        report.assurance += "this is" if len(found) == 1 else "each is"
        report.assurance += " an equilibrium."


def _many_players(game: Game, args: Namespace, report: _Report) -> None:
    from ...solvers.pure_equilibria import pure_equilibria

    found = pure_equilibria(game)
    report.equilibria, report.certificates = found[:1] if args.one else found, [found.certificate]
    report.blocks += found.document().blocks
    report.say("With three or more players, mixed equilibria are not searched for.")
    report.data["mixed_searched"] = False
    report.assurance = "The certificate was checked: these are all the pure equilibria."
    _extras(game, report)


def _extras(game: Game, report: _Report) -> None:
    from ...solvers.dominant import dominance
    from ...solvers.pareto import pareto
    from ...solvers.security import security

    if len(game.tables[0]) > _MOST_CELLS_WITH_EXTRAS:
        return
    dominated, efficient = dominance(game), pareto(game)
    documents = [dominated.document()] * any(dominated.dominated) + [efficient.document()]
    report.certificates += [dominated.certificate, efficient.certificate]
    report.data.update(
        dominant=dominated.dominant,
        dominated=dominated.dominated,
        pareto_efficient=efficient.efficient,
        largest_total=efficient.largest_total,
    )
    if len(game.players) == 2:
        secure = security(game)
        documents.append(secure.document())
        report.certificates.append(secure.certificate)
        report.data["security"] = {
            key: secure.certificate["claim"][key] for key in ("levels", "strategies")
        }
    if len(game.tables[0]) <= _MOST_CELLS_TO_SHOW_EXTRAS:
        report.blocks += [block for document in documents for block in document.blocks]
