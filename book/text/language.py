"""The one loader of a language: our folder, with the user's own files laid over it one by one."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.spec.languages import SHIPPED, language_folders
from hitoribook.book.spec.yaml_file import read_text, read_yaml
from hitoribook.book.text.rewording import REWORDINGS, Rewording, not_found, read_rewordings, reworded
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.messages import did_you_mean
from hitoribook.generator.solver.techniques import TECHNIQUES

_COMPLETE = SHIPPED / "en"  # has every file and string that there is
_STRINGS = "strings.yaml"
FIRST_EDITION = "first-edition"  # in each of our languages: the shorter lessons of the first release
CHILDREN = "children"  # in a language: the templates that a children's book has in place of the others
_NOT_PROSE = ("locale", "quotes", "number_words")
_FIRST_MACROS = {"_moves.md.j2", "_walk.md.j2"}
_FIRST_WORDING = re.compile(r"_moves\.md|_walk\.md|\br1c2\b|\*row\*")
# The first release named these by number, and users' files may still.
_OLD_STRING_NAMES = {f"technique_{technique.number}": f"technique_{name}" for name, technique in TECHNIQUES.items()}
# These came later, so a user's language may lack them until a book needs one.
_LATER_TEMPLATES = {"_steps.md.j2", "stalls.md.j2", "long-trial.md.j2", "summary.md.j2", "brief.md.j2", "testers.md.j2"}
_LATER_TEMPLATES |= {"_plain-hints.md.j2", "listing.md.j2"}
_LATER_STRINGS = {"cell", "row", "column", "expert", "caption_wrong", "hint_on_page", "large_print"}
_LATER_STRINGS |= {f"technique_{name}" for name in ("either-way", "crowded-twins", "block", "double-pair")}
_LATER_STRINGS |= {"part", "log_date", "log_time", "log_remarks", "record", "mixed_chapter"}
_LATER_STRINGS |= {"hitori", "cover_try", "cover_try_text"}
_LATER_STRINGS |= {"technique_offset-pair", "technique_long-trial", "play_online"}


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
    regional: list[Rewording]  # of our own files
    personal: list[Rewording]  # the user's, of any file

    def source(self, name: str) -> str:
        """Of a template, as reworded."""
        return self._reworded(read_text(path := self.template(name)), str(path))

    def _reworded(self, text: str, place: str) -> str:
        if not (self.regional and Path(place).is_relative_to(SHIPPED)):
            return reworded(text, self.personal)
        # The user may quote our words as the region prints them, or as the template has them.
        personal = (one._replace(old=reworded(one.old, self.regional)) for one in self.personal)
        return reworded(reworded(text, self.regional), personal)

    def string(self, key: str) -> String:
        key = _OLD_STRING_NAMES.get(key, key)
        if key not in self.strings and key in _LATER_STRINGS:
            raise HitoriError(_missing_string(key, self))
        template, place = self.strings[key]
        return String(template if key in _NOT_PROSE else self._reworded(template, place), place)

    def template(self, name: str) -> Path:
        if name not in self.templates:
            raise HitoriError(_missing_template(name, self))
        return self.templates[name]

    @property
    def unused_files(self) -> list[Path]:
        """Probably misnamed. A name that starts with an underscore is for the user's own macros."""
        return [path for name, path in self.templates.items() if name[0] != "_" and not (_COMPLETE / name).exists()]


def load_language(code: str, own: Path | None = None, first_edition: bool = False, children: bool = False) -> Language:
    ours, users = language_folders(code, own)
    base = ours[0]
    if children:
        ours, users = ([one for folder in some for one in (folder, folder / CHILDREN)] for some in (ours, users))
    older, theirs = _templates([base / FIRST_EDITION]), _templates(users)
    is_older = first_edition or bool(theirs.keys() & _FIRST_MACROS)  # only those lessons print the user's rewording
    templates = (_templates(ours) | older if is_older and not children else older | _templates(ours)) | theirs
    if is_older or any(_FIRST_WORDING.search(read_text(path)) for path in theirs.values()):
        ours = [base, base / FIRST_EDITION, *ours[1:]]

    def files(name: str, folders: Iterable[Path] = (*ours, *users)) -> list[Path]:
        return [folder / name for folder in folders if (folder / name).is_file()]

    regional, personal = (
        [one for path in files(REWORDINGS, folders) for one in read_rewordings(path)] for folders in (ours, users)
    )
    strings = {key: string for path in files(_STRINGS) for key, string in _read_strings(path)}
    home = own / code if own and (own / code).is_dir() else base
    reading = files("reading.yaml"), files("words.txt")
    language = Language(code, templates, strings, *reading, home, regional, personal)
    if problems := [*_problems(language), *_lost_rewordings(language, base)]:
        raise HitoriError(*problems)
    return language


def _lost_rewordings(language: Language, base: Path) -> Iterator[Problem]:
    """One folder may serve several books, so words that only another kind of book prints are no mistake."""
    paths = {*language.templates.values(), *base.rglob("*.j2")} if language.personal else ()
    texts = [*map(read_text, sorted(paths)), *(string.template for string in language.strings.values())]
    texts += [reworded(text, language.regional) for text in texts] if language.personal else []
    return filter(None, (not_found(one, texts) for one in language.personal))


def _templates(folders: Iterable[Path]) -> dict[str, Path]:
    return {path.name: path for folder in folders for path in sorted(folder.glob("*.j2"))}


def _problems(language: Language) -> Iterator[Problem]:
    for name in _templates([_COMPLETE]):
        if name not in language.templates and name not in _LATER_TEMPLATES:
            yield _missing_template(name, language)
    known = dict(_read_strings(_COMPLETE / _STRINGS))
    for key in known:
        if key not in language.strings and key not in _LATER_STRINGS:
            yield _missing_string(key, language)
    for key, string in language.strings.items():
        if key not in known:
            yield Problem(f'"{key}" is not a string', string.place, did_you_mean(key, known))


def _missing_template(name: str, language: Language) -> Problem:
    return Problem(f"the template {name} is missing", str(language.home), f"translate {_COMPLETE / name}")


def _missing_string(key: str, language: Language) -> Problem:
    english = dict(_read_strings(_COMPLETE / _STRINGS))[key].template
    return Problem(f'the string "{key}" is missing', str(language.home / _STRINGS), f"in English it is: {english}")


def _read_strings(path: Path) -> Iterator[tuple[str, String]]:
    file = read_yaml(path)
    for key, template in file.values.items():
        place = str(file.place((key,)))
        if not isinstance(template, str):
            raise refusal("a string must be text", place, "put it in quotation marks")
        yield _OLD_STRING_NAMES.get(key, key), String(template, place)
