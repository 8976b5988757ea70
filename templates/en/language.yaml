# How the language writes and spells. Its sentences are in messages.po.

# Gives the form of dates, lists and large numbers.
locale: en_GB
# Opening and closing, double and then single.
quotes: "“”‘’"
# The marks that a no-break space parts from their words, as ":;!?«»" in French. The publisher's text gets it too.
spaced_marks: ""
# How a cell is named. &nbsp; is a space at which no line breaks.
cell: "r{row}c{column}"
cell_for_children: "row&nbsp;{row}, column&nbsp;{column}"
# From 0. A count that has no word here is printed in figures.
number_words: [zero, one, two, three, four, five, six, seven, eight, nine]
# Whether 1200 has the locale's comma or point.
thousands_mark: true
# The first day of a month in a date, such as 1er.
first_of_month: "1"
# Articles, elisions and endings for what fills a blank. docs/templates.md explains them.
forms: {}
# Which way the spine of a standing book reads: down or up.
spine_reads: down
# Whether a shop's listing gives the page size in inches as well as centimetres.
inches: true
# Or, for narrow columns, {patterns: fr}: one of pyphen's dictionaries, or a file like ../de/hyphenation.dic.
# `shortest_part` is 3 letters unless it is given. A hyphen before one of the `conjunctions` is the writer's own.
hyphenation: none

# The rest is for the proofreader, and is never printed.

# Further words that it takes for numbers.
larger_number_words: [ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
# One of pyspellchecker's dictionaries. With none, spelling is not checked. words.txt adds to it.
dictionary: en
# What any word may start with, such as "l'", and end in.
beginnings: []
endings: ["'s"]
# For a dictionary that lacks them: the endings that may replace one of its own, as in {ar: [o, as, a]}.
inflections: {}
# [as printed, as the dictionary has it]: the dictionary is American, and British spellings are right too.
variants: [[our, or], [tre, ter], [tred, tered], [ise, ize], [isi, izi], [isa, iza], [lled, led], [lling, ling]]
# Whether words are joined freely into longer ones, and the letters that may stand between two of them.
compounds: false
compound_joints: []
# Words that may rightly come twice running.
may_double: [had, that]
# The words by which a title promises something, as in "200 Easy Puzzles in Large Print". Give every form of each.
# The words that the book itself prints for these count too.
promises:
  puzzle: [puzzle]
  puzzles: [puzzles, Hitoris]
  levels: {easy: [easy], medium: [medium], hard: [hard], expert: [expert]}
  adjectives_follow: false # true for "200 grilles faciles"
  large_print: [large print]
  volume: [volume] # a number after this counts no puzzles
