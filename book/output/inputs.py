"""What a build is made from, so that an edit can be noticed, and named, without building."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from hitoribook.book.files import digest, digest_of, path_from
from hitoribook.book.model import Book
from hitoribook.book.records.numbering import Numbering
from hitoribook.book.records.stored import Inputs
from hitoribook.book.spec.profiles import THEMES
from hitoribook.book.spec.yaml_file import read_yaml, texts_in
from hitoribook.book.text.markup import pictures_of
from hitoribook.generator.errors import HitoriError

VERSION = version("hitoribook")
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_WORDING = (".j2", ".yaml", ".po")


def inputs_of(book: Book, numbering: Numbering) -> Inputs:
    return Inputs(
        version=VERSION,
        puzzles=digest(" ".join(f"{one.id}" for one in numbering).encode()),
        settings={name: digest(typed.encode()) for name, typed in book.stated.items()},
        files={path_from(book.path.parent, path): digest_of(path) for path in files_of(book)},
    )


def edits(before: Inputs, after: Inputs) -> list[str]:
    """The names of the settings and files that differ."""
    names = []
    for old, new in ((before.settings, after.settings), (before.files, after.files)):
        names += [name for name in {**old, **new} if old.get(name) != new.get(name)]
    return names + (["the puzzles"] if before.puzzles != after.puzzles else [])


def files_of(book: Book) -> Iterator[Path]:
    """The user's files that go into the book, apart from specs and kept puzzles."""
    pages = [*book.front_pages, *book.back_pages, *(chapter.intro for chapter in book.chapters if chapter.intro)]
    yield from pages
    yield from (picture for page in pages for picture in pictures_of(page))
    yield from (chapter.source for chapter in book.chapters if chapter.source)
    yield from filter(None, (book.profile, book.logo, book.cover.picture, book.cover.wrap, book.cover.icc))
    yield from book.fonts.values()
    if book.theme and book.theme.parent != THEMES:
        yield book.theme
        with suppress(HitoriError):  # the build names the mistake
            beside = (book.theme.parent / name for _, name in texts_in(read_yaml(book.theme).values))
            yield from (path for path in beside if path.suffix.lower() in _FONTS and path.is_file())
    if book.templates:
        yield from (path for path in sorted(book.templates.rglob("*")) if path.suffix in _WORDING)
