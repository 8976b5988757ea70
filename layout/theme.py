"""The numbers of a design, as typed data. config/themes/classic.yaml explains each and gives its unit."""

from typing import Literal, NamedTuple

Pair = tuple[float, float]


class TypeDesign(NamedTuple):
    font: str
    size: float
    leading: float
    grey: float = 0


class CellRange(NamedTuple):
    least: float
    usual: float  # the layout goes below this only for a large grid or a stated `per_page`
    most: float


class PageDesign(NamedTuple):
    inside_margin: float
    outer_margin: float
    text_inset: float
    longest_line: float
    below_head: float
    least_below_head: float
    above_folio: float
    below_folio: float
    widest_head_detail: float
    head_rule: bool
    folio_disc: bool


class GridDesign(NamedTuple):
    kind: Literal["frame", "bars", "rounded"]
    line_grey: float
    heaviest_frame: float
    corner: float
    line_weight: float
    frame_weight: float
    digit_size: float
    widest_number: float
    focus_grey: float
    focus_inset: float
    dot_centre: Pair
    dot_radius: float
    ring_radius: float
    counter_gap: float
    counter_height: float
    answer_grey: float


class SketchDesign(NamedTuple):
    digit_size: float
    border_weight: float
    dot_centre: Pair
    dot_radius: float
    hollow_radius: float
    ring_radius: float
    frame_inset: float
    frame_weights: Pair
    link_foot: Pair
    link_reach: float
    link_weight: float
    mark_weight: float
    stripes: int
    clear_radius: float
    order_size: float
    order_margin: float
    numbered_cell: float
    roomy_numbered_cell: float
    pencil_cells: Pair
    small_cell: float
    small_picture: Pair
    legend_gap: float


class SheetDesign(NamedTuple):
    cells: CellRange
    most_per_page: int
    gap: float
    airy_gap: float
    widest_gaps: Pair
    below_head: float


class LogDesign(NamedTuple):
    above: float
    after_name: float
    between: float
    descent: float
    blanks: Pair
    record_step: float


class LabelDesign(NamedTuple):
    kind: Literal["plain", "headline", "pill"]
    height: float
    above_grid: float
    name_size: float
    answer_height: float
    answer_name_size: float
    space: float
    close_space: float
    reference_grey: float
    star_radius: float
    star_waist: float
    star_step: float
    star_rise: float
    after_stars: float
    usual_stars_width: float
    smaller_sizes: tuple[float, ...]
    below_chapter: float


class ProseDesign(NamedTuple):
    gap: float
    least_gap: float
    least_leading: float
    before_heading: float
    after_heading: float
    around_figure: float
    before_break: float
    break_square: float
    indent: float
    most_indents: int
    after_marker: float
    table_gutter: float
    table_padding: float
    table_rule_grey: float
    widest_hyphenated: float
    worth_a_hyphen: float


class DiagramDesign(NamedTuple):
    cells: CellRange
    above: float
    above_wrapped: float
    between: float
    least_between: float
    beside_text: float
    narrowest_column: float
    narrowest_paragraph: float
    text_rise: float
    above_caption: float
    tallest_with_text: float
    tallest: float


class EntryDesign(NamedTuple):
    narrowest_column: float
    gutter: float
    after_number: float
    between: float
    between_hints: float
    least_between: float


class TileDesign(NamedTuple):
    kind: Literal["squares", "arcs", "faces"]
    gap: float
    pale_grey: float


class TitlePageDesign(NamedTuple):
    align: Literal["left", "centre"]
    title_size: float
    subtitle_size: float
    least_subtitle_size: float
    least_size: float
    title_height: float
    subtitle_height: float
    volume_height: float
    author_height: float
    above_line: float
    above_mosaic: float
    mosaic_tiles: tuple[int, int]
    mosaic_seed: int
    largest_tile: Pair
    upper_height: float
    space_above: float
    series_height: float
    publisher_height: float
    above_imprint: float
    logo: Pair
    copyright_logo: Pair


class SectionDesign(NamedTuple):
    top: float
    mark_kind: Literal["tiles", "bar", "wave"]
    mark_weight: float
    mark: tuple[bool, ...]
    mark_tile: float
    mark_grey: float
    least_title_size: float
    title_height: float
    below_title: float
    copyright_line: float
    tallest_dedication: float
    dedication_top: float
    notes_step: float
    least_notes_step: float


class ContentsSpacing(NamedTuple):
    least_size: float
    above_rule: float
    above_entry: float
    above_main_entry: float
    details_inline: bool


class ContentsDesign(NamedTuple):
    spacings: tuple[ContentsSpacing, ...]
    before_page: float
    topic_indent: float
    gutter: float
    least_on_last_page: int


class OpenerDesign(NamedTuple):
    kind: Literal["band", "numeral", "parade"]
    align: Literal["left", "centre"]
    top: float
    columns: int
    rows: int
    short_page: float
    short_page_rows: int
    shaded: float
    shaded_per_level: float
    shaded_grey: float
    number_size: float
    number_centre: float
    largest_number: float
    title_size: float
    above_title: float
    above_detail: float
    above_text: float
    longest_line: float

    def shaded_share(self, rank: int) -> float:
        """The harder the puzzles, the more tiles are shaded. A cover's patterns go by this too."""
        return self.shaded + self.shaded_per_level * rank


class ExplanationDesign(NamedTuple):
    page: Pair
    margin: float
    around_grid: Pair


class Shades(NamedTuple):
    lettering: float
    quiet: float
    pale_tile: float
    dark_tile: float
    deep: float


class FrontDesign(NamedTuple):
    top: float
    bottom: float
    name: float
    title: Pair
    subtitle: Pair
    italic_subtitle: bool
    plate: float
    corner: float
    figure: float
    display_figure: bool
    noun: float
    level: float
    author: Pair
    least_size: float
    between_lines: float
    around_grid: float
    grid: Pair
    card_edge: float
    tile_inset: float
    most_over_picture: float


class SpineDesign(NamedTuple):
    largest_size: float
    author_size: float
    before_author: float
    least_size_with_imprint: float
    logo: Pair
    before_logo: float


class BackDesign(NamedTuple):
    top: float
    size: float
    least_size: float
    largest_size: float
    heading_size: float
    after_heading: float
    above_barcode: float
    puzzle: Pair
    imprint_size: float
    logo: Pair


class CoverProportions(NamedTuple):
    kind: Literal["mosaic", "poster", "confetti"]
    colour: str
    colours: tuple[str, ...]
    smallest_type: float
    inset: float
    past_margin: float
    dark_below: float
    on_dark: Shades
    on_light: Shades
    front: FrontDesign
    spine: SpineDesign
    back: BackDesign


class Theme(NamedTuple):
    fonts: dict[str, str]
    types: dict[str, TypeDesign]  # one for each Type of a Style
    italics: bool
    smallest_type: float
    rule_weight: float
    rule_grey: float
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
