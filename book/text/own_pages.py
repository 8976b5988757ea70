"""What writers' editors add to Markdown: front matter, footnotes, struck words and typed apostrophes."""

import re
from typing import Literal

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from hitoribook.book.text.exports import export_plugin
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

_FRONT_MATTER = re.compile(r"---[ \t]*\n(|[ \t]*\S.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_SETTING = re.compile(r"[a-z_][\w-]*|Title|Align")
_ALIGNMENTS: dict[str, Literal["left", "centre"]] = {"left": "left", "centre": "centre", "center": "centre"}
_FOR_OTHER_PROGRAMS = ("justify", "justified", "right", "")  # alignments that we pass over
_PROPERTIES = re.compile(r"[\w -]+:.*\n(?:.+\n)*")  # of any name, and perhaps not valid YAML

_QUOTE_MARK = re.compile(r"(?<![\w.,!?…])'(?=\S)|(?<=\S)(?P<trailing>')(?!\w)")
_SHORTENED = re.compile(r"(?:\d\d(?:s|er\w*)?(?![.,:]\d)|[Tt]is|[Tt]was|em|til|n|ne[mnr]?)\b")
# What follows a real opening mark: a short name and its partner, or any words and a mark that is no possessive.
_QUOTED = re.compile(r"(?!n' )(?:\w+(?: [\w-]+|(?: [A-Z][\w-]*)+)?|(?:[^']|\b'\b)*[^\ss'])'(?!\w)")


def own_page_plugin(parser: MarkdownIt) -> None:
    parser.enable(["smartquotes", "strikethrough"]).use(footnote_plugin, move_to_end=False).use(export_plugin)
    parser.core.ruler.after("normalize", "front_matter", _drop_front_matter)
    parser.core.ruler.after("inline", "notes", _list_notes)
    parser.core.ruler.before("smartquotes", "apostrophes", _curl_apostrophes)


def alignment_of(markdown: str, source: str) -> Literal["left", "centre"] | None:
    """What the front matter's `align` says."""
    block = _FRONT_MATTER.match(re.sub(r"\r\n?", "\n", markdown))
    if not (block and (value := _settings(block[1]).get("align"))):
        return None
    typed = block[1][value.start_mark.index : value.end_mark.index].strip(" \n\"'")
    if typed.lower() in _FOR_OTHER_PROGRAMS:
        return None
    if typed.lower() not in _ALIGNMENTS:
        place = f"{source}:{value.start_mark.line + 2}"
        raise refusal(f"align must be left or centre, not {quoted(typed)}", place, "write: align: centre")
    return _ALIGNMENTS[typed.lower()]


def _drop_front_matter(state: StateCore) -> None:
    """Blank lines take its place, so the others keep their numbers."""
    if (block := _FRONT_MATTER.match(state.src)) and (
        not block[1] or _PROPERTIES.fullmatch(block[1]) or _settings(block[1])
    ):
        state.src = "\n" * block[0].count("\n") + state.src[block.end() :]


def _settings(text: str) -> dict[str, yaml.Node]:
    """Prose between two rules can be valid YAML too, as "For Ann: with love" is."""
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    return {
        key.value.lower(): value
        for key, value in pairs
        if isinstance(key, yaml.ScalarNode) and _SETTING.fullmatch(key.value)
    }


def _list_notes(state: StateCore) -> None:
    """Move the notes to a numbered list at the end. The plugin's own step would drop unused and repeated ones."""
    text: list[Token] = []
    notes: dict[str, list[Token]] = {}
    filling = [text]
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            filling.append(notes.setdefault(token.meta["label"], []))
        elif token.type == "footnote_reference_close":
            filling.pop()
        else:
            filling[-1].append(token)
    tokens = [token for part in (text, *notes.values()) for token in part]
    marks = [mark for token in tokens for mark in token.children or () if mark.type == "footnote_ref"]
    for mark in (mark for mark in marks if "label" not in mark.meta):  # ^[a note written in place]
        note, mark.meta["label"] = state.env["footnotes"]["list"][mark.meta["id"]], f" {mark.meta['id']}"
        words = Token("inline", "", 0, content=note["content"], children=note["tokens"])
        notes[mark.meta["label"]] = [Token("paragraph_open", "p", 1), words, Token("paragraph_close", "p", -1)]
    labels = dict.fromkeys([*(mark.meta["label"] for mark in marks), *notes])
    numbers = {label: number for number, label in enumerate(labels, 1)}
    for mark in marks:
        # Full-size figures are in every font, and stay legible in large print.
        mark.content = f"[{numbers[mark.meta['label']]}]"
    if notes:
        text += [Token("hr", "hr", 0), Token("ordered_list_open", "ol", 1)]
        for label in labels:
            text += [Token("list_item_open", "li", 1), *notes[label], Token("list_item_close", "li", -1)]
        text.append(Token("ordered_list_close", "ol", -1))
    state.tokens = text


def _curl_apostrophes(state: StateCore) -> None:
    """Settle the marks that start a shortened word, such as '80s, before they can be paired off as quotes."""
    for parts in (token.children for token in state.tokens if token.children and "'" in token.content):
        texts = [" " if part.type.endswith("break") else part.content for part in parts]
        whole, quoting = "".join(texts), False
        curled = list(whole)
        for mark in _QUOTE_MARK.finditer(whole):
            if mark["trailing"]:
                quoting = False
            elif _SHORTENED.match(whole, mark.end()) and (quoting or not _QUOTED.match(whole, mark.end())):
                curled[mark.start()] = "’"
            else:
                quoting = True
        start = 0
        for part, text in zip(parts, texts, strict=True):
            if part.type == "text":
                part.content = "".join(curled[start : start + len(text)])
            start += len(text)
