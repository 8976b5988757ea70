"""A spec and the files that it extends, seen as one set of settings."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hitoribook.book.files import same_file
from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import Key, Mistakes, Place, setting_name
from hitoribook.book.spec.validation import SpecFile, read_spec_file

_MERGED = ("cover", "fonts")  # setting by setting; any other is replaced whole
_NOT_IN_THE_FILES = ("out", "words", "avoid")


@dataclass
class Layers:
    files: list[SpecFile]  # the spec itself first
    mistakes: Mistakes
    complete: bool  # false if a file that it extends is missing, so that any setting might be there

    def stating(self, *key: str) -> SpecFile | None:
        return next((file for file in self.files if file.states(key)), None)

    def get(self, *key: str) -> Any:
        """None if the setting is absent, empty or faulty."""
        file = self.stating(*key)
        value: Any = file and file.settings
        for name in key:
            value = getattr(value, name, None)
        return value

    def is_faulty(self, name: str) -> bool:
        file = self.stating(name)
        return (name,) in file.faulty if file else not self.complete

    def place(self, *key: str) -> Place:
        return (self.stating(*key) or self.files[0]).document.place(key)

    def note(self, name: str, complaint: str, hint: str | None = None) -> None:
        self.mistakes.add(self.place(name), f"{name} {complaint}", hint)

    def as_typed(self) -> dict[str, str]:
        """By this an edit is told from a change of comments, spacing or order."""
        typed: dict[str, list[object]] = {}
        for file in self.files:
            for name, value in file.document.values.items():
                if name not in _NOT_IN_THE_FILES and (name in _MERGED or name not in typed):
                    typed.setdefault(name, []).append(value)
        return {name: json.dumps(values, sort_keys=True) for name, values in typed.items()}

    def places(self) -> dict[str, str]:
        def in_force(file: SpecFile, key: Key) -> bool:
            names = key[:2] if key[0] in _MERGED else key[:1]
            return self.stating(*map(str, names)) is file

        return {
            setting_name(key): str(file.document.place(key))
            for file in self.files
            for key in file.document.lines
            if key and in_force(file, key)
        }


def read_layers(path: Path, mistakes: Mistakes) -> Layers:
    files = [read_spec_file(path, mistakes)]
    while base := files[-1].settings.extends:
        if fault := link_fault([file.document.path for file in files], base):
            mistakes.add(files[-1].document.place(("extends",)), f"extends {fault}", "remove one of the links")
            return Layers(files, mistakes, complete=False)
        files.append(read_spec_file(base, mistakes))
    return Layers(files, mistakes, complete=("extends",) not in files[-1].faulty)


def link_fault(trail: list[Path], target: Path) -> str | None:
    """What is wrong with following one more link from the specs on the trail, if anything."""
    if any(same_file(path, target) for path in trail):
        return f"goes round in a circle: {' -> '.join(path.name for path in (*trail, target))}"
    if len(trail) >= limits.MOST_LINKED_SPECS:
        return f"is over the limit of {limits.MOST_LINKED_SPECS} specs in a chain"
    return None
