"""Compiling each template once: in a process, and from one build to the next."""

from hashlib import sha256

import babel
import jinja2
from jinja2.bccache import Bucket

from hitoribook.book.cache.entries import recall, remember
from hitoribook.book.text.language import Language

_CODE: dict[str, tuple[str, bytes]] = {}  # by template: the latest code, and what it was compiled from


class CompiledTemplates(jinja2.BytecodeCache):
    def __init__(self, language: Language, lasting: bool) -> None:
        """Jinja works out `{{ (0, 0) | cell }}` as it compiles, so the code depends on the language's strings too.

        Only if it is `lasting` does this use the disposable cache.
        """
        strings = {key: source for key, (source, _) in language.strings.items()}
        self._setting = sha256(ascii((jinja2.__version__, babel.__version__, strings)).encode()).hexdigest()
        self._lasting = lasting

    def load_bytecode(self, bucket: Bucket) -> None:
        origin, code = _CODE.get(bucket.key, ("", b""))
        if origin != self._origin(bucket):
            code = (self._lasting and recall(self._origin(bucket))) or b""
        bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        origin, code = _CODE[bucket.key] = self._origin(bucket), bucket.bytecode_to_string()
        if self._lasting:
            remember(origin, code)

    def _origin(self, bucket: Bucket) -> str:
        return f"template {bucket.key} {bucket.checksum} {self._setting}"
