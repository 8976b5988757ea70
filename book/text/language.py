"""The one loader of a language: our folder, with the user's own files laid over it one by one."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.spec.languages import SHIPPED, language_folders
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import did_you_mean
from hitoribook.generator.solver.techniques import TECHNIQUES

_COMPLETE = SHIPPED / "en"  # every language needs the files and strings that this one has
_STRINGS = "strings.yaml"
# The first release named these by number, and users' files may still.
OLD_STRING_NAMES = {f"technique_{technique.number}": f"technique_{name}" for name, technique in TECHNIQUES.items()}
_ADDED_STRINGS = {"expert"}  # since the first release: a user's language that lacks one prints the English


class String(NamedTuple):
    template: str
    place: str


class Language(NamedTuple):
    code: str
    templates: dict[str, Path]  # by file name
    strings: dict[str, String]
    reading_files: list[Path]  # for the proofreader, like `word_lists`: ours first
    word_lists: list[Path]

    @property
    def unused_files(self) -> list[Path]:
        """Probably misnamed. A name that starts with an underscore is for the user's own macros."""
        return [path for name, path in self.templates.items() if name[0] != "_" and not (_COMPLETE / name).exists()]


def load_language(code: str, own: Path | None = None) -> Language:
    folders = language_folders(code, own)

    def files(name: str) -> list[Path]:
        return [folder / name for folder in folders if (folder / name).is_file()]

    templates = {path.name: path for folder in folders for path in sorted(folder.glob("*.j2"))}
    strings = {key: string for path in files(_STRINGS) for key, string in _read_strings(path)}
    strings = {key: string for key, string in _read_strings(_COMPLETE / _STRINGS) if key in _ADDED_STRINGS} | strings
    language = Language(code, templates, strings, files("reading.yaml"), files("words.txt"))
    home = own / code if own and (own / code).is_dir() else SHIPPED / code
    if problems := list(_problems(language, home)):
        raise HitoriError(*problems)
    return language


def _problems(language: Language, home: Path) -> Iterator[Problem]:
    for path in sorted(_COMPLETE.glob("*.j2")):
        if path.name not in language.templates:
            yield Problem(f"the template {path.name} is missing", str(home), f"translate {path}")
    needed = dict(_read_strings(_COMPLETE / _STRINGS))
    for key, string in needed.items():
        if key not in language.strings:
            yield Problem(
                f'the string "{key}" is missing', str(home / _STRINGS), f"in English it is: {string.template}"
            )
    for key, string in language.strings.items():
        if key not in needed:
            yield Problem(f'"{key}" is not a string', string.place, did_you_mean(key, needed))


def _read_strings(path: Path) -> Iterator[tuple[str, String]]:
    file = read_yaml(path)
    for key, template in file.values.items():
        place = str(file.place((key,)))
        if not isinstance(template, str):
            raise refusal("a string must be text", place, "put it in quotation marks")
        yield OLD_STRING_NAMES.get(key, key), String(template, place)
