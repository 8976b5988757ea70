"""An SVG as pixels. resvg would open linked files and skip what it cannot draw, so both are looked for here."""

import base64
import io
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

MOST_SECONDS = 60
_AS_PNG = "export it as a PNG of 300 dpi or more"
_LINK = re.compile(r"""(?:url\(|@import(?!\s*url))[\s'"]*+(?!#|data:)([^'")]+)""", re.IGNORECASE)
# A font is idle where there is no text, and these colours come with a plain one beside them.
_IDLE = re.compile(r"@font-face\s*{[^}]*}|icc-color\([^)]*\)|;\s*[\w-]+:\s*color\(display-p3[^)]*\)")


def draw_svg(data: bytes, longest: int, name: str, place: str, as_png: Callable[[bytes], bytes]) -> Image.Image:
    """`longest` is the pixels of its longer side. `as_png` reads a picture that is embedded in it."""
    root = ElementTree.fromstring(data)
    if b"<?xml-stylesheet" in data:
        raise refusal(f"{name} links to a style sheet, which is not opened", place, "embed it in the SVG")
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag in ("text", "flowRoot", "foreignObject") and "".join(element.itertext()).strip():
            raise refusal(f"{name} has text that needs a font", place, "convert the text to outlines (paths)")
        if tag in ("meshgradient", "hatch"):
            raise refusal(f"{name} has a {tag}, which cannot be drawn", place, _AS_PNG)
        element.text = _IDLE.sub("", element.text or "") if tag == "style" else None
        links = _LINK.findall(element.text or "")
        for key, value in element.items():
            if key.rpartition("}")[2] != "href":
                element.set(key, _IDLE.sub("", value))
                links += _LINK.findall(value)
            elif value.startswith("data:") and tag != "a":
                kind, _, body = value.partition(",")
                picture = base64.b64decode(unquote_to_bytes(body)) if "base64" in kind else unquote_to_bytes(body)
                element.set(key, f"data:image/png;base64,{base64.b64encode(as_png(picture)).decode()}")
            elif tag == "image" or not (tag == "a" or value.startswith("#")):
                links.append(value)
        if links:
            raise refusal(f"{name} links to {quoted(links[0])}, which is not opened", place, "embed it in the SVG")
    if box := root.get("viewBox"):  # resvg rounds the size to whole units, which would stretch a small drawing
        width, height = map(float, box.replace(",", " ").split()[2:])
        root.attrib |= {"width": f"{longest * width / height:f}", "height": str(longest)}
    return Image.open(io.BytesIO(_drawn(ElementTree.tostring(root), longest, name, place)))


@lru_cache(maxsize=8)
def _drawn(svg: bytes, longest: int, name: str, place: str) -> bytes:
    """In a process of its own, since resvg only prints its warnings, and an intricate file can hang or crash it."""
    try:
        command = [sys.executable, "-P", "-W", "ignore", "-m", __name__, str(longest)]
        done = subprocess.run(command, input=svg, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise refusal(f"{name} takes over the limit of {MOST_SECONDS} seconds to draw", place, _AS_PNG) from error
    if unread := re.search(r"Failed to parse (.*?')\.", done.stdout.decode(errors="replace")):
        raise refusal(f"{name} has a style that cannot be drawn: {unread[1][:100]}", place, _AS_PNG)
    if done.returncode:
        raise refusal(f"{name} cannot be drawn as an SVG", place, _AS_PNG)
    return done.stderr


if __name__ == "__main__":  # resvg's warnings take the standard output
    text, side = sys.stdin.buffer.read().decode(), int(sys.argv[1])
    png = resvg_py.svg_to_bytes(
        text, width=side, height=side, dpi=96, resources_dir=os.devnull, skip_system_fonts=True, log_information=True
    )
    sys.stderr.buffer.write(png)
