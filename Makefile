PYTHON ?= python3
BIN := .venv/bin
# On an older system, an older wheel is better than a newer version that must be compiled.
INSTALL := $(BIN)/python -m pip install --quiet --prefer-binary

.PHONY: kits test test-quick lint bench bundle check-install check-lowest clean

kits: .venv/.run
	$(BIN)/kitpress build

test: .venv/.test
	$(BIN)/pytest -n auto

test-quick: .venv/.test
	$(BIN)/pytest -n auto -m "not slow"

lint: .venv/.test .venv/.lint .venv/.packaging node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint

# ONLY names some of the benchmarks in benchmarks/run.py, such as "builds decks".
bench: .venv/.run
	$(INSTALL) --requirement benchmarks/peers.txt
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/run.py $(ONLY)

# PLATFORM is windows, macos or linux. PYTHON_VERSION picks the bundle's own Python, such as 3.13.
bundle: .venv/.packaging
	$(BIN)/python packaging/bundle.py $(PLATFORM:%=--platform %) $(PYTHON_VERSION:%=--python %)

check-install: .venv/.packaging
	$(BIN)/pytest packaging/checks -n 2 --dist loadfile

# Needs the oldest supported Python.
check-lowest:
	python3.11 packaging/lowest.py .venv-lowest

clean:
	rm -rf .venv .venv-lowest node_modules

# Needs Node.js 18.18 or newer.
node_modules/.package-lock.json: package.json package-lock.json
	npm ci --silent --ignore-scripts --no-audit --no-fund

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

# One stamp for each group of optional dependencies.
.venv/.%: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable ".[$*]"
	touch $@
