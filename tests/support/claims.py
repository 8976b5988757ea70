"""Books and explanations that between them print every claim of our templates."""

import shutil

from hitoribook.book.pdf import explanation
from hitoribook.book.pipeline import build_testers_copy
from hitoribook.book.progress import Reporter
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.spec import load_book
from hitoribook.generator.formats import read_puzzles
from support.proof import Built
from support.puzzles import ROOT

DATA = ROOT / "tests" / "data" / "claims"


def chapter(difficulty, size, count):
    return {"difficulty": difficulty, "size": size, "count": count}


TWICE = [chapter(level, size, count) for level in ("easy", "medium", "hard") for size, count in ((8, 3), (6, 1))]
EVERY_LEVEL = {"chapters": [*TWICE, {"source": str(DATA / "hints.txt")}]}
ONLY_MEDIUM = {"chapters": [chapter("medium", 6, 2)], "answers": "black", "hints": False}
LARGE = {"large_print": True, "trim": "8.5x11"}
DAILY = {"dates": "2028-02-27", "answers": "compact"}
EACH_LEVEL = [chapter("easy", 5, 1), chapter("medium", 6, 1), chapter("hard", 6, 1), chapter("expert", 8, 1)]
WEEKS = {"months": 1, "difficulty": ["easy"] * 6 + ["medium"], "size": 5}
COUNTED = {"chapters": [chapter("easy", 5, 1)], "counters": True, "hints": False, "answers": "black"}
DESIGNED = [
    chapter("easy", 6, 1) | {"motif": "counting"},
    chapter("medium", 6, 2) | {"motif": "mixed"},
    chapter("hard", 6, 2) | {"featuring": "block"},
]
DESIGNED = [
    chapter("easy", 6, 1) | {"motif": "counting"},
    chapter("medium", 6, 2) | {"motif": "mixed"},
    chapter("hard", 6, 2) | {"featuring": "block"},
]


def with_short_experts(folder, count=10, **settings):
    """Ten puzzles that were kept as Expert, of which only two need a long trial. The first does not."""
    (folder / "book.puzzles").mkdir(parents=True)
    shutil.copy(DATA / "short-experts.jsonl", folder / "book.puzzles" / "expert.jsonl")
    chapters = [{"id": "expert", **chapter("expert", 10, count)}]
    return Built(folder, title="Hitori", printer="none", seed=2027, chapters=chapters, **settings)


def proofs_for_children(language, folder):
    growing = [chapter("easy", 4, 1), chapter("easy", 5, 1), chapter("easy", 6, 1)]
    every = {"chapters": [*growing, *EACH_LEVEL[1:], {"source": str(DATA / "hints.txt")}], "dates": "2028-02-27"}
    for number, book in enumerate([every, COUNTED | {"lessons": "short", "chapters": [chapter("medium", 5, 1)]}]):
        settings = {"title": "Hitori", "printer": "none", "audience": "children", "trim": "A4"}
        yield Built(folder / str(number), language=language, **settings, **book).proof


def proofs_with_every_claim(language, folder):
    """The first is of a book that teaches from its own puzzles."""
    books = [EVERY_LEVEL, ONLY_MEDIUM | LARGE, {"chapters": [chapter("easy", 5, 1), chapter("expert", 8, 2)]}]
    books += [EVERY_LEVEL | {"lessons": "rules"} | DAILY, {"chapters": EACH_LEVEL, "lessons": "none", "hints": False}]
    books += [{"chapters": [chapter("hard", 6, 1)], "lessons": "short"} | DAILY, COUNTED | {"chapters": DESIGNED}]
    books += [{"chapters": [chapter(level, 6, 1)], "lessons": "none", "hints": False} for level in ("easy", "hard")]
    books += [{"chapters": [WEEKS], "dates": "2028-02-24", "lessons": "short", "hints": False}]
    for number, book in enumerate(books):
        yield Built(folder / str(number), language=language, title="Hitori", printer="none", **book).proof
    yield with_short_experts(folder / "kept", language=language, hints=False).proof
    book = load_book(folder / "0" / "book.yaml").built_into(folder)
    yield proofread(build_testers_copy(book, "easy", True, 1, Reporter()), book)
    yield explained("explained.txt", language, folder)


def explained(name, language, folder):
    puzzles = [read._replace(label=None) for read in read_puzzles(str(DATA / name))]
    (folder / "explained.pdf").write_bytes(explanation.explanation_pdf(puzzles, language))
    return proofread(folder / "explained.pdf")
