"""Reading a theme, ours or the user's own, and loading its fonts."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hitoribook.book.spec.mistakes import Key, Mistakes, setting_name
from hitoribook.book.spec.profiles import THEMES, theme_names
from hitoribook.book.spec.yaml_file import YamlFile, read_text, read_yaml
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.messages import did_you_mean, one_of, quoted
from hitoribook.layout.style import INCH, MM, Style, make_style
from hitoribook.layout.theme import SMALLEST_LARGE_PRINT, SMALLEST_TYPE, Theme
from hitoribook.layout.type.fonts import OUR_FONTS, Face, load_face

CLASSIC = THEMES / "classic.yaml"
_SHIPPED_FONTS = {path.name for path in OUR_FONTS.glob("*.ttf")}
_LENGTH = re.compile(r"(\d*\.?\d+) ?(mm|in|pt)")
_POINTS = {"mm": MM, "in": INCH, "pt": 1}
_FRACTION = re.compile(r"(\d*\.?\d+)/(0*\.?0*[1-9]\d*|[1-9]\d*\.\d+)")
_THEME = TypeAdapter(Theme)
_VARIANTS = ("wide", "children", "large_print")
_KINDS_OF_BOOK = ((), ("wide",), ("children",), ("wide", "children"), ("large_print",))
# Settings of earlier releases, which a stored theme may still state.
_RETIRED = {
    *(("grid", name) for name in ("focus_grey", "focus_inset", "dot_centre", "dot_radius", "ring_radius")),
    ("entries", "least_between"),
    *((ground, "pale_tile") for ground in ("on_dark", "on_light")),
    *(("sketch", f"link_{name}") for name in ("foot", "reach", "weight")),
    *(("sketch", f"{name}_cell") for name in ("numbered", "roomy_numbered", "small")),
    *(("sketch", name) for name in ("pencil_cells", "small_picture")),
    *(("diagrams", name) for name in ("above_wrapped", "narrowest_column", "tallest_with_text")),
    ("labels", "usual_stars_width"),
    *(("openers", name) for name in ("number_centre", "largest_number")),
}

_Variants = tuple[str, ...]


def choose_style(
    page_width: float, large_print: bool, own_fonts: Mapping[str, Face], path: Path = CLASSIC, children: bool = False
) -> Style:
    files = _checked(path, read_text(path))
    applies = {"wide": page_width >= files.wide_from, "children": children}
    variants = ("large_print",) if large_print else tuple(name for name in applies if applies[name])
    theme = files.themes[variants]
    faces = {role: own_fonts.get(role) or load_face(*files.font(role, variants), role) for role in theme.fonts}
    return make_style(theme, faces)


def load_theme(path: Path) -> Theme:
    """Without any of its variants."""
    return _checked(path, read_text(path)).themes[()]


@lru_cache(maxsize=8)
def _checked(path: Path, text: str) -> "_ThemeFiles":
    """`text` makes an edited file a new one. A theme's mistakes are told whichever variants this book takes."""
    files = _ThemeFiles(read_yaml(path))
    for variants in _KINDS_OF_BOOK:
        files.check(variants)
    if files.mistakes:
        raise files.mistakes.error()
    return files


