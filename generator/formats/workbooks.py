"""An Excel workbook as lines: the rows of each visible sheet, with tabs between the cells."""

import io
import warnings
from collections.abc import Iterator
from zipfile import ZipFile

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.decoding import SAVE_AS_TEXT
from hitoribook.generator.messages import printable

LARGEST_WORKBOOK = 20 * 2**20  # bytes, both zipped and unzipped
_MOST_ROWS, _MOST_CHARACTERS = 100_000, 2_000_000  # a tiny file can put a cell far away, or repeat a long text
_USE_CSV = "save the sheet as CSV, which may be of any length"


def _unzipped_size(data: bytes) -> int:
    return sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())


def sheets_of(data: bytes, name: str) -> Iterator[tuple[str, list[str]]]:
    """Each with a name for messages, such as grids.xlsx[Sheet1]."""
    import defusedxml  # type: ignore[import-untyped]  # noqa: F401 (with it, openpyxl refuses XML bombs)
    import openpyxl  # slow to load

    try:
        if len(data) > LARGEST_WORKBOOK or _unzipped_size(data) > LARGEST_WORKBOOK:
            raise refusal(f"is over the limit of {LARGEST_WORKBOOK >> 20} MB for a workbook, unzipped", name, _USE_CSV)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        size = 0
        for sheet in (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # programs state them wrongly
            lines: list[str] = []
            for row in sheet.iter_rows(values_only=True):
                cells = ["" if value is None else str(value) for value in row]
                size += 1 + len(cells) + sum(map(len, cells))
                if size > _MOST_CHARACTERS or len(lines) == _MOST_ROWS:
                    limit = f"{_MOST_ROWS:,} rows a sheet, or {_MOST_CHARACTERS:,} characters a workbook"
                    raise refusal(f"is over the limit of {limit}", name, _USE_CSV)
                lines.append("\t".join(" ".join(cell.split()) for cell in cells).rstrip("\t"))
            yield f"{name}[{printable(sheet.title)}]", lines
    except HitoriError:
        raise
    except Exception as error:  # the library lets out whatever its parsers raise
        raise refusal(
            "is a spreadsheet, a document or a ZIP archive, but no readable .xlsx", name, SAVE_AS_TEXT
        ) from error
