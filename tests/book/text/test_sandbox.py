from concurrent.futures import ThreadPoolExecutor

import pytest

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.text.sandbox import STEPS_PER_PUZZLE
from hitoribook.book.text.summary import summarise
from hitoribook.book.text.wording import Wording
from hitoribook.generator import generate
from hitoribook.generator.errors import HitoriError
from support.lessons import book_and_stock

LOOP = "{% for i in range(99999) %}"
ENDLESS = [
    "{{ 9**(9**9) }}",
    "{% set n = 9**(9**9) %}",
    "{{ 1|round(-999999999) }}",
    '{{ "x" * 10**11 }}',
    "{{ 10**11 * [1] }}",
    '{{ "x"|center(10**11) }}',
    '{{ "x"|indent(width=10**11) }}',
    '{{ "x".ljust(10**11) }}',
    '{{ ["x"]|map("center", 10**11)|list }}',
    "{{ [1]|batch(10**11, 0)|list }}",
    '{{ "%99999999999d" % 1 }}',
    '{{ "%*d"|format(10**11, 1) }}',
    '{{ "{:99999999999}".format(1) }}',
    '{{ "{:{}}".format(1, 10**11) }}',
    '{{ ("x" * 999999).replace("x", "x" * 999999) }}',
    '{{ range(99999)|join("x" * 999999) }}',
    "{{ lipsum(10**9) }}",
    LOOP * 3 + "{% endfor %}" * 3,
    "{% set all = range(99999) %}{% for i in all %}{% for j in all if false %}{% endfor %}{% endfor %}",
    LOOP + "long text " * 999 + "{% endfor %}",
    "{% set text %}" + LOOP + '{{ "x" * 99999 ~ i }}{% endfor %}{% endset %}',
    '{% set n = namespace(text="x") %}' + LOOP + "{% set n.text = n.text ~ n.text %}{% endfor %}",
    "{% set n = namespace(items=[1]) %}" + LOOP + "{% set n.items = n.items + n.items %}{% endfor %}",
    "{% set n = namespace(value=3) %}" + LOOP + "{% set n.value = n.value * n.value %}{% endfor %}",
    "{% macro twice(n) %}{{ twice(n - 1) ~ twice(n - 1) if n }}{% endmacro %}{{ twice(60) }}",
]


def refusal_of(folder, name, text):
    (folder / name).write_text(text)
    with pytest.raises(HitoriError) as refused:
        wording = Wording("en", folder)
        wording.check_syntax(folder)
        wording.string("notes")
        wording.passage("introduction")
    return str(refused.value)


@pytest.mark.parametrize("line", ENDLESS, ids=lambda line: line[-50:])
def test_an_endless_template_is_stopped_at_its_line(tmp_path, line):
    message = refusal_of(tmp_path, "introduction.md.j2", f"# Hello\n\n{line}\n")
    assert "introduction.md.j2:3: " in message and "limit of 2,000,000 steps" in message


@pytest.mark.parametrize("line", ["{{ 9**(9**9) }}", LOOP * 2 + "{% endfor %}" * 2])
def test_an_endless_string_is_stopped_in_any_thread(tmp_path, line):
    with ThreadPoolExecutor() as pool:
        message = pool.submit(refusal_of, tmp_path, "strings.yaml", f"\nnotes: '{line}'").result()
    assert "strings.yaml:2: " in message and "limit of 2,000,000 steps" in message


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("introduction.md.j2", "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}"),
        ("introduction.md.j2", '{% include "introduction.md.j2" %}'),
        ("strings.yaml", "notes: \"{{ string('notes') }}\""),
    ],
)
def test_endless_recursion_is_named(tmp_path, name, line):
    assert f"{name}:2: mistake in the template: it calls itself without end" in refusal_of(tmp_path, name, f"\n{line}")


@pytest.mark.parametrize("call", ['string("size", rows=1, cols=2)', "say.is_are([1])"])
def test_a_loop_round_our_words_is_blamed_and_not_the_words(tmp_path, call):
    text = '{% import "_moves.md.j2" as say %}\n' + LOOP * 2 + "{{ " + call + " }}" + "{% endfor %}" * 2
    assert "introduction.md.j2:2: " in refusal_of(tmp_path, "introduction.md.j2", text)


def test_ordinary_arithmetic_and_padding_give_what_they_did(tmp_path):
    lines = '{{ "-" * 3 }} {{ "-" * n }} {{ 2**n + n % 2 }} {{ "%03d" % n }} {{ "{:>2}".format(n) }} {{ n|center(3) }}'
    (tmp_path / "introduction.md.j2").write_text(lines + "{% for i in range(n) %}{{ loop.revindex }}{% endfor %}")
    assert Wording("en", tmp_path).passage("introduction", n=3).markdown == r"--- \-\-\- 9 003  3  3 321"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("first_edition", [False, True])
@pytest.mark.parametrize("stars", [1, 4])
def test_the_hints_need_far_fewer_steps_than_each_puzzle_and_stall_adds(monkeypatch, language, first_edition, stars):
    """So no book is long enough to reach the limit."""
    book, stock = book_and_stock(list(generate(12, 12, stars=stars, jobs=1)) * 100)
    wording, lessons = Wording(language, None, first_edition), Lessons(book, stock)
    values = {"book": summarise(book, stock, wording), "lessons": lessons, "hints": lessons.first_edition.hints}
    monkeypatch.setattr("hitoribook.book.text.sandbox.STEPS", 1000)
    monkeypatch.setattr("hitoribook.book.text.sandbox.STEPS_PER_PUZZLE", STEPS_PER_PUZZLE // 4)
    assert "**100**" in wording.passage("hints", **values).markdown
