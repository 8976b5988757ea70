"""A language's files: our folder, with the user's own files laid over it one by one."""

import difflib
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from hitoribook import templates
from hitoribook.generator.errors import HitoriError, Problem, refusal
from hitoribook.generator.formats.decoding import decode

SHIPPED = Path(templates.__file__).parent
_COMPLETE = SHIPPED / "en"  # every language needs the files and strings that this one has
_STRINGS = "strings.yaml"


class String(NamedTuple):
    template: str
    place: str


class Language(NamedTuple):
    templates: dict[str, Path]  # by file name
    strings: dict[str, String]

    @property
    def unused_files(self) -> list[Path]:
        """Probably misnamed. A name that starts with an underscore is for the user's own macros."""
        return [path for name, path in self.templates.items() if name[0] != "_" and not (_COMPLETE / name).exists()]


def load_language(code: str, own: Path | None = None) -> Language:
    folders = [SHIPPED / code, *((own, own / code) if own else ())]
    files = {path.name: path for folder in folders for path in sorted(folder.glob("*.j2"))}
    strings: dict[str, String] = {}
    for folder in folders:
        if (folder / _STRINGS).is_file():
            strings |= _read_strings(folder / _STRINGS)
    needed = _read_strings(_COMPLETE / _STRINGS)
    home = next((folder for folder in reversed(folders[::2]) if folder.is_dir()), folders[0])
    problems = [
        Problem(f"the template {path.name} is missing", str(home), f"translate {path}")
        for path in sorted(_COMPLETE.glob("*.j2"))
        if path.name not in files
    ]
    problems += [
        Problem(f'the string "{key}" is missing', str(home / _STRINGS), f"in English it is: {string.template}")
        for key, string in needed.items()
        if key not in strings
    ]
    for key, string in strings.items():
        if key not in needed:
            close = difflib.get_close_matches(key, needed, 1)
            problems.append(
                Problem(f'"{key}" is not a string', string.place, f'did you mean "{close[0]}"?' if close else None)
            )
    if problems:
        raise HitoriError(*problems)
    return Language(files, strings)


def read_text(path: Path) -> str:
    try:
        return unicodedata.normalize("NFC", decode(path.read_bytes(), str(path)))
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", str(path)) from error


def _read_strings(path: Path) -> dict[str, String]:
    return _parsed_strings(path, read_text(path))


@lru_cache(maxsize=8)
def _parsed_strings(path: Path, text: str) -> dict[str, String]:
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "not valid YAML"
        place = f"{path}:{mark.line + 1}" if mark else str(path)
        raise refusal(problem, place, "put the string in quotation marks") from error
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise refusal("holds no strings", str(path), 'write one a line, as in: notes: "Notes"')
    strings: dict[str, String] = {}
    for key, value in root.value if root else ():
        place = f"{path}:{key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode) or not isinstance(value, yaml.ScalarNode):
            raise refusal("a string must be text", place, "put it in quotation marks")
        if key.value in strings:
            raise refusal(f'"{key.value}" is repeated', place, f"it is already set at {strings[key.value].place}")
        strings[key.value] = String(value.value, place)
    return strings
