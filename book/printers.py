"""A printer's rules and rates. Lengths are inches."""

from decimal import Decimal
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from hitoribook.book.units import Trim, parse_length, parse_trim

Paper = Literal["white", "cream", "groundwood"]
Binding = Literal["paperback", "hardcover", "coil"]


def _in_inches(value: object) -> object:
    return parse_length(value) if isinstance(value, str) and value.endswith(("mm", "cm", "in")) else value


def _page_size(size: str) -> str:
    parse_trim(size)
    return size


_Inches = Annotated[float, Field(ge=0, le=3), BeforeValidator(_in_inches)]
_Size = Annotated[str, AfterValidator(_page_size)]
_Pages = Annotated[int, Field(ge=0, le=10_000)]
_Amount = Annotated[Decimal, Field(ge=0, le=10_000)]
_Currency = Annotated[str, Field(pattern="^[A-Z]{3}$")]
_Share = Annotated[Decimal, Field(ge=Decimal("0.01"), le=1)]


class _Figures(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class PageLimits(_Figures):
    white: _Pages
    cream: _Pages
    groundwood: _Pages | None = None


class SpineFormula(_Figures):
    white: _Inches  # per page
    cream: _Inches
    groundwood: _Inches | None = None
    plus: _Inches = 0


class Boards(_Figures):
    """A hardcover's. Each is so much larger than a page, and its hinge lies in it, beside the spine."""

    wider: _Inches = 0
    taller: _Inches = 0
    hinge: _Inches = 0


class Rates(_Figures):
    """What holds for every binding: the date of all prices, and how the royalty is worked out."""

    dated: Annotated[str, Field(min_length=1)]
    royalty: _Share
    royalty_from: dict[_Currency, list[tuple[_Amount, _Share]]] = {}
    royalty_after_cost: bool = False
    vat: dict[_Currency, list[_Share]] = {}


class PrintCost(_Figures):
    """Of one copy. With neither `trims` nor `up_to`, it holds for every trim."""

    currency: _Currency
    papers: list[Paper] = ["white", "cream"]
    trims: list[_Size] = []
    up_to: _Size | None = None
    flat: tuple[_Pages, _Amount] | None = None
    fixed: _Amount
    per_page: _Amount

    def holds_for(self, trim: Trim, paper: Paper) -> bool:
        is_listed = not self.trims or any(trim.matches(parse_trim(size)) for size in self.trims)
        return paper in self.papers and is_listed and (self.up_to is None or trim.fits_in(parse_trim(self.up_to)))

    def of(self, pages: int) -> Decimal:
        return self.flat[1] if self.flat and pages <= self.flat[0] else self.fixed + pages * self.per_page


_ByPages = Annotated[list[tuple[_Pages | None, _Inches]], Field(min_length=1)]
_Clearances = Annotated[list[tuple[_Inches | None, _Inches]], Field(min_length=1)]
# A binding that states one of a set takes none of the others from the paperback.
_STATED_TOGETHER = (
    {"trims", "trim_range"},
    {"max_pages", "max_pages_by_trim", "max_pages_larger_than"},
    {"spine", "spine_table"},
)


class BindingFigures(_Figures):
    """The figures in which a binding differs from the paperback."""

    min_pages: _Pages | None = None
    max_pages: PageLimits | None = None
    gutters: _ByPages | None = None
    margin: _Inches | None = None
    trims: list[_Size] | None = None
    spine: SpineFormula | None = None
    spine_table: _ByPages | None = None
    spine_text_from: _Pages | None = None
    spine_clearances: _Clearances | None = None
    cover_margin: _Inches | None = None
    bleed: _Inches | None = None
    boards: Boards | None = None
    barcode_inset: tuple[_Inches, _Inches] | None = None
    print_costs: list[PrintCost] = []  # never the paperback's


class Printer(_Figures):
    """One profile. config/printers/kdp.yaml explains the settings."""

    name: str
    min_pages: _Pages = 0
    blanks: bool = True
    max_pages: PageLimits | None = None
    max_pages_by_trim: dict[_Size, PageLimits] = {}
    max_pages_larger_than: dict[_Size, PageLimits] = {}
    gutters: _ByPages
    margin: _Inches
    trims: list[_Size] = []
    trim_range: tuple[_Size, _Size] | None = None
    pdfx: bool = False
    spine: SpineFormula | None = None
    spine_table: _ByPages | None = None
    spine_text_from: _Pages
    spine_clearances: _Clearances
    cover_margin: _Inches
    bleed: _Inches = 0.125
    boards: Boards = Boards()
    barcode_inset: tuple[_Inches, _Inches] = (0.25, 0.25)
    longest_title: Annotated[int, Field(ge=1)] | None = None
    longest_description: Annotated[int, Field(ge=1)] = 4000
    highest_price: dict[_Currency, _Amount] = {}
    rates: Rates | None = None
    print_costs: list[PrintCost] = []
    bindings: dict[Literal["hardcover", "coil"], BindingFigures] = {}

    def bound_as(self, binding: Binding) -> Self:
        """With that binding's figures in place of the paperback's. Raises LookupError if the profile has none."""
        if binding == "paperback":
            return self
        stated = {name: value for name, value in self.bindings[binding] if value is not None}
        dropped = (name for names in _STATED_TOGETHER if names & stated.keys() for name in names)
        defaults = {name: Printer.model_fields[name].default for name in dropped}
        return self.model_copy(update=defaults | stated | {"name": f"{self.name} ({binding})", "bindings": {}})

    @property
    def knows_spine(self) -> bool:
        return bool(self.spine or self.spine_table)

    @property
    def papers(self) -> tuple[Paper, ...]:
        """The papers that have a figure in every one of the profile's tables."""
        tables = (self.spine, self.max_pages, *self.max_pages_by_trim.values(), *self.max_pages_larger_than.values())
        return tuple(
            paper for paper in get_args(Paper) if all(getattr(table, paper) is not None for table in tables if table)
        )

    def prints(self, trim: Trim) -> bool:
        if self.trim_range:
            low, high = map(parse_trim, self.trim_range)
            return low.fits_in(trim) and trim.fits_in(high)
        return not self.trims or any(trim.matches(parse_trim(size)) for size in self.trims)

    def page_limit(self, trim: Trim, paper: Paper) -> int | None:
        listed = [limits for size, limits in self.max_pages_by_trim.items() if trim.matches(parse_trim(size))]
        large = [limits for size, limits in self.max_pages_larger_than.items() if not trim.fits_in(parse_trim(size))]
        if special := listed[:1] or large:
            return min(int(getattr(limits, paper)) for limits in special)
        return None if self.max_pages is None else int(getattr(self.max_pages, paper))

    def gutter(self, pages: int) -> float:
        return _looked_up(self.gutters, pages)

    def spine_width(self, pages: int, paper: Paper) -> float | None:
        """None where the printer publishes no formula."""
        if self.spine_table:
            return _looked_up(self.spine_table, pages)
        return None if self.spine is None else round(pages * float(getattr(self.spine, paper)) + self.spine.plus, 6)

    def spine_clearance(self, spine: float) -> float:
        fitting = (inches for under, inches in self.spine_clearances if under is None or spine < under)
        return next(fitting, self.spine_clearances[-1][1])


def _looked_up(table: list[tuple[int | None, float]], pages: int) -> float:
    return next((inches for most, inches in table if most is None or pages <= most), table[-1][1])
