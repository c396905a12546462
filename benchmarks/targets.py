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
from unittest.mock import patch

import release
from baselines import plain
from baselines.matching_on_networkx import OnNetworkx
from flint import nmod_mat
from timing import CSP_AOC, on_one_core, print_table, run, timed

import csp_aoc
from csp_aoc.base.effort import Effort
from csp_aoc.csp import propagation
from csp_aoc.segments.solvers import cp_sat, zero_one
from csp_aoc.views.document import duration

BASELINES = Path(__file__).parent / "baselines"
SEEDS = (101, 102, 103)
HARD_FONTS = [(16, 30, 3, 12), (20, 40, 2, 24), (24, 60, 3, 24), (16, 30, 8, 6), (24, 60, 12, 6)]
"""Segments, glyphs, segments lit in each glyph, and glyphs seen: three sparse, two dense."""

# Each contest yields rounds: a (seconds, answer) for us, and then one for the baseline.


def ten_million_lines(folder):
    """Day 8, 10^7 lines, all cores | C, solving only | 3 | 6"""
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


def ten_million_lines_on_one_core(folder):
    """Day 8, 10^7 lines, one core | C, solving only | 2.5 | 4"""
    with on_one_core():
        yield from ten_million_lines(folder)


def hundred_thousand_lines(folder):
    """Day 8, 10^5 lines, whole command | plain.py signature | 1.5 | 2.5"""
    path = written(folder, csp_aoc.generate(8, SEEDS[0], lines=100_000))
    for _ in range(9):
        yield (
            timed(lambda: run(CSP_AOC, "solve", path).split()[-4::3]),
            timed(lambda: run(sys.executable, BASELINES / "plain.py", "signature", path).split()),
        )


def csp_on_200_lines(folder):
    """Day 8, csp, 200 lines | plain.py constraint | 0.5 | 1"""
    for seed in SEEDS * 15:
        path = written(folder, csp_aoc.generate(8, seed))
        yield timed(parts, path, "csp"), timed(from_file, plain.constraint, path)


def first_wiring(folder):
    """Day 8, csp, a wiring from 8 glyphs of alnum16 | cp-sat | 5 | 10"""

    def by_csp(puzzle):
        return [bool(csp_aoc.model(puzzle, line.number).getSolution()) for line in puzzle.lines]

    def by_cp_sat(puzzle):
        each = (zero_one.readings(puzzle.font, own, Effort(), cp_sat.start) for own in puzzle.lines)
        return [bool(next(readings)) for readings in each]

    for seed in SEEDS * 3:
        puzzle = csp_aoc.parse(
            csp_aoc.generate(8, seed, font="alnum16", glyphs=8, lines=30), font="alnum16"
        )
        yield timed(by_csp, puzzle), timed(by_cp_sat, puzzle)


def hard_puzzles(seed):
    for segments, glyphs, lit, seen in HARD_FONTS:
        recipe = f"random:segments={segments},glyphs={glyphs},lit={lit},seed={seed}"
        text = csp_aoc.generate(8, seed, font=recipe, glyphs=seen, lines=5)
        yield text, csp_aoc.parse(text, font=recipe)


def against_the_release(folder, solver, its_solver, puzzles_of):
    """Each side reads all lines in a new process, once its imports are done."""
    old = release.unpacked(folder)
    for seed in SEEDS:
        files = []
        for at, (text, puzzle) in enumerate(puzzles_of(seed)):
            font, path = puzzle.font, folder / f"{at}.toml"
            glyphs = (f'"{n}" = "{font.spell(g)}"' for n, g in zip(font.names, font.glyphs))
            path.write_text(f'segments = "{font.segments}"\n[glyphs]\n' + "\n".join(glyphs))
            files.append((text, str(path)))
        setup = (
            f"puzzles = [csp_aoc.parse(text, font=font) for text, font in {files}]\n"
            "from csp_aoc.segments.solvers import SOLVERS\nfrom csp_aoc.{}effort import Effort\n"
            "(row,) = (own for own in SOLVERS if own.name == {!r})\n"
            "read, options = row.load().read, dict(getattr(row, 'options', ()))"
        )
        work = "[str(o) for p in puzzles for o in read(p.font, p.lines, Effort(), **options)]"
        rounds = (
            release.timed_in(folder, setup.format("base.", solver), work),
            release.timed_in(old, setup.format("", its_solver), work),
        )
        if any("UNKNOWN" in outcome for outcome in rounds[0][1]):
            sys.exit(f"{solver} left a line unfinished")
        yield rounds


def hard_fonts(folder):
    """Day 8, csp, one-length fonts of 16 to 24 segments | sat of 0.1.0 | 2 | 4"""
    return against_the_release(folder, "csp", "sat", hard_puzzles)


