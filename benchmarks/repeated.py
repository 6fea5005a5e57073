"""CPU time for two random machines, with the certificate checked: python benchmarks/repeated.py"""

import argparse
import time
from fractions import Fraction
from itertools import product
from random import Random
from statistics import median

from exactgames import Game
from exactgames.repeated import Machine, repeat


def random_machine(rng, states, actions, mixed):
    def play():
        if not mixed:
            return rng.randrange(actions)
        weights = [rng.randint(1, 4) for _ in range(actions)]
        return [Fraction(weight, sum(weights)) for weight in weights]

    def rules():
        outcomes = product(range(actions), repeat=2)
        return [{"own": a, "other": b, "to": f"s{rng.randrange(states)}"} for a, b in outcomes]

    return Machine({f"s{k}": {"play": play(), "next": rules()} for k in range(states)})


def seconds(seed, states, actions, mixed):
    rng = Random(seed)
    tables = [[[rng.randint(-9, 9) for _ in range(actions)] for _ in range(actions)] for _ in "AB"]
    machines = [random_machine(rng, states, actions, mixed) for _ in "AB"]
    start = time.process_time()
    str(repeat(Game(*tables), *machines))
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--states", type=int, default=10)
    parser.add_argument("--pairs", type=int, default=10)
    args = parser.parse_args()
    for actions, mixed in product((2, 3), (False, True)):
        times = [seconds(seed, args.states, actions, mixed) for seed in range(args.pairs)]
        kind = f"{actions}x{actions}, {'mixed' if mixed else 'pure'}"
        print(f"{kind:12} median {median(times):.2f} s, most {max(times):.2f} s", flush=True)


if __name__ == "__main__":
    main()
