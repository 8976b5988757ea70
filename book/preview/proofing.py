"""Proofreading a draft in a process of its own, which holds up nothing and can be stopped at the next save."""

import json
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from hitoribook.book.model import Book, Stock
from hitoribook.book.pdf.printing import compose, print_book
from hitoribook.book.proof.proofread import proofread
from hitoribook.book.proof.viewer.contents import Record, proof_record
from hitoribook.book.records.last_build import COVER, INTERIOR
from hitoribook.generator.errors import HitoriError, refusal

_ORDER, _RESULT = "order.pickle", "result.json"


class Proofing:
    def __init__(self, book: Book, stock: Stock) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="hitoribook-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name)
        (self._folder / _ORDER).write_bytes(pickle.dumps((book, stock)))
        # Out of the reach of Ctrl-C, since we stop it ourselves. -P keeps the book's folder off the import path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, self._folder],
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def result(self) -> Record | None:
        """None until it is done."""
        if (code := self._process.poll()) is None:
            return None
        if code:
            raise refusal(f"the proofreader stopped with exit code {code}", hint="the terminal may say why")
        result: Record = json.loads((self._folder / _RESULT).read_bytes())
        if "refusal" in result:
            raise refusal(result["refusal"])
        return result

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._scratch.cleanup()


def _proofread(folder: Path) -> Record:
    """The very files that `build` would write."""
    book, stock = pickle.loads((folder / _ORDER).read_bytes())
    try:
        pdfs = print_book(book, compose(book, stock))
        (folder / INTERIOR).write_bytes(pdfs.interior)
        if pdfs.cover:
            (folder / COVER).write_bytes(pdfs.cover)
        proof = proofread(folder / INTERIOR, book)
    except HitoriError as error:
        return {"refusal": str(error)}
    return proof_record(proof, [str(page.number) for page in proof.printed.pages])


if __name__ == "__main__":
    scratch = Path(sys.argv[1])
    (scratch / _RESULT).write_text(json.dumps(_proofread(scratch)))
