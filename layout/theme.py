"""The numbers of a design, as typed data. config/themes/classic.yaml explains each and gives its unit.

A field's bounds keep out whatever breaks a print rule, and numbers with which no page can be set.
"""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, ValidationInfo

THINNEST_LINE = 0.75  # that a printer takes
SMALLEST_TYPE, SMALLEST_LARGE_PRINT = 7, 16
_LARGEST_TYPE, _LARGEST = 100, 1000


def _bounded(number: float, least: float, most: float) -> float:
    if not least <= number <= most:
        raise ValueError(f"must be from {least:g} to {most:g}")
    return number


def _within(least: float, most: float) -> AfterValidator:
    return AfterValidator(lambda number: _bounded(number, least, most))


def _positive(number: float) -> float:
    if number <= 0:
        raise ValueError("must be more than 0")
    return _bounded(number, 0, _LARGEST)


def _legible(size: float, info: ValidationInfo) -> float:
    """The context is the smallest type for this kind of book."""
    return _bounded(size, info.context or SMALLEST_TYPE, _LARGEST_TYPE)


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError('must be a colour in quotes, such as "#1f4e5f"')
    return text


def _not_empty(items: tuple[object, ...]) -> tuple[object, ...]:
    if not items:
        raise ValueError("must not be empty")
    return items


Positive = Annotated[float, AfterValidator(_positive)]
NonNegative = Annotated[float, _within(0, _LARGEST)]
Count = Annotated[int, AfterValidator(_positive)]
Tiles = Annotated[int, _within(1, 40)]
Grey = Annotated[float, _within(0, 0.8)]  # a paler tint does not print
Shade = Annotated[float, _within(-1, 1)]
Weight = Annotated[float, _within(THINNEST_LINE, 10)]
TypeSize = Annotated[float, AfterValidator(_legible)]
Colour = Annotated[str, AfterValidator(_colour)]
Pair = tuple[Positive, Positive]


class TypeDesign(NamedTuple):
    font: str
    size: TypeSize
    leading: Positive
    grey: Grey = 0


class CellRange(NamedTuple):
    least: Positive
    usual: Positive  # the layout goes below this only for a large grid or a stated `per_page`
    most: Positive


class PageDesign(NamedTuple):
    inside_margin: Positive
    outer_margin: Positive
    text_inset: NonNegative
    longest_line: Positive
    below_head: NonNegative
    least_below_head: Positive
    above_folio: NonNegative
    below_folio: NonNegative
    widest_head_detail: Positive
    head_rule: bool
    folio_disc: bool


class GridDesign(NamedTuple):
    kind: Literal["frame", "bars", "rounded"]
    line_grey: Grey
    heaviest_frame: Positive
    corner: NonNegative
    line_weight: Weight
    frame_weight: Weight
    digit_size: Positive
    widest_number: Positive
    counter_gap: Positive
    counter_height: Positive
    answer_grey: Grey
    answer_digit_size: Positive


class SketchDesign(NamedTuple):
    digit_size: Positive
    border_weight: Weight
    dot_centre: Pair
    dot_radius: Positive
    hollow_radius: Positive
    ring_radius: Positive
    frame_inset: NonNegative
    frame_weights: tuple[Weight, Weight]
    mark_weight: Weight
    stripes: Tiles
    clear_radius: Positive
    order_size: Positive
    order_margin: Positive
    legend_gap: Positive


class SheetDesign(NamedTuple):
    cells: CellRange
    most_per_page: Count
    gap: NonNegative
    airy_gap: Positive
    widest_gaps: Pair
    below_head: NonNegative


class LogDesign(NamedTuple):
    above: Positive
    after_name: NonNegative
    between: Positive
    descent: Positive
    blanks: Pair
    record_step: Positive


class LabelDesign(NamedTuple):
    kind: Literal["plain", "headline", "pill"]
    height: Positive
    above_grid: NonNegative
    name_size: Positive
    lone_name: Positive
    answer_height: Positive
    answer_name_size: Positive
    space: Positive
    close_space: Positive
    reference_grey: Grey
    star_radius: Positive
    star_waist: Positive
    star_step: Positive
    star_rise: Positive
    after_stars: NonNegative
    smaller_sizes: Annotated[tuple[Positive, ...], AfterValidator(_not_empty)]
    below_chapter: NonNegative


class ProseDesign(NamedTuple):
    gap: NonNegative
    least_gap: Positive
    least_leading: Positive
    before_heading: NonNegative
    after_heading: NonNegative
    around_figure: Positive
    before_break: NonNegative
    break_square: Positive
    indent: Positive
    most_indents: Count
    after_marker: NonNegative
    table_gutter: Positive
    table_padding: Positive
    table_rule_grey: Grey
    widest_hyphenated: Positive
    worth_a_hyphen: Positive


class DiagramDesign(NamedTuple):
    cells: CellRange
    above: Positive
    between: Positive
    least_between: Positive
    beside_text: Positive
    narrowest_paragraph: Positive
    text_rise: Positive
    above_caption: NonNegative
    tallest: Positive


