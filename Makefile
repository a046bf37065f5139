# Evennia 6 needs Python 3.12; with 3.11, pip picks Evennia 5.
PYTHON ?= $(shell for p in python3.13 python3.12 python3; do $$p -c '' 2>/dev/null && echo $$p && break; done)
VENV ?= .venv
BIN = $(VENV)/bin

# The tests start Python many times, so let it keep its bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test slow browser restarts hosts check bench soak

serve: $(VENV)
	@exec $(BIN)/sportsgame serve $(ARGS)

# In the order of collection, the longer files start early and the quick rules tests fill in last.
test: $(VENV)/dev
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder --ignore tests/hosts \
		-m "not (slow or server or browser or office or install or database)" $(ARGS)

# Three workers keep two cores busy, since tests of real servers spend much of their time waiting.
slow: $(VENV)/dev
	$(BIN)/pytest -n 3 --dist loadfile --ignore tests/hosts \
		-m "(slow or server) and not (browser or restarts or install or database)" $(ARGS)

# These tests too spend much of their time waiting.
browser: $(VENV)/dev node_modules
	$(BIN)/pytest -n 3 --dist loadfile -m "browser or office" $(ARGS)

hosts: $(VENV)/dev
	$(BIN)/pytest -n 2 tests/hosts $(ARGS)

restarts: $(VENV)/dev
	$(BIN)/pytest -n 3 --dist loadfile -m "restarts and not database" $(ARGS)

check: $(VENV)/dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

bench: $(VENV)/dev
	$(BIN)/python -m bench $(ARGS)

soak: $(VENV)/dev
	SPORTSGAME_KILLS=100 $(BIN)/pytest -s tests/server/test_soak.py

$(VENV): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable . $(PIP_ARGS)
	@touch $@

$(VENV)/dev: pyproject.toml | $(VENV)
	$(BIN)/pip install --quiet --editable '.[dev,postgres]' $(PIP_ARGS)
	@touch $@

# The client's checkers, axe-core, and copies of what the stock web client loads from CDNs.
# Without npm, the browser tests skip.
node_modules: package.json
	-npm install --silent --no-package-lock --ignore-scripts && touch $@
