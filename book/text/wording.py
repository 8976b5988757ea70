"""Rendering a language's templates and strings, in Jinja's sandbox."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import jinja2
from babel import Locale, UnknownLocaleError
from jinja2.runtime import Context
from markupsafe import Markup

from hitoribook.book.lessons.first_edition.facts import Fact, technique_named
from hitoribook.book.model import Book
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.claims import Blank, parse_wording
from hitoribook.book.text.compiled import CompiledTemplates
from hitoribook.book.text.language import load_language
from hitoribook.book.text.markup import DIRECTIVE, Passage, escaped, unescaped
from hitoribook.book.text.phrasing import Phrasing
from hitoribook.book.text.sandbox import Meter, OverrunError, Sandbox
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.model import Cell, Position
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.techniques import TECHNIQUES


class Later(NamedTuple):
    """A value that takes work, and is made only for a template that names it."""

    make: Callable[[], object]


class _LazyContext(Context):
    def resolve_or_missing(self, key: str) -> Any:
        value = super().resolve_or_missing(key)
        return value.make() if isinstance(value, Later) else value


class Wording:
    def __init__(
        self,
        code: str,
        own: Path | None = None,
        first_edition: bool = False,
        children: bool = False,
    ) -> None:
        self.language = load_language(code, own, first_edition, children)
        self._strings: dict[str, tuple[jinja2.Template, str]] = {}  # with their places
        self._passage = Passage("")
        self._meter = Meter()
        # The language's own strings say how it writes numbers, so these look `phrasing` up only when they are used.
        filters: dict[str, Callable[..., object]] = {
            "cell": lambda cell: self.phrasing.cell(cell),
            "cells": lambda cells: self.phrasing.cells(cells),
            "listed": lambda items: self.phrasing.listed(items),
            "count": lambda *given, **forms: self.phrasing.count(*given, **forms),
            "figure": lambda number: self.phrasing.figure(number),
            "runs": _runs,
        }
        self._plain = Sandbox(self._meter, filters, str)
        self._markdown = Sandbox(
            self._meter,
            filters,
            lambda value: value if isinstance(value, Markup) else Markup(escaped(str(value))),
            loader=jinja2.FunctionLoader(self._source),
            bytecode_cache=CompiledTemplates(self.language),
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        for environment in (self._plain, self._markdown):
            environment.globals.update(string=self.string, technique_number=_technique_number, no_wording=_no_wording)
        self._markdown.context_class = _LazyContext
        self._markdown.globals.update(
            claim=self._claim,
            beside=self._beside,
            diagrams=self._diagrams,
            legend=lambda *pictures: self._diagrams(*pictures, directive="legend"),
            if_room=lambda caller: _enclosed("if_room", caller()),
            together=lambda caller: _enclosed("together", caller()),
            entries=lambda caller: _enclosed("entries", caller()),
        )
        try:
            locale = Locale.parse(self.string("locale"))
        except (UnknownLocaleError, ValueError) as error:
            raise refusal(str(error), self.language.strings["locale"].place, "use a name such as fr_FR") from error
        self.phrasing = Phrasing(locale, self.string, "cell" in self.language.strings)

    def string(self, key: str, /, **values: Any) -> str:
        """Plain text, on one line."""
        if key not in self._strings:
            source, place = self.language.string(key)
            if "{" not in source and source.isprintable():  # Jinja would take a millisecond to find nothing to do
                return source
            with self._mistakes_placed(place):
                self._strings[key] = self._plain.from_string(source), place
        template, place = self._strings[key]
        with self._mistakes_placed(place):
            plain = {name: unescaped(one) if isinstance(one, Markup) else one for name, one in values.items()}
            return template.render(plain)

    def passage(self, name: str, /, **values: Any) -> Passage:
        self._passage = passage = Passage(str(self.language.template(f"{name}.md.j2")))
        with self._mistakes_placed(passage.source, _size_of(values)):
            passage.markdown = self._markdown.get_template(f"{name}.md.j2").render(values)
        return passage

    @property
    def quotes(self) -> str:
        quotes = self.string("quotes")
        if len(quotes) != 4:
            raise refusal("quotes must be four marks, as in “”‘’", self.language.strings["quotes"].place)
        return quotes

    def own_page(self, path: Path) -> Passage:
        return Passage(str(path), read_text(path), quotes=self.quotes)

    def check_syntax(self, folder: Path) -> None:
        for source, place in self.language.strings.values():
            with self._mistakes_placed(place):
                self._plain.compile(source)
        for name, path in self.language.templates.items():
            if path.is_relative_to(folder):
                with self._mistakes_placed(str(path)):
                    self._markdown.get_template(name)

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self.language.templates.get(name)
        return (self.language.source(name), str(path), lambda: True) if path else None

    @contextmanager
    def _mistakes_placed(self, place: str, puzzles: int = 0) -> Iterator[None]:
        try:
            with self._meter.allowing(puzzles):
                yield
        except HitoriError:
            raise
        except Exception as error:  # a template is a small program, and can fail in any way
            files = set(map(str, self.language.templates.values()))
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
            if isinstance(error, OverrunError):  # the user's loop may happen to run out inside one of our macros
                frames = [frame for frame in frames if not Path(frame.filename).is_relative_to(SHIPPED)] or frames
            if frames:
                place = f"{frames[-1].filename}:{frames[-1].lineno}"
            message = str(getattr(error, "message", None) or error)
            if isinstance(error, jinja2.TemplateNotFound | KeyError):
                message = f"{message} does not exist"
            elif isinstance(error, RecursionError):
                message = "it calls itself without end, or is nested too deeply"
            raise refusal(f"mistake in the template: {message}", place) from error

    def has(self, name: str) -> bool:
        """Whether the language has that template."""
        return f"{name}.md.j2" in self.language.templates

    def _claim(
        self, meaning: str, wording: str, source: object = None, /, digits: bool = False, **values: Any
    ) -> Markup:
        """Each blank is filled from `values`, or else from `source`. `meaning` is for the proofreader."""

        def filled(blank: Blank) -> str:
            if blank.name not in values and (blank.name[0] == "_" or not hasattr(source, blank.name)):
                raise ValueError(f"the claim has no value for {{{blank.name}}}")
            value = values[blank.name] if blank.name in values else getattr(source, blank.name)
            return escaped(self.phrasing.fill(blank, value, digits))

        return Markup("".join(part if isinstance(part, str) else filled(part) for part in parse_wording(wording)))

    def _beside(self, position: Position | Sketch, caption: str, caller: Callable[[], str]) -> Markup:
        return _enclosed(f"beside {self._keep(position, caption)}", caller())

    def _diagrams(self, *captioned: tuple[Position | Sketch, str], directive: str = "diagrams") -> Markup:
        return Markup(f"\n\n{DIRECTIVE} {directive} {' '.join(self._keep(*pair) for pair in captioned)}\n\n")

    def _keep(self, position: Position | Sketch, caption: str) -> str:
        if not isinstance(position, Position | Sketch):
            raise TypeError("a diagram needs a picture of a grid, such as step.sketch")
        self._passage.diagrams.append((position, unescaped(caption) if isinstance(caption, Markup) else str(caption)))
        return str(len(self._passage.diagrams) - 1)


def wording_of(book: Book, first_edition: bool = False) -> Wording:
    return Wording(book.language, book.templates, first_edition, book.audience == "children")


def _size_of(values: Mapping[str, Any]) -> int:
    """How many things there are to tell: a template is allowed more work for each."""
    if "book" in values:
        return int(values["book"].puzzles + values["book"].stalls)
    return int(values["walk"].moves) if "walk" in values else len(values.get("facts", ()))


def _technique_number(name: str) -> int:
    return TECHNIQUES[technique_named(name)].number


def _no_wording(name: str) -> NoReturn:
    """Ends a choice among levels or techniques, so that a new one is never printed in another's words."""
    raise ValueError(f'it has no wording for "{name}"')


def _enclosed(directive: str, markdown: str) -> Markup:
    return Markup(f"\n\n{DIRECTIVE} {directive}\n\n{markdown}\n\n{DIRECTIVE} end\n\n")


def _runs(facts: Iterable[Fact]) -> list[tuple[tuple[Cell, ...], list[Fact]]]:
    """Neighbouring moves with the same cause, so that one sentence can tell them."""
    runs = groupby(facts, lambda fact: (fact.name, fact.because or fact.light))
    return [(cause, list(run)) for (_, cause), run in runs]
