"""Each claim of each stock template is changed in turn, in every language, and must give an error on its page.

The claims are found in the templates, so a new one is tested too, and fails here until some book below prints it.
The changes are made to the text as read from real PDFs; test_lessons.py makes some in the PDF itself.
"""

import re
from bisect import bisect
from dataclasses import replace
from functools import partial

import jinja2
import pytest
from jinja2 import nodes

from hitoribook.book.proof.claims.checking import check_lessons
from hitoribook.book.proof.claims.finding import claim_finders
from hitoribook.book.proof.read.cover import read_cover
from hitoribook.book.proof.read.subsections import Subsection
from hitoribook.book.proof.solving import Solver
from hitoribook.book.spec.languages import SHIPPED, shipped_languages
from hitoribook.book.text.catalogue import CHILDREN
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.techniques import TECHNIQUES
from support.claims import proofs_for_children, proofs_with_every_claim


class Text:
    """One subsection, hint or back cover, and the way to check it again."""

    def __init__(self, checker, subsection, check, place=""):
        self.checker, self.subsection, self.check = checker, subsection, check
        self.sentences = checker.sentences(subsection, place)

    def errors_with(self, start, end, new):
        """The lines that the change touches become one."""
        old, starts = self.subsection, self.subsection.line_starts
        first, last = bisect(starts, start) - 1, bisect(starts, end - 1)
        page, line = old.lines[first]
        text = old.text[starts[first] : start] + new + old.text[end : starts[last] - 1]
        line = line._replace(text=text, word_edges=line.word_edges[:1] * len(text))
        lines = [*old.lines[:first], (page, line), *old.lines[last:]]
        changed = Subsection(old.page, lines, old.diagrams, old.heading_lines)
        return [finding for finding in self.check(changed) if (finding.severity, finding.page) == ("error", page)]


def texts_of(proof):
    assert [finding for finding in proof.findings if finding.rule not in ("not-a-book", "kept-level")] == []
    assert proof.claims_checked > 0 == proof.claims_unchecked
    _, checker = check_lessons(proof.printed, Solver())
    for subsection in checker.ours.subsections:
        yield Text(checker, subsection, checker.check_prose)
    for (number, nudges), (_, moves) in zip(checker.ours.hints, checker.ours.moves, strict=True):
        check = partial(checker.check_hints, proof.printed.puzzle_numbered[number])
        yield Text(checker, nudges, partial(check, moves=moves), "hint")
        yield Text(checker, moves, partial(check, nudges), "hint")
    for caption in checker.ours.captions:
        yield Text(checker, caption, checker.check_caption, "caption")
    if proof.cover:
        back = read_cover(proof.cover, proof.book.trim, proof.printer).back
        yield Text(checker, Subsection(1, [(1, line) for line in back]), checker.check_mixed)
        yield from (Text(checker, one, checker.check_mixed) for one in proof.printed.subsections if one.page == 2)


@pytest.fixture(scope="module", params=shipped_languages())
def language(request):
    return request.param


@pytest.fixture(scope="module")
def proofs(language, tmp_path_factory):
    folders = map(tmp_path_factory.mktemp, ("claims", "children"))
    return [*proofs_with_every_claim(language, next(folders)), *proofs_for_children(language, next(folders))]


@pytest.fixture(scope="module")
def instances(proofs):
    """The first printing of each claim."""
    found = {}
    for text in (text for proof in proofs for text in texts_of(proof)):
        for sentence in text.sentences:
            found.setdefault(sentence.claim[:3], (text, sentence))
    return found


def with_each_digit_changed(words, by):
    for digit in re.finditer(r"\d", words):
        yield words[: digit.start()] + str(by(int(digit[0]))) + words[digit.end() :]


def falsified(blank, words, vocabulary, in_hint):
    """Other words for the blank. A hint that named another pattern would still be true, so it names none."""
    phrasing = vocabulary.wording.phrasing
    yield from with_each_digit_changed(words, lambda digit: (0 if digit else 99) if in_hint else (digit + 1) % 10)
    if blank.kind == "choice":
        values = [key for key, _ in blank.options]
    elif blank.kind == "line":
        values = [(is_row, int(re.sub(r"\D", "", words))) for is_row in (True, False)]
    elif blank.options or blank.kind == "count":
        agrees_only = not any("#" in option for _, option in blank.options) and blank.options
        values = [1, 3] if agrees_only else [1, 2, 3, 7, 77]
    elif blank.kind == "number" and not re.search(r"\d", words):  # its form spells it out
        values = [0, 99] if in_hint else [1, 2, 3, 7, 77]
    else:
        values = {"level": DIFFICULTIES, "technique": [*TECHNIQUES, *BREAKTHROUGHS]}.get(blank.kind, ())
    for value in values:
        ways = [" ".join(phrasing.spaced(phrasing.fill(blank, value, digits)).split()) for digits in (False, True)]
        if words.strip().lower() not in map(str.lower, ways):
            yield ways[0]


def test_every_claim_is_printed_in_some_book(proofs, instances):
    claims = [finder.claim for finder in claim_finders(proofs[0].printed.vocabulary)]
    in_their_words = (finder.claim for finder in claim_finders(proofs[-1].printed.vocabulary))
    for_children = [claim for claim in in_their_words if CHILDREN in claim.place or claim.meaning.startswith("hint")]
    assert len(claims) > 50 and len(for_children) > 15
    claims += for_children
    assert [f"{claim.place} {claim.wording}" for claim in claims if claim[:3] not in instances] == []


