"""An audit's totals and flagged grids, for a person or as JSON."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from hitoribook.book.audit.checks import FAULTS, Outcome
from hitoribook.book.audit.mix import Tally, mix_of
from hitoribook.generator.messages import counted

_COLUMNS = {
    "grids": "Grids",
    "unique": "Unique",
    "solved": "Solved by 1-7",
    "expert": "Expert",
    "shortcut_decides": "Shortcut decides",
    "disagreements": "Disagreements",
}
_MIX_TABLES = {  # the heading, and the format of a figure
    "in_100_cells": ("In 100 cells", ".2f"),
    "motifs": ("Puzzles with the motif", ","),
    "patterns": ("Puzzles that use", ","),
    "guessed_in_100": ("Guessed, in 100 that stall", ".1f"),
}


class AuditReport:
    def __init__(self) -> None:
        self._groups: defaultdict[str, Tally] = defaultdict(Counter)
        self._whole: Tally = Counter()
        self.flagged: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        self._groups[outcome.group].update(outcome.tally)
        self._whole.update(outcome.tally)
        if outcome.faults:
            self.flagged.append(outcome)

    def as_json(self) -> dict[str, Any]:
        return {
            **_counts(self._whole),
            "groups": {name: _counts(tally) for name, tally in self._groups.items()},
            "mix": {**mix_of(self._whole), "groups": {name: mix_of(tally) for name, tally in self._groups.items()}},
            "flagged": [{"place": outcome.place, "faults": outcome.faults} for outcome in self.flagged],
        }

    def as_text(self) -> str:
        mixes = [(name, mix_of(tally)) for name, tally in (*self._groups.items(), ("All", self._whole))]
        tables = [
            _table((heading, *mixes[-1][1][section]), [(name, mix[section]) for name, mix in mixes], form)
            for section, (heading, form) in _MIX_TABLES.items()
        ]
        counts = [(name, _counts(tally)) for name, tally in (*self._groups.items(), ("Total", self._whole))]
        tables.append(_table(("", *_COLUMNS.values()), counts, ","))
        flags = [f"{outcome.place}: {fault}: {FAULTS[fault]}" for outcome in self.flagged for fault in outcome.faults]
        ending = f"Failed: {counted(len(self.flagged), 'grid')} flagged." if flags else "Passed: no grid is flagged."
        return "\n\n".join("\n".join(part) for part in (flags, *tables, [ending]) if part)


def _counts(tally: Tally) -> dict[str, int]:
    return {key: tally["counts", key] for key in _COLUMNS}


def _table(headings: Sequence[str], rows: Sequence[tuple[str, dict[str, Any]]], form: str) -> list[str]:
    cells = [headings, *((name, *(format(figure, form) for figure in row.values())) for name, row in rows)]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, figures, widths)]) for name, *figures in cells]
