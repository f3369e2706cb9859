PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
ESBUILD := npx esbuild static/site/main.js --bundle --minify --format=esm \
	--target=safari15,firefox115,chrome100 --banner:js='// Made from main.js by `make bundle`.'
# The bundle is committed, so only someone who has installed esbuild makes it again.
BUNDLE := $(if $(wildcard node_modules/.bin/esbuild),bundle)

# Some machines set this. The tests start hundreds of processes, and each would compile the site anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run setup test test-scripts test-slow test-servers test-lowest lint bundle translations bench

run: .venv/.runtime $(BUNDLE)
	@$(BIN)/ladder serve $(ARGS)

setup: .venv/.dev

test: .venv/.dev $(BUNDLE) test-scripts
	$(BIN)/pytest -n 2 --dist worksteal -m "not servers and not slow" $(ARGS)

test-slow: .venv/.dev $(BUNDLE)
	$(BIN)/pytest -n 2 --dist worksteal -m "slow and not servers" $(ARGS)

test-scripts:
ifneq ($(CI)$(shell command -v node),)
	node --test --test-reporter=spec tests/scripts/*.test.js
else
	@echo "Skipping the scripts' unit tests, which need Node.js."
endif

# These mostly wait, so three run at once.
test-servers: .venv/.dev $(BUNDLE)
	$(BIN)/python -m tests.on_servers -n 3 --dist worksteal -m "servers or database and not sqlite" $(ARGS)

# The tests run from .venv, against a site that has only the lowest versions of requirements.txt.
test-lowest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable .
	TEST_LADDER_COMMAND=$(LOWEST)/bin/ladder $(BIN)/pytest $(or $(ARGS),tests/site/test_dependencies.py)

lint: .venv/.dev .types/play.d.ts .types/rooms.d.ts
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc
	npx tsc --project tsconfig.worker.json
	npx eslint
	$(ESBUILD) | cmp - static/site/bundle.js  # if they differ: make bundle
	npx stylelint 'static/**/*.css'
	DATABASE_URL=sqlite://:memory: $(BIN)/ladder makemigrations --check --dry-run

# After a change to a script. BUNDLE_ARGS="--watch --minify=false" is for working on one.
bundle: node_modules/.package-lock.json
	@$(ESBUILD) --log-level=warning --outfile=static/site/bundle.js $(BUNDLE_ARGS)

# After a change to a sentence or to a translation. It needs GNU gettext.
translations: .venv/.dev
	DATABASE_URL=sqlite://:memory: $(BIN)/ladder update_translations

bench: .venv/.dev
	@$(BIN)/pip install --quiet --requirement benchmarks/requirements.txt
	$(BIN)/python -m benchmarks.$(NAME) $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Word Ladder needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Word Ladder into .venv ..."
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml requirements.txt requirements-dev.txt | $(BIN)/pip
	@echo "Installing Word Ladder and its development tools into .venv ..."
	@$(BIN)/pip install --quiet --editable '.[dev]'
	@touch .venv/.runtime $@

# The scripts' types for each state, made from its one definition.
.types/play.d.ts: STATE := State
.types/rooms.d.ts: STATE := RoomState
.types/%.d.ts: games/%/schemas.py .venv/.dev node_modules/.package-lock.json
	mkdir -p .types
	$(BIN)/ladder shell --no-imports --command "import json, pydantic, games.$*.schemas as s; \
	print(json.dumps(pydantic.TypeAdapter(s.$(STATE)).json_schema()))" > .types/$*.json
	npx json2ts --additionalProperties false --input .types/$*.json --output $@

node_modules/.package-lock.json: package.json
	npm install --no-audit --no-fund --no-package-lock
	@touch $@
