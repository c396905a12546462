"""Slices and words, against the built string."""

from collections import Counter

import drawn
import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import DAY14, DAY14_TEXT

import csp_aoc
from csp_aoc.base.errors import LimitError, UsageError
from csp_aoc.polymer.strings import lengths, slices


@settings(max_examples=300)
@given(
    drawn.polymers(),
    st.integers(0, 60),
    st.integers(0, 400),
    st.integers(0, 60),
    st.sampled_from([1, 128]),
)
def test_slices(polymer, steps, start, width, built_whole):
    text = polymer.template
    for _ in range(steps):  # a prefix grows from a prefix
        text = naive.grown(text, polymer.rules, 1)[: start + width + 1]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(slices, "_BUILT_WHOLE", built_whole)
        patch.setattr(lengths, "ALWAYS_TABULATED", built_whole)
        assert (
            csp_aoc.polymer_slice(polymer, steps, start, start + width)
            == text[start : start + width]
        )
        counts = csp_aoc.polymer_counts(polymer, steps, start, start + width).counts
        assert counts == Counter(text[start : start + width])


def test_a_far_position_has_the_right_parents():
    polymer, at = csp_aoc.load(DAY14), 10**300
    parents = csp_aoc.polymer_slice(polymer, 999, at // 2, at // 2 + 6)
    assert csp_aoc.polymer_slice(polymer, 1000, at, at + 11) == naive.grown(
        parents, polymer.rules, 1
    )


def test_a_far_step():
    linear = csp_aoc.parse(DAY14_TEXT["linear"], partial=True)
    assert csp_aoc.polymer_slice(linear, 10**100, 5, 9) == "AAAA"
    polymer = csp_aoc.load(DAY14)
    parents = csp_aoc.polymer_slice(polymer, 10**100 - 1, 500, 520)
    assert csp_aoc.polymer_slice(polymer, 10**100, 1000, 1039) == naive.grown(
        parents, polymer.rules, 1
    )


@settings(max_examples=150)
@given(drawn.polymers("ABCD"), st.integers(0, 30), st.floats(0, 1))
def test_skipping_laps_matches_the_whole_table(polymer, more, along):
    steps = 300 + more
    start = int(min(csp_aoc.solve(polymer, steps=steps).length, 10**9) * along)
    expected = csp_aoc.polymer_slice(polymer, steps, start, start + 30)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(slices, "_BUILT_WHOLE", 2)
        patch.setattr(lengths, "ALWAYS_TABULATED", 2)
        assert csp_aoc.polymer_slice(polymer, steps, start, start + 30) == expected
        halves = [
            csp_aoc.polymer_counts(polymer, steps, *own).counts
            for own in ((0, start), (start, 2**400))
        ]
        assert sum(map(Counter, halves), Counter()) == csp_aoc.solve(polymer, steps=steps).counts
        assert csp_aoc.polymer_counts(polymer, steps, start, start + 30).counts == Counter(expected)


@pytest.mark.parametrize("name", ["linear", "cubic"])
def test_the_far_end_of_a_slow_polymer(name):
    polymer = csp_aoc.parse(DAY14_TEXT[name], partial=True)
    end = csp_aoc.solve(polymer, steps=10**100).length
    expected = naive.grown(polymer.template, polymer.rules, 40)[-12:]
    assert csp_aoc.polymer_slice(polymer, 10**100, end - 12, end + 5) == expected


def test_counts_in_a_vast_range():
    """Pairs of one step own equal stretches of a later one."""
    polymer, unit = csp_aoc.load(DAY14), 2**190
    letters = naive.grown(polymer.template, polymer.rules, 10)[3:100]
    expected = Counter(naive.counts(letters, polymer.rules, 190)) - Counter(letters[-1])
    assert csp_aoc.polymer_counts(polymer, 200, 3 * unit, 99 * unit).counts == expected


@given(st.text("AB", min_size=1, max_size=6), st.text("AB", min_size=1, max_size=40))
def test_overlapping_words_in_a_template(word, template):
    expected = sum(template.startswith(word, at) for at in range(len(template)))
    assert csp_aoc.find_word(template + "\n", word, 0, partial=True).count == expected


def test_slice_limits():
    with pytest.raises(LimitError, match="10,000,000 letters"):
        csp_aoc.polymer_slice(DAY14, 100, 0, 10**9)
    with pytest.raises(UsageError):
        csp_aoc.polymer_slice(DAY14, 10, 5, 4)


@settings(max_examples=400)
@given(drawn.polymers("ABC"), st.data())
def test_words(polymer, data):
    texts = [naive.grown(polymer.template, polymer.rules, step) for step in range(9)]
    text = data.draw(st.sampled_from(texts))
    at = data.draw(st.integers(0, len(text) - 1))
    word = data.draw(
        st.text("ABC", min_size=1, max_size=5) | st.integers(1, 9).map(lambda n: text[at : at + n])
    )
    counts = [sum(text.startswith(word, at) for at in range(len(text))) for text in texts]
    found = [csp_aoc.find_word(polymer, word, step) for step in range(9)]
    assert [result.count for result in found] == counts
    first = found[0].first_step
    assert (first if first is None or first < 9 else None) == next(
        (n for n, c in enumerate(counts) if c), None
    )


@given(drawn.polymers("ABC"), st.text("ABC", min_size=1, max_size=2))
def test_words_at_far_steps(polymer, word):
    *_, (letters, pairs) = naive.history(polymer.template, polymer.rules, 200)
    expected = (letters | pairs).get(word, 0)
    assert csp_aoc.find_word(polymer, word.lower(), 200).count == expected
    assert csp_aoc.find_word(polymer, word, 200, mod=1000).count == expected % 1000


def test_a_word_can_vanish_or_never_come():
    polymer = csp_aoc.parse(DAY14_TEXT["two-classes"], partial=True)
    gone, never = (csp_aoc.find_word(polymer, word, 10**6) for word in ("AB", "BA"))
    assert (gone.count, gone.first_step, never.count, never.first_step) == (0, 0, 0, None)
