"""A user's own words: files in a templates folder, and a whole language that is made of data alone."""

import codecs
import re

from babel.messages import Catalog
from babel.messages.pofile import write_po

from hitoribook.book.text.catalogue import ENGLISH, read_catalogue
from hitoribook.book.text.claims import parse_blank

THREE_FORMS = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"
CONVENTIONS = """
locale: pl_PL
quotes: "«»‹›"
cell: "W{row}K{column}"
cell_for_children: "W{row}K{column}"
number_words: [mreb, bar, gjb, guerr, sbhe]
spaced_marks: ":;!?«»"
first_of_month: 1szy
spine_reads: up
forms:
  the: {"1|8|11": "l’#", ebj: ebju, gjb: gjbe, "*": "il #"}
"""


def own_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def scrambled(wording):
    """Every word of it, but no blank's name or key. Long words grow, plurals gain a form, and values an article."""

    def words(text):
        parts = (re.sub(r"[a-zA-Z]{4,}", r"\g<0>ev", part) for part in text.split("&nbsp;"))
        return "&nbsp;".join(codecs.encode(part, "rot13") for part in parts)

    def blank(text):
        parsed = parse_blank(text)
        options = [f"{key}={words(option)}" for key, option in parsed.options]
        if parsed.is_plural and "# " in options[-1]:
            options.append(f"few={words(dict(parsed.options)['other'])}ki")
        form = ".the" if parsed.name in ("line", "level", "cause") and not options and "." not in text else ""
        return "{" + "|".join([text.split("|")[0] + form, *options]) + "}"

    return "".join(blank(part) if at % 2 else words(part) for at, part in enumerate(re.split(r"\{(.*?)\}", wording)))


def made_up_language(folder, changes=None):
    """`changes` gives other translations by their English. None leaves a message out."""
    catalog = Catalog(fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", THREE_FORMS), ("Language", "pl")]
    for context, english in read_catalogue(ENGLISH).messages:
        if (words := (changes or {}).get(english, scrambled(english))) is not None:
            catalog.add(english, words, context=context or None)
    own_files(folder, {"language.yaml": CONVENTIONS})
    with (folder / "messages.po").open("wb") as file:
        write_po(file, catalog)
    return folder
