"""An audit's totals and flagged grids, for a person or as JSON."""

from collections import Counter, defaultdict
from typing import Any

from hitoribook.book.audit.checks import FAULTS, Outcome
from hitoribook.generator.messages import counted

_COLUMNS = {
    "grids": "Grids",
    "unique": "Unique",
    "solved": "Solved by 1-7",
    "expert": "Expert",
    "shortcut_decides": "Shortcut decides",
    "disagreements": "Disagreements",
}


class AuditReport:
    def __init__(self) -> None:
        self._groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.flagged: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        counts = (
            1,
            outcome.unique,
            outcome.solved,
            outcome.expert,
            outcome.shortcut_decides,
            "disagreement" in outcome.faults,
        )
        self._groups[outcome.group].update(dict(zip(_COLUMNS, map(int, counts), strict=True)))
        if outcome.faults:
            self.flagged.append(outcome)

    def as_json(self) -> dict[str, Any]:
        return {
            **self._totals(),
            "groups": self._groups,
            "flagged": [{"place": outcome.place, "faults": outcome.faults} for outcome in self.flagged],
        }

    def as_text(self) -> str:
        rows = [*self._groups.items(), ("Total", self._totals())]
        cells = [("", *_COLUMNS.values()), *((name, *(f"{row[key]:,}" for key in _COLUMNS)) for name, row in rows)]
        first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
        table = ["  ".join([name.ljust(first), *map(str.rjust, figures, widths)]) for name, *figures in cells]
        flags = [f"{outcome.place}: {fault}: {FAULTS[fault]}" for outcome in self.flagged for fault in outcome.faults]
        ending = f"Failed: {counted(len(self.flagged), 'grid')} flagged." if flags else "Passed: no grid is flagged."
        return "\n\n".join("\n".join(part) for part in (flags, table, [ending]) if part)

    def _totals(self) -> dict[str, int]:
        return {key: sum(row[key] for row in self._groups.values()) for key in _COLUMNS}
