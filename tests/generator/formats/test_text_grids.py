"""Text, CSV and TSV as people type and save them."""

import pytest

from support.inputs import EIGHT, OTHER_EIGHT, TEN, grids, letter, read, refused, typed

CLEAN, CSV, RUN = typed(EIGHT), typed(EIGHT, ","), typed(EIGHT, "")
FOUR = ((1, 1, 2, 3), (2, 3, 4, 1), (3, 4, 1, 2), (4, 2, 3, 4))
WIDE = EIGHT[:5]
RULE = "+---" * 8 + "+\n"
STYLES = pytest.mark.parametrize("between", [" ", ",", "\t", ""], ids=["spaces", "commas", "tabs", "run-together"])


@pytest.mark.parametrize(
    "text",
    [
        typed(TEN, ", "),
        typed(TEN, " ; "),
        typed(TEN, ",\t"),
        typed(TEN, "\xa0"),
        typed(TEN, " ", cell="{:3}".format),
        typed(TEN, " ", cell="{:02}".format),
        typed(TEN, ",", "{},,,"),
        typed(TEN, ",", "{};"),
        typed(TEN, "\t", "\t{}\t"),
        typed(TEN, ",", ",,{}"),
        typed(TEN, ",", cell='"{}"'.format),
        typed(TEN, " ", cell='"{}"'.format),
        typed(TEN, ",", '{},"",""', cell='="{}"'.format),
        typed(TEN, " ", '"{}",,'),
        typed(TEN, ",", cell="{}.0".format),
        typed(TEN, ";", cell="{},00".format),
        typed(TEN, "\t", cell="{},0".format),
        typed(TEN, " ", cell="{:.18e}".format),
        typed(TEN, ", ", "[{}],"),
        typed(TEN, " | ", "| {} |"),
        typed(TEN, " ", "{}  # checked"),
        typed(TEN, " ", cell=letter),
        typed(TEN, "", cell=letter).lower(),
        typed(TEN, "", '"{}",', cell=letter),
        typed(TEN, "\u3000").translate({ord("0") + n: 0xFF10 + n for n in range(10)}),
        "sep=;\n" + typed(TEN, ";"),
        "A,B,C,D,E,F,G,H,I,J\n" + typed(TEN, ","),
        ",".join(f"col{n}" for n in range(10)) + "\n" + typed(TEN, ","),
    ],
    ids=lambda text: text[:16],
)
def test_ways_to_write_a_row(text):
    assert grids(text) == [TEN]


def test_tables_drawn_with_rules():
    table = RULE + typed(EIGHT, " | ", "| {} |\n" + RULE.strip())
    assert grids(table + table) == [EIGHT, EIGHT]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
)
def test_encodings_and_line_ends_in_a_file_of_many_chunks(mark, encoding, line_end):
    entries = read((mark + f"Rätsel für Jörg\n{CSV}" * 400).replace("\n", line_end).encode(encoding))
    assert entries == [(EIGHT, f"f:{2 + 9 * n}", "Rätsel für Jörg", None, f"f:{1 + 9 * n}", None) for n in range(400)]


@pytest.mark.parametrize("offset", range(4))
def test_a_line_end_that_straddles_two_chunks(offset):
    (entry,) = read("#" * (16 * 1024 - offset) + ("\n" + CLEAN).replace("\n", "\r\r\n"))
    assert (entry.grid, entry.place) == (EIGHT, "f:2")


@pytest.mark.parametrize(
    ("title", "page"),
    [("ひとりにしてくれ", "shift_jis"), ("Rätsel", "cp1252"), ("Задача", "cp1251"), ("Задача 12345", "cp1251")],
)
def test_a_code_page_spoils_no_grid_and_leaves_its_mark_in_the_labels(title, page):
    (entry,) = read(f"{title}\nSetter: {title}\n{CLEAN.rstrip()}  # {title}\n".encode(page))
    assert (entry.grid, entry.label_place, entry.setter_place) == (EIGHT, "f:1", "f:2")
    assert "\ufffd" in entry.label and "\ufffd" in entry.setter


