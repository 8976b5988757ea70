import pytest

from hitoribook.book.spec.profiles import PROFILES
from hitoribook.book.text.markup import plain_paragraphs
from hitoribook.book.text.wording import Wording
from support import pdf
from support.kept import Project


def with_templates(folder, files, **settings):
    (folder / "mine").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "mine" / name).write_text(text)
    return Project(folder, templates="mine", **settings)


def test_own_templates_and_words_replace_ours_one_by_one(tmp_path):
    files = {"introduction.md.j2": "# Welcome\n\n{{ book.puzzles }} await.", "sentences.yaml": "Contents: Inside"}
    project = with_templates(tmp_path, files | {"intro.md.j2": "misnamed"})
    assert "intro.md.j2 replaces none of our templates" in project.build().stderr
    text = pdf.texts(project.out / "interior.pdf")
    assert text[2].startswith("Inside Welcome 4 The rules 5") and text[3] == "Welcome 7 await. 4"
    (tmp_path / "mine" / "introduction.md.j2").write_text("# Changed")
    project.build()
    assert pdf.texts(project.out / "interior.pdf")[3] == "Changed 4"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ book.titel }}", "titel"),
        ("{{ book.title|shout }}", "shout"),
        ("{{ 1 // 0 }}", "zero"),
        ("{{ page('puzzle', 999) }}", "no page for"),
        ("{% include '../book.yaml' %}", "does not exist"),
        ("{{ book.__class__.__mro__ }}", "unsafe"),
        ("{{ book.levels.append('x') }}", "unsafe"),
    ],
)
def test_a_mistake_in_a_template_has_its_file_and_line(tmp_path, line, cause):
    message = with_templates(tmp_path, {"introduction.md.j2": f"# Hello\n\n{line}\n"}).build(expect=2).stderr
    assert "introduction.md.j2:3: " in message and cause in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{{ book.has("tricky") }}', '"tricky" is not a level: use easy, medium'),
        ('{{ technique_number("pear") }}', '"pear" is not a technique'),
        ('{{ string("content") }}', '"content" is not a string; did you mean "contents"?'),
        ('{% import "_steps.md.j2" as say %}{{ say.move({"technique": "new"}) }}', 'no wording for "new"'),
    ],
)
def test_an_unknown_level_technique_or_string_stops_the_build(tmp_path, line, cause):
    assert cause in with_templates(tmp_path, {"introduction.md.j2": line}).build(expect=2).stderr


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        ("{cuont} cells", '{cuont} is not a blank of a claim; did you mean "count"?'),
        ("{moves} moves", "the message has no value for {moves}"),
        ("{count cells", 'a "{" has no partner'),
        ("{tone|grey|black}", '{tone} has no wording for "pink"'),
    ],
)
def test_a_mistake_in_a_claim_has_its_line(tmp_path, wording, cause):
    line = '{{ claim("book", "' + wording + '", count=1, tone="pink") }}'
    message = with_templates(tmp_path, {"introduction.md.j2": f"# Hello\n{line}"}).build(expect=2).stderr
    assert "introduction.md.j2:2: " in message and cause in message


def test_german_is_complete_and_holds_no_english(tmp_path):
    project = Project(tmp_path, title="Rätselbuch", language="de", hints=True, printer="my.yaml", volume=2)
    (tmp_path / "my.yaml").write_text((PROFILES / "lulu.yaml").read_text().replace("min_pages: 32", "min_pages: 48"))
    project.build()
    words = set(" ".join(pdf.texts(project.out / "interior.pdf") + pdf.texts(project.out / "cover.pdf")).split())
    assert {"Inhalt", "Lösungen", "Notizen", "Band", "„Lass"} <= words
    assert not words & {"the", "and", "Puzzle", "page", "Easy", "Answers", "Notes", "Volume"}


@pytest.mark.parametrize(
    ("language", "figure", "pair"), [("en", "1,200", "r1c1 and r2c3"), ("de", "1.200", "Z1S1 und Z2S3")]
)
def test_numbers_and_lists_follow_the_language(tmp_path, language, figure, pair):
    (tmp_path / "rules.md.j2").write_text("{{ 1200|figure }} {{ [(0, 0), (1, 2)]|cells }}")
    assert plain_paragraphs(Wording(language, tmp_path).passage("rules")) == [f"{figure} {pair}"]


def test_a_compiled_template_follows_a_change_of_language(tmp_path):
    (tmp_path / "rules.md.j2").write_text("{{ (0, 1) | cell }}")
    for letter in "ab":
        (tmp_path / "language.yaml").write_text(f'cell: "{letter}{{row}}x{{column}}"')
        assert Wording("en", tmp_path).passage("rules").markdown == f"{letter}1x2"
