"""Page numbers that are not known yet.

Text holds a reference where a page number belongs. It is measured as a wide number and filled in when the page is
drawn, so no line or page break depends on the numbers, and one pass of layout settles them.
"""

import re
from collections.abc import Mapping

MARK = "\ufffc"
REFERENCE = re.compile(f"{MARK}([a-z0-9]+){MARK}")


def page_reference(anchor: str) -> str:
    """`anchor` is lower-case letters and digits."""
    return f"{MARK}{anchor}{MARK}"


def with_widest_numbers(text: str) -> str:
    return REFERENCE.sub("0000", text) if MARK in text else text


def with_page_numbers(text: str, pages: Mapping[str, int]) -> str:
    return REFERENCE.sub(lambda match: str(pages[match[1]]), text) if MARK in text else text
