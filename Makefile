PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-web lint clean chromium

play: .venv/.installed
	@$(BIN)/newsies-solo play hidden_prince $(ARGS)

# Without bytecode, every worker and every program that a test starts would compile it all again.
test: .venv/.installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

test-web: export PATH := $(CURDIR)/$(BIN):$(PATH)
test-web: .venv/.installed node_modules/.installed chromium
	npm run lint
	PYTHONDONTWRITEBYTECODE= npm test -- $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf .venv node_modules test-results

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch .venv/.installed $@

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The page's tests need Node.js 20 or later, with npm."; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@

chromium:
	@if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium; \
	else \
		echo "The page's tests need chromium on the PATH. On Debian: sudo apt-get install chromium"; exit 1; \
	fi
