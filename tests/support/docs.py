"""Reading the tables of docs/."""

import re

from support.puzzles import ROOT


def section(page, heading):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"(?ms)^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", text)[1]


def table_rows(page, heading):
    """The cells of each row that starts with code."""
    return [row.split(" | ") for row in re.findall(r"(?m)^\| (`.*) \|$", section(page, heading))]


def code_in(text):
    return re.findall(r"`([^`]+)`", text)
