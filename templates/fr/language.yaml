# ../en/language.yaml explains the settings.
locale: fr_FR
quotes: "«»“”"
spaced_marks: ":;!?«»"
cell: "L{row}C{column}"
cell_for_children: "ligne&nbsp;{row}, colonne&nbsp;{column}"
number_words: [zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf]
first_of_month: 1er
forms:
  niveau: {facile: niveau facile, moyen: niveau moyen, difficile: niveau difficile, expert: niveau expert}
spine_reads: up
inches: false
hyphenation: {patterns: fr}

larger_number_words: [dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt]
dictionary: fr
beginnings: ["c'", "d'", "j'", "l'", "m'", "n'", "s'", "t'", "qu'", "jusqu'", "lorsqu'", "puisqu'", "quelqu'", "quoiqu'"]
endings: [s]
inflections: {er: [é, ée, és, ées]}
variants: [[œ, oe]]
may_double: [nous, vous]
promises:
  puzzle: [grille, jeu, casse-tête]
  puzzles: [grilles, jeux, casse-tête, casse-têtes, puzzles, Hitoris]
  levels:
    easy: [facile, faciles, niveau facile]
    medium: [moyen, moyens, moyenne, moyennes, niveau moyen]
    hard: [difficile, difficiles, niveau difficile]
    expert: [expert, experts, expertes, niveau expert]
  adjectives_follow: true
  large_print: [gros caractères, grands caractères]
  volume: [volume, tome]