def test_a_change_to_any_blank_is_an_error_on_its_page(instances):
    missed = []
    for text, sentence in instances.values():
        claim = sentence.claim
        for blank, words, at in sentence.blanks:
            changes = list(falsified(blank, words, text.checker.printed.vocabulary, claim.meaning.startswith("hint")))
            assert changes, f"{claim.place}: nothing was tried for {blank}"
            # Two rows of a table may have the same count, and then the change gives the other row, which is true.
            before, after = sentence.text[: at - sentence.start], sentence.text[at - sentence.start + len(words) :]
            changes = [new for new in changes if before + new + after not in text.subsection.text]
            unseen = [new for new in changes if not text.errors_with(at, at + len(words), new)]
            missed += [f"{claim.place}: {words} -> {unseen}"] if unseen else []
    assert not missed, "\n".join(map(str, missed))


def test_whatever_a_claim_takes_for_granted_is_checked(instances, monkeypatch):
    """Such as the level of a chapter whose opener describes it without naming it."""
    missed = []
    for text, sentence in instances.values():
        claim = sentence.claim
        assert sentence.blanks or claim.given, f"{claim.place} claims nothing"
        for name in dict(claim.given).keys() - {blank.name for blank, _, _ in sentence.blanks}:
            untrue = replace(sentence, given={**sentence.given, name: "something else"})
            with monkeypatch.context() as patch:
                patch.setattr(text.checker, "sentences", lambda *_, untrue=untrue, **__: [untrue])
                missed += [] if text.check(text.subsection) else [(claim.place, name)]
    assert not missed, "\n".join(map(str, missed))


def test_any_altered_digit_in_a_books_lessons_is_an_error_on_its_page(proofs):
    texts = [text for text in texts_of(proofs[0]) if text.check == text.checker.check_prose]
    digits = [
        (text, digit)
        for text in texts
        if not any(text.subsection.page in chapter.opener for chapter in text.checker.ours.chapters)
        and text.subsection.page < proofs[0].printed.puzzles[-1].page
        for digit in re.finditer(r"\d", text.subsection.text)
    ]
    assert len(digits) > 150
    missed = [
        text.subsection.text[max(0, digit.start() - 30) : digit.end()]
        for text, digit in digits
        if not text.errors_with(*digit.span(), str((int(digit[0]) + 1) % 10))
    ]
    assert not missed, "\n".join(map(str, missed))


USERS_WORDS = {
    "book.title",
    "book.subtitle",
    "book.year",
    "book.author",
    "book.series",
    "book.publisher",
    "book.isbn",
    "book.edition",
    "book.volumes",
    "chapter.title",
    "chapter.credit",
}
USERS_WORDS |= {
    "chapter.setters",
    "paragraph",
    "name",
    "puzzle",
}  # a hint's number has a check of its own
PASSED_ON = {"words", "reason", "label"}  # text that a macro was given, and a caption's label, which is read as one


def values_printed(node):
    """The values that an expression may print, other than through a claim or a macro."""
    match node:
        case nodes.Const() | nodes.TemplateData() | None:
            return []
        case nodes.CondExpr():
            return values_printed(node.expr1) + values_printed(node.expr2)
        case nodes.Or():
            return values_printed(node.left) + values_printed(node.right)
        case nodes.Getitem(node=nodes.List() as choices):
            return [value for choice in choices.items for value in values_printed(choice)]
        case nodes.Call(node=nodes.Name(name="string"), args=[nodes.Const(value="volume" | "caption_words")]):
            return []
        case nodes.Call(node=nodes.Name(name="_"), kwargs=keywords):
            return [value for keyword in keywords for value in values_printed(keyword.value)]
        case nodes.Call(node=nodes.Getattr(attr="removesuffix", node=text)):
            return values_printed(text)
        case nodes.Call(node=nodes.Name(name=name) | nodes.Getattr(attr=name)):
            return [name] if name in ("page", "string", "technique_number") else []
        case nodes.Filter(name="listed"):
            return values_printed(node.node)
        case nodes.Getattr(node=nodes.Name(name=owner)):
            return [f"{owner}.{node.attr}"]
    return [getattr(node, "name", repr(node))]


def test_no_template_prints_a_value_outside_a_claim():
    """A number word leaves no figure on the page that could be reported as unchecked."""
    printed = set()
    for path in {*SHIPPED.rglob("*.j2")} - {SHIPPED / "listing.md.j2"}:  # which is on no page
        tree = jinja2.Environment().parse(path.read_text("utf-8"))
        expressions = (node for output in tree.find_all(nodes.Output) for node in output.nodes)
        printed |= {(path.name, value) for node in expressions for value in values_printed(node)}
    assert ("copyright.md.j2", "book.title") in printed
    assert {(name, value) for name, value in printed if value not in USERS_WORDS | PASSED_ON} == set()


def test_no_template_prints_a_word_outside_a_message():
    texts = (
        (path.name, node.data)
        for path in SHIPPED.rglob("*.j2")
        for node in jinja2.Environment().parse(path.read_text("utf-8")).find_all(nodes.TemplateData)
    )
    assert [(name, text) for name, text in texts if re.search(r"\w", text)] == []
