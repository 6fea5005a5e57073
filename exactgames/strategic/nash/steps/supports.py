"""The mixed equilibria of a nondegenerate game, support by support, with why each other fails."""

from ....model.game import Game
from ....model.strategy import MixedStrategy
from ....model.views import mix_in_brackets, name_set
from ....render import Bullets, Inline, Math, Name, Strong
from ....render.document import joined
from ....render.mathematics import listed
from ....teaching.derivation import confirm
from ....teaching.equations import Unknowns
from ....teaching.glossary import DEGENERATE, MIXED_STRATEGY, NASH_EQUILIBRIUM, SUPPORT
from ....teaching.sheet import Mixes, Sheet, spelled_count, vector
from ...profiles import pure_payoffs
from ...steps.indifference import check_outside, equalise, outside_supports
from ..equilibrium_set import Equilibria
from ..support_enumeration import Candidate, Trial, trials

_MOST_WORKED = 4


def by_supports(sheet: Sheet, complete: Equilibria) -> None:
    """Try the supports in turn, and check the steps against the `complete` list of equilibria."""
    game = complete.game
    tried = list(trials(game))
    accepted = [trial for trial in tried if trial.obstacle is None]
    mixed = {item.strategies for item in complete if not item.is_pure}
    confirm({trial.mixes for trial in accepted} == mixed, "the supports give the equilibria")

    sheet.step("Look for mixed equilibria")
    sheet.remark(
        ["In a ", NASH_EQUILIBRIUM, " in ", MIXED_STRATEGY("mixed strategies"), ", all the "],
        ["strategies in a player's ", SUPPORT, " earn the same, and no other earns more. So "],
        "each player's probabilities are fixed by making the other player indifferent.",
    )
    if len(tried) > 1:
        sheet.say(
            ["This game is not ", DEGENERATE, ", so the two supports have the same size. Beyond "],
            f"single strategies, that leaves {spelled_count(len(tried), 'pair')} of them to try.",
        )
    for number, trial in enumerate(accepted):
        if len(tried) == 1:
            _work(sheet, game, trial)
            continue
        with sheet.briefly():
            sheet.say(_in_short(game, trial))
        with sheet.aside():
            if number < _MOST_WORKED:
                _work(sheet, game, trial)
            else:
                row, col = map(mix_in_brackets, trial.mixes)
                sheet.say(_name(game, trial), " The same steps give ", row, " against ", col, ".")
    rejected: list[Inline] = [
        [_name(game, trial), " ", _reason(game, trial, trial.obstacle)]
        for trial in tried
        if trial.obstacle
    ]
    if rejected:
        which = "the other" if accepted else "the"
        pairs = "pair" if len(rejected) == 1 else "pairs"
        sheet.say(f"For {which} {pairs}, making the opponent indifferent gives no equilibrium:")
        sheet.add(Bullets(rejected))


def _name(game: Game, trial: Trial) -> Inline:
    rows, cols = map(name_set, game.strategies, trial.supports)
    return Strong([rows, " with ", cols, "."])


def _on_supports(game: Game, trial: Trial) -> tuple[Game, Mixes]:
    """The part of the game that is played, and the equilibrium as mixes of that."""
    part = game.restrict(*trial.supports)
    return part, tuple(
        MixedStrategy([mix[k] for k in mix.support], labels)
        for mix, labels in zip(trial.mixes, part.strategies, strict=True)
    )


def _work(sheet: Sheet, game: Game, trial: Trial) -> None:
    part, mixes = _on_supports(game, trial)
    for player, name in enumerate("vu"):
        unknowns, other = Unknowns(part, player), game.players[1 - player]
        sheet.say(
            [_name(game, trial), " "] if player == 0 and game.shape != (2, 2) else "",
            ["Suppose that ", unknowns.introduction(), f". Then {other}'s payoff is"],
        )
        equalise(sheet, unknowns, part.matrix(1 - player), mixes[player], name)
    check_outside(sheet, game, part, mixes)


def _in_short(game: Game, trial: Trial) -> Inline:
    """The equations and their solutions, in running text."""
    part, mixes = _on_supports(game, trial)
    sentences: list[Inline] = [_name(game, trial)]
    for player, mix in enumerate(mixes):
        unknowns = Unknowns(part, player)
        earned = [unknowns.written(unknowns.average(row)) for row in part.matrix(1 - player)]
        sentences.append(
            [
                [f"{game.players[1 - player]} is indifferent if ", Math(listed(earned, "="))],
                [", so ", unknowns.between([mix])],
                [" on ", Name(mix.labels[0]), "."] if unknowns.is_pair else ".",
            ]
        )
    if others := outside_supports(game, part, trial.mixes):
        sentences.append([joined(others, last=" and "), "."])
    return joined(sentences, " ")


def _reason(game: Game, trial: Trial, candidate: Candidate) -> Inline:
    player, other = candidate.player, 1 - candidate.player
    name, opponent = game.players[player], game.players[other]
    if candidate.failure == "no solution":
        return f"No weights of {name}'s make {opponent} indifferent."
    if candidate.mix is None:
        return (
            f"The equations for {name}'s weights have many solutions. At an equilibrium of a game "
            "that is not degenerate they have only one."
        )
    earnings = pure_payoffs(game, other, [candidate.mix])
    (level, *others) = {earnings[k] for k in trial.supports[other]}
    confirm(not others and sum(candidate.mix) == 1, "the weights make the opponent indifferent")
    weights = Math(vector(candidate.mix[k] for k in trial.supports[player]))
    opening: Inline = [f"{name} needs the weights ", weights]
    if candidate.failure == "weight":
        weight, label = candidate.mix[candidate.culprit], game.strategies[player][candidate.culprit]
        confirm(weight <= 0, "a weight is not positive")
        if weight:
            return [opening, ", and one is negative."]
        return [opening, ", which do not play ", Name(label), "."]
    confirm(earnings[candidate.culprit] > level, "a reply outside the support pays more")
    better = Name(game.strategies[other][candidate.culprit])
    return [
        [opening, f", but then {opponent} prefers ", better, ": "],
        [Math(earnings[candidate.culprit], ">", level), "."],
    ]
