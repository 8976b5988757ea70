# What the proofreader needs to know beyond the templates and strings. Nothing here is printed.

# Words that it takes for numbers, besides those in strings.yaml.
number_words: ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty

# One of pyspellchecker's dictionaries. Without one, spelling is not checked. words.txt adds to it.
dictionary: en
# Whether words are joined freely into longer ones.
compounds: false
# [as printed, as the dictionary has it]: the dictionary is American, and British spellings are right too.
variants: [[our, or], [tre, ter], [tred, tered], [ise, ize], [isi, izi], [isa, iza], [lled, led], [lling, ling]]
# Words that may rightly come twice running.
may_double: [had, that]
