from unittest.mock import patch

import exactgames as eg
from exactgames.checker import rules
from exactgames.repeated import repeat
from exactgames.symbolic import ParametricGame
from tests.checker.corruptions import breaks, changed

ALWAYS = [{"from": "0", "to": "1", "closed": [True, False]}]
ANYHOW = {"at_least": [], "at_most": [], "when": []}


def numeric(strategy):
    return repeat(eg.example("prisoners-dilemma"), strategy).certificate


def with_values(strategy, numerator, denominator, found):
    """For machines of one state."""
    values = [{"numerators": [numerator], "denominator": denominator}] * 2
    stretches = [{"from": "0", "values": values}]
    return changed(
        numeric(strategy),
        claim__nash=found,
        claim__subgame_perfect=found,
        witness__stretches=stretches,
    )


@breaks("no-states", malformed=True)
def a_machine_with_no_state():
    return changed(numeric("grim"), claim__machines__0=[])


@breaks("average")
def right_at_both_ends_only():
    return changed(numeric("grim"), claim__average__0="delta**2 - delta - 1")


@breaks("long-run")
def a_better_limit():
    return changed(numeric("grim"), claim__long_run__1="0")


@breaks("long-run")
def zero_over_zero():
    return changed(numeric("grim"), claim__average__1="(0)/(0)", claim__long_run__1="7")


@breaks("from-zero")
def the_small_factors_left_out():
    stretches = numeric("nash")["witness"]["stretches"]
    found = [{"from": "1/2", "to": "1", "closed": [True, False]}]
    return changed(
        numeric("nash"),
        claim__nash=found,
        claim__subgame_perfect=found,
        witness__stretches=[{**stretches[0], "from": "1/2"}],
    )


@breaks("discount-set")
def an_end_left_open():
    return changed(numeric("grim"), claim__nash__0__closed=[False, False])


@breaks("discount-set")
def a_nash_equilibrium_called_perfect():
    certificate = numeric("grim-other")
    return changed(certificate, claim__subgame_perfect=certificate["claim"]["nash"])


@breaks("values-defined")
def a_negative_denominator_turns_the_inequalities():
    return with_values("cooperate", "1", "delta - 1", ALWAYS)


@breaks("values-defined")
def no_denominator_at_all():
    return with_values("cooperate", "0", "0", ALWAYS)


@breaks("bellman-bound")
def the_value_of_cooperating():
    return with_values("cooperate", "-1", "-delta + 1", ALWAYS)


@breaks("bellman-attained")
def values_out_of_reach():
    return with_values("nash", "1", "-delta + 1", [])


def parametric(strategy):
    game = ParametricGame([[3, 0], ["t", 1]], matrix="symmetric", assume="t > 3")
    return repeat(game, strategy, cooperate=(0, 0)).certificate


@breaks("discount-name")
def a_parameter_that_is_also_the_discount_factor():
    game = ParametricGame([[0]], [[0]], parameters="t")
    return changed(repeat(game, "cooperate").certificate, game__parameters=["delta"])


@breaks("polynomial-payoffs")
def a_denominator_that_turns_a_payoff():
    return changed(parametric("grim"), game__payoffs__0__1__0="(t)/(-1)")


@breaks("delta-alone", malformed=True)
def a_parameter_in_a_denominator():
    return changed(parametric("nash"), claim__average__0="(t)/(t)")


@breaks("values-equation")
def a_reply_that_earns_too_little():
    certificate = parametric("cooperate")
    parts = [{**part, "replies": [part["values"]]} for part in certificate["witness"]["players"]]
    proofs = {"needed": [], "enough": []}
    return changed(certificate, claim__nash=ANYHOW, witness__players=parts, witness__nash=proofs)


@breaks("same-moves")
def tit_for_tat_is_never_tried_against_alternation():
    def better(play, player, state):
        return [1, 1] if state else [0, 1]

    with patch("exactgames.repeated.parametric._better", better), patch.object(rules, "reject"):
        return changed(parametric("tit-for-tat"))
