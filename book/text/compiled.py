"""Compiling each template once in a process."""

from hashlib import sha256

import babel
import jinja2
from jinja2.bccache import Bucket

from hitoribook.book.text.language import Language

_CODE: dict[str, tuple[str, bytes]] = {}  # by template: the latest code, and what it was compiled from


class CompiledTemplates(jinja2.BytecodeCache):
    def __init__(self, language: Language) -> None:
        """Jinja works out `{{ (0, 0) | cell }}` as it compiles, so the code depends on the language's strings too."""
        strings = {key: source for key, (source, _) in language.strings.items()}
        self._setting = sha256(ascii((jinja2.__version__, babel.__version__, strings)).encode()).hexdigest()

    def load_bytecode(self, bucket: Bucket) -> None:
        origin, code = _CODE.get(bucket.key, ("", b""))
        bucket.bytecode_from_string(code if origin == self._origin(bucket) else b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        _CODE[bucket.key] = self._origin(bucket), bucket.bytecode_to_string()

    def _origin(self, bucket: Bucket) -> str:
        return f"template {bucket.key} {bucket.checksum} {self._setting}"
