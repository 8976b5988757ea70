"""Printer profiles, ours in config/printers or the user's own copy, and the names of our themes."""

from pathlib import Path

from pydantic import ValidationError

from hitoribook import config
from hitoribook.book.files import is_yaml
from hitoribook.book.printers import Binding, Printer
from hitoribook.book.spec.document import read_document
from hitoribook.book.spec.mistakes import Mistakes, setting_name
from hitoribook.generator.errors import HitoriError, refusal

PROFILES = Path(config.__file__).parent / "printers"
THEMES = PROFILES.with_name("themes")


def printer_names() -> list[str]:
    return sorted(path.stem for path in PROFILES.glob("*.yaml"))


def theme_names() -> list[str]:
    return sorted(path.stem for path in THEMES.glob("*.yaml"))


def load_printer(name: str | Path) -> Printer:
    """A shipped profile by name, or the user's own file."""
    if str(name).lower() in printer_names():
        return _read(PROFILES / f"{str(name).lower()}.yaml")
    if not is_yaml(name):
        raise refusal(f'"{name}" is not a printer', hint=f"use {', '.join(printer_names())} or a profile's YAML file")
    return _read(Path(name))


def with_binding(printer: Printer, binding: Binding) -> Printer:
    if binding == "paperback" or binding in printer.bindings:
        return printer.bound_as(binding)
    others = [name for name in printer_names() if binding in load_printer(name).bindings]
    hint = (
        f"choose {' or '.join(['paperback', *printer.bindings])}, or the printer {' or '.join(others)}; "
        f"a profile of your own needs `bindings`, as in {others[0]}.yaml"
    )
    raise refusal(f"binding is {binding}, for which the profile of {printer.name} has no figures", hint=hint)


def _read(path: Path) -> Printer:
    """Read as a spec is, with the same limits."""
    mistakes = Mistakes()
    try:
        document = read_document(path, mistakes)
        printer = Printer.model_validate(document.values)
    except HitoriError as error:
        mistakes.absorb(error)
    except ValidationError as error:
        for fault in error.errors():
            cause = "is not a setting of a profile" if fault["type"] == "extra_forbidden" else fault["msg"]
            key = tuple(part for part in fault["loc"] if part != "[key]")  # pydantic's mark for a faulty name
            mistakes.add(document.place(key), f"{setting_name(key)}: {cause}")
    if mistakes:
        raise mistakes.error()
    return printer
