"""What Word (through pandoc), Google Docs, Notion and Obsidian add to Markdown.

Each form is respelt as Markdown that the parser knows, on the same line, or else becomes an `unset` token, at which
the build stops.
"""

import html
import re
from collections.abc import Callable, Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from hitoribook.generator.messages import quoted

_CODE = r"^ *(?P<fence>```+|~~~+)[^`\n]*$(?s:.*?)^ *(?P=fence)|(?<!\w)(?P<ticks>`++)[^`\n]+(?P=ticks)|\\[^\w\s]"
_ADDRESS = r"\]\([^()\n]*\)|\b(?:https?://|data:\w+/)[^\s<>]+"
_NOTE = r"(?s:<!--.*?-->|%%.*?%%|\{>>.*?<<\})|^\[(?://|comment)\]: .*"
_EMPTIED = r"<!--[.\n]*-->"
_BOXES = "p|div|aside|center|section|figure|figcaption|blockquote"
_PAGE_BREAK = (
    r"\\(?:newpage|pagebreak|clearpage)\b(?:\{\})?|<\w+\s[^<>]*break-(?:before|after): *(?:always|page)[^<>]*>"
)
_WORDLESS = re.compile(rf"(?:(?:{_PAGE_BREAK}|{_EMPTIED}|</?(?:{_BOXES})(?:\s[^<>]*)?>)[ \t]*)+")
_RAISED, _LOWERED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_TYPED_SIGNS = re.compile(r"\w\.\w+/\S*|(?<!\S)--\w|(?:<|^!)?-{2,}>?|\.{3,}")  # addresses, --options and arrows stay
_SIGNS = {"--": "–", "---": "—", "...": "…"}
_TAG = re.compile(r"<(/?)(\w+)(?:\s*/?>|\s[^=]*=)")  # in "a <b or c> d" there is none
_ATTRIBUTE = re.compile(r"""([\w-]+) *= *(["'])?((?(2).*?(?=\2)|[^\s>]+))""", re.DOTALL)
_STYLES = {"b": "strong", "mark": "strong", "i": "em", "cite": "em", "del": "s", "strike": "s", "ins": "u"}
_STYLES |= {"underline": "u"} | {tag: tag for tag in ("strong", "em", "s", "u", "span", "font", "small", "a", "code")}
_PRIVATE = {"comment-start", "comment-end", "deletion"}  # Word's comments and tracked changes


def _img(tag: re.Match[str]) -> str:
    """Its alt text shows only as the caption of a figure."""
    values = {name.lower(): html.unescape(value) for name, _, value in _ATTRIBUTE.findall(tag[0])}
    caption = values.get("alt", "") if tag["figure"] else ""
    return f"![{' '.join(caption.split())}](<{values.get('src', '')}>){{{tag['values']}}}"


