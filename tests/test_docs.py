import re

import pytest

from hitoribook import book, generator
from support.puzzles import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = (ROOT / "docs" / "api.md").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text()] == []


def test_the_api_page_names_every_public_name_and_its_example_runs():
    assert [name for name in (*generator.__all__, *book.__all__) if f"`{name}" not in API] == []
    exec(re.search(r"```python\n(.*?)```", API, re.DOTALL)[1], {})