def mixed_puzzles(seed):
    for options in ({"lines": 100}, {"lines": 20, "font": "alnum16", "glyphs": 8}):
        text = csp_aoc.generate(8, seed, **options)
        yield text, csp_aoc.parse(text, font=options.get("font", "digits"))


def shared_model_on_sat(folder):
    """Day 8, sat, digits and alnum16 | sat of 0.1.0 | 1 | 1"""
    return against_the_release(folder, "sat", "sat", mixed_puzzles)


def shared_model_on_cp_sat(folder):
    """Day 8, cp-sat, digits and alnum16 | cp-sat of 0.1.0 | 1 | 1"""
    return against_the_release(folder, "cp-sat", "cp-sat", mixed_puzzles)


def matching(folder):
    """Day 8, csp, one-length fonts, matching on bit sets | matching on networkx | 1 | 1"""

    def wired(puzzles):
        models = (csp_aoc.model(own, line.number) for own in puzzles for line in own.lines)
        return [bool(model.getSolution()) for model in models]

    for seed in SEEDS:
        puzzles = [puzzle for _, puzzle in hard_puzzles(seed)]
        ours = timed(wired, puzzles)
        with patch.object(propagation, "AllDifferent", OnNetworkx):
            theirs = timed(wired, puzzles)
        yield ours, theirs


def steps_10_and_40(folder):
    """Day 14, steps 10 and 40 | plain.py pair_counts | 4 | 10"""
    for seed in SEEDS:
        path = written(folder, csp_aoc.generate(14, seed))
        for _ in range(100):
            yield timed(parts, path), timed(from_file, plain.pair_counts, path)


def million_steps(folder):
    """Day 14, exact counts at step 10^6 | PARI/GP | 2.5 | 4"""
    for seed in SEEDS * 2:
        path = written(folder, csp_aoc.generate(14, seed))
        environment = os.environ | {"FILE": str(path), "STEPS": "1000000"}
        spread, seconds = run(
            "gp", "-q", "-f", "-s", "2G", BASELINES / "day14_pari.gp", env=environment
        ).split()
        own_seconds, counts = timed(csp_aoc.solve, path, steps=10**6)
        yield (own_seconds, counts.spread % 2**64), (float(seconds), int(spread))


def modular(folder):
    """Day 14, step 10^18 modulo 10^9+7, 26 letters | nmod_mat power | 30 | 100"""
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


def survey(folder):
    """Day 14, survey of three letters, one core | analyse_graph of 0.1.0 on each | 3 | 10"""
    rules = (row.rules.items() for row in csp_aoc.survey_rows(3))
    texts = ["AB\n\n" + "".join(f"{pair} -> {new}\n" for pair, new in own) for own in rules]
    setup = f"texts = open({str(written(folder, ','.join(texts)))!r}).read().split(',')"
    loop = "[csp_aoc.analyse_graph(csp_aoc.parse(text)).recurrence_order for text in texts]"
    with on_one_core():
        yield (
            release.timed_in(folder, "", "[t.recurrence_order for t in csp_aoc.survey(3).tables]"),
            release.timed_in(release.unpacked(folder), setup, loop),
        )


def passing_a_check(folder, day, solver):
    old, project = release.unpacked(folder), folder / "a" / "b" / "project"
    project.mkdir(parents=True)
    shutil.copy(BASELINES / "plain.py", project)
    busy = "import time\nwhile time.process_time() < 0.3: pass\n"
    solving = f"import plain\nprint(*plain.{solver}(open('input.txt').read()))"
    (project / "main.py").write_text(busy + solving)
    written(project, csp_aoc.generate(day, SEEDS[0]))
    work = f"csp_aoc.check([sys.executable, 'main.py'], folder={str(project)!r}).verdict"
    yield release.timed_in(folder, "", work), release.timed_in(old, "", work)


def checking_day_8(folder):
    """check, a correct day 8 program of 0.3 s, all cores | check of 0.1.0 | 1.67 | 1.67"""
    return passing_a_check(folder, 8, "signature")


def checking_day_14(folder):
    """check, a correct day 14 program of 0.3 s, all cores | check of 0.1.0 | 1.67 | 1.67"""
    return passing_a_check(folder, 14, "pair_counts")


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
    ten_million_lines_on_one_core: "cc",
    hundred_thousand_lines: None,
    csp_on_200_lines: None,
    first_wiring: None,
    hard_fonts: "git",
    shared_model_on_sat: "git",
    shared_model_on_cp_sat: "git",
    matching: None,
    steps_10_and_40: None,
    million_steps: "gp",
    modular: None,
    survey: "git",
    checking_day_8: "git",
    checking_day_14: "git",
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
