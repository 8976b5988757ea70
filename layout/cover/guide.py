"""A sheet of the cover's exact size, on which a designer sees where everything falls."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hitoribook.layout.cover.matter import Area, CoverPanels, size_in_words
from hitoribook.layout.ink import Group, Ink, Rect, Slab, line_of, stacked
from hitoribook.layout.pictures.files import LEAST_DPI
from hitoribook.layout.style import BLACK, INCH, MM, WHITE, Paint, Style, Type
from hitoribook.layout.type.lines import set_lines

_BLEED, _MARGIN, _HINGE = (0.98, 0.76, 0.74), (0.91, 0.91, 0.91), (0.86, 0.79, 0.95)
_SPINE, _BARCODE, _SAFE_LINE = (0.72, 0.85, 0.97), (1.0, 0.92, 0.55), (0.0, 0.55, 0.3)
_LINE, _LABEL_SIZE = 0.5, 7
_SIZES = (13, 12, 11, 10, 9, 8, 7, 6, 5)  # of the notes: the largest that fits is used


class GuideFacts(NamedTuple):
    title: str
    book: str  # its printer, binding, trim, pages and paper
    has_boards: bool
    may_letter_spine: bool
    has_isbn: bool
    colours: str  # what to supply


class _Note(NamedTuple):
    heading: str
    text: str
    swatch: Paint | None = None


def draw_guide(panels: CoverPanels, facts: GuideFacts, style: Style) -> list[Ink]:
    spine, safe_spine = panels.spine, _safe_spine(panels, facts)
    trim = Area(panels.back.x, spine.y, panels.front.right - panels.back.x, spine.height)
    ink: list[Ink] = [Rect(*panels.sheet, _BLEED), Rect(*trim, _MARGIN)]
    ink += [*(Rect(*hinge, _HINGE) for hinge in _hinges(panels)), Rect(*spine, _SPINE)]
    for safe in filter(None, (panels.safe_back, panels.safe_front, safe_spine)):
        ink += [Rect(*safe, WHITE), Rect(*safe, _SAFE_LINE, _LINE)]
    ink += [Rect(*panels.barcode, _BARCODE), *(Rect(*area, BLACK, _LINE) for area in (panels.barcode, trim, spine))]
    back = panels.safe_back._replace(height=panels.barcode.y - panels.safe_back.y)
    pages = ("Back", back, _instructions(panels, facts)), ("Front", panels.safe_front, list(_key(panels, facts)))
    return [*ink, *_labels(panels, facts, style.label.resized(_LABEL_SIZE).painted(BLACK)), *_notes(pages, style)]


def _hinges(panels: CoverPanels) -> list[Area]:
    width = panels.spine.x - panels.back.right
    starts = (panels.back.right, panels.spine.right) if round(width, 3) else ()
    return [panels.spine._replace(x=x, width=width) for x in starts]


def _safe_spine(panels: CoverPanels, facts: GuideFacts) -> Area | None:
    width, safe = panels.spine.width - 2 * panels.spine_clearance, panels.safe_front
    area = Area(panels.spine.x + panels.spine_clearance, safe.y, width, safe.height)
    return area if facts.may_letter_spine and width >= _LABEL_SIZE else None


def _length(points: float) -> str:
    return f"{round(points / INCH, 4):g} in ({points / MM:.1f} mm, {_pixels(points)} px)"


def _pixels(*points: float) -> str:
    return ", ".join(dict.fromkeys(str(round(one / INCH * LEAST_DPI)) for one in points))


def _labels(panels: CoverPanels, facts: GuideFacts, kind: Type) -> Iterator[Ink]:
    """The names of the parts, on the parts themselves."""
    edge, line = ("Wrap", "Edge of the board") if facts.has_boards else ("Bleed", "Trim")
    drop = kind.size * 0.33
    for panel, safe in ((panels.back, panels.safe_back), (panels.front, panels.safe_front)):
        middle = safe.x + safe.width / 2
        for text, y in ((edge, panel.y / 2), (line, panel.y + kind.size * 0.65), ("Safe area", safe.y + kind.size)):
            yield line_of(text, middle, y + drop, kind, "centre")
    for name, area in (("Spine", panels.spine), *(("Hinge", hinge) for hinge in _hinges(panels))):
        if area.width >= kind.size:
            label = line_of(f"{name} {_length(area.width)}", area.height / 2, drop, kind, "centre")
            yield Group(area.x + area.width / 2, area.y, [label], turned=1)
    place = panels.barcode
    yield line_of("Barcode", place.x + place.width / 2, place.y + place.height / 2 + drop, kind.resized(11), "centre")


def _instructions(panels: CoverPanels, facts: GuideFacts) -> list[_Note]:
    back, spine, front = panels.back, panels.spine, panels.front
    across = _pixels(back.x, back.right, spine.x, spine.right, front.x, front.right)
    warning = " With another page count, ask for a new sheet." if spine.width else ""
    return [
        _Note(facts.title, f"{facts.book}.{warning}"),
        _Note("Size of the art", f"{size_in_words(panels.sheet)}."),
        _Note("Cuts and folds, in pixels", f"From the left: {across}.\nFrom the top: {_pixels(back.y, back.bottom)}."),
        _Note("What to send", f"One flat PNG, JPEG or TIFF, {facts.colours}, without this guide or crop marks."),
    ]


def _key(panels: CoverPanels, facts: GuideFacts) -> Iterator[_Note]:
    spine, safe, place = panels.spine, panels.safe_front, panels.barcode
    edge, fate, line = (
        ("Wrap", "folded round the boards", "Board") if facts.has_boards else ("Bleed", "cut off", "Trim")
    )
    yield _Note(edge, f"{_length(spine.y)} at each edge. Fill it with art. It is {fate}.", _BLEED)
    size = f"{_length(panels.front.right - spine.right)} by {_length(spine.height)}"
    yield _Note(line, f"Back and front are each {size}.", _MARGIN)
    yield _Note("Safe area", f"Keep text and logos {_length(safe.y - spine.y)} inside, within the green lines.", WHITE)
    if hinges := _hinges(panels):
        yield _Note("Hinges", f"{_length(hinges[0].width)} each. The cover bends here: no text.", _HINGE)
    if not spine.width:
        yield _Note("No spine", "Back and front are cut apart at the middle line, and punched beside it.", BLACK)
    elif _safe_spine(panels, facts):
        clearance = _length(panels.spine_clearance)
        yield _Note("Spine", f"{_length(spine.width)}. Text stays {clearance} off each fold.", _SPINE)
    else:
        yield _Note("Spine", f"{_length(spine.width)}. No text: the book is too thin.", _SPINE)
    who = "It is added to your art" if facts.has_isbn else "The printer may put its own here"
    corner = f"{_pixels(place.x)} px from the left and {_pixels(place.y)} from the top"
    size = f"{place.width / INCH:g} x {place.height / INCH:g} in"
    yield _Note("Barcode", f"{size}, {corner}. {who}, so leave the place plain.", _BARCODE)


def _notes(pages: Sequence[tuple[str, Area, Sequence[_Note]]], style: Style) -> list[Ink]:
    for size in _SIZES:
        padding = 2 * size
        columns = [(area, _column(name, notes, area.width - 2 * padding, size, style)) for name, area, notes in pages]
        if all(column.height + 1.5 * padding <= area.height for area, column in columns):
            break
    return [Group(area.x + padding, area.y + 1.25 * padding, column.ink) for area, column in columns]


def _column(name: str, notes: Sequence[_Note], width: float, size: float, style: Style) -> Slab:
    strong, plain = style.heading.resized(size).painted(BLACK), style.label.resized(size).painted(BLACK)
    slabs = set_lines(name, strong.resized(2 * size), width)
    for heading, text, swatch in notes:
        x = 0 if swatch is None else 2 * size
        words = stacked([*set_lines(heading, strong, width - x, x=x), *set_lines(text, plain, width - x, x=x)])
        box, edge = (0, size / 5, 1.3 * size, 1.3 * size), _SAFE_LINE if swatch == WHITE else BLACK
        mark: list[Ink] = [] if swatch is None else [Rect(*box, swatch), Rect(*box, edge, _LINE)]
        slabs.append(Slab(words.height, [*mark, *words.ink], size))
    return stacked(slabs)
