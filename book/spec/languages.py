"""Which language a spec means, and the folders that hold its files."""

import re
from contextlib import suppress
from pathlib import Path

from hitoribook import templates
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.generator.messages import quoted

SHIPPED = Path(templates.__file__).parent
CATALOGUE, CONVENTIONS = "messages.po", "language.yaml"
_OTHER_NAMES = dict.fromkeys(("american", "american english", "us english"), "en-us")


def is_shipped(place: str | Path) -> bool:
    return Path(place).is_relative_to(SHIPPED)


def shipped_languages() -> list[str]:
    """The languages that are complete, unlike a region's layer over one of them."""
    return [code for code in shipped_codes() if base_of(code) == code]


def shipped_codes() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{CATALOGUE}"))


def base_of(code: str) -> str:
    """The language that a region's layer lies over, if we ship it: en for en-US."""
    base = _plain(code).split("-")[0]
    return base if (SHIPPED / base / CATALOGUE).is_file() else code


def language_folders(code: str, own_templates: Path | None) -> list[Path]:
    """Ours and then the user's, from the general to the particular. Each lies over those before it."""
    codes = dict.fromkeys([base_of(code), code])
    roots = [SHIPPED, own_templates] if own_templates else [SHIPPED]
    return [folder for root in roots for folder in (root, *(root / one for one in codes))]


def find_language(typed: str, own_templates: Path | None) -> str:
    """The folder's name, from `de`, `DE`, `de-AT`, `German` or `Deutsch`."""
    folders = {_plain(name): name for name in _folders(own_templates)}
    folders |= {_plain(name): name for name in shipped_codes()}
    wanted = _OTHER_NAMES.get(_plain(typed), _plain(typed))
    if found := folders.get(wanted) or folders.get(wanted.split("-")[0]):
        return found
    from babel import Locale, UnknownLocaleError

    for folder in folders.values():
        with suppress(ValueError, UnknownLocaleError):
            locale = Locale.parse(folder.replace("-", "_"))
            if wanted in (_plain(locale.english_name or ""), _plain(locale.display_name or "")):
                return folder
    hint = f"write {' or '.join(sorted(folders.values()))}, or start a language with `hitoribook translate`"
    raise UnusableValueError(f"{quoted(typed)} has no templates", hint)


def translate_hint(code: str) -> str:
    return f"`hitoribook translate {code} FOLDER` starts the language's files, or updates them"


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _folders(parent: Path | None) -> list[str]:
    with suppress(OSError):
        inside = parent.iterdir() if parent else ()
        return sorted(path.name for path in inside if re.fullmatch(r"[A-Za-z][\w-]*", path.name) and path.is_dir())
    return []
