# ../en/language.yaml explains the settings.
locale: it_IT
quotes: "«»“”"
cell: "R{row}C{column}"
cell_for_children: "riga&nbsp;{row}, colonna&nbsp;{column}"
number_words: [zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove]
thousands_mark: false
first_of_month: 1º
forms:
  il: {"1|8|11": "l’#", "*": "il #"}
  del: {"1|8|11": "dell’#", "*": "del #"}
  al: {"1|8|11": "all’#", "*": "al #"}
  i: {"1|8|11": "gli #", "*": "i #"}
  ai: {"1|8|11": "agli #", "*": "ai #"}
  feminine: {uno: una}
  and: {"e*": "ed #", "*": "e #"}
spine_reads: up
inches: false
hyphenation: {patterns: it_IT}

larger_number_words: [dieci, undici, dodici, tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti]
dictionary: it
beginnings: ["l'", "un'", "d'", "c'", "all'", "dall'", "dell'", "nell'", "sull'", "quell'", "quest'", "anch'", "com'", "dov'"]
endings: [lo, la, li, le, ne, si, ti, ci, vi]
inflections:
  o: [a, e, i]
  e: [i]
  a: [e]
  re: [r, to, ta, ti, te]
  are: [a, i, ano, iamo, ando, erà, erai, eranno, erebbe, erebbero]
  ere: [e, i, ono, iamo, endo, erà, erai, eranno, erebbe, erebbero]
  ire: [isci, isce, iscono, isca, iamo, endo, irà, irai, iranno, irebbe, irebbero]
promises:
  puzzle: [schema, rompicapo]
  puzzles: [schemi, rompicapo, rompicapi, giochi, puzzle, griglie]
  levels:
    easy: [facile, facili, livello facile, di livello facile]
    medium: [medio, medi, medie, livello medio, di livello medio]
    hard: [difficile, difficili, livello difficile, di livello difficile]
    expert: [esperto, esperti, per esperti, livello esperto]
  adjectives_follow: true
  large_print: [caratteri grandi, grandi caratteri]
  volume: [volume]
