"""A folder that we write into. A list of digests tells our files from the user's, which nothing replaces or deletes."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from hitoribook.book.files import (
    Changes,
    digest,
    digest_of,
    path_from,
    replace_files,
    same_file,
    shown,
    unused_subfolder,
)
from hitoribook.book.model import Book
from hitoribook.book.progress import Reporter
from hitoribook.book.records.last_build import SCREEN, built_files, living_spec, read_manifest
from hitoribook.book.records.stored import Inputs
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import listed

LIST = ".hitoribook.json"
ALWAYS_IN_KIT = ("front.jpg", "back.jpg", "listing.md", "description.html")
# By the first of these, a folder that has no list is known for an earlier release's. Anyone may have the others.
_TELLING_NAMES = (
    *("interior.pdf", "cover-guide.pdf", "chapter-*.pdf", "testers-*.pdf"),
    *("contact-sheet.png", "spread-*.png", "listing.md", "sample-*.png"),
)
_OTHER_NAMES = (*built_files(), SCREEN, "difficulty.png", "index.html", "cover.png", *ALWAYS_IN_KIT)


class _FileList(BaseModel):
    spec: str | None = None  # whose folder this is
    digests: dict[str, list[str]] = {}  # by name: two while it is being replaced, none if it was there before the list
    inputs: Inputs | None = None  # of the last whole build

    def as_bytes(self) -> bytes:
        return f"{json.dumps(self.model_dump(), indent=1, sort_keys=True)}\n".encode()


class OutputFolder:
    def __init__(self, path: Path, otherwise: str, spec: Path | None = None) -> None:
        """`otherwise` says how the user can write elsewhere, and `spec` whose files are to be written."""
        self.path, self._otherwise, self._spec = path, otherwise, spec
        try:
            self._list = _FileList.model_validate(json.loads((path / LIST).read_bytes()))
        except (OSError, ValueError, RecursionError):
            earlier, manifest = self.names(*_TELLING_NAMES), read_manifest(path)
            earlier += self.names(*_OTHER_NAMES) if earlier or manifest else []
            self._list = _FileList(spec=manifest.spec if manifest else None, digests={name: [] for name in earlier})

    @property
    def inputs(self) -> Inputs | None:
        return self._list.inputs

    def names(self, *patterns: str) -> list[str]:
        try:
            return sorted(path.name for pattern in patterns for path in self.path.glob(pattern))
        except OSError:
            return []

    def is_ours(self, name: str) -> bool:
        """Whether the file is there, as we wrote it."""
        known = self._list.digests.get(name, [])
        return bool(known) and digest_of(self.path / name) in known

    def may_be_ours(self, name: str) -> bool:
        return self.is_ours(name) or self._is_older_than_the_list(name)

    def _is_older_than_the_list(self, name: str) -> bool:
        return self._list.digests.get(name) == [] and os.path.isfile(self.path / name)  # noqa: PTH113 (never raises)

    def check(self, names: Iterable[str]) -> None:
        """Refuse to write these if that would replace another book's files, or one of the user's."""
        owner = living_spec(self.path, self._list.spec)
        if self._spec and owner and not same_file(owner, self._spec) and any(map(self.may_be_ours, self.names("*"))):
            hint = f"delete that folder if its files are no longer wanted, or {self._otherwise}"
            raise refusal(f"holds the files of another book, {shown(owner)}", str(self.path), hint)
        paths = (self.path / name for name in names if not self.may_be_ours(name))
        message = "would be replaced, but hitoribook did not write it, or it has been edited since"
        if theirs := [path for path in paths if os.path.lexists(path) and not os.path.isdir(path)]:  # noqa: PTH112
            raise HitoriError(*(Problem(message, str(path), f"move it away, or {self._otherwise}") for path in theirs))

    def write(self, files: Mapping[str, bytes], reporter: Reporter, outdated: Iterable[str] = ()) -> None:
        steps, notices = self.steps(files, outdated)
        replace_files(*steps)
        for notice in notices:
            reporter.say(notice)

    def steps(
        self, files: Mapping[str, bytes], outdated: Iterable[str] = (), inputs: Inputs | None = None
    ) -> tuple[list[Changes], list[str]]:
        """The changes that write the files and delete those of `outdated` that are ours, and what to say of them.

        The list is written before and after, so that it is true whenever a kill comes.
        """
        self.check(files)
        gone = [name for name in outdated if name not in files and self.may_be_ours(name)]
        unknown = [name for name in (*files, *gone) if self._is_older_than_the_list(name)]
        aside = unused_subfolder(self.path / "earlier")
        copies = {aside / name: (self.path / name).read_bytes() for name in unknown}
        old = self._list.digests | {path.name: [digest(data)] for path, data in copies.items()}
        new = {name: [digest(data)] for name, data in files.items()}
        spec = path_from(self.path, self._spec) if self._spec else self._list.spec
        during = _FileList(spec=spec, digests=old | {name: old.get(name, []) + new[name] for name in new})
        staying = {name: digests for name, digests in old.items() if name not in gone}
        after = _FileList(spec=spec, digests=staying | new, inputs=inputs or self._list.inputs)
        steps: list[Changes] = [
            copies,
            {self.path / LIST: during.as_bytes()},
            {self.path / name: files.get(name) for name in (*files, *gone)},
            {self.path / LIST: after.as_bytes()},
        ]
        moved = f"Moved {listed(unknown)} into {aside}, since no list says that hitoribook wrote them"
        return steps, [moved] if unknown else []


def folder_of(book: Book, *inside: str) -> OutputFolder:
    otherwise = "give the book a folder of its own, with --out or with `out:` in its spec"
    if not book.out_is_given and (home := book.at_home()).out != book.out:
        otherwise = f"build beside the spec, with: {home.command('build')}"
    return OutputFolder(book.out.joinpath(*inside), otherwise, book.path)


def check_folder(book: Book, screen: bool = False, kit: bool = False) -> None:
    """Refuse a folder in which the book would replace what it must not."""
    names = built_files(has_cover=book.printer.knows_spine or bool(book.spine_in))
    folder_of(book).check([*names, SCREEN] if screen else names)
    if kit:
        folder_of(book, "kit").check(ALWAYS_IN_KIT)


def clean(top: str) -> None:
    """Delete our files below the folder, and the folders that this leaves empty."""
    for path in sorted(Path(top).rglob(LIST)):
        folder = OutputFolder(path.parent, "")
        for name in (*filter(folder.is_ours, folder.names("*")), LIST):
            (folder.path / name).unlink()
        with suppress(OSError):
            for parent in path.relative_to(top).parents[:-1]:
                (top / parent).rmdir()
