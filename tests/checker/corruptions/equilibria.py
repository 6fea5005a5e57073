import exactgames as eg
from exactgames.solvers.profiles import Equilibrium, certify_equilibria
from tests.checker.corruptions import breaks, changed
from tests.support import fractions


def both_confess():
    game = eg.example("prisoners-dilemma")
    return certify_equilibria(game, [Equilibrium.of(game, fractions([[1, 0], [1, 0]]))])


@breaks("best-reply")
def neither_confesses():
    profile = {"strategies": [["0", "1"], ["0", "1"]], "payoffs": ["-1", "-1"]}
    return changed(both_confess(), claim__equilibria=[profile])


@breaks("payoff")
def a_better_payoff_for_the_second_player():
    return changed(both_confess(), claim__equilibria__0__payoffs__1="0")


@breaks("repeated-equilibrium")
def one_equilibrium_counted_as_two():
    return changed(both_confess(), claim__equilibria=both_confess()["claim"]["equilibria"] * 2)


@breaks("no-equilibria")
def an_empty_list():
    return changed(both_confess(), claim__equilibria=[])
