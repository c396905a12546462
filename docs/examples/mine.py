"""One solver of each kind that csp-aoc can race and verify."""

from collections import Counter
from itertools import pairwise

from constraint import AllDifferentConstraint, Problem

import csp_aoc


@csp_aoc.day8_model
def by_length(segments, glyphs, patterns):
    """The textbook model, but a wire may only light segments of glyphs as long as its patterns."""
    problem = Problem()
    problem.addVariables(segments, segments)
    problem.addConstraint(AllDifferentConstraint())
    for pattern in patterns:
        shapes = {shape for shape in glyphs.values() if len(shape) == len(pattern)}
        for wire in pattern:
            problem.addConstraint(frozenset().union(*shapes).__contains__, [wire])
        problem.addConstraint(lambda *lit, shapes=shapes: frozenset(lit) in shapes, sorted(pattern))
    return problem


@csp_aoc.day8_model
def dual(segments, glyphs, patterns):
    """The other viewpoint: a variable for each segment, whose value is a wire."""

    def fits(*wires):
        shown = {frozenset(wires[segments.index(s)] for s in shape) for shape in glyphs.values()}
        return shown.issuperset(patterns)

    if len(segments) > 5:
        return None  # one predicate on all the variables is too slow for more
    problem = Problem()
    problem.addVariables(segments, segments)
    problem.addConstraint(AllDifferentConstraint())
    problem.addConstraint(fits, segments)
    return problem, lambda solution: {wire: segment for segment, wire in solution.items()}


@csp_aoc.day8_solver
def columns(segments, glyphs, patterns, outputs):
    """On a full line, name each wire by the lengths of the patterns that it is in."""

    def profile(letter, sets):
        return tuple(sorted(len(own) for own in sets if letter in own))

    segment_of = {profile(segment, glyphs.values()): segment for segment in segments}
    wiring = {wire: segment_of.get(profile(wire, patterns)) for wire in segments}
    name_of = {shape: name for name, shape in glyphs.items()}
    read = {pattern: name_of.get(frozenset(map(wiring.get, pattern))) for pattern in patterns}
    is_proved = set(wiring.values()) == set(segments) and set(read.values()) == set(glyphs)
    return "".join(map(read.get, outputs)) if is_proved else None


@csp_aoc.day14_solver
def top_down(template, rules, steps):
    """For each pair, the letters that grow between its two, one more step at a time."""
    inside = {}
    for _ in range(steps):
        inside = {
            pair: Counter(new)
            + inside.get(pair[0] + new, Counter())
            + inside.get(new + pair[1], Counter())
            for pair, new in rules.items()
        }
    return sum((inside.get(a + b, Counter()) for a, b in pairwise(template)), Counter(template))
