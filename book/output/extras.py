"""The files that a build writes only when asked: the screen edition and the sales kit."""

from collections.abc import Collection, Iterator
from pathlib import Path

from hitoribook.book.kept.shelf import command_for
from hitoribook.book.model import Book
from hitoribook.book.output.earlier import SCREEN
from hitoribook.book.output.ownership import is_ours, sealed
from hitoribook.book.pdf.shop_pictures import ShopPictures

_KIT = "kit"
_ALWAYS_IN_KIT = ("front.jpg", "back.jpg", "listing.md")


def screen_path(book: Book) -> Path:
    return book.out / SCREEN


def kit_paths(book: Book) -> list[Path]:
    """Without the samples, whose number varies."""
    return [book.out / _KIT / name for name in _ALWAYS_IN_KIT]


def kit_files(book: Book, pictures: ShopPictures, listing: str) -> dict[Path, bytes]:
    files = dict(zip(kit_paths(book), (pictures.front, pictures.back, listing.encode()), strict=True))
    files |= {book.out / _KIT / f"sample-{number}.png": data for number, data in enumerate(pictures.samples, 1)}
    return {path: sealed(data, path.suffix) for path, data in files.items()}


def spare_samples(book: Book, written: Collection[Path]) -> list[Path]:
    """Those that an earlier kit had and a new one has not."""
    has_kit = kit_paths(book)[0] in written
    return [path for path in (book.out / _KIT).glob("sample-*.png") if path not in written] if has_kit else []


def outdated_extras(book: Book, written: Collection[Path]) -> Iterator[str]:
    """For a book that has changed."""
    for shown, paths, command in (
        (screen_path(book), [screen_path(book)], command_for(book, "build", "--screen")),
        (book.out / _KIT, kit_paths(book), command_for(book, "kit")),
    ):
        if paths[0] not in written and any(map(is_ours, paths)):
            yield f"{shown} was written before this change. To renew it, run: {command}"
