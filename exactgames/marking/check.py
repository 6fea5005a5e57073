"""From a claim about a table of numbers to its verdict."""

from ..base.errors import UndecidedError
from ..formats.answers.numbers import values
from ..model.game import Game
from ..model.verdict import Verdict, not_proved
from . import claims
from .comparisons import mark_dominance, mark_efficiency
from .completeness import mark_equilibria, mark_optima
from .counts import mark_count
from .families import mark_family, mark_list_with_families
from .forms import read_claim
from .replies import mark_best_reply, mark_reply_rule
from .rounding import mark_answer
from .slips import with_slips
from .solutions import Solutions, solutions_of

_ABOUT_EQUILIBRIA = claims.RightPlay, claims.Count, claims.AllEquilibria


def check(game: Game, *, time_limit: float | None = None, **keywords: object) -> Verdict:
    return mark(solutions_of(game, time_limit), read_claim(game, **keywords))


def mark(solutions: Solutions, claim: claims.Claim) -> Verdict:
    try:
        if isinstance(claim, claims.AllEquilibria) and claim.families:
            return mark_list_with_families(solutions, claim)
        if len(solutions.game.players) > 2 and isinstance(claim, _ABOUT_EQUILIBRIA):
            # Imported here, because it loads NumPy and FLINT.
            from .many_players import mark_many_players

            return mark_many_players(solutions, claim)
        match claim:
            case claims.RightPlay(answer, tolerance):
                verdict = mark_answer(solutions, answer, tolerance).verdict
                return with_slips(solutions, answer, verdict)
            case claims.RightFamily():
                return mark_family(solutions, claim)
            case claims.BestReply():
                return mark_best_reply(solutions.game, claim)
            case claims.ReplyRule():
                return mark_reply_rule(solutions.game, claim)
            case claims.AllOptima():
                return mark_optima(solutions, claim)
            case claims.AllEquilibria():
                return mark_equilibria(solutions, claim)
            case claims.Count(count, pure):
                return mark_count(solutions, count, pure)
            case claims.Dominates(player, mix, strategy, weak):
                return mark_dominance(solutions.game, player, values(mix), strategy, weak)
            case claims.Efficient(outcome, only):
                return mark_efficiency(solutions, outcome, only)
    except UndecidedError as error:
        return not_proved(error)
