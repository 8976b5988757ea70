# Grids that are printed without being among a book's puzzles. The cells that the lessons name are computed from
# their solves, and tests/book/lessons holds each grid to what the words around it say.

# The example on the rules page. For each rule, one wrong cell in its solution breaks that rule and no other.
rules:
  - [3, 2, 4, 1, 4]
  - [1, 5, 3, 1, 1]
  - [1, 4, 5, 2, 3]
  - [4, 5, 2, 3, 4]
  - [2, 1, 2, 5, 4]

# Teaches techniques 1 to 6 when no Easy puzzle of the book can.
easy:
  - [5, 1, 1, 6, 4, 1]
  - [6, 1, 3, 4, 2, 1]
  - [1, 2, 4, 1, 3, 6]
  - [2, 3, 6, 5, 1, 6]
  - [3, 3, 1, 2, 5, 6]
  - [2, 5, 2, 6, 6, 4]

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

# The plainest picture of each way past a stall. The five for the patterns stall before any mark is made.
either-way:
  - [1, 1, 4, 3]
  - [4, 3, 2, 4]
  - [2, 4, 1, 2]
  - [1, 2, 3, 1]
crowded-twins:
  - [4, 4, 1, 2]
  - [4, 3, 2, 1]
  - [1, 2, 4, 3]
  - [2, 4, 1, 2]
block:
  - [4, 3, 3, 1, 2]
  - [3, 5, 5, 2, 1]
  - [5, 1, 2, 3, 5]
  - [1, 2, 2, 5, 3]
  - [3, 5, 4, 1, 2]
double-pair:
  - [6, 2, 2, 3, 7, 5, 4]
  - [4, 3, 6, 4, 3, 7, 4]
  - [4, 1, 3, 2, 6, 7, 5]
  - [1, 6, 7, 3, 2, 4, 6]
offset-pair:
  - [2, 3, 5, 2, 4]
  - [5, 4, 3, 1, 2]
  - [4, 2, 1, 5, 2]
  - [1, 5, 2, 4, 1]
  - [3, 4, 5, 1, 4]
trial:
  - [1, 3, 3, 4, 1]
  - [2, 1, 4, 5, 1]
  - [5, 2, 2, 1, 5]
  - [3, 1, 5, 2, 4]
  - [1, 5, 5, 3, 4]
long-trial:
  - [4, 8, 2, 7, 5, 6, 1, 7]
  - [6, 8, 7, 3, 5, 5, 8, 3]
  - [2, 1, 5, 4, 6, 5, 3, 8]
  - [1, 3, 5, 6, 3, 4, 7, 1]
  - [7, 4, 4, 3, 3, 2, 6, 6]
  - [5, 6, 8, 5, 7, 6, 4, 2]
  - [2, 2, 3, 5, 1, 7, 5, 4]
  - [3, 5, 6, 1, 4, 2, 2, 8]

# Solved from stall to finish: by an either-way under a half-walled dot, and then by a trial at the bottom left.
two-stalls:
  - [3, 3, 6, 6, 2, 3]
  - [2, 4, 4, 6, 5, 1]
  - [2, 6, 5, 5, 3, 1]
  - [6, 2, 4, 3, 1, 5]
  - [3, 5, 3, 2, 6, 1]
  - [5, 1, 1, 2, 4, 6]

# The reader's drills. Each stalls once, about half way, and the pattern that it is named after proves just one cell.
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
  - [6, 3, 2, 4, 5, 7, 2]
  - [3, 5, 7, 3, 4, 3, 5]
  - [1, 7, 1, 2, 6, 4, 3]
  - [2, 1, 5, 7, 1, 7, 6]
drill-offset-pair:
  - [2, 1, 4, 1, 5]
  - [4, 2, 5, 3, 1]
  - [3, 1, 1, 5, 2]
  - [3, 4, 1, 2, 5]
  - [1, 3, 3, 5, 2]
