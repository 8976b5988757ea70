"""How large a spec may be. docs/limits.md states the same figures."""

MOST_BYTES = 256 * 1024
MOST_DEPTH = 20
MOST_VALUES = 10_000  # with every alias expanded
MOST_LINKED_SPECS = 10
MOST_CHAPTERS = 500
MOST_MONTHS = 120
MOST_PUZZLES = 50_000
LONGEST_LINE = 500
LONGEST_PROSE = 10_000
LONGEST_ID = 50