class _ThemeFiles:
    """A theme's file, laid over the theme that it extends and over classic, which has every setting."""

    def __init__(self, file: YamlFile) -> None:
        self.file, self.mistakes = file, Mistakes()
        self.themes: dict[_Variants, Theme] = {}
        own = _with_numbers(file.values)
        base = str(own.pop("extends", "classic")).lower()
        if base not in theme_names():
            self._note(("extends",), f"{quoted(base)} is not one of our themes", f"write {one_of(theme_names())}")
            base = "classic"
        paths = dict.fromkeys([CLASSIC, THEMES / f"{base}.yaml"])
        ours = reduce(_overlaid, (_with_numbers(read_yaml(path).values) for path in paths))
        ours.pop("extends", None)
        self._ours = ours
        # A variant may state any setting. Type may always be given a grey.
        known = {name: value for name, value in ours.items() if name != "variants"}
        known["types"] = {name: {"grey": 0, **kind} for name, kind in known["types"].items()}
        known["variants"] = {"wide_from": 0, **{name: dict(known) for name in _VARIANTS}}
        self._values = _overlaid(ours, self._pruned(own, known, ()))
        try:
            self.wide_from = float(self._values["variants"]["wide_from"])
        except (TypeError, ValueError):
            self._note(("variants", "wide_from"), "must be a length", "write 7 in")

    def check(self, variants: _Variants) -> None:
        """A setting that cannot be read gives way to ours, so that the others are still checked."""
        values, ours = (_with_variants(one, variants) for one in (self._values, self._ours))
        smallest = SMALLEST_LARGE_PRINT if "large_print" in variants else SMALLEST_TYPE
        try:
            theme = _THEME.validate_python(values, context=smallest)
        except ValidationError as error:
            for fault in error.errors():
                key = tuple(_until_list(fault["loc"], values))
                complaint = fault["msg"].replace("Input should", "must").removeprefix("Value error, ")
                self._note(self._stated(key, variants), complaint)
                values = _overlaid(values, _only(ours, key))
            theme = _THEME.validate_python(values)
        self.themes[variants] = theme
        for key, complaint in _clashes(theme, _THEME.validate_python(ours), smallest):
            self._note(self._stated(key, variants), complaint)
        for role in theme.fonts:
            try:
                path, place = self.font(role, variants)
                if place:
                    load_face(path, place, role)
            except HitoriError as error:
                self.mistakes.absorb(error)

    def font(self, role: str, variants: _Variants) -> tuple[Path, str | None]:
        """The file, and where the user named it unless it is one of ours."""
        name, key = self.themes[variants].fonts[role], self._stated(("fonts", role), variants)
        beside = self.file.path.parent / name.replace("\\", "/")
        if name in _SHIPPED_FONTS and not (key in self.file.lines and beside.is_file()):
            return OUR_FONTS / name, None
        return beside, str(self.file.place(key))

    def _stated(self, key: Key, variants: _Variants) -> Key:
        in_variants = (("variants", name, *key) for name in reversed(variants))
        return next((one for one in in_variants if one in self.file.lines), key)

    def _pruned(self, values: dict[str, Any], known: dict[str, Any], key: Key) -> dict[str, Any]:
        """Without what is no setting, which is noted."""
        kept = {}
        for name, value in values.items():
            if (*key, name)[-2:] in _RETIRED:
                continue
            if name not in known:
                self._note((*key, name), "is not a setting of a theme", did_you_mean(name, list(known)))
            elif not isinstance(known[name], dict):
                kept[name] = value
            elif isinstance(value, dict):
                kept[name] = self._pruned(value, known[name], (*key, name))
            elif value:
                self._note((*key, name), "must be a set of settings", "see classic.yaml")
        return kept

    def _note(self, key: Key, complaint: str, hint: str | None = None) -> None:
        name = setting_name(key[2:] if key[0] == "variants" and len(key) > 2 else key)
        self.mistakes.add(self.file.place(key), f"{name}: {complaint}", hint)


def _clashes(theme: Theme, ours: Theme, smallest: float) -> Iterator[tuple[Key, str]]:
    """Settings that do not go with another. `ours` is the theme that it extends."""
    for name, kind in theme.types.items():
        if kind.font not in theme.fonts:
            yield ("types", name, "font"), f"must be {one_of(list(theme.fonts))}"
    for name in ("puzzles", "answers", "diagrams"):
        cells = getattr(theme, name).cells
        share = max(theme.grid.digit_size, theme.grid.answer_digit_size if name == "answers" else 0)
        if list(cells) != sorted(cells):
            yield (name, "cells"), "must run from the least to the most"
        elif cells.least * share < smallest:
            is_own = cells != getattr(ours, name).cells
            yield (name, "cells") if is_own else ("grid", "digit_size"), f"gives digits of less than {smallest} pt"


def _with_variants(values: dict[str, Any], variants: _Variants) -> Any:
    plain = {name: value for name, value in values.items() if name != "variants"}
    return reduce(_overlaid, (values["variants"][name] for name in variants), plain)


def _until_list(key: Key, values: Any) -> Iterator[str | int]:
    """A list is one setting."""
    for name in key:
        if not isinstance(values, dict):
            return
        yield name
        values = values.get(name)


def _only(values: Any, key: Key) -> Any:
    return {key[0]: _only(values.get(key[0], 0), key[1:])} if key else values


def _with_numbers(value: Any) -> Any:
    """A copy in which lengths with a unit are points, and fractions are worked out."""
    if isinstance(value, dict):
        return {name: _with_numbers(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item) for item in value]
    if length := _LENGTH.fullmatch(value):
        return float(length[1]) * _POINTS[length[2]]
    if fraction := _FRACTION.fullmatch(value):
        return float(fraction[1]) / float(fraction[2])
    return value


def _overlaid(values: Any, changes: Any) -> Any:
    if not (isinstance(values, dict) and isinstance(changes, dict)):
        return changes
    return values | {name: _overlaid(values.get(name), change) for name, change in changes.items()}
