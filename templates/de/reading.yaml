# ../en/reading.yaml explains the settings.
phrases:
  puzzle: Rätsel {number}
  puzzle_range: Rätsel {first}–{last}
  easy: Leicht
  medium: Mittel
  hard: Schwer
  answer_on_page: Lösung auf Seite {page}
  answer: "{number} Seite {page}"
  uncited_grid: [Übungsgitter, Beispiel]
  step: Schritt {number}
  suppose_light: angenommen, {cell} ist hell
  suppose_shaded: angenommen, {cell} ist schwarz

  contents: Inhalt
  rules: Die Regeln
  rules_on_page: Regeln auf Seite {page}
  solving: So lösen Sie Hitori
  solving_on_page: Techniken ab Seite {page}
  example: Schritt für Schritt
  example_on_page: Ab Seite {page} lösen wir
  hints: Tipps
  hints_on_page: Tipps ab Seite {page}
  puzzle_on_page: Rätsel {number} auf Seite {page}
  turn_to_page: schlagen Sie Seite {page} auf
  answers_on_page: ["Lösungen beginnen auf Seite {page}", "Lösung steht auf Seite {page}"]

  holds:
    - "{number} in {cells}"
    - "{number}er-Drilling in {cells}"
    - "{number}er-Paar in {cells}"
    - "{number} dreimal, von {cells}"
    - "{cells} gehört zu einer {number}"
  shades:
    - schwärzt {cells}
    - schwärzen {cells}
    - schwärzen Sie {cells}
    - Zwilling in {cells}
    - auch in {cells} steht
    - wird {cells} schwarz
    - werden {cells} schwarz
    - "{cells} schwärzen"
  lights:
    - ist {cells} hell
    - sind {cells} hell
    - lässt {cells} hell
    - dass {cells} hell
    - wiederum {cells} hell
    - Nachbar {cells} hell
    - Nachbarn {cells} hell
    - müsste {cells} hell
    - wäre {cells} neben
    - wären {cells} neben
    - "{cells} bekommt einen Punkt"
    - "{cells} einen Punkt"
    - "{cells} je einen Punkt"
    - "{cells} der einzige Ausgang"
    - Seiten von {cells}
    - Ein schwarzes {cells} würde
    - Auch {cells}
  is_shaded: ["{cells} schwarz", "schwarzen Feld {cells}", "{cells} geschwärzt"]
  proves_light: Also ist {cell} hell
  proves_shaded: Also ist {cell} schwarz

  moves: ["braucht {count} Züge", "stocken nach {count} Zügen"]
  shaded_cells: am Ende {count} schwarze Felder
  settled: entscheiden damit {count} Felder
  still_open: ["{count} Felder sind noch offen", "sind {count} Felder offen"]
  total: Zusammen {count}
  without_twin: Rätsel {number} macht sie {count} Felder
  puzzle_count: ["Buch enthält {count} Rätsel", "alle {count} Gitter geprüft"]

  row: Zeile {number}
  column: Spalte {number}
  hint_triple: Drilling in {line}, um {cell}
  hint_sandwich: Sandwich in {line}, um {cell}
  hint_pair: "{number}er-Paar in {cells}"
  hint_none: Kein Muster für den Anfang
  hint_trial: Probe bei {cell}

number_words: null eins zwei drei vier fünf sechs sieben acht neun
joining_words: [und, bis]

dictionary: de
compounds: true
may_double: [der, die, das, den, dem, sie]