class EntryDesign(NamedTuple):
    narrowest_column: Positive
    gutter: Positive
    after_number: NonNegative
    between: Positive
    between_hints: Positive


class TileDesign(NamedTuple):
    kind: Literal["squares", "arcs", "faces"]
    gap: NonNegative
    pale_grey: Grey


class TitlePageDesign(NamedTuple):
    align: Literal["left", "centre"]
    title_size: Positive
    subtitle_size: Positive
    least_subtitle_size: Positive
    least_size: Positive
    title_height: Positive
    subtitle_height: Positive
    volume_height: Positive
    author_height: Positive
    above_line: NonNegative
    above_mosaic: NonNegative
    mosaic_tiles: tuple[Tiles, Tiles]
    mosaic_seed: Annotated[int, _within(0, _LARGEST)]
    largest_tile: Pair
    upper_height: Positive
    space_above: Positive
    series_height: Positive
    publisher_height: Positive
    above_imprint: NonNegative
    logo: Pair
    copyright_logo: Pair


class SectionDesign(NamedTuple):
    top: NonNegative
    mark_kind: Literal["tiles", "bar", "wave"]
    mark_weight: Weight
    mark: Annotated[tuple[bool, ...], AfterValidator(_not_empty)]
    mark_tile: Positive
    mark_grey: Grey
    least_title_size: Positive
    title_height: Positive
    below_title: NonNegative
    copyright_line: Positive
    tallest_dedication: Positive
    dedication_top: Positive
    notes_step: Positive
    least_notes_step: Positive


class ContentsSpacing(NamedTuple):
    least_size: Positive
    above_rule: NonNegative
    above_entry: NonNegative
    above_main_entry: NonNegative
    details_inline: bool


class ContentsDesign(NamedTuple):
    spacings: Annotated[tuple[ContentsSpacing, ...], AfterValidator(_not_empty)]
    before_page: NonNegative
    topic_indent: Positive
    gutter: Positive
    least_on_last_page: Count


class OpenerDesign(NamedTuple):
    kind: Literal["band", "numeral", "parade"]
    align: Literal["left", "centre"]
    top: NonNegative
    columns: Tiles
    rows: Tiles
    short_page: Positive
    short_page_rows: Tiles
    shaded: NonNegative
    shaded_per_level: NonNegative
    shaded_grey: Grey
    number_size: Positive
    title_size: Positive
    above_title: NonNegative
    above_detail: NonNegative
    above_text: NonNegative
    longest_line: Positive


class ExplanationDesign(NamedTuple):
    page: Pair
    margin: Positive
    around_grid: Pair


FrontDesignName = Literal["band", "corner", "arch", "top", "label"]


class Shades(NamedTuple):
    lettering: Shade
    quiet: Shade
    dark_tile: Shade
    deep: Shade


class FrontDesign(NamedTuple):
    top: NonNegative
    bottom: Positive
    name: Positive
    title: Pair
    subtitle: Pair
    italic_subtitle: bool
    plate: Positive
    corner: NonNegative
    figure: Positive
    display_figure: bool
    noun: Positive
    level: Positive
    author: Pair
    least_size: Positive
    between_lines: Positive
    around_grid: Positive
    grid: Pair
    card_edge: Positive
    tile_inset: NonNegative
    most_over_picture: Positive


class SpineDesign(NamedTuple):
    largest_size: Positive
    author_size: Positive
    before_author: NonNegative
    least_size_with_imprint: Positive
    logo: Pair
    before_logo: NonNegative


class BackDesign(NamedTuple):
    top: NonNegative
    size: Positive
    least_size: Positive
    largest_size: Positive
    heading_size: Positive
    after_heading: NonNegative
    above_barcode: NonNegative
    puzzle: Pair
    imprint_size: Positive
    logo: Pair


class CoverProportions(NamedTuple):
    kind: Literal["mosaic", "poster", "confetti"]
    designs: Annotated[tuple[FrontDesignName, ...], AfterValidator(_not_empty)]
    colour: Colour
    colours: Annotated[tuple[Colour, ...], AfterValidator(_not_empty)]
    smallest_type: Annotated[float, _within(SMALLEST_TYPE, _LARGEST_TYPE)]
    inset: NonNegative
    past_margin: Positive
    dark_below: NonNegative
    on_dark: Shades
    on_light: Shades
    front: FrontDesign
    spine: SpineDesign
    back: BackDesign


class Theme(NamedTuple):
    fonts: dict[str, str]
    types: dict[str, TypeDesign]  # one for each Type of a Style
    italics: bool
    smallest_type: TypeSize
    rule_weight: Weight
    rule_grey: Grey
    page: PageDesign
    grid: GridDesign
    sketch: SketchDesign
    puzzles: SheetDesign
    answers: SheetDesign
    compact_answers: SheetDesign
    log: LogDesign
    labels: LabelDesign
    prose: ProseDesign
    diagrams: DiagramDesign
    entries: EntryDesign
    tiles: TileDesign
    title_page: TitlePageDesign
    sections: SectionDesign
    contents: ContentsDesign
    openers: OpenerDesign
    explanation: ExplanationDesign
    cover: CoverProportions
