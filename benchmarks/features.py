"""Every other feature, by API and by command, at the usual size and at ten times that."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from baselines import plain
from timing import CSP_AOC, print_table, run, timed

import csp_aoc
from csp_aoc.views.document import duration

SEED = 104


def puzzle(folder, day, **options):
    (folder / "input.txt").write_text(csp_aoc.generate(day, SEED, **options))
    return folder / "input.txt"


# Each feature gives a call of the API and the words of the same command, at a scale of 1 or 10.


def parsing(folder, scale):
    """Load and solve day 8: 2,000 lines"""
    path = puzzle(folder, 8, lines=2000 * scale)
    return lambda: csp_aoc.solve(csp_aoc.load(path)), ["solve", path]


def generating(folder, scale):
    """generate 8: 2,000 lines"""
    return lambda: csp_aoc.generate(8, lines=2000 * scale), ["generate", 8, "--lines", 2000 * scale]


def explaining(folder, scale):
    """explain: 200 lines"""
    path = puzzle(folder, 8, lines=200 * scale)
    return lambda: csp_aoc.explain(path), ["explain", path]


def explaining_alnum16(folder, scale):
    """explain: 20 lines of alnum16, 3 glyphs seen"""
    path = puzzle(folder, 8, lines=20 * scale, font="alnum16", glyphs=3)
    return lambda: csp_aoc.explain(csp_aoc.load(path, font="alnum16")), [
        "explain",
        path,
        "--font",
        "alnum16",
    ]


def fonts(folder, scale):
    """font: digits, then alnum16"""
    name = "digits" if scale == 1 else "alnum16"
    return lambda: csp_aoc.analyse_font(name), ["font", name]


def graphs(folder, scale):
    """graph: 100 rules, then 1,024"""
    path = puzzle(folder, 14, alphabet=10 if scale == 1 else 32)
    return lambda: csp_aoc.analyse_graph(path), ["graph", path]


def graph_of_26(folder, scale):
    """graph: 26 letters"""
    path = puzzle(folder, 14, alphabet=26)
    return (lambda: csp_aoc.analyse_graph(path), ["graph", path]) if scale == 1 else None


def slices(folder, scale):
    """polymer: position 10^300 of step 1,000, then 10^3000 of 10,000"""
    path, steps, start = puzzle(folder, 14), 1000 * scale, 10 ** (300 * scale)
    command = ["polymer", path, "--steps", steps, "--slice", f"{start}:{start + 100}"]
    return lambda: csp_aoc.polymer_slice(path, steps, start, start + 100), command


def words(folder, scale):
    """polymer: a word of 100 letters at step 1,000"""
    path = puzzle(folder, 14)
    word = csp_aoc.polymer_slice(path, 30, 10**6, 10**6 + 100 * scale)
    command = ["polymer", path, "--steps", 1000 * scale, "--word", word]
    return lambda: csp_aoc.find_word(path, word, 1000 * scale), command


def long_template(folder, scale):
    """solve: a template of 10^6 letters"""
    path = puzzle(folder, 14, length=10**6 * scale)
    return lambda: csp_aoc.solve(path), ["solve", path]


def huge_counts(folder, scale):
    """solve, and print every digit: step 10^6"""
    path, steps = puzzle(folder, 14), 10**6 * scale
    return lambda: csp_aoc.to_json(csp_aoc.solve(path, steps=steps)), [
        "solve",
        path,
        "--steps",
        steps,
    ]


def with_a_fault(folder, scale):
    """explain --faults 1: 200 lines with a dead wire"""
    path = puzzle(folder, 8, lines=200 * scale)
    path.write_text(path.read_text().replace("a", ""))
    return lambda: csp_aoc.explain(path, faults=1), ["explain", path, "--faults", 1]


def alnum16_with_a_fault(folder, scale):
    """explain --faults 1: a line of alnum16, 6 glyphs seen"""
    path = puzzle(folder, 8, lines=scale, font="alnum16", glyphs=6)
    command = ["explain", path, "--faults", 1, "--font", "alnum16"]
    return lambda: csp_aoc.explain(path, faults=1, font="alnum16"), command


def ablation(folder, scale):
    """compare --ablate: 200 lines"""
    path = puzzle(folder, 8, lines=200 * scale)
    return lambda: csp_aoc.compare(path, ablate=True), ["compare", path, "--ablate"]


def exporting(folder, scale):
    """export to DIMACS: a full line of digits, then of alnum16"""
    font, output = "digits" if scale == 1 else "alnum16", folder / "line.cnf"
    path = puzzle(folder, 8, lines=1, font=font)
    command = ["export", path, "--line", 1, "--font", font, "-o", output]
    return lambda: csp_aoc.export(path, output, line=1, font=font), command


def sensitivity(folder, scale):
    """graph --sensitivity: 100 rules, then 484"""
    path = puzzle(folder, 14, alphabet=10 if scale == 1 else 22)
    return lambda: csp_aoc.analyse_graph(path, sensitivity=True), ["graph", path, "--sensitivity"]


def formulas(folder, scale):
    """graph --formulas: 100 rules, then 1,024"""
    path = puzzle(folder, 14, alphabet=10 if scale == 1 else 32)
    return lambda: csp_aoc.analyse_graph(path, formulas=True), ["graph", path, "--formulas"]


def range_counts(folder, scale):
    """polymer --counts: 10^50 to 10^60 at step 200"""
    path, steps = puzzle(folder, 14), 200 * scale
    start, stop = 10 ** (50 * scale), 10 ** (60 * scale)
    command = ["polymer", path, "--steps", steps, "--slice", f"{start}:{stop}", "--counts"]
    return lambda: csp_aoc.polymer_counts(path, steps, start, stop), command


def complexity(folder, scale):
    """polymer --complexity 100"""
    path, longest = puzzle(folder, 14), 100 * scale
    return lambda: csp_aoc.complexity(path, longest), ["polymer", path, "--complexity", longest]


def surveying(folder, scale):
    """survey: 300 tables on four letters"""
    command = ["survey", "--letters", 4, "--sample", 300 * scale]
    return lambda: csp_aoc.survey(4, sample=300 * scale), command


def reporting(folder, scale):
    """report: 100 rules, then 1,296"""
    path = puzzle(folder, 14, alphabet=10 if scale == 1 else 36)
    return lambda: csp_aoc.report(path), ["report", path, "-o", "report.html"]


def grading(folder, scale):
    """grade: 3 correct Python programs"""
    source = Path(plain.__file__).read_text().split("if __name__")[0]
    paths = [folder / f"{number}.py" for number in range(3 * scale)]
    for path in paths:
        path.write_text(source + "print(*pair_counts(open('input.txt').read()))")
    return lambda: csp_aoc.grade(paths, 14), ["grade", "--day", 14, *paths]


def checking(folder, scale):
    """check: a correct Python solver of day 8"""
    command = ["check", "--day", 8, "--", sys.executable, plain.__file__, "signature", "{}"]
    return (lambda: csp_aoc.check(plain.signature, day=8), command) if scale == 1 else None


def verifying(folder, scale):
    """verify"""
    return (csp_aoc.verify, ["verify"]) if scale == 1 else None


def cells(feature, scale):
    """The best of three runs, unless one takes over a second."""
    with TemporaryDirectory() as folder:
        if not (made := feature(Path(folder), scale)):
            return ["", ""]
        call, command = made
        return [best(call), best(lambda: run(CSP_AOC, *command, cwd=folder))]


def best(work):
    times = [timed(work)[0]]
    while len(times) < 3 and times[-1] < 1:
        times.append(timed(work)[0])
    return duration(min(times))


FEATURES = [
    parsing,
    generating,
    explaining,
    explaining_alnum16,
    fonts,
    graphs,
    graph_of_26,
    slices,
    words,
    long_template,
    huge_counts,
    with_a_fault,
    alnum16_with_a_fault,
    ablation,
    exporting,
    sensitivity,
    formulas,
    range_counts,
    complexity,
    surveying,
    reporting,
    checking,
    grading,
    verifying,
]

if __name__ == "__main__":
    chosen = [feature for feature in FEATURES if feature.__name__ in sys.argv[1:]] or FEATURES
    rows = [[feature.__doc__, *cells(feature, 1), *cells(feature, 10)] for feature in chosen]
    print_table(["Work", ">API", ">Command", ">API, 10x", ">Command, 10x"], rows)
