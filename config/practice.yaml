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

# Teaches the trial in a book with no Hard puzzle.
hard:
  - [3, 2, 4, 1, 6, 6]
  - [2, 2, 5, 2, 4, 3]
  - [6, 1, 2, 2, 3, 1]
  - [2, 3, 6, 4, 2, 5]
  - [5, 4, 2, 4, 6, 1]
  - [2, 6, 3, 3, 1, 3]

# The motif on the front cover.
cover:
  - [4, 3, 6, 3, 5, 6]
  - [1, 3, 5, 5, 4, 2]
  - [4, 5, 5, 4, 6, 6]
  - [2, 2, 4, 4, 3, 1]
  - [6, 2, 3, 5, 1, 2]
  - [5, 5, 1, 3, 2, 3]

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
  - [3, 7, 2, 4, 2, 7, 1, 5]
  - [8, 7, 5, 5, 1, 2, 6, 3]
  - [2, 5, 7, 8, 6, 5, 3, 8]
  - [3, 2, 6, 3, 3, 4, 4, 8]
  - [4, 4, 3, 2, 5, 1, 7, 5]
  - [7, 3, 5, 6, 4, 8, 7, 1]
  - [6, 5, 4, 6, 2, 7, 8, 4]
  - [1, 4, 8, 1, 6, 3, 5, 7]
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
