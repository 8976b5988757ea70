"""What a book teaches, and from which puzzles."""

import re
from itertools import pairwise

import pytest

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.lessons.practice import key_pictures
from hitoribook.book.lessons.walk import totals_of, walk_through
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.parts import ChapterPart, ProsePart
from hitoribook.book.text.wording import Wording
from hitoribook.generator import generate
from hitoribook.generator.solver.solving import solve_of
from support.lessons import book_and_stock, manuscript_of, plain, prose


def starred(stars, count=2):
    return list(generate(8, 8, stars=stars, count=count, jobs=1))


@pytest.mark.parametrize(
    ("stars", "parts"),
    [
        ([1, 2], "chapter chapter"),
        ([1, 3, 4], "chapter stalls chapter chapter"),
        ([5, 3], "stalls long-trial chapter chapter"),
        ([3, 2, 5], "stalls chapter chapter long-trial chapter"),
    ],
)
def test_each_lesson_comes_just_before_it_is_first_needed(stars, parts):
    manuscript = manuscript_of(*map(starred, stars))
    names = [part.anchor.name for part in manuscript.parts if isinstance(part, ProsePart | ChapterPart)]
    assert names == ["introduction", "rules", "solving", "example", *parts.split(), "hints", "moves", "summary"]


@pytest.mark.parametrize(("stars", "taught"), [(2, 0), (3, 3), (4, 5), (5, 6)])
def test_a_book_teaches_no_more_than_its_puzzles_need(stars, taught):
    text = " ".join(map(plain, manuscript_of(starred(stars)).passages)).lower()
    names = ["either way", "crowded twins", "block", "double pair", "offset pair", "long trial"]
    assert [name for name in names if name in text] == names[:taught]


def test_seven_techniques_are_promised_only_where_they_suffice():
    without, with_expert = (plain(prose(manuscript_of(starred(1), starred(stars)))["solving"]) for stars in (4, 5))
    assert "Seven techniques solve everything" in without
    assert "all but the hardest puzzles" in with_expert


@pytest.mark.parametrize("lessons", ["short", "rules", "none"])
def test_a_book_without_the_later_lessons_names_none_of_their_techniques(lessons):
    manuscript = manuscript_of(starred(4), starred(5), lessons=lessons, hints=False)
    text = " ".join(map(plain, manuscript.passages))
    assert not re.search("Either way|Crowded twins|Block|Double pair|Offset pair|[Ll]ong trial", text)
    assert ("Levels and stars" in text and "a dot in every cell" in text) == (lessons != "none")


def test_each_chapter_of_a_level_has_words_of_its_own():
    manuscript = manuscript_of(*(starred(stars, 1) for stars in (1, 2, 4) for _ in range(4)))
    openers = [plain(part.passages[0]) for part in manuscript.parts if isinstance(part, ChapterPart)]
    assert len({re.split("The (ways past|answer)", opener)[0] for opener in openers}) == 12


def test_a_link_in_a_chain_names_its_cause_wherever_that_is_not_the_line_before():
    named = 0
    for puzzle in starred(5, 12):
        walk, totals = walk_through(solve_of(puzzle.grid)), totals_of(solve_of(puzzle.grid))
        text = plain(Wording("en").passage("explanation", walk=walk, totals=totals, key=key_pictures(), name=None))
        chains = [step.argument.chain for step in walk.steps if step.argument]
        links = [pair for chain in chains for pair in pairwise(chain)]
        lines = re.findall(
            r"(?:Its|Their|Next to (?:it|them),|As the only way out for|, as (?:a twin|twins) of|light, next to) ", text
        )
        for line, (before, link) in zip(lines, links, strict=True):
            if link.cause and set(link.cause) != {*before.light, *before.shaded}:
                assert line.endswith(("of ", "next to "))
                named += 1
    assert named


def test_the_first_lesson_is_taught_from_a_puzzle_of_the_book_if_one_can():
    easy = list(generate(8, 8, "easy", count=200, jobs=1))
    basics = Lessons(*book_and_stock(easy)).basics
    assert basics.puzzle and basics.grid == easy[basics.puzzle - 1].grid
    assert Lessons(*book_and_stock(starred(2))).basics.puzzle == 0


@pytest.mark.parametrize("language", shipped_languages())
@pytest.mark.parametrize("stars", range(1, 6))
def test_a_book_of_one_puzzle_has_no_false_plural(language, stars):
    text = " ".join(map(plain, manuscript_of(starred(stars, 1), language=language).passages))
    assert not re.search(
        r"\b(1|one) (\w+ )?(cells|puzzles|grids|moves|stars)\b|\b(1|eins) (Feld|Rätsel|Zug|Züge|Punkt)", text
    )


def test_german_names_cells_by_its_own_words():
    text = " ".join(map(plain, manuscript_of(starred(1), starred(5), language="de").passages))
    assert "Z2S5 ist das Feld in Zeile 2 und Spalte 5" in text and not re.search(r"r\d+c\d+", text)
