import pytest

from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError

LOOP = "{% for i in range(99999) %}"


def refusal_of(folder, text):
    (folder / "introduction.md.j2").write_text(text)
    with pytest.raises(HitoriError) as refused:
        wording = Wording("en", folder)
        wording.check_syntax()
        wording.passage("introduction")
    return str(refused.value)


@pytest.mark.parametrize(
    "line",
    [
        "{{ 9**(9**9) }}",
        "{% set n = 9**(9**9) %}",
        '{{ "x" * 10**11 }}',
        "{{ 10**11 * [1] }}",
        "{% set n = namespace(value=3) %}" + LOOP + "{% set n.value = n.value * n.value %}{% endfor %}",
    ],
)
def test_a_huge_power_or_product_is_stopped_at_its_line(tmp_path, line):
    message = refusal_of(tmp_path, f"# Hello\n\n{line}\n")
    assert "introduction.md.j2:3: " in message and "is too large" in message


def test_a_huge_range_is_stopped_at_its_line(tmp_path):
    assert "introduction.md.j2:1: mistake in the template: Range too big" in refusal_of(tmp_path, "{{ range(10**9) }}")


@pytest.mark.parametrize(
    "line", ["{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", '{% include "introduction.md.j2" %}']
)
def test_endless_recursion_is_named(tmp_path, line):
    assert "introduction.md.j2:2: mistake in the template: it calls itself" in refusal_of(tmp_path, f"\n{line}")


def test_ordinary_arithmetic_and_padding_work(tmp_path):
    lines = '{{ "x" * n }} {{ 2**n + n % 2 }} {{ "%03d" % n }} {{ "{:>2}".format(n) }} {{ n|center(3) }}'
    (tmp_path / "introduction.md.j2").write_text(lines + "{% for i in range(n) %}{{ loop.revindex }}{% endfor %}")
    assert Wording("en", tmp_path).passage("introduction", n=3).markdown == "xxx 9 003  3  3 321"
