PYTHON ?= python3
BIN := .venv/bin

.PHONY: kits test lint bench clean

kits: .venv/.run
	$(BIN)/kitpress build

test: .venv/.test
	$(BIN)/pytest -n auto

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.run
	$(BIN)/python -m pip install --quiet --requirement benchmarks/peers.txt
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/run.py

clean:
	rm -rf .venv

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

# One stamp for each group of optional dependencies.
.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
