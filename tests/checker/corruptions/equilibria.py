import exactgames as eg
from exactgames.strategic.nash.symmetric import symmetric_equilibria
from exactgames.strategic.profiles import Equilibrium, certify_equilibria
from tests.checker.corruptions import breaks, changed
from tests.oracles import proofs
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


def by_bases(game):
    return proofs.by_bases(game)[1]


def three_equilibria():
    return by_bases(eg.example("coordination"))


def only_the_pure_two(certificate):
    return changed(certificate, claim__equilibria=certificate["claim"]["equilibria"][:2])


@breaks("equilibrium-missing")
def the_textbooks_two():
    return only_the_pure_two(three_equilibria())


@breaks("equilibrium-missing")
def the_textbooks_two_as_all_symmetric_ones():
    certificate = only_the_pure_two(three_equilibria())
    polytope = certificate["witness"]["polytopes"][0]
    return changed(certificate, claim__kind="symmetric-equilibria", witness=polytope)


@breaks("not-extreme")
def the_middle_of_a_segment():
    certificate = by_bases(eg.Game([[0, 0]]))
    middle = {"strategies": [["1"], ["1/2", "1/2"]], "payoffs": ["0", "0"]}
    return changed(certificate, claim__equilibria=[*certificate["claim"]["equilibria"], middle])


@breaks("pair-missing")
def the_textbooks_two_beside_all_the_vertices():
    return only_the_pure_two(proofs.by_vertices(eg.example("coordination"))[1])


@breaks("pair-extreme")
def the_middle_of_a_segment_beside_all_the_vertices():
    certificate = proofs.by_vertices(eg.Game([[0, 0]]))[1]
    middle = {"strategies": [["1"], ["1/2", "1/2"]], "payoffs": ["0", "0"]}
    return changed(certificate, claim__equilibria=[*certificate["claim"]["equilibria"], middle])


@breaks("vertex-supports")
def a_vertex_left_out():
    certificate = proofs.by_vertices(eg.example("coordination"))[1]
    certificate["witness"]["vertices"][0].pop()
    return certificate


@breaks("origin")
def no_bases_and_so_no_equilibria():
    return changed(three_equilibria(), claim__equilibria=[], witness__polytopes__0__bases=[])


@breaks("bases-closed")
def the_mixed_vertex_hidden():
    certificate = only_the_pure_two(three_equilibria())
    certificate["witness"]["polytopes"][0]["bases"].remove([0, 1])
    return certificate


@breaks("basis-reached")
def the_mixed_vertex_listed_before_it_can_be_visited():
    certificate = only_the_pure_two(three_equilibria())
    bases = certificate["witness"]["polytopes"][0]["bases"]
    bases.insert(1, bases.pop())
    return certificate


@breaks("shift")
def a_shift_that_leaves_a_zero():
    certificate = by_bases(eg.Game([[1], [0]], [[0], [0]]))
    return changed(certificate, witness__polytopes__1__shift="0")


@breaks("strict-elimination")
def an_equilibrium_lost_to_weak_dominance():
    game = eg.Game([[1, 0], [0, 0]], matrix="common")
    return changed(
        by_bases(game),
        claim__equilibria=[eg.equilibria(game)[0].as_json()],
        witness__rounds=eg.eliminate(game, weak=True).certificate["witness"]["rounds"],
        witness__polytopes=[{"shift": "0", "bases": [[1], [0]]}] * 2,
    )


@breaks("symmetric-game")
def symmetric_equilibria_of_an_asymmetric_game():
    certificate = symmetric_equilibria(eg.example("prisoners-dilemma")).certificate
    return changed(certificate, game__payoffs__1__1__1="5")


@breaks("work")
def an_enormous_shift():
    certificate = by_bases(eg.Game([[0] * 4] * 4))
    return changed(certificate, witness__polytopes__0__shift="9" * 60_000)
