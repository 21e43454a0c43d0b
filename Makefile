PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))

# The tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site test lint

play: .venv/.runs
	$(BIN)/castlewall play $(ARGS)

site: .venv/.runs
	$(BIN)/python -m tools.site site $(if $(PACK),"$(PACK)")

test: .venv/.develops
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest --numprocesses auto --dist worksteal -m 'not slow' $(ARGS)

lint: .venv/.develops node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry src
	npx biome ci --error-on-warnings
	npx eslint src
	npx stylelint 'src/**/*.css'
	npx tsc
	npx tsc --project tsconfig.worker.json

.venv/.runs: pyproject.toml constraints.txt
	@$(PYTHON) -c '$(NEW_ENOUGH)' || { echo 'Castle Wall needs Python 3.11 or newer.' \
		'Name one, as in: make play PYTHON=python3.13' >&2; exit 1; }
	@$(BIN)/python -c 'import pip; $(NEW_ENOUGH)' 2>/dev/null || $(PYTHON) -m venv --clear .venv
	$(INSTALL) --editable .
	touch $@

.venv/.develops: .venv/.runs
	$(INSTALL) --requirement constraints.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
