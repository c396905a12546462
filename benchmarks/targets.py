"""The speed targets, each as a ratio to a baseline that takes turns with it in this same run.

Usage: python benchmarks/targets.py [NAME...]. A baseline whose tool is missing is left out.
"""

import os
import re
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from baselines import plain
from flint import nmod_mat
from timing import CSP_AOC, print_table, run, timed

import csp_aoc
from csp_aoc.base.effort import Effort
from csp_aoc.csp.search import Search
from csp_aoc.segments.solvers import cp_sat, csp
from csp_aoc.views.document import duration

BASELINES = Path(__file__).parent / "baselines"
SEEDS = (101, 102, 103)

# Each contest yields rounds: a (seconds, answer) for us, and then one for the baseline.


def ten_million_lines(folder):
    """Day 8, 10^7 lines, solve(Path) | C, solving only | 2 | 4"""
    path = folder / "huge.txt"
    with path.open("w") as file:
        file.writelines([csp_aoc.generate(8, SEEDS[0], lines=100_000)] * 100)
    run("cc", "-O3", "-march=native", BASELINES / "day08_native.c", "-o", folder / "native")
    csp_aoc.solve(path)
    for _ in range(7):
        *answers, seconds = run(folder / "native", path).split()
        yield timed(lambda: csp_aoc.solve(path).parts), (float(seconds), tuple(map(int, answers)))
    probe = (
        "import csp_aoc, sys; csp_aoc.solve(sys.argv[1]); print(open('/proc/self/status').read())"
    )
    if sys.platform == "linux":
        peak = re.search(r"VmHWM:\s*(\d+)", run(sys.executable, "-c", probe, path))[1]
        print(f"Peak memory on 10^7 lines: {int(peak) * 1024 / 1e6:.0f} MB\n")


def hundred_thousand_lines(folder):
    """Day 8, 10^5 lines, whole command | plain.py signature | 1 | 2"""
    path = written(folder, csp_aoc.generate(8, SEEDS[0], lines=100_000))
    for _ in range(9):
        yield (
            timed(lambda: run(CSP_AOC, "solve", path).split()[-4::3]),
            timed(lambda: run(sys.executable, BASELINES / "plain.py", "signature", path).split()),
        )


def csp_on_200_lines(folder):
    """Day 8, csp, 200 lines | plain.py constraint | 0.5 | 1.3"""
    for seed in SEEDS * 15:
        path = written(folder, csp_aoc.generate(8, seed))
        yield timed(parts, path, "csp"), timed(from_file, plain.constraint, path)


def first_wiring(folder):
    """Day 8, csp, a wiring from 8 glyphs of alnum16 | cp-sat | 5 | 10"""

    def by_csp(puzzle):
        model = csp.Model(puzzle.font, Search(Effort()))
        return [bool(next(model.wirings(line))) for line in puzzle.lines]

    def by_cp_sat(puzzle):
        return [bool(next(cp_sat.readings(puzzle.font, line, Effort()))) for line in puzzle.lines]

    for seed in SEEDS * 3:
        puzzle = csp_aoc.parse(
            csp_aoc.generate(8, seed, font="alnum16", glyphs=8, lines=30), font="alnum16"
        )
        yield timed(by_csp, puzzle), timed(by_cp_sat, puzzle)


def steps_10_and_40(folder):
    """Day 14, steps 10 and 40 | plain.py pair_counts | 2 | 10"""
    for seed in SEEDS:
        path = written(folder, csp_aoc.generate(14, seed))
        for _ in range(100):
            yield timed(parts, path), timed(from_file, plain.pair_counts, path)


def million_steps(folder):
    """Day 14, exact counts at step 10^6 | PARI/GP | 1.5 | 3"""
    for seed in SEEDS * 2:
        path = written(folder, csp_aoc.generate(14, seed))
        environment = os.environ | {"FILE": str(path), "STEPS": "1000000"}
        spread, seconds = run(
            "gp", "-q", "-f", "-s", "2G", BASELINES / "day14_pari.gp", env=environment
        ).split()
        own_seconds, counts = timed(csp_aoc.solve, path, steps=10**6)
        yield (own_seconds, counts.spread % 2**64), (float(seconds), int(spread))


def modular(folder):
    """Day 14, step 10^18 modulo 10^9+7, 26 letters | nmod_mat power | 10 | 100"""
    steps, prime = 10**18, 10**9 + 7

    def by_matrix(path):
        polymer = csp_aoc.load(path)
        pairs, first = sorted(polymer.first_steps()), polymer.template_pairs()
        rows = [list(map(polymer.children(pair).count, pairs)) for pair in pairs]
        last = nmod_mat([[first[pair] for pair in pairs]], prime) * nmod_mat(rows, prime) ** steps
        counts = {polymer.template[-1]: 1}
        for pair, count in zip(pairs, last.entries()):
            counts[pair[0]] = (counts.get(pair[0], 0) + int(count)) % prime
        return counts

    for seed in SEEDS:
        path = written(folder, csp_aoc.generate(14, seed, alphabet=26))
        seconds, result = timed(csp_aoc.solve, path, steps=steps, mod=prime)
        yield (seconds, result.counts), timed(by_matrix, path)


def start_up(folder):
    """solve on a puzzle-sized file, whole command | python -c pass | 1/10 | 1/6"""
    for day in (8, 14):
        path = written(folder, csp_aoc.generate(day, SEEDS[0]))
        for _ in range(30):
            yield (
                (timed(run, CSP_AOC, "solve", path)[0], None),
                (timed(run, sys.executable, "-c", "pass")[0], None),
            )


def written(folder, text):
    (folder / "input.txt").write_text(text)
    return folder / "input.txt"


def parts(path, solver="auto"):
    return csp_aoc.solve(path, solver).parts


def from_file(baseline, path):
    return baseline(path.read_text())


def row(contest):
    with TemporaryDirectory() as folder:
        rounds = list(contest(Path(folder)))
    if any(ours[1] != theirs[1] for ours, theirs in rounds):
        sys.exit(f"{contest.__name__}: the answers differ")
    ours, theirs = ([seconds for seconds, _ in side] for side in zip(*rounds))
    ratios = sorted(baseline / own for own, baseline in zip(ours, theirs))
    shown = [ratios[len(ratios) // 10], median(ratios), ratios[-1 - len(ratios) // 10]]
    low, middle, high = (
        f"{r:.2f}" if 0.3 < r < 10 else f"{r:.0f}" if r >= 10 else f"1/{1 / r:.1f}" for r in shown
    )
    work, baseline, must, aim = contest.__doc__.split(" | ")
    return [
        work,
        duration(median(ours)),
        baseline,
        duration(median(theirs)),
        f"{middle} ({low} to {high})",
        must,
        aim,
    ]


CONTESTS = {
    ten_million_lines: "cc",
    hundred_thousand_lines: None,
    csp_on_200_lines: None,
    first_wiring: None,
    steps_10_and_40: None,
    million_steps: "gp",
    modular: None,
    start_up: None,
}

if __name__ == "__main__":
    rows = []
    for contest, tool in CONTESTS.items():
        if tool and not shutil.which(tool):
            print(f"Left out, because there is no {tool}: {contest.__name__}\n")
        elif contest.__name__ in sys.argv[1:] or not sys.argv[1:]:
            rows.append(row(contest))
    print_table(["Work", ">Ours", "Baseline", ">Theirs", ">Times as fast", ">Must", ">Aim"], rows)
