"""Which files go into a book, and waiting for one of them to change.

They are found from the YAML as typed, which also works for a spec that has mistakes or names a missing file.
"""

import glob
import math
import os
import stat
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from hitoribook.book.model import KEPT, PUBLISHED
from hitoribook.book.spec.document import read_document
from hitoribook.book.spec.mistakes import Mistakes, UnusableValueError
from hitoribook.book.spec.values import locate
from hitoribook.book.spec.yaml_file import texts_in
from hitoribook.book.text.markup import pictures_of
from hitoribook.generator.errors import HitoriError

# The settings whose files name others in turn.
_NAME_YAML = ("extends", "puzzles_from", "spec", "avoid", "theme")
_NAME_MARKDOWN = ("front_pages", "back_pages", "intro")
_IN_A_FOLDER = tuple(
    folder + name for folder in ("", "*/", "*/children/") for name in ("*.j2", "*.yaml", "*.po", "words.txt")
)
_SETTLE = 0.02  # seconds

_Stamps = dict[Path, tuple[int, ...]]  # of the files that are there


class Watch:
    """Each file is stamped before it is read, so that a save during a build is not missed."""

    def __init__(self) -> None:
        self._files: set[Path] = set()
        self._patterns: set[tuple[Path, str]] = set()
        self._specs: set[Path] = set()
        self._stamps: _Stamps = {}

    def add_file(self, path: Path) -> None:
        if path not in self._files:
            self._files.add(path)
            self._stamps |= _stamps_of([path])

    def add_spec(self, spec: Path) -> None:
        """A spec or a theme. Any value may name a file, and it does no harm to watch for one that never comes."""
        self.add_file(spec)
        if (real := Path(os.path.realpath(spec.parent), spec.name)) in self._specs:
            return
        self._specs.add(real)
        with suppress(HitoriError):
            for setting, typed in texts_in(read_document(spec, Mistakes()).values):
                with suppress(UnusableValueError):
                    self._add_named(setting, locate(typed, spec.parent, "any"))

    def add_folder(self, folder: Path) -> None:
        """A folder of templates or themes, with the files that may yet be put in it."""
        self._add_patterns(folder, _IN_A_FOLDER)

    def add_kept_puzzles(self, spec: Path) -> None:
        """With the printings, also of the specs added. Call it after our own writing, which is no edit."""
        for one in (spec, *self._specs):
            self._add_patterns(one.with_suffix(KEPT), ["*.json*"])
            self._add_patterns(one.with_suffix(PUBLISHED), ["*/*.json"])

    def has_changed(self) -> bool:
        return self.stamps() != self._stamps

    def stamps(self) -> _Stamps:
        matches = (path for folder, pattern in self._patterns for path in _matches(folder, pattern))
        return _stamps_of([*self._files, *matches])

    def folders(self) -> set[Path]:
        """Where a change would show. A link's own folder, and that of the file it leads to."""
        files = [*self._files, *self._stamps, *map(Path.resolve, self._stamps)]
        folders = {path.parent for path in files} | {folder for folder, _ in self._patterns}
        return set(filter(os.path.isdir, folders))

    def _add_named(self, setting: str, path: Path) -> None:
        if setting in _NAME_YAML:
            self.add_spec(path)
        elif setting in _NAME_MARKDOWN:
            self.add_file(path)
            for picture in pictures_of(path):
                self.add_file(picture)
        elif setting == "templates":
            self.add_file(path)
            self.add_folder(path)
        elif setting != "out":
            self.add_file(path)

    def _add_patterns(self, folder: Path, patterns: Iterable[str]) -> None:
        for pattern in patterns:
            self._patterns.add((folder, pattern))
            self._stamps = _stamps_of(_matches(folder, pattern)) | self._stamps


def is_saved_within(seconds: float, *watches: Watch) -> bool:
    """An event only wakes us. The stamps decide, so other files count for nothing, and a missed event is only late."""
    end = time.monotonic() + seconds
    while not any(watch.has_changed() for watch in watches):
        if (left := end - time.monotonic()) <= 0:
            return False
        _wait_for_event({folder for watch in watches for folder in watch.folders()}, min(left, 1))
    return True


def let_saving_end(*watches: Watch) -> None:
    """An editor may empty a file or move it away, and only then write it."""
    before = None
    while (now := [watch.stamps() for watch in watches]) != before:
        before = now
        time.sleep(_SETTLE)


def _wait_for_event(folders: set[Path], seconds: float) -> None:
    events = watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=False,  # the spec may lie in the home folder
        step=10,  # milliseconds, like the next two
        debounce=100,
        rust_timeout=math.ceil(1000 * seconds),
        yield_on_timeout=True,
    )
    try:
        with closing(events):
            next(events)
    except (OSError, RuntimeError):  # a folder has gone or is closed to us, or the system allows no more watches
        time.sleep(seconds)


def _matches(folder: Path, pattern: str) -> list[Path]:
    """Without hidden files, which are editors' and our own drafts."""
    return [folder / name for name in glob.glob(pattern, root_dir=folder)]  # noqa: PTH207 (Path.glob finds them)


def _stamps_of(paths: Iterable[Path]) -> _Stamps:
    stamps: _Stamps = {}
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            is_folder = stat.S_ISDIR(status.st_mode)  # whose times change with any file in it
            stamps[path] = () if is_folder else (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
    return stamps
