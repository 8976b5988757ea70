"""Workbooks, and the tables that pandas and R write."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import read_puzzles

FAULTS = Path(__file__).parents[2] / "data" / "faults"
GRID = ((2, 4, 3, 1, 3), (3, 1, 5, 3, 3), (4, 3, 1, 4, 5), (3, 5, 2, 2, 1), (3, 2, 3, 5, 3))
SHEET = "xl/worksheets/sheet1.xml"


def grids(path):
    return [read.grid for read in read_puzzles(path)]


def altered(folder, old, new):
    with ZipFile(FAULTS / "grid.xlsx") as source, ZipFile(folder / "a.xlsx", "w", ZIP_DEFLATED) as copy:
        assert old in source.read(SHEET)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new, 1) if name == SHEET else source.read(name))
    return folder / "a.xlsx"


@pytest.mark.parametrize("name", ["grid.xlsx", "row-labels.csv"])
def test_one_grid(name):
    assert grids(FAULTS / name) == [GRID]


@pytest.mark.parametrize(
    ("head", "label", "separator"),
    [
        ('"","V1","V2","V3","V4","V5"', '"{}",', ","),
        ('"";"X1";"X2";"X3";"X4";"X5"', '"{}";', ";"),
        ('"V1" "V2" "V3" "V4" "V5"', '"{}" ', " "),
        (",1,2,3,4,5", "{},", ","),
        (",A,B,C,D,E", "{},", ","),
        ("0,1,2,3,4", "", ","),
    ],
)
def test_names_of_rows_and_columns_are_no_cells(tmp_path, head, label, separator):
    rows = [label.format(number) + separator.join(map(str, row)) for number, row in enumerate(GRID, 1)]
    (tmp_path / "a.csv").write_text("\n".join([head, *rows, "", head, *rows]))
    assert grids(tmp_path / "a.csv") == [GRID, GRID]


def test_labels_need_not_count_up_and_never_stand_in_for_a_lost_column(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text(",0,1,2\n7,1,2,3\n9,2,2,1\n12,3,1,2")
    assert grids(path) == [((1, 2, 3), (2, 2, 1), (3, 1, 2))]
    path.write_text('"","V1","V2","V3"\n"1",1,2,\n"2",2,2,\n"3",3,1,')
    with pytest.raises(HitoriError, match="line 2, column 4 is empty"):
        grids(path)


def test_every_visible_sheet_is_read_and_a_fault_has_its_place(tmp_path):
    workbook = openpyxl.Workbook()
    for name in ("One", "Hidden", "Two"):
        sheet = workbook.create_sheet(name)
        for row in ([], [f"Puzzle\n{name}"], *([None, *row] for row in GRID)):
            sheet.append(row)
    workbook["Hidden"].sheet_state = "hidden"
    workbook.save(tmp_path / "a.xlsx")
    assert [(one.label, one.grid) for one in read_puzzles(tmp_path / "a.xlsx")] == [
        ("Puzzle One", GRID),
        ("Puzzle Two", GRID),
    ]
    workbook["Two"]["C4"] = None
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(HitoriError, match=r"a\.xlsx\[Two\]:4: line 4, column 3 is empty"):
        grids(tmp_path / "a.xlsx")


def test_stated_dimensions_count_for_nothing(tmp_path):
    assert grids(altered(tmp_path, b'ref="A1:E5"', b'ref="A1:XFD1048576"')) == [GRID]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b"</sheetData>", b" " * 21 * 2**20 + b"</sheetData>", "limit of 20 MB"),
        (b"</sheetData>", b'<row r="999999999"><c><v>1</v></c></row></sheetData>', "over the limit"),
        (b"</sheetData>", b'<row><c r="XFD9"><v>1</v></c></row>' * 999 + b"</sheetData>", "over the limit"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "a">]><worksheet', "no readable"),
        (b"</sheetData>", b"", "no readable"),
    ],
    ids=["zip bomb", "far down", "far right", "entities", "damaged"],
)
def test_a_workbook_past_a_limit_or_damaged_is_refused(tmp_path, old, new, told):
    with pytest.raises(HitoriError, match=told):
        grids(altered(tmp_path, old, new))
