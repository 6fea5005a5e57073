"""What `solve` says about a binary-choice game."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from math import comb
from typing import Any

from ..algebra.cases.oracles import Part
from ..algebra.cases.wording import CaseHeading, PartWording
from ..algebra.names import in_python
from ..algebra.notation import name_formula
from ..base.options import option
from ..model.assurance import Statement
from ..model.result import Findings
from ..render import Block, Math, Name, Paragraph
from ..symbolic.game import give_values
from .cases import Signs, claim_of_cases, equilibria_by_cases
from .gains import profile_count, solved_power
from .game import MAX_PLAYERS_IN_TABLE, BinaryChoiceGame
from .numeric import claim_of, equilibria
from .wording import (
    average,
    count_in_words,
    mixed_blocks,
    power_in_words,
    probability_letter,
    pure_blocks,
)


def solve(
    game: BinaryChoiceGame,
    *,
    pure: bool = False,
    symmetric: bool = False,
    time_limit: float | None = None,
) -> Findings:
    found = findings(game, pure=pure, symmetric=symmetric, time_limit=time_limit)
    found.blocks[:0] = game.document().blocks
    if not (pure or symmetric):
        table = option("--strategic full", "game.strategic_form()")
        way = f": {table} gives the table for that" if game.size <= MAX_PLAYERS_IN_TABLE else ""
        words = f"Equilibria in which players mix differently were not sought{way}."
        found.blocks.append(Paragraph(words))
    return found


def findings(
    game: BinaryChoiceGame, *, pure: bool, symmetric: bool, time_limit: float | None
) -> Findings:
    """The answer without the game."""
    data = {"players": game.size, "actions": list(game.actions)}
    found = Findings(game.title, data=data, about=game)
    allowed = (0, game.size) if symmetric else range(game.size + 1)
    add = _add_cases if game.parameters else _add_numbers
    claim = add(found, game, allowed, pure, time_limit)
    found.data |= {"complete": False, "listed_complete": found.is_settled}
    if found.certificates:
        kinds = "pure" if pure else "symmetric" if symmetric else "pure and all the symmetric"
        where = "" if found.is_settled else ", as far as they are decided"
        found.statements = (
            Statement(f"these are all the {kinds} equilibria{where}", claim, about=game),
        )
    return found


def _add_numbers(
    found: Findings, game: BinaryChoiceGame, allowed: Sequence[int], pure: bool, limit: float | None
) -> dict[str, Any]:
    """Returns the claim that would prove what was added."""
    solved = equilibria(game, limit)
    takers = [k for k in solved.takers if k in allowed]
    found.certificates = (solved.certificate,)
    found.blocks += pure_blocks(game, takers)
    found.data |= _pure_json(game, takers)
    if not pure:
        found.blocks += mixed_blocks(game, solved.mixed)
        found.data["mixed"] = [own.as_json() for own in solved.mixed or ()]
        found.data["mixed_count"] = "all" if solved.mixed is None else str(len(solved.mixed))
    return claim_of(solved.takers, solved.mixed)


def _pure_json(game: BinaryChoiceGame, takers: Sequence[int]) -> dict[str, Any]:
    entries = []
    for k in takers:
        numbers = [k, game.size - k]
        pays = zip(game.pays, numbers, strict=True)
        payoffs = [in_python(str(own[number - 1])) if number else None for own, number in pays]
        entries.append({"takers": numbers, "count": str(comb(game.size, k)), "payoffs": payoffs})
    return {"equilibria": entries, "pure_count": str(profile_count(game.size, takers))}


def _add_cases(
    found: Findings, game: BinaryChoiceGame, allowed: Sequence[int], pure: bool, limit: float | None
) -> dict[str, Any]:
    """Returns the claim that would prove what was added."""
    solved = equilibria_by_cases(game, limit)
    wording = PartWording(game.domain, solved.parts)
    alike = defaultdict[tuple[tuple[int, ...], str | None], list[Part[Signs]]](list)
    for part in solved.parts:
        if part.answer:
            takers = tuple(k for k in part.answer.takers if k in allowed)
            alike[takers, "" if pure else part.answer.mixed].append(part)
    found.data |= {"parameters": in_python(list(game.parameters)), "cases": []}
    # Many cases say the same of their mixed equilibria, which is slow to write for many players.
    in_words, as_json = cache(partial(_mixed_in_case, game)), cache(partial(_mixed_json, game))
    for (takers, mixed), parts in alike.items():
        if where := wording.of(parts) if len(solved.parts) > len(parts) else "":
            found.blocks.append(CaseHeading.of(where, parts))
        found.blocks += pure_blocks(game, takers)
        data = _pure_json(game, takers)
        if not pure:
            found.blocks += in_words(mixed)
            data |= as_json(mixed)
        found.data["cases"] += [{"when": _when(part), **data} for part in parts]
    undecided = [part for part in solved.parts if not part.answer]
    if undecided:
        found.blocks.append(Paragraph(["Not decided: ", wording.of(undecided) or "any case", "."]))
    found.blocks += wording.notes()
    found.data["undecided"] = list(map(_when, undecided))
    found.certificates = () if solved.certificate is None else (solved.certificate,)
    found.is_settled = not undecided and all(mixed is not None for _, mixed in alike)
    return claim_of_cases(game, solved.parts)


def _when(part: Part[Signs]) -> list[str]:
    return [in_python(str(condition)) for condition in part.when]


def _mixed_in_case(game: BinaryChoiceGame, count: str | None) -> list[Block]:
    if count in ("0", "all"):
        return [Paragraph(count_in_words(count))]
    lead = count_in_words(count) if count else "The symmetric mixed equilibria were not counted."
    if count == "1" and (power := solved_power(game.gains)):
        return [Paragraph([lead, " Each takes ", power_in_words(game, power), "."])]
    letter = probability_letter(game)
    return [
        Paragraph(
            [
                [f"{lead} Each takes ", Name(game.actions[0]), " with a probability "],
                [Math("0 <", name_formula(letter), "< 1"), " at which "],
                [Math(average(game.gains, letter), "= 0"), f". For numbers, {give_values()}."],
            ]
        )
    ]


def _mixed_json(game: BinaryChoiceGame, count: str | None) -> dict[str, Any]:
    mixed = []
    if count == "1" and (power := solved_power(game.gains)):
        weight = in_python(str(power.equals))
        weight = weight if power.exponent == 1 else f"({weight})**(1/{power.exponent})"
        weights = [weight, f"1 - ({weight})"]
        mixed.append({"strategy": weights[::-1] if power.action else weights})
    gains = [in_python(str(gain)) for gain in game.gains]
    return {"mixed": mixed, "mixed_count": count, "gains": gains}