TITLES = [
    *("Sunday puzzle no. 12", "Puzzle 3", "Puzzle12", "Hitori", "Easy", "easy", "HARD", "puzzle1", "hitori12", "P1"),
    *("[1]", "(12)", "#7", "No. 5", "12.", "1)", "- 3 -", "=== 4 ===", "-----", "1 of 20", "2nd", "007", "1", "100"),
    *(
        "2027-03-01",
        "01.03.2027",
        "March 3, 2027",
        "10:30",
        "2027-03-01 10:30",
        "2027年3月1日",
        "8x8: easy",
        "Hitori 8 x 8",
        "Puzzle 12 (8x8)",
    ),
    *("# 1 2 3 4 5 6 7 8 9", "// from a friend", "{draft}", "Größe: groß", "https://example.org/hitori/12"),
]


@STYLES
@pytest.mark.parametrize("title", TITLES)
def test_a_title_changes_nothing(title, between):
    for grid in (EIGHT, FOUR, WIDE):
        if len(title) in (3, 4, 5) and title.isdigit() and not between and grid is FOUR:
            continue  # as likely a short row
        body = typed(grid, between)
        assert grids(f"{title}\n{body}") == grids(f"{title}\n\n{body}") == [grid]


@STYLES
@pytest.mark.parametrize("parting", ["", "\n", ",,,", " \t", "[2]", "Second", "next", "-----", "# 2", "\f"])
def test_what_sets_grids_apart(parting, between):
    assert grids(f"{typed(EIGHT, between)}{parting}\n{typed(OTHER_EIGHT, between)}") == [EIGHT, OTHER_EIGHT]


@STYLES
@pytest.mark.parametrize(("size", "grid"), [("8", EIGHT), ("8 8", EIGHT), ("5,8", WIDE), ("5x8", WIDE), ("10", TEN)])
def test_size_lines_head_grids_and_part_them(size, grid, between):
    body = typed(grid, between, cell=letter)
    assert grids(f"{size}\n{body}{size}\n{body}{size}\n\n{body}") == [grid] * 3


@STYLES
def test_numbered_puzzles_are_not_taken_for_sizes(between):
    entries = read("".join(f"{number}\n{typed(WIDE, between)}\n" for number in range(1, 13)))
    assert [(entry.grid, entry.label) for entry in entries] == [(WIDE, str(number)) for number in range(1, 13)]


def test_labels_and_setters_go_to_the_next_grid_only():
    entries = read(
        f"My collection\n\n# Monday\nSetter: Ann Example\n{CLEAN}\n{CLEAN}Author,Bo,,\nBy the sea\n{CSV}The end"
    )
    assert [entry[1:4] for entry in entries] == [
        ("f:5", "Monday", "Ann Example"),
        ("f:14", None, None),
        ("f:24", "By the sea", "Bo"),
    ]


def test_a_picture_of_the_answer_is_no_grid():
    assert grids(f"problem\n{CLEAN}solution\n" + "- x - - x - - -\n" * 8 + "\n" + "#..#....\n" * 8) == [EIGHT]


def test_rows_of_letters_alone():
    assert grids("abcd\nbcda\ncdab\ndaab") == [((10, 11, 12, 13), (11, 12, 13, 10), (12, 13, 10, 11), (13, 10, 10, 11))]
    assert grids("face\n12ab\n3cd1\nf1e2")[0][0] == (15, 10, 12, 14)


def test_capitals_count_from_36_only_in_large_grids():
    assert grids("1aA\n123\n231")[0][0] == (1, 10, 10)
    assert grids(("zA" + "1" * 34 + "\n") * 2)[0][0][:2] == (35, 36)


def with_row(text, index, row):
    rows = text.splitlines()
    rows[index] = row
    return "\n".join(rows)


