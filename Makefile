PYTHON ?= python3
SPEC ?= config/book.yaml

BIN := .venv/bin
HITORIBOOK := $(BIN)/hitoribook
SOURCE := book config generator layout templates
TO_OUT = $(if $(OUT),--out "$(OUT)")
# The spec says where it is built, unless OUT does.
PROOF = $(HITORIBOOK) proof $(if $(OUT),"$(OUT)/interior.pdf") --spec "$(SPEC)"
FOLDER = $(or $(OUT),$$($(BIN)/python -c 'import sys, hitoribook.book.spec as s; print(s.load_book(sys.argv[1]).out)' "$(SPEC)"))
# A file stays on one core, so that its books are built once. In folder order the long files, in tests/book, start first.
PYTEST := $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder
# Something of every stage, with real builds and proofs. Keep it under a minute on two cores.
QUICK := tests/book/test_pipeline.py tests/book/proof/checks/test_puzzles.py tests/book/lessons tests/book/spec \
	tests/generator/solver tests/generator/formats/test_sample_files.py tests/layout tests/templates \
	$(filter-out tests/test_released.py tests/test_stored.py,$(wildcard tests/test_*.py)) -k "not published and not one_chapter"

.PHONY: book chapter preview proof test quick lint bench audit pictures clean

book: .venv/.installed
	$(HITORIBOOK) build "$(SPEC)" $(TO_OUT)
	@$(PROOF)

chapter: .venv/.installed
	$(if $(CHAPTER),,$(error Name the chapter, as in: make chapter CHAPTER=hard))
	$(HITORIBOOK) regenerate "$(SPEC)" --chapter "$(CHAPTER)" $(TO_OUT)
	@$(PROOF)

preview: .venv/.installed
	$(HITORIBOOK) preview "$(SPEC)" $(if $(PORT),--port "$(PORT)")

proof: .venv/.installed
	$(HITORIBOOK) build "$(SPEC)" $(TO_OUT)
	@$(PROOF) --pack "$(FOLDER)/proof"

test: .venv/.installed-dev
	$(PYTEST) --every-rule

quick: .venv/.installed-dev
	$(PYTEST) $(QUICK)

# mypy cannot follow the package-dir mapping in pyproject.toml, so it reads the source through links.
lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p .mypy_root/hitoribook
	@for folder in $(SOURCE); do ln -sfn ../../$$folder .mypy_root/hitoribook/$$folder; done
	$(BIN)/mypy -p hitoribook

bench: .venv/.installed-dev
	$(BIN)/python benchmarks/run.py $(BENCH)

audit: .venv/.installed
	$(HITORIBOOK) audit

pictures: .venv/.installed
	$(BIN)/python docs/draw_pictures.py

clean: .venv/.installed
	$(BIN)/python -c 'from hitoribook.book.output.folder import clean; clean("output")'

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11 or later is needed: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --prefer-binary --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --prefer-binary --editable '.[dev]'
	@touch $@
