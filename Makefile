PYTHON ?= python3
SPEC ?= config/book.yaml
OUT ?= output/$(basename $(notdir $(SPEC)))

BIN := .venv/bin
HITORIBOOK := $(BIN)/hitoribook
SOURCE := book config generator layout templates

.PHONY: book chapter proof test lint bench audit clean

book: .venv/.installed
	$(HITORIBOOK) build "$(SPEC)" --out "$(OUT)"
	$(HITORIBOOK) proof "$(OUT)/interior.pdf" --spec "$(SPEC)"

chapter: .venv/.installed
	$(if $(CHAPTER),,$(error Name the chapter, as in: make chapter CHAPTER=hard))
	$(HITORIBOOK) regenerate "$(SPEC)" --chapter "$(CHAPTER)" --out "$(OUT)"
	$(HITORIBOOK) proof "$(OUT)/interior.pdf" --spec "$(SPEC)"

proof: .venv/.installed
	$(HITORIBOOK) build "$(SPEC)" --out "$(OUT)"
	$(HITORIBOOK) proof "$(OUT)/interior.pdf" --spec "$(SPEC)" --pack "$(OUT)/proof"

test: .venv/.installed-dev
	$(BIN)/pytest -n auto --dist loadfile

# mypy cannot follow the package-dir mapping in pyproject.toml, so it reads the source through links.
lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p .mypy_root/hitoribook
	@for folder in $(SOURCE); do ln -sfn ../../$$folder .mypy_root/hitoribook/$$folder; done
	$(BIN)/mypy -p hitoribook

bench: .venv/.installed
	$(BIN)/python benchmarks/run.py $(BENCH)

audit: .venv/.installed
	$(HITORIBOOK) audit

clean:
	find output -mindepth 1 -maxdepth 1 ! -name .gitkeep -exec rm -rf {} +

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --prefer-binary --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --prefer-binary --editable '.[dev]'
	@touch $@