_RESPELT: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"^(#{1,6})[\u00a0\u202f]": r"\1 ",  # many keyboards give a no-break space just after a #
    r"^(#{1,6} .*)\{(?:[#.][^{}\n]+|-)\} *$": r"\1",  # a heading's id
    r"^#{1,6} *$": "",
    r"(?:^| )\^[a-zA-Z0-9-]{3,} *$": "",  # a block's id
    r"^([ >]*):{3,} *(?:\{.*\}|[\w-]+)?[ :]*$": r"\1<div>",
    r"(<aside>\s*)(?:[\u2190-\U0010ffff]+|<img [^<>\n]*>)": r"\1",  # Notion's icon
    r"^(?:\t(?=•))?([ \t>]*)(?:[•◦▪●‣\uf0b7]|[·o§]\t)[ \t\u00a0]*(?=[^\s•◦▪●‣])": r"\1- ",
    r"^([ \t>]*[-*+] +)\[([ xX])\](?= )": lambda task: task[1] + ("☐" if task[2] == " " else "☑"),
    r"^( *)(?=[a-zA-Z][.)]  |\(?(?:[a-z]|[ivx]+)\) |[ivx]{2,}\. )": r"\1<br>",  # a lettered list
    r"(?<=\n\n) *: +|^:   ": "<br>",  # a definition, or a table's caption
    r"^((?: *>)+ *)\[![\w-]+\][-+]?(.*)": r"\1<b>\2</b><br>",  # a callout
    r"[\v\u2028\u2029]": "<br>",
    r"!\[\[([^\[\]|\n]+\.\w+)(\|[^\[\]\n]*)?\]\]": lambda embed: f"![{(embed[2] or '|')[1:]}|](<{embed[1]}>)",
    r"(?<!!)\[\[([^\[\]|#\n]+)#([^\[\]|^\n]+)\]\]": r"\1 > \2",  # a link to a heading
    r"(?<!!)\[\[(?:[^\[\]|\n]+\||#)?([^\[\]\n]+?)(?:#\^[\w-]+)?\]\](?![({])": r"\1",
    r"(?i:<img)(?P<values>\s[^<>]*)>(?=(?P<figure>\s*<figcaption)?)": _img,
    r"""<a [^<>\n]*?href=["']([^"'\n]*)[^<>\n]*>((?s:.*?))</a>""": r"[\2](<\1>)",
    r"(?<![\w=])==(?![\s=])((?:.|\n(?!\n))+?)(?<![\s=])==(?!=)": r"<mark>\1</mark>",
    r"(?:\^|<sup>)(st|nd|rd|th|[èe]?[rm]?e|er|[oa®™©]|\[\d+\])(?:\^|</sup>)": r"\1",  # these read the same on the line
    r"(?:\^|<sup>)([-+]?\d+)(?:\^|</sup>)": lambda raised: raised[1].translate(_RAISED),
    r"(?:(?<!~)~|<sub>)(\d+)(?:~(?!~)|</sub>)": lambda lowered: lowered[1].translate(_LOWERED),
}
_IN_MARKDOWN = "write it in Markdown, or delete it"
# What each is, and what to do about it.
_UNSET = {
    r"%%|<!--(?![.\n]*-->)": ("starts a note that is never closed", "close it, or put a \\ before it to print it"),
    r'<\w+\s[^<>]*(?:display: *none|(?<=\s)hidden(?=[ =>])|class="(?:comment-start|deletion))[^<>]*>': (
        "hides text",
        "put it between <!-- and -->",
    ),
    r"^ *(?:\+[-=:]{3,})+\+(?:\n *[+|].*)+|^ *-{3,}(?: +-{3,})+ *$": (
        "is part of a table that is not drawn with | bars",
        "export it again, with: pandoc --to gfm",
    ),
    r"!\[\[.*?\]\]": ("embeds another note", "paste its words here"),
    r"^ *```+ *(?:mermaid|dataview\w*|query|tasks|base|math|\{=\w+\})": ("needs another program", _IN_MARKDOWN),
    r"\$\$[^$]*[\\^=][^$]*\$\$|(?<![\w$])\$(?:[a-z]|(?=\S)[^$\n]*[\\^=`][^$\n]*)(?<![\s\\])\$(?!\d)": (
        "is a formula, which cannot be set",
        "write it in plain signs, or as a picture; for a dollar sign type \\$",
    ),
    r"\^[^\W_]+\^|(?<=\w)~[^\W_]+~(?!~)|<su[bp]>": ("raises or lowers more than figures", "write it on the line"),
    r"(?<![\w:\\])\\(?:[a-z]{2,}\*?\{(?!\})|[vh]fill|noindent|centering|[a-z]+skip\b)": ("is LaTeX", _IN_MARKDOWN),
    r"(?i:<(?:table|[uod]l|li|h[1-6r]|pre|details|iframe|video|audio|embed|object|svg|script|style|html|body))"
    r"(?: ?/?>|\s[^<>=]*=[^<>]*>| open>)": ("is HTML that cannot be set", _IN_MARKDOWN),
}


