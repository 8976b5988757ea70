"""Reading a theme from config/themes, and loading its fonts."""

import re
from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hitoribook import config, templates
from hitoribook.book.spec.mistakes import setting_name
from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.generator.errors import refusal
from hitoribook.layout.fonts import Face, load_face
from hitoribook.layout.style import INCH, MM, Style, make_style
from hitoribook.layout.theme import Theme

THEMES = Path(config.__file__).parent / "themes"
CLASSIC = THEMES / "classic.yaml"
_FONTS = Path(templates.__file__).parent / "fonts"
_LENGTH = re.compile(r"([\d.]+) (mm|in)")
_FRACTION = re.compile(r"([\d.]+)/([\d.]+)")
_THEME = TypeAdapter(Theme)


def choose_style(
    page_width: float, large_print: bool, own_fonts: Mapping[str, Face], path: Path = CLASSIC, children: bool = False
) -> Style:
    theme = load_theme(path, page_width, large_print, children)
    own = {**own_fonts, "digits_bold": own_fonts.get("digits")}
    return make_style(theme, {role: own.get(role) or _shipped_face(name) for role, name in theme.fonts.items()})


@cache
def load_theme(path: Path, page_width: float = 0, large_print: bool = False, children: bool = False) -> Theme:
    """With the variants for such a book laid over it."""
    file = read_yaml(path)
    values = _with_numbers(file.values)
    variants = values.pop("variants")
    is_wide = page_width >= float(variants["wide_from"])
    names = ["large_print"] if large_print else ["wide"] * is_wide + ["children"] * children
    try:
        return _THEME.validate_python(reduce(_overlaid, (variants[name] for name in names), values))
    except ValidationError as error:
        fault = error.errors()[0]
        key = fault["loc"]
        in_variants = (("variants", name, *key) for name in reversed(names))
        place = file.place(next((one for one in in_variants if one in file.lines), key))
        raise refusal(f"{setting_name(key)}: {fault['msg']}", str(place)) from error


@cache
def _shipped_face(name: str) -> Face:
    return load_face(_FONTS / name)


def _with_numbers(value: Any) -> Any:
    """A copy in which lengths with a unit are points, and fractions are worked out."""
    if isinstance(value, dict):
        return {name: _with_numbers(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item) for item in value]
    if length := _LENGTH.fullmatch(value):
        return float(length[1]) * (MM if length[2] == "mm" else INCH)
    if fraction := _FRACTION.fullmatch(value):
        return float(fraction[1]) / float(fraction[2])
    return value


def _overlaid(values: Any, changes: Any) -> Any:
    if not (isinstance(values, dict) and isinstance(changes, dict)):
        return changes
    return values | {name: _overlaid(values.get(name), change) for name, change in changes.items()}
