"""What the settings for lessons, openers, size and density do to the pages."""

import re
from collections import Counter

import pytest

from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.language import Language
from hitoribook.layout.style import MM
from support.kept import Project
from support.pdf import picture, texts, type_sizes
from support.proof import Built

FEW = [{"id": level, "difficulty": level, "size": 6, "count": 2} for level in ("easy", "hard")]
PLAIN = {"printer": "none", "lessons": "none", "hints": False, "chapters": FEW}


def titles(book):
    return [page.headings[-1] for page in book.printed.pages[2:] if page.lines and not page.runs_on]


@pytest.mark.parametrize(
    ("lessons", "before", "after", "promise"),
    [
        ("short", ["Introduction", "The rules", "The techniques in brief"], ["At a glance"], "techniques in brief"),
        ("rules", ["The rules"], [], "Three simple rules"),
        ("none", [], [], None),
    ],
)
def test_lessons_to_suit(tmp_path, lessons, before, after, promise):
    book = Built(tmp_path, **PLAIN | {"lessons": lessons, "hints": True})
    assert titles(book) == ["Contents", *before, "Easy", "Hard", "Hints", "Next moves", "Answers", *after]
    assert all(page.extent for page in book.printed.pages)
    [cover] = texts(book.out / "cover.pdf")
    assert re.findall("techniques in brief|Three simple rules|step by step", cover) == [promise] * bool(promise)
    is_taught = bool(re.search(r"(?i)technique|stall|sandwich", " ".join(texts(book.interior))))
    assert is_taught == (lessons == "short")
    assert book.proof.findings == []


@pytest.mark.parametrize(("trim", "language"), [*(("4x6", code) for code in shipped_languages()), ("5x8", "de")])
def test_the_rules_alone_come_with_every_picture_and_explain_the_dot_and_the_stars(tmp_path, trim, language):
    settings = {"title": "Hitori", "lessons": "rules", "trim": trim, "language": language, "openers": False}
    book = Built(tmp_path, **PLAIN | settings)
    words, text = Language(language), " ".join(" ".join(texts(book.interior)).split())
    assert all(words.message("", heading).words in text for heading in ("How to begin", "Levels and stars"))
    assert len(book.printed.diagrams) == 5 and book.proof.findings == []
    assert len({(one.page, one.grid.frame.top) for one in book.printed.diagrams}) <= 3  # they stand side by side


def test_without_openers_a_chapter_keeps_one_only_for_the_users_words(tmp_path):
    (tmp_path / "intro.md").write_text('# Hard\n\nAll 99 are "mine".')
    chapters = [FEW[0], FEW[1] | {"intro": "intro.md"}, FEW[1] | {"id": "guest", "title": "Last", "credit": "By Ann"}]
    book = Built(tmp_path, **PLAIN | {"openers": False, "chapters": chapters})
    assert titles(book) == ["Contents", "Easy", "Hard", "Last", "Answers"]
    assert book.puzzle(1)["page"] == 4  # its heading takes no page
    assert re.fullmatch(r"2 [\d ]+ Hard 6×6 · Puzzles 3–4 All 99 are “mine”.", texts(book.interior)[4])
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)


@pytest.mark.parametrize(("size", "inches", "on_a_page"), [("4.2mm", 4.2 / 25.4, 12), ("0.8in", 0.8, 1)])
def test_cells_and_margins_are_as_asked(tmp_path, size, inches, on_a_page):
    chapters = [FEW[0] | {"count": 12}]
    book = Built(tmp_path, **PLAIN | {"cell_size": size, "margins": "0.25in", "chapters": chapters})
    assert {round(one.grid.frame.width / 6 / 72, 2) for one in book.printed.puzzles} == {round(inches, 2)}
    page = book.printed.pages[book.puzzle(1)["page"] - 1]
    assert len(page.figures) == on_a_page
    assert 0.25 <= (page.height - page.extent.bottom) / 72 < 0.3
    assert min(type_sizes(book.interior)) >= 7 and book.proof.findings == []


