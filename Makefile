# Each target does all its own set-up. PYTHON must be 3.11 or later.
PYTHON ?= python3
DIR = my-adventure
BIN := .venv/bin
RECIPE := pyproject.toml $(wildcard third_party/*.*)
SCRIPTS := printgen/editor/page/*.js tests/editor/page/*.js third_party/*.js
MOST_MB := 320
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

.PHONY: packet edit test firefox-test lint wheel-check oldest-check newest-check bench pictures libraries browser

packet: libraries
	$(BIN)/printgen build --samples

edit: libraries
	$(BIN)/printgen edit "$(DIR)"

test: libraries browser .venv/.dev
	$(call need,the PDF checkers,command -v pdftoppm && command -v qpdf && command -v gs,poppler-utils qpdf ghostscript,poppler qpdf ghostscript)
	$(BIN)/python -m compileall -q printgen
	$(BIN)/pytest -n auto

# Later versions of Playwright send a command that Firefox ESR does not know.
firefox-test: libraries .venv/.dev
	$(call need,Firefox,command -v firefox-esr || command -v firefox || test -d /Applications/Firefox.app,firefox-esr,--cask firefox)
	test -d .venv/for-firefox || $(BIN)/pip install -q --target .venv/for-firefox playwright==1.62.0
	PYTHONPATH=.venv/for-firefox BROWSER_TO_TEST=firefox $(BIN)/pytest -n auto tests/editor

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint --rules-include=eqeqeq $(SCRIPTS)
	$(BIN)/deno fmt --check --line-width 110 $(SCRIPTS)

# A wheel made from the sdist must need no fetching, and must work with no clone in sight.
wheel-check: libraries .venv/.dev
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(BIN)/hatchling build -t sdist -d "$$scratch"; \
	NPM_CONFIG_REGISTRY=file:///nowhere $(BIN)/pip wheel -q --no-deps -w "$$scratch" "$$scratch"/*.tar.gz; \
	$(PYTHON) -m venv "$$scratch/venv"; "$$scratch/venv/bin/pip" install -q "$$scratch"/*.whl; \
	mkdir "$$scratch/empty"; cd "$$scratch/empty"; \
	../venv/bin/printgen build --samples --no-cache; \
	../venv/bin/printgen init new --system dwait; ../venv/bin/printgen build new --no-cache; \
	../venv/bin/python -c "import printgen.editor.routes, uvicorn"; \
	for file in editor/page/main.js fetched/codemirror.js fetched/licences/dejavu-fonts-ttf.txt; do \
	  test -f ../venv/lib/*/site-packages/printgen/$$file; \
	done; \
	test "$$(ls output/*/packet.pdf | wc -l)" -eq 3; \
	size=$$(du -sm ../venv | cut -f1); echo "The install is $$size MB."; test $$size -lt $(MOST_MB)

# Every dependency at the oldest version that pyproject.toml allows.
oldest-check: libraries
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(PYTHON) -m venv "$$scratch"; \
	"$$scratch/bin/pip" install -q -e '.[dev]' $$(sed -n '/^dependencies/,/^]/s/^ *"\(.*\)>=\([0-9a-z.]*\).*/\1==\2/p' pyproject.toml); \
	"$$scratch/bin/pytest" -n auto

# Every dependency at its latest version. Each upper bound is the next release that may break, and is raised once this passes.
newest-check: libraries browser
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(PYTHON) -m venv "$$scratch"; \
	"$$scratch/bin/pip" install -q $$(sed -n '/^\(dependencies\|dev\) =/,/^]/s/^ *"\([A-Za-z0-9-]*\).*/\1/p' pyproject.toml); \
	"$$scratch/bin/pip" install -q --no-deps -e .; \
	"$$scratch/bin/pytest" -n auto

# pip has compiled the peer, so ours is compiled too.
bench: libraries browser .venv/.dev .venv-peer/.installed
	$(BIN)/python -m compileall -q printgen
	$(BIN)/python -m tests.bench.run --peer .venv-peer/bin/python

pictures: libraries browser .venv/.dev
	$(BIN)/python -m docs.make_pictures

libraries: .venv/.installed
	$(call need,Pango,$(BIN)/python -c "from weasyprint.text import ffi; assert ffi.harfbuzz_subset",$(APT),pango)

# The tests are quicker in the headless shell, but not every apt has it.
browser:
	$(call need,Chromium,command -v chromium || command -v chromium-browser || command -v google-chrome || test -d "/Applications/Google Chrome.app",chromium $$(apt-cache pkgnames chromium-headless-shell),--cask google-chrome)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printgen needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(call need,Python's venv module,$(PYTHON) -c "import ensurepip",python3-venv,python)
	$(PYTHON) -m venv .venv

.venv/.installed: $(RECIPE) | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.dev: $(RECIPE) | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@

.venv-peer/.installed: | $(BIN)/pip
	$(PYTHON) -m venv .venv-peer
	.venv-peer/bin/pip install -q protograf==0.5.2
	@touch $@
