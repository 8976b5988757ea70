"""The viewer of the proof pack and the preview: one web page, which needs neither a server nor a network."""

import json
from pathlib import Path
from string import Template
from typing import Any


def viewer_page(contents: dict[str, Any]) -> str:
    """`contents` is the `book` that viewer.js describes."""
    page, style, script = (
        Path(__file__).with_name(f"viewer.{kind}").read_text(encoding="utf-8") for kind in ("html", "css", "js")
    )
    book = json.dumps(contents, ensure_ascii=False).replace("<", "\\u003c")  # so that no text can end the script
    return Template(page).substitute(style=style, script=script, book=book)