@pytest.mark.parametrize("size", ["3mm", "30mm"])
def test_a_cell_size_that_cannot_be_had_is_refused_with_one_that_can(tmp_path, size):
    project = Project(tmp_path, lessons="none", cell_size=size, chapters=FEW[:1])
    advice = re.search(r"set cell_size to ([\d.]+)mm or (more|less)", project.build(expect=2).stderr)
    beyond = float(advice[1]) + (0.1 if advice[2] == "less" else -0.1)
    project.edit(cell_size=f"{beyond:.1f}mm").build(expect=2)
    project.edit(cell_size=f"{advice[1]}mm").build()


def test_a_leaflet_spends_no_page_on_contents_or_on_opening_its_answers(tmp_path):
    book = Built(tmp_path, **PLAIN | {"openers": False})
    assert [text.split()[0] for text in texts(book.interior)[2:]] == ["Easy", "Hard", "Answers"]
    assert (book.proof.findings, book.proof.claims_unchecked) == ([], 0)
    project = Project(tmp_path, "screen", **PLAIN | {"lessons": "rules", "openers": False})
    project.build("--screen")
    project.run("kit", project.spec.name)
    assert proofread(project.out / "screen.pdf", load_book(project.spec)).findings == []


@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_no_two_openers_have_the_same_ornament(tmp_path, theme):
    books = [Built(tmp_path / str(volume), **PLAIN | {"theme": theme, "volume": volume}) for volume in (1, 2)]
    pages = [(book.interior, book.puzzle(number)["page"] - 1) for book in books for number in (1, 3)]
    right_halves = [picture(*page, dpi=20).crop((70, 0, 120, 70)).tobytes() for page in pages]
    assert len(set(right_halves)) == 4


def test_children_get_two_puzzles_to_a_page_and_answers_that_they_can_read(tmp_path):
    chapters = [FEW[0] | {"size": 5, "count": 8}]
    book = Built(tmp_path, **PLAIN | {"audience": "children", "trim": "8.5x11", "chapters": chapters})
    assert [len(page.figures) for page in book.printed.pages if page.figures] == [2, 2, 2, 2, 6, 2]
    assert all(18 < one.grid.frame.width / 5 / MM <= 22 for one in book.printed.puzzles)
    assert all(one.grid.frame.width / 5 / MM > 12 and one.grid.shade == 1 for one in book.printed.answers)


@pytest.mark.parametrize(("theme", "answers"), [("classic", 4), ("modern", 2), ("playful", 4)])
def test_large_print_has_counters_and_as_many_answers_to_a_page_as_the_font_allows(tmp_path, theme, answers):
    chapters = [FEW[0] | {"count": 1}, {"difficulty": "easy", "size": 10, "count": 7}]
    settings = {"large_print": True, "trim": "8.5x11", "hints": True, "theme": theme, "chapters": chapters}
    book = Built(tmp_path, **PLAIN | settings)
    assert book.proof.findings == [] and all(one.grid.counters for one in book.printed.puzzles)
    assert max(Counter(one.page for one in book.printed.answers[1:]).values()) == answers


def test_compact_answers_take_about_half_the_pages(tmp_path):
    chapters = [{"difficulty": "easy", "size": 10, "count": 48}]
    usual, compact = (Built(tmp_path, **PLAIN | {"answers": way, "chapters": chapters}) for way in ("black", "compact"))
    assert min(one.grid.frame.width for one in compact.printed.answers) / 10 > 3.1 * MM
    assert 2 * len({one.page for one in compact.printed.answers}) <= len({one.page for one in usual.printed.answers})
    assert {one.grid.is_bare for one in compact.printed.answers} == {True}


def test_puzzles_stand_in_the_middle_of_the_page_under_a_label_of_one_line_with_blanks_for_date_and_time(tmp_path):
    chapters = [{"difficulty": "easy", "size": size, "count": 2} for size in (8, 10, 13)]
    book = Built(tmp_path, **PLAIN | {"chapters": chapters})
    pages = [page for page in book.printed.pages if any(one.role == "puzzle" for one in page.figures)]
    assert [len(page.figures) for page in pages] == [2, 1, 1, 1, 1]
    for page in pages:
        above, below = page.figures[0].label.box.top - page.head[0].baseline, page.folio.box.top - page.artwork.bottom
        assert min(above, below) > 20 and 0.7 < above / below < 1.3
        assert [line.text for line in page.lines] == ["Date", "Time"] * len(page.figures)
    assert pages[0].figures[0].label.box.height < 12 < pages[1].figures[0].label.box.height < 24


