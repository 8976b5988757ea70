"""Printers' profiles as files: ours, and a user's own."""

import re
import shutil

import pytest

from hitoribook.book.spec.profiles import PROFILES
from support.inputs import CHAPTERS, Specs
from support.kept import Project


@pytest.mark.parametrize(
    ("printer", "name"),
    [("lulu", "Lulu"), ("ingramspark", "IngramSpark"), ("old.yaml", "Amazon KDP"), ("partial.yaml", "Amazon KDP")],
)
def test_groundwood_is_refused_without_figures_for_it(tmp_path, printer, name):
    specs, kdp = Specs(tmp_path), (PROFILES / "kdp.yaml").read_text()
    specs.write("old.yaml", re.sub(r", groundwood: [\d.]+", "", kdp))
    specs.write("partial.yaml", kdp.replace(", groundwood: 764", ""))
    [(place, message, hint)] = specs.mistakes(f"title: T\nprinter: {printer}\npaper: groundwood\n{CHAPTERS}")
    assert (place, message) == ("book.yaml:3", f"paper is groundwood, for which the profile of {name} lacks figures")
    assert hint.startswith("write white or cream")
    assert specs.book(f"printer: {printer}\npaper: cream").paper == "cream"


def test_a_users_own_profile_overrides_a_figure(tmp_path):
    profile = tmp_path / "mine.yaml"
    shutil.copy(PROFILES / "kdp.yaml", profile)
    profile.write_text(profile.read_text().replace("min_pages: 24", "min_pages: 60"))
    project = Project(tmp_path, printer="mine.yaml")
    project.build()
    assert len(project.pages()) == 60


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("margin: 0.25\n#", "margn: 0.25\n#", "mine.yaml:20: margn"),
        ("min_pages: 24", "min_pages: -3", "mine.yaml:4: min_pages"),
        ("white: 0.002252", "white: .nan", "mine.yaml:26: spine.white"),
        ("[4x6,", "[tiny,", "mine.yaml:22: trim_range"),
        ("than:\n  A4", "than:\n  huge", "mine.yaml:16: max_pages_larger_than"),
        ("longest_title: 200", "longest_title: 0", "mine.yaml:33: longest_title"),
        ("name: Amazon KDP", "name: [", "mine.yaml:"),
    ],
)
def test_a_mistake_in_a_profile_is_placed(tmp_path, old, new, message):
    (tmp_path / "mine.yaml").write_text((PROFILES / "kdp.yaml").read_text().replace(old, new, 1))
    assert message in Project(tmp_path, printer="mine.yaml").build(expect=2).stderr