def export_plugin(parser: MarkdownIt) -> None:
    parser.options["html"] = True
    parser.enable("html_inline").disable("html_block").use(gfm_autolink_plugin)
    parser.use(attrs_plugin, spans=True, after=("code_inline", "link_close", "span_close"))
    # Or else a link takes an underlined span in its words for a second link, and is no link itself.
    span = parser.inline.ruler.getRules("")[parser.inline.ruler.get_active_rules().index("span")]
    parser.inline.ruler.at("span", lambda state, silent: not silent and span(state, silent))
    parser.core.ruler.before("block", "respell", _respell)
    parser.block.ruler.before("table", "wordless", _wordless_line, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.core.ruler.after("block", "indented", _quote_indented_lines)
    parser.inline.ruler.before("emphasis", "underscore", _underscore_in_an_address)
    parser.core.ruler.before("smartquotes", "settle", _settle)


def _outside(kept: str, pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    def replaced(found: re.Match[str]) -> str:
        return found[0] if found["kept"] else found.expand(new) if isinstance(new, str) else new(found)

    return re.sub(f"(?m){pattern}|(?P<kept>{kept})", replaced, text)


def _unset(typed: str, line: int, what: str, hint: str) -> Token:
    return Token("unset", "", 0, map=[line, line + 1], content=f"{quoted(typed.strip(), 40)} {what}", info=hint)


def _respell(state: StateCore) -> None:
    # A note is emptied before anything else is read. Dots keep its lines, and keep them from ending a paragraph.
    text = _outside(_CODE, _NOTE, lambda note: "<!--." + "\n." * note[0].count("\n") + "-->", state.src)
    for pattern, new in _RESPELT.items():
        text = _outside(f"{_CODE}|{_ADDRESS}", pattern, new, text)
    state.src, state.env["unset"] = text, []
    for pattern, told in _UNSET.items():
        for found in re.finditer(f"(?m){pattern}|(?P<kept>{_CODE}|{_ADDRESS})", text):
            if not found["kept"]:
                state.env["unset"].append(_unset(found[0], text.count("\n", 0, found.start()), *told))


def _wordless_line(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Notes, page breaks and the tags round a passage. The parser goes on from any text after them."""
    marks = _WORDLESS.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[end_line - 1])
    if not marks:
        return False
    last = line + marks[0].count("\n")
    text_follows = marks.end() < state.eMarks[last]
    if text_follows and last == line:  # an ordinary paragraph
        return False
    if not silent:
        if state.tokens and re.search(_PAGE_BREAK, marks[0]):
            state.push("page_break", "", 0)
        state.line = last if text_follows else last + 1
        if text_follows:
            state.bMarks[last], state.tShift[last], state.sCount[last] = marks.end(), 0, state.blkIndent
    return True


def _quote_indented_lines(state: StateCore) -> None:
    """A writer indents verse or an address, and not code, so its marks count."""
    for index, token in reversed(list(enumerate(state.tokens))):
        if token.type == "code_block":
            words = Token("inline", "", 0, map=token.map, content=token.content.strip().replace("\n", "<br>\n"))
            opening = [Token("blockquote_open", "blockquote", 1), Token("paragraph_open", "p", 1, map=token.map)]
            closing = [Token("paragraph_close", "p", -1), Token("blockquote_close", "blockquote", -1)]
            state.tokens[index : index + 1] = [*opening, words, *closing]


def _underscore_in_an_address(state: StateInline, silent: bool) -> bool:
    """In example.com/_ann_ and @_ann_, which are no links."""
    if state.src[state.pos] != "_" or not re.search(r"(\w\.\w+/(\S*/)?|@)_*$", state.pending[-200:]):
        return False
    state.pending += "" if silent else "_"
    state.pos += 1
    return True


def _settle(state: StateCore) -> None:
    for inline in (token for token in state.tokens if token.children):
        inline.children = list(_settled(inline.children or []))
        words = "".join(part.content for part in inline.children if part.type.startswith("text"))
        if left := re.search(rf"{_PAGE_BREAK}|\]\{{[.#][a-z_][\w-]*", words):
            line = (inline.map or [0])[0] + inline.content.partition(left[0])[0].count("\n")
            hint = "give a page break a line of its own, and delete other marks"
            state.env["unset"].append(_unset(left[0], line, "cannot be set here", hint))
    state.tokens += state.env["unset"]


def _settled(parts: list[Token]) -> Iterator[Token]:
    """Tags need not pair off, so each becomes a token that stands alone, with a step into or out of its style."""
    spans: list[str] = []
    for before, part in zip([None, *parts], parts, strict=False):
        if part.type == "span_open":
            classes = str(part.attrs.get("class")).split() or [""]
            spans.append("private" if _PRIVATE.intersection(classes) else _STYLES.get(classes[0], "span"))
        if part.tag == "span":
            yield Token("style", spans[-1] if part.nesting > 0 else spans.pop(), 0, meta={"step": part.nesting})
        elif "private" in spans or (part.type == "html_inline" and part.content.startswith("<!--")):
            continue
        elif part.type == "code_inline":  # as between two ` that were meant as apostrophes
            yield part.copy(content=re.sub(_EMPTIED, "", part.content))
        elif part.type == "html_inline":
            yield _from_tag(part.content)
        elif part.type == "text" and before and before.markup == "autolink" and before.nesting > 0:
            yield part.copy(content=re.sub(r"\\([^\w\s]|_)", r"\1", part.content))  # as an export escapes it
        elif part.type == "text":
            yield part.copy(content=_TYPED_SIGNS.sub(lambda typed: _SIGNS.get(typed[0], typed[0]), part.content))
        else:
            yield part.copy(children=part.children and list(_settled(part.children)))


def _from_tag(typed: str) -> Token:
    closes, name = tag.groups() if (tag := _TAG.match(typed.lower())) and not re.match(_PAGE_BREAK, typed) else ("", "")
    if name in _STYLES:
        return Token("style", _STYLES[name], 0, meta={"step": -1 if closes else 1})
    if name == "br" or name in _BOXES.split("|"):
        return Token("hardbreak", "br", 0)
    return Token("text", "", 0, content=typed)
