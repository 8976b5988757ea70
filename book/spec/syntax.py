"""Slips in typing YAML, told in the terms of someone who has never read its grammar."""

import re
from pathlib import Path

import yaml

from hitoribook.book.spec.mistakes import Mistakes, Place
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.messages import shortened

QUOTE_IT = "if this is text, put the whole of it in quotes"
_LINE_UP = "line this up with the settings it belongs with, using spaces"
_NAME = r"^ *(?:- +)?\w+"
_SLIPS = (
    (r'"[^"]*\\', "in a path write / for \\, or use single quotes"),
    (r"[{,] *\w+: +#", 'put the value in quotes, as in "#1f4e5f": YAML takes # for the start of a comment'),
    (_NAME + r":[^\s/]", "put a space after the colon"),
    (_NAME + r" *=", 'write a setting as "name: value"'),
    (r"^ *[-–—•*]\w+:|^ *[–—•*] ", 'start each entry of a list with a hyphen and a space: "- "'),
    (_NAME + r""": +[^{\["'#][^#]*:(?: |$)""", "text with a colon in it needs quotes around the whole of it"),
    (_NAME + r""": +(?:[@`%*&!]|[-?>|] *\w|["'].*["'] *[^\s#]|\[.*\] *[^\s#]|\{.*\} *[^\s#])""", QUOTE_IT),
)


def mend_whitespace(text: str, path: Path, mistakes: Mistakes) -> tuple[str, bool]:
    """The text with spaces for tabs, so that its other mistakes are found too, and whether any indented a setting."""
    lines = re.sub("[\u2028\u2029]", " ", text).split("\n")
    tabs = False
    for index, line in enumerate(lines):
        body = line.lstrip(" \t\xa0")
        indent = line[: len(line) - len(body)]
        if "\t" in indent and body and not body.startswith("#"):
            mistakes.add(Place(path, index + 1), "a tab is used for indentation", "indent with spaces, two a level")
            tabs = True
        # Text pasted from a web page has no-break spaces where it shows spaces.
        body = re.sub(r"^(-[ \xa0]+)?(\w+:\xa0)?", lambda start: start[0].replace("\xa0", " "), body.replace("\t", " "))
        lines[index] = " " * (len(indent) + indent.count("\t")) + body
    return "\n".join(lines), tabs


def explain_syntax_error(error: yaml.YAMLError, text: str, path: Path) -> HitoriError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.count("\n", 0, error.position) + 1
        return refusal(f"has the control character U+{ord(text[error.position]):04X}", f"{path}:{line}", "delete it")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return refusal("is not valid YAML", str(path))
    lines = text.split("\n")
    found = min(error.problem_mark.line, len(lines) - 1)
    context = error.context or ""
    opened = error.context_mark.line if error.context_mark and "block" not in context else found
    above = next((index for index in range(found - 1, -1, -1) if lines[index].strip()[:1] not in ("", "#")), found)
    slips = (
        (index, hint)
        for index in (opened, found, above)
        for pattern, hint in _SLIPS
        if index < len(lines) and re.search(pattern, lines[index][:300])
    )
    if "quoted scalar" in context:
        usual = "a quote opened here is not closed"
    elif "flow" in context:
        usual = "a bracket opened here is not closed, or a comma is missing"
    elif "simple key" in context:
        usual = 'write a setting as "name: value"; text that goes on for another line must be indented'
    else:
        usual = _LINE_UP
    index, hint = next(slips, (opened, usual))
    return refusal(f"is not valid YAML: {shortened(error.problem or context, 100)}", f"{path}:{index + 1}", hint)
