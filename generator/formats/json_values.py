"""JSON text as values, on one line or many."""

import json
import re
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import LARGEST_NUMBER, SHAPE
from hitoribook.generator.formats.lines import SourceLine

_START = re.compile(r"""\s*(\{\s*(["'}]|\w+\s*:|$)|\[\s*([\[{]|$))""")


def starts_json(text: str) -> bool:
    return bool(_START.match(text))


def load_json(whole: SourceLine) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if sum(key == "grid" for key, _ in pairs) > 1:
            raise refusal('the record has "grid" twice', whole.place, SHAPE)
        return dict(pairs)

    try:
        return json.loads(whole.text.rstrip().removesuffix(","), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at character {error.colno}"
        raise refusal(f"is not valid JSON: {cause}", whole.below(error.lineno - 1).place, SHAPE) from None
    except RecursionError:
        raise refusal("the JSON is nested too deeply to be a grid", whole.place, SHAPE) from None
    except ValueError:
        raise refusal(f"a number is over the limit of {LARGEST_NUMBER:,}", whole.place) from None


def first_text(entry: dict[str, Any], *keys: str) -> str | None:
    texts = (" ".join(str(entry[key]).split()) for key in keys if type(entry.get(key)) in (str, int))
    return next(filter(None, texts), None)
