"""What claims mean. Each meaning is a function that gives every true way to fill a claim's blanks at some spot.

They look only at what was read from the ink, and solve it afresh. docs/claims.md lists them.
"""

from hitoribook.book.proof.checks.meanings import book, hints, moves, stalls
from hitoribook.book.proof.checks.meanings.spot import Meaning

MEANINGS: dict[str, Meaning] = {
    meaning.__name__: meaning for module in (book, moves, stalls, hints) for meaning in module.MEANINGS
}
