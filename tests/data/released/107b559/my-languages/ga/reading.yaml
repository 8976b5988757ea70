# How the proofreader recognises what the templates print. Nothing here is printed.
# A phrase has one wording or a list of them. Case and spacing do not matter; {blanks} stand for numbers and cells.
phrases:
  puzzle: Puzzle {number}
  puzzle_range: Puzzles {first}–{last}
  easy: Easy
  medium: Medium
  hard: Hard
  answer_on_page: Answer on page {page}
  answer: "{number} page {page}"
  # How a diagram's caption starts when its grid is no puzzle of the book.
  uncited_grid: [Practice grid, Example]
  step: step {number}
  suppose_light: suppose {cell} is light
  suppose_shaded: suppose {cell} is shaded

  # Headings, and the prose that points to them.
  contents: Contents
  rules: The rules
  rules_on_page: rules on page {page}
  solving: How to solve
  solving_on_page: techniques from page {page}
  example: A worked example
  example_on_page: being solved on page {page}
  hints: Hints
  hints_on_page: hints from page {page}
  puzzle_on_page: puzzle {number}, on page {page}
  # To the puzzle in the diagram beside it, or else to the first.
  turn_to_page: turn to page {page}
  # To the answer of the next puzzle.
  answers_on_page: ["answers begin on page {page}", "answer is on page {page}"]

  # What the lessons say of cells. `shades` and `lights` are a step's own marks, which its diagram picks out.
  holds:
    - "{number} at {cells}"
    - "{number}s at {cells}"
    - "{number}s run from {cells}"
    - "{cells} is on the number {number}"
  shades: ["shade {cells}", "shades {cells}", "twin at {cells}", "twins at {cells}", "also has at {cells}"]
  lights:
    - dot {cells}
    - dot in {cells}
    - dots in {cells}
    - light {cells}
    - lights {cells}
    - needs {cells}
    - Shading {cells} would cut
    - "{cells} gets a dot"
    - "{cells} is light"
    - "{cells} are light"
    - "{cells}, is light"
    - "{cells}, are light"
    - "{cells} is the only way out"
    - "{cells} would have to stay light"
  is_shaded: ["{cells} is shaded", "shaded cell {cells}", "just shaded {cells}", "With {cells} shaded"]
  # How a trial ends.
  proves_light: So {cell} is light
  proves_shaded: So {cell} is shaded

  # The figures of a solve and of the book.
  moves: ["takes {count} moves", "stall after {count} moves"]
  shaded_cells: ends with {count} shaded cells
  settled: settles {count} cells
  still_open: "{count} cells still open"
  total: Total {count}
  without_twin: puzzle {number} it lights {count} cells
  puzzle_count: ["book holds {count} puzzles", "checked all {count} grids"]

  # Hints. {line} is a `row` or a `column`.
  row: row {number}
  column: column {number}
  hint_triple: Triple in {line}, around {cell}
  hint_sandwich: Sandwich in {line}, around {cell}
  hint_pair: Pair of {number}s at {cells}
  hint_none: No pattern to start from
  hint_trial: Trial at {cell}

# A {count} may be a word, from 0 upwards.
number_words: zero one two three four five six seven eight nine
# Besides commas, what stands between the cells of {cells}.
joining_words: [and, to]

# One of pyspellchecker's dictionaries. Without one, spelling is not checked. words.txt adds to it.
dictionary: en
# Whether words are joined freely into longer ones.
compounds: false
# [as printed, as the dictionary has it]: the dictionary is American, and British spellings are right too.
variants: [[our, or], [tre, ter], [tred, tered], [ise, ize], [isi, izi], [isa, iza], [lled, led], [lling, ling]]
# Words that may rightly come twice running.
may_double: [had, that]
