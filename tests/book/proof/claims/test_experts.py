"""Puzzles that were kept as Expert and need no long trial: what their book says, and what it may not."""

import pytest

from hitoribook.book.text import manuscript
from hitoribook.book.text.summary import summarise
from support.claims import with_short_experts
from support.pdf import texts

OF_LONG_TRIALS = ("At least once you must look more", "long trial", "Long trial", "five stars", "a long way ahead")


def said(built):
    return " ".join(" ".join(texts(built.interior)).split())


def rules(proof, severity):
    return [finding.rule for finding in proof.findings if finding.severity == severity]


@pytest.mark.parametrize("settings", [{}, {"lessons": "none"}, {"audience": "children", "trim": "A4"}])
def test_the_honest_book_has_only_a_warning_for_each(tmp_path, settings):
    built = with_short_experts(tmp_path, **settings)
    assert [(one["difficulty"], one["stars"] == 5) for one in built.manifest["puzzles"]].count(("expert", False)) == 8
    assert [(one.rule, one.severity) for one in built.proof.findings] == [("kept-level", "warning")] * 8
    assert built.proof.claims_unchecked == 0 and "Expert, five stars" not in said(built)
    assert rules(built.proofread(built.interior, printer=built.book.printer), "error") == ["level"] * 8


def test_a_book_with_no_other_experts_says_nothing_of_long_trials(tmp_path):
    built = with_short_experts(tmp_path, count=1)
    text = said(built)
    assert [words for words in OF_LONG_TRIALS if words in text] == []
    assert "Seven techniques solve everything" in text and "only with five must you look more than eight" in text
    assert rules(built.proof, "error") == []


@pytest.mark.parametrize("count", [1, 10])
def test_the_claim_that_each_needs_a_long_trial_is_an_error_with_or_without_the_spec(tmp_path, monkeypatch, count):
    def by_labels(*arguments):
        book = summarise(*arguments)
        return book._replace(short_experts=0, chapters=[one._replace(graded=one.levels) for one in book.chapters])

    monkeypatch.setattr(manuscript, "summarise", by_labels)
    built = with_short_experts(tmp_path, count)
    claims = {built.page_saying(words): words for words in ("Expert, five stars", "Somewhere in each of these")}
    for proof in (built.proof, built.proofread(built.interior)):
        found = [one for one in proof.findings if (one.rule, one.severity) == ("lesson", "error")]
        assert sorted(one.page for one in found) == sorted(claims)
        assert all(claims[one.page] in one.message for one in found)
