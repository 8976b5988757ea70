"""A book that prints the puzzles of others: another edition, an omnibus or a selection."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from hitoribook.book.files import folded, path_from, same_file
from hitoribook.book.model import Book, BookPart, Chapter, Loan
from hitoribook.book.spec import limits
from hitoribook.book.spec.chapters import id_from_file, unused_id
from hitoribook.book.spec.languages import base_of
from hitoribook.book.spec.layers import Layers
from hitoribook.book.spec.mistakes import Place
from hitoribook.book.spec.settings import LenderSettings
from hitoribook.generator.messages import quoted

_LENT = ("chapters", "puzzles_from", "dates", "language", "seed", "title", "subtitle", "author", "volume")


class Lender(NamedTuple):
    book: Book
    choice: LenderSettings
    place: Place


def edition_of(lenders: Sequence[Lender], book: Book, spec: Layers) -> Book:
    _check_avoid(lenders, book, spec)
    is_omnibus = len({os.path.realpath(lender.book.path) for lender in lenders}) > 1
    chapters: dict[str, Chapter] = {}  # by folded id
    for lender in lenders:
        volume = _volume_part(lender, lenders, book) if is_omnibus or lender.choice.part else None
        for chapter in _chosen(lender, spec):
            stem = f"{id_from_file(lender.book.path, 'book')}-{chapter.id}" if is_omnibus else chapter.id
            lent = _lent(chapter, lender, book)
            name = unused_id(stem, chapters)
            chapters[folded(name)] = replace(lent, id=name, part=volume or lent.part)
        if not _is_within_limits(chapters.values(), spec):
            return book
    first = lenders[0]
    is_whole = len(lenders) == 1 and not (first.choice.chapters or first.choice.take)
    volumes = {one.identity: one for lender in lenders for one in lender.book.volumes or [lender.book]}
    return replace(
        book,
        volumes=tuple(volumes.values()) if len(volumes) > 1 else (),
        chapters=tuple(_with_parts_numbered(chapters.values())),
        seed=first.book.seed if is_whole else book.seed,
        avoid=tuple(dict.fromkeys(path for lender in lenders for path in lender.book.avoid)),
        first_day=first.book.first_day if is_whole and not spec.stating("dates") else book.first_day,
        stated={**book.stated, **_lent_settings(lenders, book)},
        places={**book.places, "chapters": first.book.place("chapters") if is_whole else book.place("puzzles_from")},
    )


def _lent_settings(lenders: Sequence[Lender], book: Book) -> dict[str, str]:
    """The other books' settings that may show in this one."""
    return {
        f"{name} in {path_from(book.path.parent, lender.book.path)}": typed
        for lender in lenders
        for name, typed in lender.book.stated.items()
        if name.partition(" in ")[0] in _LENT
    }


def _check_avoid(lenders: Sequence[Lender], book: Book, spec: Layers) -> None:
    for original in (lender.book for lender in lenders if spec.stating("avoid") is spec.files[0]):
        known = [path for one in lenders for path in (one.book.path, *one.book.lenders)]
        for other in book.avoid:
            if not any(same_file(other, path) for path in (*original.avoid, *known)):
                complaint = f"cannot keep out the puzzles of {other.name}, since this edition takes its own as they are"
                spec.note("avoid", complaint, f"list it under avoid in {(original.lenders or [original.path])[0]}")


def _is_within_limits(chapters: Collection[Chapter], spec: Layers) -> bool:
    puzzles = sum(chapter.count or 0 for chapter in chapters)
    for what, total, limit in (
        ("chapters", len(chapters), limits.MOST_CHAPTERS),
        ("puzzles", puzzles, limits.MOST_PUZZLES),
    ):
        if total > limit:
            spec.note("puzzles_from", f"brings {what} that are over the limit of {limit:,} for a book")
            return False
    return True


def _chosen(lender: Lender, spec: Layers) -> Iterator[Chapter]:
    by_id = {folded(chapter.id): chapter for chapter in lender.book.chapters}
    for name in lender.choice.chapters or by_id:
        if chapter := by_id.get(folded(name)):
            yield chapter
        elif by_id:
            message = f"puzzles_from names the chapter {quoted(name)}, which {lender.book.path.name} does not have"
            spec.mistakes.add(lender.place, message, f"its chapters are: {', '.join(one.id for one in by_id.values())}")


def _lent(chapter: Chapter, lender: Lender, book: Book) -> Chapter:
    """With its words if the language is the same, and nothing of its design."""
    loan = chapter.loan or Loan(lender.book.path, chapter.id)
    if take := lender.choice.take:
        loan, chapter = replace(loan, takes=(*loan.takes, take)), replace(chapter, count=min(take, chapter.count or 0))
    chapter = replace(chapter, loan=loan, count=chapter.count or None, per_page=None, cell_in=None)
    if _speak_alike(lender.book, book):
        return chapter
    return replace(chapter, title=None, intro=None, part=chapter.part and replace(chapter.part, title=None))


def _volume_part(lender: Lender, lenders: Sequence[Lender], book: Book) -> BookPart:
    """Named by the first thing that tells it from the other volumes."""
    own = lender.book
    others = [one.book for one in lenders if not same_file(one.book.path, own.path)]
    number = next(at for at, one in enumerate(lenders, 1) if same_file(one.book.path, own.path))
    if lender.choice.part:
        return BookPart(number, lender.choice.part, place=str(lender.place))
    for name in ("title", "subtitle") if _speak_alike(own, book) else ():
        if (title := getattr(own, name)) and all(getattr(other, name) != title for other in others):
            return BookPart(number, title, place=own.place(name))
    return BookPart(number, volume=own.volume if all(other.volume != own.volume for other in others) else None)


def _with_parts_numbered(chapters: Iterable[Chapter]) -> Iterator[Chapter]:
    """A chapter without a part stays in the one before it."""
    current: BookPart | None = None
    for part, run in groupby(chapters, lambda chapter: chapter.part):
        if part:
            current = replace(part, number=current.number + 1 if current else 1)
        yield from (replace(chapter, part=current) for chapter in run)


def _speak_alike(one: Book, other: Book) -> bool:
    return base_of(one.language) == base_of(other.language)
