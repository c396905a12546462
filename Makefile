PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test bench notebooks

demo: .venv/with-core
	$(BIN)/csp-aoc compare inputs/day08.txt
	$(BIN)/csp-aoc compare inputs/day14.txt

test: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist loadgroup

bench: .venv/with-dev
	$(BIN)/python -m compileall -q csp_aoc
	$(BIN)/python benchmarks/targets.py
	$(BIN)/python benchmarks/features.py
	$(BIN)/python benchmarks/mutants.py

notebooks: .venv/with-notebooks
	$(BIN)/jupyter lab notebooks

# Each stamp file records that an extra is installed; "core" stands for none.
.venv/with-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".$(subst [core],,[$*])"
	touch $@
