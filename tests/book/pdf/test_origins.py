"""Whatever cannot be printed is blamed on the line that holds it."""

import pytest
from fontTools.ttLib import TTFont

from hitoribook.book.lessons.practice import practice_grids
from support.kept import Project, as_text
from support.puzzles import REFERENCE, ROOT

GUESTS = {"id": "guests", "source": "guests.txt"}


@pytest.fixture
def refusal(tmp_path):
    """The problem that stops the build of a book of guest puzzles."""

    def said(files=(), **settings):
        for name, text in {"guests.txt": as_text(REFERENCE["worked-example"]["grid"]), **dict(files)}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        *_, problem, _hint = Project(tmp_path, **{"chapters": [GUESTS]} | settings).build(expect=2).stderr.splitlines()
        return problem

    return said


@pytest.fixture
def spec_line(tmp_path):
    def place(words):
        return f"book.yaml:{(tmp_path / 'book.yaml').read_text().partition(words)[0].count(chr(10)) + 1}: "

    return place


def write_font_without(character, folder):
    font = TTFont(ROOT / "templates" / "fonts" / "SourceSans3-Regular.ttf", recalcBBoxes=False)
    for table in font["cmap"].tables:
        table.cmap.pop(ord(character), None)
    font.save(folder / "mine.ttf")


@pytest.mark.parametrize(
    "grid", [REFERENCE["corner-trial"]["grid"], practice_grids()["easy"], REFERENCE["three-trials"]["grid"]]
)
def test_a_guest_puzzle_that_holds_1000_is_named(refusal, grid):
    first = f"{as_text(practice_grids()['rules'])}\n"
    wide = as_text([[1000 if number == 1 else number for number in row] for row in grid])
    assert refusal({"guests.txt": first + wide}).startswith(f"guests.txt:{first.count(chr(10)) + 1}: the number 1000 ")


@pytest.mark.parametrize("setting", ["subtitle", "author", "text", "title", "credit"])
def test_a_setting_is_named(refusal, spec_line, setting):
    words = "猫"
    if setting in ("title", "credit"):
        said, line = refusal(chapters=[{**GUESTS, setting: words}]), spec_line("- ")
    else:
        said, line = (
            refusal(**{"cover": {setting: words}} if setting == "text" else {setting: words}),
            spec_line(f"{setting}:"),
        )
    assert said.startswith(line) and "U+732B" in said


@pytest.mark.parametrize("name", ["猫", "\ufffcnowhere\ufffc"])
def test_a_setter_is_named_by_line(refusal, name):
    said = refusal({"guests.txt": f"Setter: {name}\n{as_text(REFERENCE['worked-example']['grid'])}"})
    assert said.startswith("guests.txt:1: ") and "cannot be printed" in said


@pytest.mark.parametrize(
    ("markdown", "start"),
    [
        ("<!-- 猫 -->\n\nOne\n*two* 猫", "page.md:4: "),
        ("One\n\n&#x732B;", "page.md:3: "),
        ("One\n\n```\ncode\n猫\n```", "page.md:5: "),
        ("| a | b |\n|---|---|\n| c | 猫 |", "page.md:3: "),
        ("One[^a]\n\n[^a]: 猫", "page.md:3: "),
        ("One\nTwo \ufffcrules\ufffc", "page.md:2: "),
        (f"\n# It's {'W' * 60}", "page.md:2: "),
        (f"One\n\n| a |\n|---|\n| {'word ' * 2000} |", "page.md:3: a row of the table is taller"),
    ],
    ids=["comment", "entity", "code", "table", "footnote", "mark", "long title", "tall row"],
)
def test_an_own_page_is_named_by_line(refusal, markdown, start):
    assert refusal({"page.md": markdown}, back_pages=["page.md"]).startswith(start)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("introduction.md.j2", "# Hello\n{{ book.title }} 猫"),
        ("introduction.md.j2", f"\n# {'W' * 60}"),
        ("en/messages.po", 'msgctxt "string contents"\nmsgid "Contents"\nmsgstr "猫"'),
        ("en/messages.po", '\nmsgid "Answers"\nmsgstr "猫"'),
        *(
            ("sentences.yaml", f'# mine\n"{words}": 猫')
            for words in (
                "Contents",
                "Guest puzzles",
                "Puzzle {number}",
                "page {page}",
                "Easy",
                "{caption}, solved",
                "{count|one=puzzle|puzzles}",
                "The name fits.",
            )
        ),
    ],
)
def test_the_users_own_wording_is_named_by_line(refusal, name, text):
    assert refusal({f"mine/{name}": text}, templates="mine").startswith(f"mine/{name}:2: ")


@pytest.mark.parametrize(("role", "character"), [("digits", "3"), ("text", "y")])
def test_a_font_that_lacks_one_of_our_characters_is_named(refusal, spec_line, tmp_path, role, character):
    write_font_without(character, tmp_path)
    assert refusal(fonts={role: "mine.ttf"}, published="2031").startswith(spec_line(f"{role}:"))


def test_of_two_texts_with_a_character_the_one_set_in_the_font_that_lacks_it_is_named(refusal, spec_line, tmp_path):
    write_font_without("Ж", tmp_path)
    assert refusal(title="Жук", subtitle="Жар", fonts={"text": "mine.ttf"}).startswith(spec_line("subtitle:"))
