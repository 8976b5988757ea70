"""A language of the user's own, and the mistakes that can be made in one."""

from pathlib import Path

import pytest

from hitoribook.book.text.language import Language
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from support.languages import CONVENTIONS, made_up_language, own_files

TWINS = "One of those, the {number} at {cause}, shades {shaded}."
SETTLED = "Triples, sandwiches and pairs settle {cells|#} cells in all."
PROVES = "So {cell} must be {proved|light=light: dot it|shaded=shaded}."


def problems_of(folder, code="zz"):
    with pytest.raises(HitoriError) as caught:
        Language(code, folder)
    return caught.value.problems


def line_at(problem):
    path, _, line = problem.place.rpartition(":")
    return Path(path).read_text("utf-8").splitlines()[int(line) - 1]


@pytest.mark.parametrize(
    ("english", "words", "fault"),
    [
        (TWINS, "", "is not translated"),
        (TWINS, "{number} {cause}", "has lost the blank {shaded}"),
        (TWINS, "{number} {cause} {shaded|one=it|them}", "has lost the blank {shaded}"),
        (TWINS, "{number} {cause} {shaded} {light}", "has a blank {light} that the English lacks"),
        (TWINS, "{number} {cause} {shaded", 'cannot be read: a "{" has no partner'),
        (TWINS, "{number} {cause} {shaded} {{ 7 * 7 }}", "cannot be read"),
        (SETTLED, "{cells|many=# a|# b}", 'has the plural form "many", where the catalogue’s rule has one, few or'),
        (TWINS, "{number.il} {cause} {shaded}", 'has the form "il", which is not among'),
        (PROVES, "{cell} {proved.the|light=a|shaded=b}", "has a form for {proved}, which can take none"),
        (PROVES, "{cell} {proved|light=a|dark=b}", 'has no words for "shaded" in {proved}'),
        ("1. **No repeats.**", "2. **Ab ercrngf.**", "must have the same figures: 1"),
    ],
)
def test_a_fault_in_a_translation_is_named_with_its_message_and_line(tmp_path, english, words, fault):
    made_up_language(tmp_path / "zz", {english: words})
    [problem] = problems_of(tmp_path)
    assert fault in problem.message and english[:20] in problem.message
    assert english[:20] in line_at(problem)


def test_a_missing_message_is_named(tmp_path):
    made_up_language(tmp_path / "zz", {TWINS: None})
    [problem] = problems_of(tmp_path)
    assert problem.message == f'the message "{TWINS}" (context: twins) is missing'
    assert problem.place.endswith("messages.po") and "hitoribook translate zz" in problem.hint


def test_a_language_that_is_barely_begun_gets_a_short_list(tmp_path):
    own_files(tmp_path, {"zz/messages.po": "", "zz/language.yaml": CONVENTIONS})
    *named, rest = problems_of(tmp_path)
    assert len(named) == 10 and "further messages" in rest.message


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        ('msgid "Gone for good"\nmsgstr "Weg"', 2, 'the message "Gone for good" is stale'),
        ('#, fuzzy\nmsgid "Hints"\nmsgstr "Winke"', 3, 'the translation of "Hints" is stale'),
        ('msgid "Hints"\nmsgid_plural "Hints"\nmsgstr[0] "a"\nmsgstr[1] "b"', 2, "msgid_plural is not used"),
        ('msgid "Hints"\nmsgstr "L\ufffdsung"', 2, "UTF-8"),
        ("Hints: Winke", 2, "is not a line of a gettext catalogue"),
    ],
)
def test_a_fault_in_a_catalogue_has_its_line(tmp_path, text, line, fault):
    [problem] = problems_of(own_files(tmp_path, {"de/messages.po": f"\n{text}\n"}), "de")
    assert fault in problem.message and problem.place.endswith(f"messages.po:{line}")


@pytest.mark.parametrize("rule", ["nplurals=9; plural=n;", "nplurals=2; plural=open(n);", "nplurals=2; plural=1/n;"])
def test_a_plural_rule_that_cannot_be_used(tmp_path, rule):
    own_files(tmp_path, {"zz/messages.po": f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n'})
    assert "Plural-Forms" in problems_of(tmp_path)[0].message


@pytest.mark.parametrize("name", ["messages.po", "language.yaml"])
def test_a_missing_file_is_named(tmp_path, name):
    (made_up_language(tmp_path / "zz") / name).unlink()
    [problem] = problems_of(tmp_path)
    assert (problem.message, problem.place) == (f"has no {name}", str(tmp_path / "zz"))


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("locale: xx_YY", "locale: must be a name such as fr_FR"),
        ("quotes: ab", "quotes: must be four marks"),
        ("cell: r{row}", "cell: must have the blanks {row} and {column}"),
        ("hyphenation: {patterns: xx}", "hyphenation.patterns: must be one of pyphen's"),
        ('forms: {nth: {"*": "#th"}}', "forms.nth.*: may have a # only at its end"),
        ("compound: true", "compound is not a setting"),
        ("promises: {levels: {tricky: [a]}}", "promises.levels.tricky"),
    ],
)
def test_a_mistake_in_language_yaml_has_its_line(tmp_path, line, fault):
    [problem] = problems_of(own_files(tmp_path, {"language.yaml": f"# Mine\n{line}"}), "en")
    assert fault in problem.message and problem.place.endswith("language.yaml:2")


def test_plural_forms_follow_the_catalogues_rule(tmp_path):
    made_up_language(tmp_path / "zz", {SETTLED: "{cells|one=# pole|few=# pola|# pól}"})
    own_files(tmp_path, {"rules.md.j2": f'{{{{ claim("patterns", "{SETTLED}", cells=n, digits=digits) }}}}'})
    wording = Wording("zz", tmp_path)
    said = [wording.passage("rules", n=n, digits=digits).markdown for digits in (False, True) for n in (1, 3, 22)]
    assert said == ["bar pole", "guerr pola", "22 pól", "1 pole", "3 pola", "22 pól"]


def test_a_catalogue_over_ours_needs_only_what_differs_and_may_translate_the_users_templates(tmp_path):
    files = {
        "de/messages.po": 'msgid "Hints"\nmsgstr "Winke"\n\nmsgid "Dear {name}"\nmsgstr "Hallo {name}"\n',
        "rules.md.j2": '{{ _("Hints") }} {{ _("Answers") }} {{ _("Dear {name}", name="*A*") }} {{ _("Mine") }}',
    }
    assert Wording("de", own_files(tmp_path, files)).passage("rules").markdown == r"Winke Lösungen Hallo \*A\* Mine"


def part_named(folder, words):
    text = f'\nmsgctxt "string part"\nmsgid "Part {{number}}"\nmsgstr "{words}"\n'
    return Wording("de", own_files(folder, {"de/messages.po": text}))


def test_a_number_may_have_words_of_its_own(tmp_path):
    wording = part_named(tmp_path, "Teil {number|1=eins}")
    assert [wording.string("part", number=number) for number in (1, 2)] == ["Teil eins", "Teil 2"]


def test_a_choice_that_a_translation_cannot_make_is_blamed_on_it(tmp_path):
    with pytest.raises(HitoriError, match=r'messages\.po:3: mistake in the message: \{number\} has no wording for "2"'):
        part_named(tmp_path, "Teil {number|erster|letzter}").string("part", number=2)
