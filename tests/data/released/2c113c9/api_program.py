"""Uses the names that docs/api.md gained in this release, and prints what it got as JSON. Run it in a copy."""

import json

from hitoribook.book import build
from hitoribook.generator import generate, grade

[drill] = generate(8, 8, stars=3, featuring="block", seed=5)
[patterned] = generate(8, 8, "easy", motif="triples")
[plain], [again] = generate(6, 6, "easy"), generate(6, 6, "easy")
verdict = grade([[3, 2, 2, 5, 1], [2, 1, 2, 5, 4], [4, 1, 5, 1, 2], [1, 4, 4, 3, 2], [1, 3, 1, 4, 5]])
first, second = build("daily.yaml", "by-program"), build("daily.yaml", out="by-program", jobs=1)
report = {
    "drill": [drill.difficulty, drill.stars, "block" in [found.by for found in drill.stalls], drill.effort > 0],
    "unrated": [patterned.difficulty, plain.grid == again.grid],
    "verdict": [verdict.difficulty, verdict.stars, verdict.effort > 0],
    "stalls": [[found.by, found.cell, found.shaded, found.length] for found in verdict.stalls],
    "built": [[one.changed_pages, one.changed_cover] for one in (first, second)],
    "files": [path.as_posix() for path in first.files],
    "days": [[puzzle["date"], puzzle["grid"]] for puzzle in first.manifest["puzzles"]],
    "words": [all(isinstance(line, str) for line in first.messages), "A Week of Hitori" in second.upload_sheet],
}
print(json.dumps(report))
