from exactgames import yao
from tests.checker.corruptions import breaks, changed

READ_A, READ_B = [0, "0", "1"], [1, "0", "1"]


def solved(problem):
    return yao.solve(problem).certificate


def bound(problem, distribution):
    return yao.lower_bound(problem, distribution).certificate


def table():
    """The randomised cost is 2, and the deterministic cost 3."""
    return yao.CostTable([[1, 3], [3, 1]])


@breaks("mix-cost")
def a_randomised_cost_too_low():
    return changed(solved("maj(a, b, c)"), claim__value="5/2")


@breaks("mix-cost")
def an_algorithm_that_is_good_on_the_hardest_inputs_only():
    witness = {"algorithms": [0], "weights": ["1"], "distribution": ["1", "0"]}
    return changed(solved(table()), claim__value="1", witness=witness)


@breaks("hard-inputs")
def a_randomised_cost_too_high():
    return changed(solved("maj(a, b, c)"), claim__value="3")


@breaks("hard-inputs")
def inputs_that_are_hard_for_the_listed_tree_only():
    tree = [0, READ_B, [1, "0", "1"]]
    witness = {"algorithms": [tree], "weights": ["1"], "distribution": ["1/4"] * 4}
    return changed(solved([0, 1, 0, 1]), claim__value="2", witness=witness)


@breaks("hard-inputs")
def a_table_whose_other_algorithm_is_forgotten():
    witness = {"algorithms": [0], "weights": ["1"], "distribution": ["0", "1"]}
    return changed(solved(table()), claim__value="3", witness=witness)


@breaks("deterministic-cost")
def a_deterministic_cost_too_low():
    return changed(solved("maj(a, b, c)"), claim__deterministic="8/3")


@breaks("deterministic-cost")
def a_deterministic_cost_too_high():
    return changed(solved("s & a | ~s & b"), claim__deterministic="3")


@breaks("deterministic-cost")
def a_deterministic_cost_for_a_table():
    return changed(solved(table()), claim__deterministic="2")


@breaks("tree-answer")
def a_tree_that_errs_on_an_input_of_weight_zero():
    witness = {"algorithms": [READ_A], "weights": ["1"], "distribution": ["1", "0", "0", "0"]}
    return changed(solved("a & b"), claim__value="1", witness=witness)


@breaks("tree-rereads")
def a_tree_with_a_branch_that_nothing_reaches():
    return changed(solved("a & b"), witness__algorithms=[[0, [0, "0", "1"], READ_B]])


@breaks("least-expected")
def a_lower_bound_too_high():
    return changed(bound("a & b", "uniform"), claim__value="2")


@breaks("least-expected")
def a_bound_that_is_not_the_best_average():
    return changed(bound(table(), "uniform"), claim__value="1")


@breaks("formula-table")
def the_cost_of_another_formula():
    return changed(solved("maj(a, b, c)"), problem__formula=["and", 0, 1, 2])


@breaks("variable-names")
def a_formula_hidden_in_a_name():
    return changed(solved("a"), problem__variables=["a & b"])


@breaks("variable-names")
def one_name_for_two_variables():
    return changed(solved("a & b"), problem__variables=["a", "a"])


@breaks("variable-names")
def a_variable_that_reads_as_a_constant():
    return changed(solved("a & b"), problem__variables=["a", "True"])


@breaks("gate-operands")
def an_operand_that_is_ignored():
    return changed(solved([1, 1, 0, 0]), problem__formula=["not", 0, 1])


@breaks("gate-operands")
def a_majority_that_can_tie():
    return changed(solved("a & b"), problem__formula=["maj", 0, 1])


@breaks("formula-depth")
def a_formula_too_deep():
    formula = 0
    for _ in range(102):
        formula = ["not", formula]
    return changed(solved("a"), problem__formula=formula)


@breaks("function-size")
def a_function_too_large():
    problem = {"variables": list("abcdefghi"), "truth_table": "0" * 512, "formula": None}
    return changed(bound([0, 0], [1, 0]), problem=problem, claim__distribution=["1/512"] * 512)


@breaks("weight-digits")
def weights_too_long():
    weights = [f"1/{10**2000}", f"{10**2000 - 1}/{10**2000}"]
    return changed(bound("a", [1, 0]), claim__distribution=weights)


@breaks("empty-costs", malformed=True)
def a_bound_on_no_algorithms():
    return changed(bound(table(), "uniform"), problem__algorithms=[], problem__costs=[])
