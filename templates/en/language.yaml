# How the language writes and spells. Its sentences are in messages.po.

# Gives the form of dates, lists and large numbers.
locale: en_GB
# Opening and closing, double and then single.
quotes: "“”‘’"
# How a cell is named. &nbsp; is a space at which no line breaks.
cell: "r{row}c{column}"
cell_for_children: "row&nbsp;{row}, column&nbsp;{column}"
# From 0. A count that has no word here is printed in figures.
number_words: [zero, one, two, three, four, five, six, seven, eight, nine]
# Whether a shop's listing gives the page size in inches as well as centimetres.
inches: true
# English is not hyphenated. ../de/language.yaml shows a language that is.
hyphenation: none

# The rest is for the proofreader, and is never printed.

# Further words that it takes for numbers.
larger_number_words: [ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
# One of pyspellchecker's dictionaries. With none, spelling is not checked. words.txt adds to it.
dictionary: en
# What any word may end in.
endings: ["'s"]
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
  large_print: [large print]
  volume: [volume] # a number after this counts no puzzles
