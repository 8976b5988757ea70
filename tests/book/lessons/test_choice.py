"""What a book teaches, and from which puzzles."""

import re
from itertools import pairwise

import pytest

from hitoribook.book.lessons.basics import key_pictures
from hitoribook.book.lessons.choice import Lessons, widest_picture
from hitoribook.book.lessons.walk import walk_from_start
from hitoribook.book.pdf.press import frame_of, style_of
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.parts import ChapterPart, ProsePart
from hitoribook.book.text.wording import Wording
from hitoribook.generator import generate
from hitoribook.generator.solver.breakthroughs import BREAKTHROUGHS
from hitoribook.generator.solver.solving import solve_of
from hitoribook.layout.pictures.diagrams import counter_room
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
    assert "Seven techniques solve everything" in without and "we checked all four grids" in without
    assert "except those with five stars" in with_expert and "we checked all four grids" in with_expert


@pytest.mark.parametrize("name", BREAKTHROUGHS)
def test_an_instance_is_from_the_book_if_it_has_one_and_else_from_a_practice_grid(name):
    crowded = generate(6, 6, "hard", featuring="crowded-twins", count=3, jobs=1)  # too rare to leave to chance
    puzzles = [*generate(6, 6, "hard", count=150, jobs=1), *crowded, *starred(5, 30)]
    own = Lessons(*book_and_stock(puzzles, trim="8.5x11")).stalls.instance(name)
    assert (own.step.argument.technique, own.step.sketch.grid) == (name, puzzles[own.puzzle - 1].grid) and own.puzzle
    practice = Lessons(*book_and_stock(starred(1))).stalls.instance(name)
    assert (practice.puzzle, practice.step.argument.technique, practice.step.sketch.crop) == (0, name, None)


@pytest.mark.parametrize("seed", range(3))
def test_the_long_trial_shows_more_marks_than_a_short_one_may_have(seed):
    lessons = Lessons(*book_and_stock(generate(8, 8, stars=5, count=2, seed=seed, jobs=1)))
    assert len(lessons.stalls.instance("long-trial").step.sketch.supposed) > 8


@pytest.mark.parametrize("stars", [1, 4])
def test_the_plain_double_pair_shades_only_what_the_solution_does(stars):
    puzzles = list(generate(9, 9, stars=stars, count=60, jobs=1))
    puzzle, step = Lessons(*book_and_stock(puzzles)).stalls.plain_double_pair
    grid, (a, b, c, d) = step.sketch.grid, step.first.cause
    assert bool(puzzle) == (stars == 4) and step.sketch.ringed == {a, b, c, d}
    assert [grid[r][col] for r, col in (a, b, c, d)] == [*step.first.numbers] * 2 and b[1] - a[1] == d[1] - c[1] == 1
    assert step.first.shaded and set(step.first.shaded) <= solve_of(grid).board.shaded


def test_a_link_in_a_chain_names_its_cause_unless_that_is_the_line_before():
    named = 0
    for puzzle in starred(5, 12):
        walk = walk_from_start(solve_of(puzzle.grid))
        text = plain(Wording("en").passage("explanation", walk=walk, key=key_pictures(), name=None))
        chains = [step.argument.chain for step in walk.steps if step.argument]
        links = [(before, link) for chain in chains for before, link in pairwise(chain) if link.cause]
        apart = sum(set(link.cause) != {*before.light, *before.shaded} for before, link in links)
        assert len(re.findall(r"would be shaded, as|would be light, next to", text)) == apart
        named += apart
    assert named


def test_the_short_trial_supposes_a_cell_shaded_and_technique_five_shows_all_four_neighbours():
    lessons = Lessons(*book_and_stock(generate(8, 8, "easy", count=200, jobs=1), starred(4, 6)))
    assert lessons.stalls.short_trial.puzzle > 200 and lessons.stalls.short_trial.step.argument.supposed == "shaded"
    assert 0 < lessons.basics.puzzle <= 200 and len(lessons.basics.steps["neighbours"].first.light) == 4


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("trim", ["4x6", "5x8", "6x9", "8.25x6", "8.5x8.5", "A4"])
def test_the_widest_picture_that_a_lesson_may_choose_fits_the_page(trim, large_print):
    book, stock = book_and_stock(starred(1), trim=trim, large_print=large_print)
    style = style_of(book)
    frame, side = frame_of(book, style, 10_000), widest_picture(book) * style.theme.sketch.numbered_cell
    left, top = counter_room(Lessons(book, stock).worked.start._replace(grid=((1,),) * 30), style)
    assert left + side < frame.width and top + side + 2 * style.caption.leading < frame.height


@pytest.mark.parametrize(("trim", "large_print"), [("5x8", False), ("8.5x11", True)])
def test_a_usual_page_has_room_for_the_practice_grid_of_the_long_trial(trim, large_print):
    assert Lessons(*book_and_stock(starred(1), trim=trim, large_print=large_print)).stalls.instance("long-trial")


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
