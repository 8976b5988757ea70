"""The one loader of a language: our folder, with the user's own files laid over it one by one."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.spec.languages import SHIPPED, language_folders
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import did_you_mean
from hitoribook.generator.solver.techniques import TECHNIQUES

_COMPLETE = SHIPPED / "en"  # has every file and string that there is
_STRINGS = "strings.yaml"
# The first release named these by number, and users' files may still.
OLD_STRING_NAMES = {f"technique_{technique.number}": f"technique_{name}" for name, technique in TECHNIQUES.items()}
# These came later. A language may lack them until a book needs one.
_LATER_STRINGS = {"row", "column"}


class String(NamedTuple):
    template: str
    place: str


class Language(NamedTuple):
    code: str
    templates: dict[str, Path]  # by file name
    strings: dict[str, String]
    reading_files: list[Path]  # for the proofreader, like `word_lists`: ours first
    word_lists: list[Path]
    home: Path  # where a missing file belongs

    def string(self, key: str) -> String:
        key = OLD_STRING_NAMES.get(key, key)
        if key not in self.strings and key in _LATER_STRINGS:
            raise HitoriError(_missing(key, self))
        return self.strings[key]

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
    home = own / code if own and (own / code).is_dir() else SHIPPED / code
    language = Language(code, templates, strings, files("reading.yaml"), files("words.txt"), home)
    if problems := list(_problems(language)):
        raise HitoriError(*problems)
    return language


def _problems(language: Language) -> Iterator[Problem]:
    for path in sorted(_COMPLETE.glob("*.j2")):
        if path.name not in language.templates:
            yield Problem(f"the template {path.name} is missing", str(language.home), f"translate {path}")
    known = dict(_read_strings(_COMPLETE / _STRINGS))
    yield from (_missing(key, language) for key in known if key not in language.strings and key not in _LATER_STRINGS)
    for key, string in language.strings.items():
        if key not in known:
            yield Problem(f'"{key}" is not a string', string.place, did_you_mean(key, known))


def _missing(key: str, language: Language) -> Problem:
    english = dict(_read_strings(_COMPLETE / _STRINGS))[key].template
    return Problem(f'the string "{key}" is missing', str(language.home / _STRINGS), f"in English it is: {english}")


def _read_strings(path: Path) -> Iterator[tuple[str, String]]:
    file = read_yaml(path)
    for key, template in file.values.items():
        place = str(file.place((key,)))
        if not isinstance(template, str):
            raise refusal("a string must be text", place, "put it in quotation marks")
        yield OLD_STRING_NAMES.get(key, key), String(template, place)
