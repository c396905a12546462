"""The search, on problems that are no puzzle, against brute force."""

from itertools import product
from random import Random

import constraint
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from csp_aoc.base.effort import Budget, Effort
from csp_aoc.base.errors import OutOfBudgetError
from csp_aoc.csp import propagators
from csp_aoc.csp.all_different import AllDifferent
from csp_aoc.csp.constraints import SomeOutside
from csp_aoc.csp.search import Search
from csp_aoc.csp.strategy import ORDER_NAMES, PROPAGATIONS, Strategy

STRATEGIES = [Strategy(*choices) for choices in product(PROPAGATIONS, ORDER_NAMES)]


def random_problem(random):
    """A function that makes it anew, and its solutions."""
    names = "uvwxyz"[: random.randint(1, 6)]
    domains = {name: random.sample(range(5), random.randint(1, 4)) for name in names}
    posted = []
    for _ in range(random.randint(0, 9)):
        scope = random.sample(names, random.randint(1, min(len(names), 4)))
        allowed = {own for own in product(range(5), repeat=len(scope)) if random.random() < 0.45}
        inside = {name: random.sample(range(5), 3) for name in scope}
        kinds = [
            (constraint.AllDifferentConstraint(), lambda *own: len(set(own)) == len(own)),
            (constraint.MaxSumConstraint(9), lambda *own: sum(own) <= 9),
            (
                SomeOutside(inside),
                lambda *own, s=inside: any(v not in i for v, i in zip(own, s.values())),
            ),
            (lambda *own, allowed=allowed: own in allowed,) * 2,
        ]
        posted.append((*random.choice(kinds[: 4 if len(scope) > 1 else 2]), scope))

    def make(solver):
        problem = constraint.Problem(solver)
        for name, domain in domains.items():
            problem.addVariable(name, domain)
        for condition, _, scope in posted:
            problem.addConstraint(condition, scope)
        return problem

    candidates = (dict(zip(names, values)) for values in product(*domains.values()))
    return make, [c for c in candidates if all(ok(*map(c.get, scope)) for _, ok, scope in posted)]


def in_order(solutions):
    return sorted(sorted(solution.items()) for solution in solutions)


@pytest.mark.parametrize("strategy", STRATEGIES, ids="/".join)
def test_every_strategy_finds_just_the_solutions(strategy, monkeypatch):
    random, solvable = Random(0), 0
    for trial in range(300):
        monkeypatch.setattr(propagators, "MOST_TUPLES", 5000 if trial % 2 else 3)
        make, expected = random_problem(random)
        assert in_order(make(Search(strategy)).getSolutions()) == in_order(expected)
        solvable += bool(expected)
    assert 100 < solvable < 280


def test_more_propagation_never_tries_more_values():
    random, totals = Random(1), dict.fromkeys(PROPAGATIONS, 0)
    for _ in range(300):
        make, tried = random_problem(random)[0], []
        for propagation in PROPAGATIONS:
            make(Search(Strategy(propagation, "lex"), effort := Effort())).getSolutions()
            tried.append(effort.counts["values tried"])
            totals[propagation] += tried[-1]
        assert tried == sorted(tried, reverse=True)
    assert totals["no-fc"] > totals["fc"] > totals["ac"]


@settings(max_examples=300)
@given(st.lists(st.lists(st.integers(1, 63), min_size=5, max_size=5), min_size=1, max_size=3))
def test_matching_keeps_just_the_values_of_some_solution(rounds):
    propagator = AllDifferent(range(5))  # it remembers its last matching
    for domains in rounds:
        choices = product(*map(propagators.bits_of, domains))
        solutions = [own for own in choices if len(set(own)) == len(own)]
        if solutions:
            before, narrowed = list(domains), propagator.revise(domains, -1)
            assert domains == [sum(set(values)) for values in zip(*solutions)]
            assert narrowed == sum(1 << x for x in range(5) if domains[x] != before[x])
        else:
            with pytest.raises(propagators.WipeoutError):
                propagator.revise(domains, -1)


def pigeons(solver, count=9):
    problem = constraint.Problem(solver)
    problem.addVariables(range(count), range(count - 1))
    problem.addConstraint(constraint.AllDifferentConstraint())
    return problem


def test_matching_refutes_the_pigeons_where_forward_checking_runs_out():
    assert pigeons(Search(Strategy("ac", "lex"), budget=Budget(10))).getSolution() is None
    with pytest.raises(OutOfBudgetError):
        pigeons(Search(Strategy("fc", "lex"), budget=Budget(10_000))).getSolution()


def test_the_orders_choose_as_they_say():
    def first_tried(order):
        tries = []
        problem = constraint.Problem(
            Search(Strategy("fc", order), observer=lambda *own: tries.append(own[1]))
        )
        for name, size in {"first": 5, "small": 2, "busy": 3}.items():
            problem.addVariable(name, range(size))
        for _ in range(2):
            problem.addConstraint(lambda *_: True, ["busy", "first"])
        problem.getSolution()
        return tries[0]

    assert list(map(first_tried, ("lex", "dom", "wdeg"))) == ["first", "small", "busy"]


def test_cheap_constraints_are_revised_before_a_wide_one():
    calls, problem = [], constraint.Problem(Search(Strategy("ac", "dom")))
    problem.addVariables("abcde", range(5))
    problem.addConstraint(lambda *own: not calls.append(own), "abcde")
    for pair in ("ab", "bc", "cd", "de"):
        problem.addConstraint(lambda x, y: x < y, pair)
    assert len(problem.getSolutions()) == 1
    assert len(calls) < 10  # of 3,125 tuples


def test_values_need_not_be_hashable():
    problem = constraint.Problem(Search(Strategy("ac", "dom")))
    problem.addVariables("xy", [{1}, {1, 2}])
    problem.addConstraint(lambda x, y: x < y, "xy")
    assert problem.getSolutions() == [{"x": {1}, "y": {1, 2}}]
