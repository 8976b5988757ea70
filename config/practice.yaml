# Grids that are printed without being among a book's puzzles. Every word about them is computed from their solve.

# The example on the rules page. For each rule, one wrong cell in its solution breaks that rule and no other.
rules:
  - [3, 2, 4, 1, 4]
  - [1, 5, 3, 1, 1]
  - [1, 4, 5, 2, 3]
  - [4, 5, 2, 3, 4]
  - [2, 1, 2, 5, 4]

# Teaches techniques 1 to 6 when no Easy puzzle of the book shows them all.
easy:
  - [3, 2, 4, 2, 6, 4, 1]
  - [7, 2, 3, 1, 5, 4, 6]
  - [7, 7, 1, 5, 4, 1, 7]
  - [4, 3, 2, 7, 5, 6, 3]
  - [2, 5, 1, 4, 5, 6, 7]
  - [6, 1, 5, 6, 2, 6, 4]
  - [6, 3, 5, 2, 1, 7, 2]

# The children's six tricks, their solve step by step, and their trial. Their templates are written for these grids.
tricks:
  - [5, 3, 3, 1, 2]
  - [4, 3, 2, 5, 5]
  - [1, 3, 4, 4, 3]
  - [3, 2, 1, 4, 5]
  - [2, 2, 5, 3, 2]
first-solve:
  - [1, 4, 4, 3]
  - [2, 3, 1, 1]
  - [2, 1, 3, 2]
  - [3, 4, 4, 1]
pretend:
  - [4, 4, 2, 1]
  - [4, 1, 1, 2]
  - [2, 3, 1, 2]
  - [1, 4, 4, 3]

# Teaches the trial in a book with no Hard puzzle.
hard:
  - [3, 2, 4, 1, 6, 6]
  - [2, 2, 5, 2, 4, 3]
  - [6, 1, 2, 2, 3, 1]
  - [2, 3, 6, 4, 2, 5]
  - [5, 4, 2, 4, 6, 1]
  - [2, 6, 3, 3, 1, 3]

# Each teaches the way past a stall that it is named after, in a book whose own puzzles have no clear instance.
block:
  - [4, 3, 1, 5, 4]
  - [1, 4, 1, 5, 2]
  - [5, 4, 2, 4, 3]
  - [3, 2, 5, 2, 1]
  - [2, 1, 5, 2, 5]
crowded-twins:
  - [1, 4, 5, 3, 1]
  - [3, 1, 2, 5, 4]
  - [5, 1, 5, 4, 2]
  - [2, 5, 4, 5, 1]
  - [4, 2, 3, 3, 5]
double-pair:
  - [1, 1, 4, 3, 4]
  - [3, 1, 5, 5, 4]
  - [2, 5, 1, 5, 2]
  - [2, 2, 3, 1, 5]
  - [4, 3, 5, 2, 3]
either-way:
  - [4, 1, 2, 3, 2]
  - [4, 3, 5, 1, 2]
  - [1, 5, 2, 4, 2]
  - [1, 1, 3, 2, 4]
  - [3, 4, 2, 5, 4]
long-trial:
  - [6, 4, 4, 7, 1, 2, 6, 3]
  - [2, 7, 6, 6, 5, 1, 4, 8]
  - [8, 6, 1, 4, 5, 3, 7, 2]
  - [6, 8, 7, 6, 3, 7, 5, 6]
  - [3, 1, 2, 8, 6, 6, 1, 4]
  - [4, 5, 6, 3, 4, 8, 3, 7]
  - [1, 2, 5, 5, 7, 4, 8, 6]
  - [6, 3, 8, 2, 5, 5, 5, 1]
offset-pair:
  - [5, 4, 2, 5, 1]
  - [2, 3, 1, 5, 4]
  - [2, 4, 1, 3, 5]
  - [3, 1, 5, 2, 4]
  - [1, 2, 3, 4, 2]
trial:
  - [4, 2, 3, 1, 5]
  - [4, 4, 3, 2, 1]
  - [3, 1, 2, 5, 2]
  - [5, 3, 1, 2, 4]
  - [3, 5, 1, 3, 2]

# Has the same two neighbours twice in a row, for a book whose own puzzles do not.
plain-double-pair:
  - [7, 1, 4, 6, 1, 3, 5]
  - [5, 6, 1, 7, 4, 2, 3]
  - [7, 3, 1, 7, 3, 5, 7]
  - [1, 2, 6, 5, 3, 4, 7]
  - [4, 5, 7, 3, 1, 1, 5]
  - [7, 7, 3, 7, 6, 1, 5]
  - [7, 4, 3, 2, 5, 6, 1]

# The reader's drills. Each stalls once, about half way, and the technique that it is named after proves just one cell.
drill-either-way:
  - [1, 5, 2, 1, 3]
  - [4, 2, 5, 5, 3]
  - [2, 5, 5, 3, 2]
  - [5, 3, 1, 2, 4]
  - [1, 1, 1, 4, 3]
drill-crowded-twins:
  - [2, 3, 1, 5, 4]
  - [3, 4, 4, 2, 4]
  - [5, 1, 2, 4, 3]
  - [1, 1, 5, 3, 2]
  - [1, 2, 1, 3, 1]
drill-block:
  - [3, 2, 2, 5, 1]
  - [2, 1, 2, 5, 4]
  - [4, 1, 5, 1, 2]
  - [1, 4, 4, 3, 2]
  - [1, 3, 1, 4, 5]
drill-double-pair:
  - [3, 2, 1, 5, 2]
  - [5, 3, 2, 4, 1]
  - [1, 4, 3, 5, 4]
  - [1, 2, 1, 3, 5]
  - [2, 1, 4, 5, 2]
drill-offset-pair:
  - [3, 5, 4, 5, 1]
  - [5, 4, 1, 1, 3]
  - [1, 3, 5, 4, 5]
  - [1, 5, 1, 3, 2]
  - [4, 2, 2, 1, 1]
