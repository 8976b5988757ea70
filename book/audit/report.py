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
        self._groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._mixes: defaultdict[str, Tally] = defaultdict(Counter)
        self.flagged: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        self._groups[outcome.group].update(
            grids=1,
            unique=int(outcome.unique),
            solved=int(outcome.solved),
            expert=int(outcome.expert),
            shortcut_decides=int(outcome.shortcut_decides),
            disagreements=int("disagreement" in outcome.faults),
        )
        self._mixes[outcome.group].update(outcome.mix)
        if outcome.faults:
            self.flagged.append(outcome)

    def as_json(self) -> dict[str, Any]:
        return {
            **self._totals(),
            "groups": self._groups,
            "mix": {**self._whole_mix(), "groups": {name: mix_of(tally) for name, tally in self._mixes.items()}},
            "flagged": [{"place": outcome.place, "faults": outcome.faults} for outcome in self.flagged],
        }

    def as_text(self) -> str:
        rows = [*self._groups.items(), ("Total", self._totals())]
        cells = [("", *_COLUMNS.values()), *((name, *(f"{row[key]:,}" for key in _COLUMNS)) for name, row in rows)]
        tables = [*map(self._mix_table, _MIX_TABLES), _aligned(cells)]
        flags = [f"{outcome.place}: {fault}: {FAULTS[fault]}" for outcome in self.flagged for fault in outcome.faults]
        ending = f"Failed: {counted(len(self.flagged), 'grid')} flagged." if flags else "Passed: no grid is flagged."
        return "\n\n".join("\n".join(part) for part in (flags, *tables, [ending]) if part)

    def _mix_table(self, section: str) -> list[str]:
        whole = self._whole_mix()[section]
        rows = [*((name, mix_of(tally)[section]) for name, tally in self._mixes.items()), ("All", whole)]
        heading, form = _MIX_TABLES[section]
        figures = ((name, *(format(figure, form) for figure in row.values())) for name, row in rows)
        return _aligned([(heading, *whole), *figures])

    def _whole_mix(self) -> dict[str, Any]:
        return mix_of(sum(self._mixes.values(), Counter()))

    def _totals(self) -> dict[str, int]:
        return {key: sum(row[key] for row in self._groups.values()) for key in _COLUMNS}


def _aligned(cells: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, figures, widths)]) for name, *figures in cells]