@pytest.mark.parametrize("index", [0, 3, 7])
@pytest.mark.parametrize(
    ("text", "row"),
    [
        *(
            (CLEAN, f"7 2 4 {cell} 8 6 8 1")
            for cell in ("", "4 4", ".", "?", "-", "0", "-4", "4.5", "4*", "(4)", "four")
        ),
        *((CLEAN, f"7 2 4 {cell} 8 6 8 1") for cell in ("l", "O", "x", "1.000", "²", "#", "#REF!", "99999")),
        *((CSV, f"{cell},2,4,4,8,6,8,1") for cell in ("", "#N/A", "#DIV/0!", "###", "#", "#7", "NaN", "about 7")),
        *((RUN, row) for row in ("7244868", "724486811", "7244.681", "7244 681", "7244o681", "72440681", "7..4...1")),
        (CLEAN, "7 2"),
        (CLEAN, ". . . . . . . ."),
        (CLEAN, "7 two 4 four 8 6 eight 1"),
        (CLEAN, "72448681"),
        (CSV, "7,2,4,4,8,6,8,"),
        (CSV, "7,,,,,,,"),
        (CSV, ",".join(["#REF!"] * 8)),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_a_spoilt_row_is_named_and_never_skipped(text, row, index):
    assert refused(with_row(text, index, row)).startswith(("f:1: ", "f:2: ") if index == 0 else f"f:{index + 1}: ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f: holds no puzzle"),
        ("Only words\n\n", "f: holds no puzzle"),
        (with_row(CSV, 2, "5,7,7,3,6,7,3,"), "f:3: line 3, column 8 is empty"),
        (with_row(CLEAN, 0, "7 2 4 4 8 6 8"), "f:1: line 1 has 7 numbers, the others 8"),
        (with_row(CLEAN, 1, "3 5 6 l 2 3 4 5"), 'f:2: line 2, column 4 holds "l", which could be a slip or 21'),
        ("8\n" + typed(EIGHT[:7]), 'f:1: the size line says "8", and the grid below has 7 rows of 8'),
        ("9\n" + CLEAN, 'f:1: the size line says "9", and the grid below has 8 rows of 8'),
        ("8 5\n" + typed(WIDE), 'f:1: the size line says "8 5", and the grid below has 5 rows of 8'),
        ("8x8\n" + CLEAN + CLEAN, 'f:1: the size line says "8x8", and the grid below has 16 rows of 8'),
        (CLEAN + "\n8 8\n", 'f:10: "8 8" has no grid below it'),
        (CLEAN.replace("\n", "\n\n"), "f:1: this row stands alone"),
        (typed(FOUR, "", "{}\n"), 'f:1: "1123" has no grid below it'),
        (typed(EIGHT[:3]) + "\n" + typed(EIGHT[3:]), "f:5: these 5 rows and the 3 above could be one square grid"),
        ("2 2\n1 2\n2 2", "f:1: this line could be a size line or the first row"),
        ("1,2,3,4,5,6,7,8\n" + CSV, "f:1: the first row counts from 1 to 8"),
        (typed([(n, *row) for n, row in enumerate(EIGHT, 1)]), "f:1: the first column counts from 1 to 8"),
        ("724 486\n" * 6, "f:1: these could be large numbers or groups of single digits"),
        (CLEAN + "Setter: Ann\n\n" + CLEAN, "f:9: this setter has no puzzle below"),
        (CLEAN.encode("utf-16-le"), "f: is not a text file in UTF-8"),
        (b"PK\x03\x04" + bytes(50), "f: is a spreadsheet"),
        (CLEAN + "\0", "f: is not a text file"),
        ("1 2 3\n" * 63, "f:63: the grid is over the limit of 62 rows"),
        (("1 " * 63 + "\n") * 2, "f:1: the grid is over the limit of 62 columns"),
        ("1 10000 2\n" * 3, 'f:1: line 1, column 2 holds "10000", over the limit of 9,999'),
        ("1 " * 50_001, "f:1: the line is over the limit of 100,000 characters"),
        ("1" * 2_100_000, "f:1: the line is over the limit of 2,000,000 characters"),
        ("some words\n" * 10_001, "f:10001: is over the limit of 10,000 lines of text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(text, message):
    assert refused(text).startswith(message)


def test_a_size_line_settles_a_doubt():
    assert grids("3x2\n2 2\n1 2\n2 2\n\n1 3\n4 5 6\n\n2x1\n7\n8") == [
        ((2, 2), (1, 2), (2, 2)),
        ((4, 5, 6),),
        ((7,), (8,)),
    ]


def test_a_message_sends_no_control_character_to_the_terminal():
    assert '"\\x1bc"' in refused(with_row(CLEAN, 2, "7 2 4 \x1bc 8 6 8 1"))
