import inspect
import re
import shutil

import pytest

from hitoribook import book, generator
from hitoribook.book.pdf.fit import misfits
from hitoribook.book.proof.claims.spot import MEANINGS
from hitoribook.book.spec import load_book
from hitoribook.book.text.claims import KINDS
from hitoribook.generator.errors import Problem
from support.docs import code_in, section, table_rows
from support.puzzles import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "api.md").read_text()


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text())  # an example of Markdown links to nothing
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_the_api_example_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", API, re.DOTALL)[1], names)
    assert isinstance(names["puzzle"], generator.Puzzle)


def as_documented(function):
    """Its signature without the types. The page leaves the default budget to limits.md."""
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return function.__name__ + re.sub(r"budget=\d+", "budget=…", str(inspect.Signature(bare)))


def fields_of(kind):
    properties = {name for name, member in vars(kind).items() if isinstance(member, property)}
    return properties | inspect.get_annotations(kind).keys()


def test_the_api_page_gives_the_signatures_and_fields_of_the_generator():
    rows = {code_in(first)[0]: set(code_in(rest)) for first, rest in table_rows("api.md", "`hitoribook.generator`")}
    public = [getattr(generator, name) for name in generator.__all__]
    kinds = {one.__name__: one for one in public if inspect.isclass(one)}
    assert rows.keys() == {*kinds, *map(as_documented, filter(inspect.isfunction, public))}
    for name, kind in kinds.items():
        assert fields_of(Problem if kind is generator.HitoriError else kind) <= rows[name]


def test_the_api_page_gives_the_signature_of_build_and_the_fields_of_its_result():
    assert book.__all__ == ["Built", "build"]
    assert code_in(section("api.md", "`hitoribook.book`"))[0] == as_documented(book.build)
    rows = table_rows("api.md", "`hitoribook.book`")
    assert {name for row in rows for name in code_in(row[0])} == fields_of(book.Built)


def test_the_manual_lists_every_blank_and_meaning_of_a_claim():
    named = [name for row in table_rows("claims.md", "Blanks and meanings") for name in code_in(row[0])]
    assert {name for name in named if name[0] != "{"} == {"fixed", *MEANINGS}
    assert {name.strip("{}") for name in named if re.fullmatch(r"\{[a-z]+\}", name)} == KINDS.keys()


@pytest.mark.parametrize(
    "recipe", re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "recipes.md").read_text(), re.DOTALL)
)
def test_a_recipe_is_a_spec_that_fits(tmp_path, recipe):
    for sample in (ROOT / "config" / "book.yaml", *(ROOT / "config" / "series").glob("*.yaml")):
        shutil.copy(sample, tmp_path)
    (tmp_path / "mine.yaml").write_text(f"title: Mine\n{recipe}")
    assert misfits(load_book(tmp_path / "mine.yaml")) == []