def test_a_small_grid_that_is_alone_before_a_large_one_takes_the_whole_page(tmp_path):
    book = Built(tmp_path, **PLAIN | {"chapters": [FEW[0] | {"size": [8, 12], "count": 2}]})
    small, large = book.printed.puzzles
    assert small.page != large.page and small.grid.frame.width > 0.9 * large.grid.frame.width


@pytest.mark.parametrize("answers", [True, False])
def test_a_test_solvers_copy(tmp_path, answers):
    project = Project(tmp_path, printer="lulu", hints=True, chapters=FEW)
    project.build("--chapter", "hard", "--testers", *["--no-answers"] * (not answers))
    path = project.out / "testers-hard.pdf"
    pages = texts(path)
    assert [page.lstrip("0123456789 ").split()[0] for page in pages] == [
        "Test",
        "The",
        "The",
        "Hard",
        "Times",
        *["Answers"] * 2 * answers,
    ]
    assert "these two puzzles" in pages[0] and "Time Remarks Puzzle 3 Puzzle 4" in pages[4]
    assert ("Answer on page 7" in pages[3]) == answers and "Hint" not in pages[3]
    proof = proofread(path, load_book(project.spec))
    assert ([one.rule for one in proof.findings], proof.puzzles, proof.claims_unchecked) == (["not-a-book"], 2, 0)


def test_mistakes_in_the_spec_fonts_pictures_and_fit_are_told_in_one_go(tmp_path):
    (tmp_path / "broken.ttf").write_text("no font")
    (tmp_path / "art.png").write_text("no picture")
    (tmp_path / "page.md").write_text("")
    (tmp_path / "book.yaml").write_text(
        "title: T\nhints: perhaps\nfonts: {text: broken.ttf}\ncover: {picture: art.png}\nfront_pages: page.md\n"
        "chapters:\n- {stars: 1, count: 1, size: 25}\n- {stars: 1, count: 1, per_page: 40}\n"
    )
    project = Project(tmp_path, "other")
    places = re.findall(r"(?m)^(\S+): ", project.run("build", expect=2).stderr)
    assert places == [*(f"book.yaml:{line}" for line in (2, 3, 4, 7, 8)), "page.md"]
    assert not (tmp_path / "book.puzzles").exists()


def test_children_get_a_star_for_each_puzzle_and_a_certificate_and_no_puzzle_is_spoilt(tmp_path):
    book = Built(tmp_path, **PLAIN | {"audience": "children", "trim": "8.5x11", "lessons": "full"})
    pages = texts(book.interior)
    assert " ".join(pages).count("Colour me!") == 4 and "This certificate goes to" in pages[-1]
    assert not {one.grid.numbers for one in book.printed.diagrams} & {one.grid.numbers for one in book.printed.puzzles}
    assert book.proof.findings == []


def test_a_days_grid_keeps_its_size_alone_on_a_page(tmp_path):
    book = Built(tmp_path, **PLAIN | {"dates": "2028-01-01", "chapters": [FEW[0] | {"count": 3}], "per_page": 2})
    first, _, lone = (one.grid.frame.width for one in book.printed.puzzles)
    assert lone == pytest.approx(first, rel=0.05)


def test_no_word_beside_a_star_is_cut_under_a_tiny_grid(tmp_path):
    chapters = [{"difficulty": "easy", "size": 5, "count": 4}]
    settings = {"title": "Hitori", "trim": "A4", "cell_size": "5mm", "hints": False, "chapters": chapters}
    book = Built(tmp_path, **PLAIN | settings, audience="children", language="it", dates="2028-02-24")
    assert book.proof.findings == []
