"""The sentences that depend on the book. `finding` finds them, and `checking` holds each against its meaning.

The meanings look only at what was read from the ink, and solve it afresh. docs/claims.md lists them.
"""

from hitoribook.book.proof.claims import book, hints, moves, stalls  # noqa: F401 (importing them declares their meanings)
