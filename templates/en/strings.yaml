# Short pieces of plain text. Each is a Jinja template; docs/templates.md explains them.
locale: en_GB
quotes: "“”‘’"
number_words: zero one two three four five six seven eight nine

easy: Easy
medium: Medium
hard: Hard
expert: Expert
size: "{{ rows }}×{{ cols }}"
cell: "r{{ row }}c{{ column }}"
row: "row\_{{ number }}"  # \_ is a space at which no line breaks
column: "column\_{{ number }}"
puzzle: "Puzzle {{ number }}"
puzzle_range: "{% if first == last %}Puzzle {{ first }}{% else %}Puzzles {{ first }}–{{ last }}{% endif %}"
answer_on_page: "Answer on page {{ page }}"
hint_on_page: "Hint on page {{ page }}"
on_page: "page {{ page }}"
play_online: Tap a puzzle’s number to play online  # in the screen edition
contents: Contents
notes: Notes
volume: "Volume {{ number }}"
large_print: Large print
own_chapter: Guest puzzles
mixed_chapter: "{{ first }} to {{ last }}"
part: "Part {{ number }}"
# The blanks under a puzzle. An empty name leaves its blank out.
log_date: Date
log_time: Time
log_remarks: Remarks
record: Times and remarks

technique_triple: Triple
technique_sandwich: Sandwich
technique_pair: Pair
technique_twins: A light cell shades its twins
technique_neighbours: A shaded cell lights its neighbours
technique_connection: Keep the light area whole
technique_trial: Short trial
technique_either-way: Either way
technique_crowded-twins: Crowded twins
technique_block: Block
technique_double-pair: Double pair
technique_offset-pair: Offset pair
technique_long-trial: Long trial

# `number` is empty for a grid that is not in the book.
caption: >-
  {% if number %}Puzzle {{ number }}{% else %}{{ name|default('Practice grid', true) }}{% endif %}
  {%- if step %}, step{{ '\u00a0' }}{{ step }}{% endif %}
caption_suppose: "{{ caption }}: suppose {{ trial.cell|cell }} is {{ 'shaded' if trial.supposed_shaded else 'light' }}"
caption_stalled: "{{ caption }}, stalled"
caption_solved: "{{ caption }}, solved"
caption_example: Example
caption_wrong: Wrong

cover_tagline: >-
  {{ book.puzzles|figure }} {{ 'large-print ' if book.large_print }}{{ 'puzzle' if book.puzzles == 1 else 'puzzles' }}
  · {{ string(book.levels[0]) }}{% if book.levels|length > 1 %} to {{ string(book.levels[-1]) }}{% endif %}
hitori: Hitori  # the largest word on the front
# Beside the puzzle on the back. `rules` is true where the text above it may not give them.
cover_try: Try this one
cover_try_text: >-
  {% if rules %}Shade cells until no light number repeats in a row or column. Shaded cells never share an edge, and the
  light cells stay joined.{% else %}There is just one way to shade it, and you need not guess.{% endif %}
