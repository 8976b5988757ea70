"""Whatever the bytes, a spec gives a book or our own error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitoribook.book.spec.settings import BookSettings, ChapterSettings, CoverSettings
from hitoribook.generator.errors import HitoriError
from support.inputs import Specs
from support.puzzles import ROOT

STARTER = (ROOT / "book" / "spec" / "starter.yaml").read_bytes()
PIECES = [*"-:[]{},&*!|>'\"#?% \t\n\n\\", "title: ", "chapters:", "cover:", "<<: ", "&a ", "*a", "---\n", "count", "1"]
VALUES = st.recursive(
    st.text(max_size=8) | st.sampled_from(["", "easy", "8", "book.yaml", "~/x", "\0", "\ud800", None]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["text", "<<", "id", ""]), inner),
    max_leaves=4,
)


def section(model):
    return st.dictionaries(st.sampled_from(list(model.model_fields)), VALUES, max_size=4)


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    specs = Specs(tmp_path_factory.mktemp("specs"))

    def load(content):
        try:
            book = specs.load(content)
        except HitoriError as error:
            assert error.problems[0].place
        else:
            assert book.title
            assert all(chapter.source or (chapter.requests and chapter.count) for chapter in book.chapters)

    return load


@settings(max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_noise(check, content):
    check(content)


@settings(max_examples=200)
@given(
    st.integers(0, len(STARTER)), st.integers(0, 60), st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode)
)
def test_a_damaged_spec(check, start, lost, added):
    check(STARTER[:start] + added + STARTER[start + lost :])


@settings(max_examples=200)
@given(section(BookSettings), section(CoverSettings), st.lists(section(ChapterSettings), max_size=2))
def test_any_value_for_any_setting(check, book, cover, chapters):
    check(json.dumps({"title": "T", "cover": cover, "chapters": chapters} | book))
