# ../en/language.yaml explains the settings.
locale: de_DE
quotes: "„“‚‘"
cell: "Z{row}S{column}"
cell_for_children: "Zeile&nbsp;{row}, Spalte&nbsp;{column}"
number_words: ["null", eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun]
forms:
  inside: {Leicht: leicht, Mittel: mittel, Schwer: schwer} # within a phrase; "Experte" is a noun
spine_reads: up
inches: false
hyphenation:
  patterns: hyphenation.dic # pyphen's own German gives "Forts-chritt"
  # Before these a hyphen at a line's end is the writer's own, as in "Zeilen- und Spaltenzahl".
  conjunctions: [und, oder, bis, sowie, bzw]

larger_number_words: [zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig]
dictionary: de
endings: ["'s"]
compounds: true
compound_joints: [s]
may_double: [der, die, das, den, dem, sie]
promises:
  puzzle: [Rätsel]
  puzzles: [Rätsel, Hitoris]
  levels:
    easy: [leicht, leichte, leichten, leichtes]
    medium: [mittel, mittlere, mittleren, mittleres]
    hard: [schwer, schwere, schweren, schweres]
    expert: [Experte, Experten]
  large_print: [Großdruck]
  volume: [Band]
