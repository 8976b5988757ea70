"""Rendering the templates in a language's words."""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

import jinja2
from markdown_it.common.utils import unescapeAll
from markupsafe import Markup

from hitoribook.book.model import Book
from hitoribook.book.spec.languages import SHIPPED, is_shipped
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.catalogue import Message
from hitoribook.book.text.claims import KINDS, Blank, parse_wording
from hitoribook.book.text.language import Language
from hitoribook.book.text.markup import DIRECTIVE, Passage, escaped
from hitoribook.book.text.phrasing import Phrasing, value_for
from hitoribook.book.text.sandbox import Sandbox
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.messages import did_you_mean, one_of
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.techniques import TECHNIQUES

# Stands for a message that the user has emptied. Its line goes with it, since a blank one would end the paragraph.
_NOTHING = "\0"
_NOTHING_WITH_ITS_LINE = re.compile(rf"^(?:- )?{_NOTHING}\n|{_NOTHING}", re.MULTILINE)


class Wording:
    def __init__(self, code: str, own: Path | None = None, children: bool = False, draft: bool = False) -> None:
        self.language = Language(code, own, children, draft)
        self.phrasing = Phrasing(self.language, self.string)
        self.quotes = self.language.conventions.quotes
        self._passage = Passage("")
        self._jinja = Sandbox(
            loader=jinja2.FunctionLoader(self._source),
            finalize=_as_markdown,
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        for name in ("cell", "cells", "listed", "count", "figure"):
            self._jinja.filters[name] = _at_each_run(getattr(self.phrasing, name))
        self._jinja.globals.update(
            _=self._message,
            claim=self._claim,
            string=self.string,
            technique_number=_technique_number,
            no_wording=_no_wording,
            beside=self._beside,
            diagrams=self._diagrams,
            legend=lambda *pictures: self._diagrams(*pictures, directive="legend"),
            calendar=self._calendar,
            if_room=lambda caller: _enclosed("if_room", caller()),
            together=lambda caller: _enclosed("together", caller()),
            entries=lambda caller: _enclosed("entries", caller()),
        )

    def string(self, name: str, /, **values: Any) -> str:
        """Plain text, on one line."""
        message = self.language.string(name)
        plain = {key: _as_text(value) for key, value in values.items()}
        with _blamed_on(message):
            return self.phrasing.spaced(self.phrasing.plain_text(message.words, plain))

    def passage(self, name: str, /, **values: Any) -> Passage:
        self._passage = passage = Passage(str(self.language.templates[f"{name}.md.j2"]))
        with self._mistakes_placed(passage.source):
            markdown = self._jinja.get_template(f"{name}.md.j2").render(values)
        passage.markdown = _NOTHING_WITH_ITS_LINE.sub("", markdown)
        return passage

    def own_page(self, path: Path) -> Passage:
        return Passage(str(path), read_text(path), quotes=self.quotes)

    def check_syntax(self) -> None:
        """Of the user's templates."""
        for name, path in self.language.templates.items():
            if not is_shipped(path):
                with self._mistakes_placed(str(path)):
                    self._jinja.get_template(name)

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self.language.templates.get(name)
        return (read_text(path), str(path), lambda: True) if path else None

    @contextmanager
    def _mistakes_placed(self, place: str) -> Iterator[None]:
        try:
            yield
        except HitoriError:
            raise
        except Exception as error:  # a template is a small program, and can fail in any way
            files = set(map(str, self.language.templates.values()))
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
            if frames:
                place = f"{frames[-1].filename}:{frames[-1].lineno}"
            message, hint = str(getattr(error, "message", None) or error), None
            if isinstance(error, jinja2.TemplateNotFound | KeyError):
                message = f"{message} does not exist"
            elif isinstance(error, RecursionError):
                message = "it calls itself without end, or is nested too deeply"
            elif isinstance(error, MemoryError):
                message = "it makes a value that is too large"
            if isinstance(error, jinja2.UndefinedError | LookupError | TypeError):
                hint = (
                    "if you copied the template from an earlier release, delete it and put your changes in "
                    f"sentences.yaml, or copy it afresh from {SHIPPED}"
                )
            raise refusal(f"mistake in the template: {message}", place, hint) from error

    def _message(self, wording: str, /, children: str | bool = False, note: str = "", **values: Any) -> Markup:
        """`note` is for the translator."""

        def filled(blank: Blank) -> str:
            value = value_for(blank, values)
            return value if isinstance(value, Markup) else escaped(self.phrasing.quote(blank, value))

        return self._filled(self.language.message("", wording, children), filled)

    def _claim(
        self,
        meaning: str,
        wording: str,
        source: object = None,
        /,
        digits: bool = False,
        children: str | bool = False,
        note: str = "",
        **values: Any,
    ) -> Markup:
        """Each blank is filled from `values`, or else from `source`. `meaning` is for the proofreader."""

        def filled(blank: Blank) -> str:
            if blank.kind == "text":
                advice = did_you_mean(blank.name, KINDS) or "give it options"
                raise ValueError(f"{{{blank.name}}} is not a blank of a claim; {advice}")
            return escaped(self.phrasing.fill(blank, value_for(blank, values, source), digits))

        return self._filled(self.language.message(meaning, wording, children), filled)

    def _filled(self, message: Message, filled: Callable[[Blank], str]) -> Markup:
        self._passage.is_reworded |= self.language.is_reworded(message)
        with _blamed_on(message):
            parts = [part if isinstance(part, str) else filled(part) for part in parse_wording(message.words)]
        return Markup("".join(parts) or _NOTHING)

    def _beside(self, sketch: Sketch, caption: str, caller: Callable[[], str]) -> Markup:
        return _enclosed(f"beside {self._keep(sketch, caption)}", caller())

    def _diagrams(self, *captioned: tuple[Sketch, str], directive: str = "diagrams") -> Markup:
        return Markup(f"\n\n{DIRECTIVE} {directive} {' '.join(self._keep(*pair) for pair in captioned)}\n\n")

    def _calendar(self, days: Sequence[date]) -> Markup:
        """The names of the weekdays, and then a word for each place: a day, or a dash before the first."""
        places = [*self.phrasing.dates.weekdays, *"-" * days[0].weekday(), *(str(day.day) for day in days)]
        return Markup(f"\n\n{DIRECTIVE} calendar {' '.join(places)}\n\n")

    def _keep(self, sketch: Sketch, caption: str) -> str:
        if not isinstance(sketch, Sketch):
            raise TypeError("a diagram needs a picture of a grid, such as step.sketch")
        self._passage.diagrams.append((sketch, str(_as_text(caption))))
        return str(len(self._passage.diagrams) - 1)


def wording_of(book: Book) -> Wording:
    return Wording(book.language, book.templates, book.audience == "children", book.is_draft)


@contextmanager
def _blamed_on(message: Message) -> Iterator[None]:
    """A blank that cannot be filled is the fault of whoever wrote the words, which may not be the template."""
    try:
        yield
    except (ValueError, TypeError) as error:
        if is_shipped(message.place) or not message.place:
            raise
        raise refusal(f"mistake in the message: {error}", message.place) from error


def _at_each_run(function: Callable[..., str]) -> Callable[..., str]:
    """Jinja would work out `{{ (0, 0)|cell }}` as it compiles, but the compiled template serves every language."""
    return jinja2.pass_context(lambda _, *values, **keywords: function(*values, **keywords))


def _as_markdown(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(escaped(str(value)))


def _as_text(value: object) -> object:
    """A message that stands in a caption or a string holds no markup but escapes."""
    return unescapeAll(str(value).replace(_NOTHING, "")).strip() if isinstance(value, Markup) else value


def _technique_number(name: str) -> int:
    if name not in TECHNIQUES:
        raise ValueError(f'"{name}" is not a technique: use {one_of(list(TECHNIQUES))}')
    return TECHNIQUES[name]


def _no_wording(name: str) -> NoReturn:
    """Ends a choice among levels or techniques, so that a new one is never printed in another's words."""
    raise ValueError(f'it has no wording for "{name}"')


def _enclosed(directive: str, markdown: str) -> Markup:
    return Markup(f"\n\n{DIRECTIVE} {directive}\n\n{markdown}\n\n{DIRECTIVE} end\n\n")
