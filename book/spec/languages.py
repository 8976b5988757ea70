"""Which language a spec means, and the folders that hold its files."""

import re
from contextlib import suppress
from pathlib import Path

from hitoribook import templates
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.generator.messages import quoted

SHIPPED = Path(templates.__file__).parent


def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob("*/strings.yaml"))


def language_folders(code: str, own_templates: Path | None) -> list[Path]:
    """A file in a later folder replaces one in an earlier."""
    return [SHIPPED / code, *((own_templates, own_templates / code) if own_templates else ())]


def find_language(typed: str, own_templates: Path | None) -> str:
    """The folder's name, from `de`, `DE`, `de-AT`, `German` or `Deutsch`."""
    folders = {_plain(name): name for name in _folders(own_templates)}
    folders |= {name: name for name in shipped_languages()}
    wanted = _plain(typed)
    if found := folders.get(wanted) or folders.get(wanted.split("-")[0]):
        return found
    from babel import Locale, UnknownLocaleError

    for folder in folders.values():
        with suppress(ValueError, UnknownLocaleError):
            locale = Locale.parse(folder.replace("-", "_"))
            if wanted in (_plain(locale.english_name or ""), _plain(locale.display_name or "")):
                return folder
    hint = f"write {' or '.join(sorted(folders.values()))}, or add the language's folder to your own `templates`"
    raise UnusableValueError(f"{quoted(typed)} has no templates", hint)


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _folders(parent: Path | None) -> list[str]:
    with suppress(OSError):
        inside = parent.iterdir() if parent else ()
        return sorted(path.name for path in inside if re.fullmatch(r"[A-Za-z][\w-]*", path.name) and path.is_dir())
    return []
