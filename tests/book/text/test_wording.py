import shutil

import pytest

from hitoribook.book.spec.languages import SHIPPED
from hitoribook.book.spec.profiles import PROFILES
from hitoribook.book.text.language import load_language
from hitoribook.book.text.wording import Wording
from support import pdf
from support.kept import Project


def with_templates(folder, files, **settings):
    (folder / "mine").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "mine" / name).write_text(text)
    return Project(folder, templates="mine", **settings)


def test_own_templates_and_strings_replace_ours_one_by_one(tmp_path):
    files = {"introduction.md.j2": "# Welcome\n\n{{ book.puzzles }} await.", "strings.yaml": "contents: Inside"}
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
    ("strings", "message"),
    [
        ("easy: A\ncontent: B", 'strings.yaml:2: "content" is not a string'),
        ("\nnotes: '{{ x'", "strings.yaml:2: "),
        ("easy: A\neasy: B", "strings.yaml:2: easy is repeated"),
        ("a: " + "[" * 5000, "strings.yaml:1: the file is over the nesting limit"),
    ],
)
def test_a_mistake_in_the_strings_has_its_line(tmp_path, strings, message):
    assert message in with_templates(tmp_path, {"strings.yaml": strings}).build(expect=2).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{{ book.has("tricky") }}', '"tricky" is not a level: use easy, medium'),
        ('{{ basics.pair.fact.by("pear") }}', '"pear" is not a technique'),
        ("{{ example.steps[0].using(9) }}", '"9" is not a technique'),
        ('{% import "_moves.md.j2" as say %}{{ say.move({"name": "new", "by": {}.get}) }}', 'no wording for "new"'),
    ],
)
def test_an_unknown_level_or_technique_stops_the_build(tmp_path, line, cause):
    assert cause in with_templates(tmp_path, {"introduction.md.j2": line}).build(expect=2).stderr


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        ("{cuont} cells", '{cuont} is not a blank of a claim; did you mean "count"?'),
        ("{moves} moves", "the claim has no value for {moves}"),
        ("{count cells", 'a "{" in the claim has no partner'),
        ("{tone|grey|black}", '{tone} has no wording for "pink"'),
    ],
)
def test_a_mistake_in_a_claim_has_its_line(tmp_path, wording, cause):
    line = '{{ claim("book", "' + wording + '", count=1, tone="pink") }}'
    message = with_templates(tmp_path, {"introduction.md.j2": f"# Hello\n{line}"}).build(expect=2).stderr
    assert "introduction.md.j2:2: " in message and cause in message


def test_a_language_is_a_folder_and_must_be_complete(tmp_path):
    folder = shutil.copytree(SHIPPED / "en", tmp_path / "mine" / "nl")
    strings = folder / "strings.yaml"
    strings.write_text(strings.read_text().replace("contents: Contents", "contents: Inhoud").replace("en_GB", "nl_NL"))
    project = Project(tmp_path, templates="mine", language="nl")
    project.build()
    assert pdf.texts(project.out / "interior.pdf")[2].startswith("Inhoud")
    strings.write_text(strings.read_text().replace("notes: Notes\n", ""))
    (folder / "rules.md.j2").unlink()
    message = project.build(expect=2).stderr
    assert 'the string "notes" is missing' in message and "rules.md.j2 is missing" in message


def test_german_is_complete_and_holds_no_english(tmp_path):
    assert load_language("de").templates.keys() == load_language("en").templates.keys()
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
    (tmp_path / "strings.yaml").write_text("notes: '{{ 1200|figure }} {{ [(0, 0), (1, 2)]|cells }}'")
    assert Wording(language, tmp_path).string("notes") == f"{figure} {pair}"


def test_a_language_with_more_plural_forms(tmp_path):
    forms = '\'{{ n|count("# pola", one="# pole", many="# pól") }}\''
    (tmp_path / "strings.yaml").write_text(f"locale: pl_PL\nnumber_words: ''\nnotes: {forms}")
    assert [Wording("en", tmp_path).string("notes", n=n) for n in (1, 22, 25)] == ["1 pole", "22 pola", "25 pól"]


def test_a_compiled_template_follows_a_change_of_strings(tmp_path):
    (tmp_path / "rules.md.j2").write_text("{{ (0, 1) | cell }}")
    for letter in "ab":
        (tmp_path / "strings.yaml").write_text(f'cell: "{letter}{{{{ row }}}}x{{{{ column }}}}"')
        assert Wording("en", tmp_path).passage("rules").markdown == f"{letter}1x2"
