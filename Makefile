HOST ?= 127.0.0.1
PORT ?= 8000
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11 python; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BENCH ?= engine cpus embedded console storage growth leaderboard streams moves solo costs bystanders load events imports
BIN := .venv/bin
# uv installs exactly what uv.lock names. It lives inside .venv, so nothing else is touched.
UV := .venv/uv/bin/uv
SYNC := $(UV) sync --quiet --frozen --inexact --python $(BIN)/python

.PHONY: run test lint schema drill bench

run: .venv/.run
	@exec $(BIN)/tefuda serve --host $(HOST) --port $(PORT)

test: .venv/.test
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/tefuda makemigrations --check --dry-run
	$(BIN)/tefuda spectacular --fail-on-warn --file /dev/null
	$(BIN)/openapi-spec-validator docs/openapi.json docs/openapi-mobile.json
	$(UV) lock --check

schema: .venv/.run
	$(BIN)/tefuda openapi > docs/openapi.json
	$(BIN)/tefuda openapi --mobile > docs/openapi-mobile.json

drill: .venv/.test
	$(BIN)/python -m tests.drills $(DRILL)

# Every benchmark runs, and then the target fails if any of them missed.
bench: .venv/.test
	@missed=0; for name in $(BENCH); do \
		echo "== $$name"; $(BIN)/python -m tests.benchmarks.$$name || missed=1; \
	done; exit $$missed

$(UV):
	@test -n "$(PYTHON)" || { echo "Tefuda needs Python 3.11 or later."; exit 1; }
	@echo "Installing into .venv ..."
	@test -x $(BIN)/python || $(PYTHON) -m venv --without-pip .venv
	@$(PYTHON) -m venv .venv/uv
	@.venv/uv/bin/python -m pip install --quiet --disable-pip-version-check 'uv>=0.8'

.venv/.run: uv.lock | $(UV)
	@$(SYNC) && touch $@

.venv/.test: uv.lock | $(UV)
	@$(SYNC) --group test && touch $@

.venv/.all: uv.lock | $(UV)
	@$(SYNC) --all-groups --all-extras && touch $@
