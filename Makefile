# Each target does all its own set-up. PYTHON must be 3.11 or later.
PYTHON ?= python3
DIR = my-adventure
BIN := .venv/bin
APT := libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

# $(call need,what,a command that fails without it,apt packages,Homebrew formulas)
define need
@if ! { $(2); } >/dev/null 2>&1; then \
  if command -v apt-get >/dev/null; then \
    echo "Missing: $(1). Installing with: $(SUDO) apt-get install $(3)"; \
    $(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(3); \
  elif command -v brew >/dev/null; then \
    echo "Missing: $(1). Installing with: brew install $(4)"; brew install $(4); \
  else \
    echo "Missing: $(1). Install it with your system's package manager (on Debian: $(3))."; exit 1; \
  fi; \
fi
endef

.PHONY: packet edit test lint wheel-check oldest-check bench pictures libraries browser

packet: libraries
	$(BIN)/printgen build --samples

edit: libraries .venv/.edit
	$(BIN)/printgen edit "$(DIR)"

test: libraries browser .venv/.dev
	$(call need,the PDF checkers,command -v pdftoppm && command -v qpdf && command -v gs,poppler-utils qpdf ghostscript,poppler qpdf ghostscript)
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The wheel must work with no clone in sight.
wheel-check: libraries
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(BIN)/pip wheel -q --no-deps -w "$$scratch" .; \
	$(PYTHON) -m venv "$$scratch/venv"; "$$scratch/venv/bin/pip" install -q "$$scratch"/*.whl; \
	mkdir "$$scratch/empty"; cd "$$scratch/empty"; \
	../venv/bin/printgen build --samples --no-cache; \
	../venv/bin/printgen init new --system dwait; ../venv/bin/printgen build new --no-cache; \
	../venv/bin/printgen edit new 2>&1 | grep -q 'make edit'; \
	test -f ../venv/lib/*/site-packages/printgen/editor/page/main.js; \
	test "$$(ls output/*/packet.pdf | wc -l)" -eq 3

# Every dependency at the oldest version that pyproject.toml allows. The editor's extra needs newer ones.
oldest-check: libraries
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(PYTHON) -m venv "$$scratch"; \
	"$$scratch/bin/pip" install -q -e '.[dev]' $$(sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([0-9a-z.]*\).*/\1==\2/p' pyproject.toml); \
	"$$scratch/bin/pytest" -n auto --ignore tests/editor

# pip has compiled the peer, so ours is compiled too.
bench: libraries browser .venv/.dev .venv-peer/.installed
	$(BIN)/python -m compileall -q printgen
	$(BIN)/python -m tests.bench.run --peer .venv-peer/bin/python

pictures: libraries browser .venv/.dev
	$(BIN)/python -m docs.make_pictures

libraries: .venv/.installed
	$(call need,Pango,$(BIN)/python -c "from weasyprint.text import ffi; assert ffi.harfbuzz_subset",$(APT),pango)

browser:
	$(call need,Chromium,command -v chromium || command -v chromium-browser || command -v google-chrome || test -d "/Applications/Google Chrome.app",chromium,--cask google-chrome)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(call need,Python's venv module,$(PYTHON) -c "import ensurepip",python3-venv,python)
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.edit: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[edit]'
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev,edit]'
	@touch $@

.venv-peer/.installed: | $(BIN)/pip
	$(PYTHON) -m venv .venv-peer
	.venv-peer/bin/pip install -q protograf==0.5.2
	@touch $@
