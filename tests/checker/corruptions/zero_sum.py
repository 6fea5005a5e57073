import exactgames as eg
from tests.checker.corruptions import breaks, changed


def solved(matrix):
    return eg.minimax(eg.Game(matrix)).certificate


def saddle():
    """Both pure bounds are 1, at the top left."""
    return eg.saddle_points(eg.Game([[1, 2], [0, 3]])).certificate


@breaks("constant-sum")
def a_value_for_a_coordination_game():
    return changed(solved([[1, 0], [0, 1]]), game__payoffs__1=[["1", "0"], ["0", "1"]])


@breaks("negative-weight")
def borrowing_from_a_bad_row():
    return changed(solved([[1], [0]]), claim__value="2", witness__row=["2", "-1"])


@breaks("weights-sum")
def all_weights_doubled():
    return changed(solved([[1]]), claim__value="2", witness={"row": ["2"], "col": ["2"]})


@breaks("weights-sum")
def all_weights_zero():
    return changed(solved([[1]]), claim__value="0", witness={"row": ["0"], "col": ["0"]})


@breaks("row-guarantee")
def a_value_too_high():
    return changed(solved([[1, -1], [-1, 1]]), claim__value=f"1/{10**40}")


@breaks("col-guarantee")
def a_value_too_low():
    return changed(solved([[1, -1], [-1, 1]]), claim__value=f"-1/{10**40}")


@breaks("least-squares")
def one_of_two_copies_left_out():
    even = eg.minimax([[1], [1]], most_even=True).certificate
    return changed(even, claim__strategies__0=["1", "0"])


@breaks("even-multiplier")
def a_negative_multiplier_that_excuses_a_good_row():
    even = eg.minimax([[0, 0], [0, 1]], most_even=True).certificate
    witness = {"replies": [["0", "1"], ["0", "1"]], "multipliers": ["-1", "1"]}
    return changed(even, claim__strategies__0=["1", "0"], witness=witness)


@breaks("row-minima")
def a_false_saddle_in_the_second_row():
    return changed(saddle(), witness__row_minima__1="1", claim__rows=[0, 1])


@breaks("col-maxima")
def a_false_saddle_in_the_second_column():
    return changed(saddle(), witness__col_maxima__1="1", claim__cols=[0, 1])


@breaks("pure-maximin")
def a_false_lower_bound():
    return changed(saddle(), claim__maximin="0")


@breaks("pure-minimax")
def a_false_upper_bound():
    return changed(saddle(), claim__minimax="3")


@breaks("maximin-rows")
def no_rows():
    return changed(saddle(), claim__rows=[])


@breaks("minimax-cols")
def a_column_too_many():
    return changed(saddle(), claim__cols=[0, 1])
