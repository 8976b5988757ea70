# ../en/language.yaml explains the settings.
locale: es_ES
quotes: "«»“”"
cell: "F{row}C{column}"
cell_for_children: "fila&nbsp;{row}, columna&nbsp;{column}"
number_words: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
thousands_mark: false
forms:
  la: {"*": "la #"}
  plural: # of the number in a cell: "los 4" would read as "the four"
    {"1": unos, "2": doses, "3": treses, "4": cuatros, "5": cincos, "6": seises, "7": sietes, "8": ochos, "9": nueves,
    "*": "números #"}
  and: {"hia*|hie*": "y #", "i*|í*|hi*": "e #", "*": "y #"}
spine_reads: up
inches: false
hyphenation: {patterns: es}

larger_number_words: [diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte]
dictionary: es # it has only headwords, so the next three settings and words.txt supply the other forms
endings: [lo, la, los, las, le, les, se, me, te, nos, selo, sela, mente]
inflections:
  "": [s, es, a, as]
  o: [a, as, ísimo, ísima, ito, ita, itos, itas]
  z: [ces]
  ón: [ones]
  en: [enes]
  és: [eses, esa, esas]
  ar: [o, as, a, amos, áis, an, e, es, emos, éis, en, é, aste, ó, aron, aba, abas, ábamos, aban, ara, aras, aran, ase, ad, ando,
    ado, ada, ados, adas]
  car: [que, ques, quemos, quen, qué]
  gar: [gue, gues, guemos, guen, gué]
  zar: [ce, ces, cemos, cen, cé]
  er: &second [o, es, e, emos, imos, éis, en, a, as, amos, an, í, iste, ió, ieron, ía, ías, íamos, ían, iera, ieran, iendo,
    ido, ida, idos, idas]
  ir: *second
  r: [ré, rás, rá, remos, réis, rán, ría, rías, ríamos, rían]
  cer: [zco, zca, zcas, zcan]
  cir: [zco, zca, zcas, zcan]
  ger: [jo, ja, jas, jan]
  gir: [jo, ja, jas, jan]
  uir: [uyo, uye, uyes, uyen, uya, uyan, uyendo, uyó]
  ner: [ngo, nga, ngas, ngamos, ngan, ndrá, ndrás, ndrán, ndremos, ndría, ndrías, ndrían, "n"]
variants: [[ue, o], [ie, e], [á, a], [é, e], [í, i], [ó, o], [ú, u]]
promises:
  puzzle: [pasatiempo, rompecabezas]
  puzzles: [pasatiempos, rompecabezas, puzles, puzzles, juegos, Hitoris]
  levels:
    easy: [fácil, fáciles, nivel fácil, de nivel fácil]
    medium: [medio, medios, intermedio, intermedios, nivel medio, de nivel medio]
    hard: [difícil, difíciles, nivel difícil, de nivel difícil]
    expert: [experto, expertos, nivel experto, de nivel experto]
  adjectives_follow: true
  large_print: [letra grande]
  volume: [volumen, tomo]
