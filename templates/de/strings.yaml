# The German text is model-written.
locale: de_DE
quotes: "„“‚‘"
number_words: null eins zwei drei vier fünf sechs sieben acht neun

easy: Leicht
medium: Mittel
hard: Schwer
expert: Experte
size: "{{ rows }}×{{ cols }}"
cell: "Z{{ row }}S{{ column }}"
row: "Zeile\_{{ number }}"
column: "Spalte\_{{ number }}"
puzzle: "Rätsel {{ number }}"
puzzle_range: "Rätsel {{ first }}{% if first != last %}–{{ last }}{% endif %}"
answer_on_page: "Lösung auf Seite {{ page }}"
hint_on_page: "Tipp auf Seite {{ page }}"
on_page: "Seite {{ page }}"
play_online: Nummer antippen und online lösen
contents: Inhalt
notes: Notizen
volume: "Band {{ number }}"
large_print: Großdruck
own_chapter: Gasträtsel
mixed_chapter: "{{ first }} bis {{ last }}"
part: "Teil {{ number }}"
log_date: Datum
log_time: Zeit
log_remarks: Anmerkungen
record: Zeiten und Anmerkungen

technique_triple: Drilling
technique_sandwich: Sandwich
technique_pair: Paar
technique_twins: Ein helles Feld schwärzt seine Zwillinge
technique_neighbours: Ein schwarzes Feld hat helle Nachbarfelder
technique_connection: Die helle Fläche zusammenhalten
technique_trial: Kurze Annahme
technique_either-way: So oder so
technique_crowded-twins: Gedränge
technique_block: Block
technique_double-pair: Doppelpaar
technique_offset-pair: Versetztes Paar
technique_long-trial: Lange Annahme

caption: >-
  {% if number %}Rätsel {{ number }}{% else %}{{ name|default('Übungsgitter', true) }}{% endif %}
  {%- if step %}, Schritt{{ '\u00a0' }}{{ step }}{% endif %}
caption_suppose: "{{ caption }}: angenommen, {{ trial.cell|cell }} ist {{ 'schwarz' if trial.supposed_shaded else 'hell' }}"
caption_stalled: "{{ caption }} im Stillstand"
caption_solved: "{{ caption }}, gelöst"
caption_example: Beispiel
caption_wrong: Falsch

cover_tagline: >-
  {{ book.puzzles|figure }} Rätsel{{ ' in Großdruck' if book.large_print }}
  · {{ string(book.levels[0]) }}{% if book.levels|length > 1 %} bis {{ string(book.levels[-1])|lower }}{% endif %}
hitori: Hitori
cover_try: Gleich ausprobieren
cover_try_text: >-
  {% if rules %}Schwärzen Sie Felder, bis sich in keiner Zeile oder Spalte eine helle Zahl wiederholt. Geschwärzte Felder
  grenzen nie aneinander, und die hellen Felder hängen zusammen.{% else %}Es gibt genau eine Lösung, und niemand muss
  raten.{% endif %}
