"""Books and explanations that between them print every claim of our templates, the first edition's too."""

import shutil
from unittest.mock import patch

from hitoribook.book.lessons.first_edition.choice import work_example
from hitoribook.book.pdf import explanation
from hitoribook.book.pipeline import build_testers_copy
from hitoribook.book.progress import Reporter
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.book.spec.languages import SHIPPED
from hitoribook.book.text.language import FIRST_EDITION
from hitoribook.book.text.wording import Wording
from hitoribook.generator.formats import read_puzzles
from support.proof import Built
from support.puzzles import ROOT

DATA = ROOT / "tests" / "data" / "claims"
# The first edition's pages tell few patterns one by one, but a user's copy of them may tell them all.
EVERY_PATTERN = """{% import "_moves.md.j2" as say %}
{% for step in example.steps if step.kind == "patterns" %}
{% call beside(step.position, string("caption_example")) %}
## Hitori

{% for fact in step.facts %}{{ say.move(fact) }} {% endfor %}
{% endcall %}
{% endfor %}
"""


def chapter(difficulty, size, count):
    return {"difficulty": difficulty, "size": size, "count": count}


TWICE = [chapter(level, size, count) for level in ("easy", "medium", "hard") for size, count in ((8, 3), (6, 1))]
EVERY_LEVEL = {"chapters": [*TWICE, {"source": str(DATA / "hints.txt")}]}
ONLY_MEDIUM = {"chapters": [chapter("medium", 6, 2)], "answers": "grey", "hints": False}
LARGE_POCKET = {"chapters": [{"source": str(DATA / "large-pocket.txt")}]}
LARGE = {"large_print": True, "trim": "8.5x11"}
DAILY = {"dates": "2028-02-27", "answers": "compact"}
EACH_LEVEL = [chapter("easy", 5, 1), chapter("medium", 6, 1), chapter("hard", 6, 1), chapter("expert", 8, 1)]
COUNTED = {"chapters": [chapter("easy", 5, 1)], "counters": True, "hints": False}


def proofs_for_children(language, folder):
    every = {"chapters": [*EACH_LEVEL, {"source": str(DATA / "hints.txt")}], "dates": "2028-02-27"}
    for number, book in enumerate([every, COUNTED | {"lessons": "short", "chapters": [chapter("medium", 5, 1)]}]):
        settings = {"title": "Hitori", "printer": "none", "audience": "children", "trim": "A4"}
        yield Built(folder / str(number), language=language, **settings, **book).proof


def proofs_with_every_claim(language, folder):
    """The first is of a book that teaches from its own puzzles."""
    books = [EVERY_LEVEL, ONLY_MEDIUM | LARGE, {"chapters": [chapter("easy", 5, 1), chapter("expert", 8, 2)]}]
    books += [EVERY_LEVEL | {"lessons": "rules"} | DAILY, {"chapters": EACH_LEVEL, "lessons": "none", "hints": False}]
    books += [{"chapters": [chapter("hard", 6, 1)], "lessons": "short"} | DAILY, COUNTED]
    shutil.copytree(SHIPPED / language / FIRST_EDITION, folder / "old")
    books += [{**book, "templates": str(folder / "old")} for book in (EVERY_LEVEL, ONLY_MEDIUM, LARGE_POCKET)]
    for number, book in enumerate(books):
        yield Built(folder / str(number), language=language, title="Hitori", printer="none", **book).proof
    book = load_book(folder / "0" / "book.yaml").built_into(folder)
    yield proofread(build_testers_copy(book, "easy", True, 1, Reporter()), book)
    yield explained("explained.txt", language, folder)
    (folder / "old" / "explanation.md.j2").write_text(
        (SHIPPED / language / FIRST_EDITION / "explanation.md.j2").read_text("utf-8") + EVERY_PATTERN, "utf-8"
    )
    with patch.object(explanation, "Wording", lambda code: FirstExplanation(code, folder / "old")):
        yield explained("explained-at-first.txt", language, folder)


def explained(name, language, folder):
    puzzles = [(read.grid, None, read.place) for read in read_puzzles(str(DATA / name))]
    (folder / "explained.pdf").write_bytes(explanation.explanation_pdf(puzzles, language))
    return proofread(folder / "explained.pdf")


class FirstExplanation(Wording):
    """As `explain` was first released. Its PDFs can still be proofread."""

    def passage(self, template, /, walk, name, key):
        return super().passage(template, example=work_example(walk.start.grid), name=name)
