# The classic theme. It has every setting, and any other theme states only what differs: see docs/themes.md.
#
# A length is in points unless it says "mm" or "in", or its comment names another unit. An em is the size of the type
# concerned, and a line is the body text's leading. A share may be a fraction, such as 1/8. Grey 0 is black, 1 is white.

fonts: # by role; a file beside the theme, or one of ours
  text: SourceSerif4-Regular.ttf
  text_italic: SourceSerif4-It.ttf
  text_bold: SourceSerif4-Semibold.ttf
  heading: SourceSerif4Display-Semibold.ttf
  display: SourceSerif4Display-Semibold.ttf # the title on the cover
  label: SourceSans3-Regular.ttf
  label_bold: SourceSans3-Semibold.ttf
  digits: SourceSans3-Regular.ttf
  digits_bold: SourceSans3-Semibold.ttf # white on black, in the answers

types: # leading is in ems
  body: {font: text, size: 10, leading: 1.39}
  small: {font: text, size: 8.5, leading: 1.36}
  title: {font: heading, size: 27, leading: 1.12}
  heading: {font: label_bold, size: 12.5, leading: 1.25}
  subheading: {font: label_bold, size: 10.5, leading: 1.33}
  label: {font: label, size: 9.5, leading: 1.25}
  entry: {font: label, size: 8.75, leading: 1.22}
  answer_label: {font: label, size: 8, leading: 1.2}
  caption: {font: label, size: 8.5, leading: 1.25, grey: 0.3}
  running_head: {font: label, size: 8.5, leading: 1.2, grey: 0.3}
  folio: {font: label_bold, size: 9, leading: 1.2}
  counter: {font: digits, size: 7, leading: 1, grey: 0.4} # a diagram's row and column numbers

italics: true # without them, emphasis is bold
smallest_type: 7 # type that shrinks to fit stops here
rule_weight: 0.75
rule_grey: 0.6 # in the contents and on Notes pages

page: # a printer that asks for wider margins gets them
  inside_margin: 0.75 in # room for the writing hand
  outer_margin: 0.5 in
  text_inset: 0.05 in # letters such as f and j overhang their width
  longest_line: 36 # ems
  below_head: 1.5 # ems
  least_below_head: 17
  above_folio: 12
  below_folio: 2
  widest_head_detail: 0.7 # of the text's width; a longer range of puzzles is left out of the running head
  head_rule: false # a line under the running head
  folio_disc: false # a grey disc behind the folio

grid: # shares of a cell, apart from the two weights
  kind: frame # frame, bars (heavy above and below) or rounded
  line_grey: 0
  heaviest_frame: 1 # a grid of small cells gets a lighter frame
  corner: 0.3 # the radius of a rounded one
  line_weight: 0.75
  frame_weight: 1.5
  digit_size: 0.6
  widest_number: 0.92
  counter_gap: 0.5 # ems
  counter_height: 0.75 # ems
  answer_grey: 0.7 # for `answers: grey`
  answer_digit_size: 0.6 # where it is more than `digit_size`, and the font is narrow enough

sketch: # the lessons' diagrams; shares of a cell, apart from the weights
  digit_size: 0.5
  border_weight: 2
  dot_centre: [0.83, 0.17] # clear of a ring
  dot_radius: 0.085
  hollow_radius: 0.1
  ring_radius: 0.315
  frame_inset: 0.11
  frame_weights: [1.1, 1.1] # in a shaded cell, in a light one
  mark_weight: 0.75 # of rings and stripes
  stripes: 6 # along one side of a cell that is supposed shaded
  clear_radius: 0.31
  order_size: 0.26 # of the number of a supposed mark
  order_margin: 0.17 # ems of white around it
  legend_gap: 0.55 # ems

puzzles:
  cells: [8 mm, 10 mm, 14 mm] # least, usual, most
  most_per_page: 6
  gap: 22
  airy_gap: 1.7 # times the gap, where the cells stay at their usual size or more
  widest_gaps: [2.5, 2] # times the gap: across, down
  below_head: 9 # keeps the puzzles from the running head, and from the folio

answers:
  cells: [4.2 mm, 4.2 mm, 6 mm]
  most_per_page: 30
  gap: 12
  airy_gap: 1.7
  widest_gaps: [2.5, 2]
  below_head: 0

compact_answers:
  cells: [3.2 mm, 3.2 mm, 4.4 mm]
  most_per_page: 80
  gap: 9
  airy_gap: 1.5
  widest_gaps: [2.5, 2]
  below_head: 0

log: # the line for date and time under a puzzle
  above: 7 mm # room to write
  after_name: 0.5 # ems, like the next two
  between: 1.6
  descent: 0.25
  blanks: [16 mm, 60 mm] # the least and the most length
  record_step: 13 mm # a row of a test solver's table

labels: # above each puzzle and answer, in ems
  kind: plain # how the name is set: plain, headline (in the heading font) or pill
  height: 1.5
  above_grid: 0.68
  name_size: 1.25
  lone_name: 1.9 # times that, where a puzzle has its page to itself
  answer_height: 1.5 # an answer has these two in place of `height` and `name_size`
  answer_name_size: 1.16
  space: 0.8
  close_space: 0.6 # between an answer's number and its page
  reference_grey: 0.3
  star_radius: 0.43
  star_waist: 0.46 # of the radius
  star_step: 0.9
  star_rise: 0.3 # of its centre above the baseline
  after_stars: 0.3
  smaller_sizes: [0.87, 0.73] # for a crowded page; never below the smallest type
  below_chapter: 0.55 # under a chapter's heading among the answers

prose:
  gap: 0.5 # lines between paragraphs
  least_gap: 0.25 # where that keeps the rules or the summary to one page
  least_leading: 1.27 # ems, likewise
  before_heading: 2.4 # gaps, like the next three
  after_heading: 0.45
  around_figure: 1.6 # before a table, and after a table or a diagram
  before_break: 2
  break_square: 1/3 # ems
  indent: 1.7 # ems
  most_indents: 4
  after_marker: 0.5 # ems
  table_gutter: 1 # ems
  table_padding: 0.25 # ems
  table_rule_grey: 0.4
  widest_hyphenated: 28 # ems; only a narrower column is hyphenated, and only in a language that asks for it
  worth_a_hyphen: 4.5 # ems; a hyphen must do as much good as closing a gap this wide at a line's end

diagrams:
  cells: [5.5 mm, 6.5 mm, 8.5 mm] # the least, for a page that is too narrow; then the two sizes of a book
  above: 1.4 # paragraph gaps
  between: 2 # ems, like the next five
  least_between: 0.4 # where that keeps diagrams side by side
  beside_text: 1.4
  narrowest_paragraph: 10
  text_rise: 0.35 # brings the first line level with the top of the grid
  above_caption: 0.5
  tallest: 0.6 # of the page, unless its cells are at their least

entries: # the hints, in ems
  narrowest_column: 16
  gutter: 1.5
  after_number: 0.6
  between: 0.75 # two puzzles
  between_hints: 0.25 # of one puzzle

tiles: # the ornament
  kind: squares # squares, arcs or faces
  gap: 0.09 # of a tile
  pale_grey: 0.8

title_page: # `height` and `above` are shares of the text block's height
  align: centre # or left; part pages follow it
  title_size: 1/8 # of its width
  subtitle_size: 1.15 # times the body text
  least_subtitle_size: 14
  least_size: 10
  title_height: 0.33
  subtitle_height: 0.15
  volume_height: 0.08
  author_height: 0.1
  above_line: 0.025
  above_mosaic: 0.06
  mosaic_tiles: [5, 5] # across, down
  mosaic_seed: 7
  largest_tile: [1/15, 1/24] # of the width, of the height
  upper_height: 0.88 # the part above the author, in which the rest is placed
  space_above: 0.42 # of what is spare there
  series_height: 0.08
  publisher_height: 0.08
  above_imprint: 0.045
  logo: [0.32, 0.075] # the most that it takes: of the width, of the height
  copyright_logo: [0.22, 0.05]

sections:
  top: 0.02 # of the page's height
  mark_kind: tiles # tiles or a bar above a title, or a wave below it
  mark_weight: 3 # of the bar or the wave
  mark: [true, false, false, true, false] # the tiles above a title, and which are shaded
  mark_tile: 0.36 # ems of the title
  mark_grey: 0.75
  least_title_size: 23
  title_height: 0.3 # of the page
  below_title: 0.9 # lines
  copyright_line: 32 # ems
  tallest_dedication: 1/3 # of the page
  dedication_top: 0.28
  notes_step: 1.5 # lines
  least_notes_step: 9 mm

contents:
  spacings: # the first that takes the fewest pages is used. Spaces are in lines; a main entry is a chapter or follows one
    - {least_size: 11.5, above_rule: 0.7, above_entry: 0.35, above_main_entry: 0.6, details_inline: false}
    - {least_size: 11, above_rule: 0.6, above_entry: 0.25, above_main_entry: 0.4, details_inline: true}
    - {least_size: 10, above_rule: 0.45, above_entry: 0.12, above_main_entry: 0.25, details_inline: true}
    - {least_size: 10, above_rule: 0.3, above_entry: 0, above_main_entry: 0.08, details_inline: true}
  before_page: 0.8 # ems, like the next two
  topic_indent: 1.2 # a technique, under its lesson
  gutter: 2.6
  least_on_last_page: 4 # entries

openers:
  kind: band # band (the corner of a solved grid), numeral (with tiles) or parade
  align: left # or centre
  top: 0.17 # of the page's height
  columns: 9
  rows: 4
  short_page: 12 # tiles high or less
  short_page_rows: 3
  shaded: 0.04 # of the tiles
  shaded_per_level: 0.1
  shaded_grey: 0.45 # solid black would show through to the puzzle on the back
  number_size: 0.55 # of its tile, in a parade
  title_size: 1.25 # times a section's
  above_title: 1.6 # lines
  above_detail: 0.5
  above_text: 1.3
  longest_line: 28 # ems

explanation: # the page of `hitoribook explain`
  page: [210 mm, 297 mm]
  margin: 0.75 in
  around_grid: [2 in, 5.5 in] # a larger grid enlarges the page to keep this much, across and down

cover:
  kind: mosaic # the puzzle on the front: mosaic is in pencil, poster in flat tiles, and confetti has faces
  designs: [band, corner, arch, top, label] # a book's series or title picks one, unless the spec has cover.design
  colour: "#1f4e5f" # the ground, unless the spec has cover.colour
  # A book takes the first that stands out from the ground, and each further volume the next.
  colours: ["#f0c96b", "#f2a58c", "#a9d8c8", "#c9bdf0", "#7a2430", "#1f3a5f", "#22252b"]
  smallest_type: 7 # on the spine and in the back's grid
  inset: 0.1 # of the width
  past_margin: 6 # the least by which text clears the printer's margin
  dark_below: 0.22 # luminance
  on_dark: {lettering: 1, quiet: 0.08, dark_tile: -0.45, deep: -0.35} # towards white, or black if < 0
  on_light: {lettering: -0.9, quiet: 0.15, dark_tile: -0.25, deep: -0.7} # `quiet`: towards the ground
  front: # the size of type is a share of the width, and any other length a share of the height
    top: 0.065
    bottom: 0.055
    name: 0.28 # the word Hitori
    title: [1/10, 0.21] # the rest of the title: its size, and the most height that it takes
    subtitle: [1/19, 0.11]
    italic_subtitle: false
    plate: 1/14.5 # the volume, and "Large print"
    corner: 0 # of a plate, as a share of its height
    figure: 1/6.4 # the count of puzzles
    display_figure: true # whether the count and the picture's numbers are in the title's font
    noun: 1/12.5 # "puzzles"
    level: 1/14.5
    author: [1/19, 0.07]
    least_size: 9 # points
    between_lines: 0.009
    around_grid: 0.032
    grid: [0.72, 0.39] # the lettering shrinks to leave the picture the lesser of these: of its own width, of the height
    card_edge: 0.22 # cells of white around the back's grid
    tile_inset: 0.045 # cells
    most_over_picture: 0.55 # the lettering shrinks to cover no more of the publisher's own
  spine:
    largest_size: 20
    author_size: 0.75 # times the title's
    before_author: 2 # ems
    least_size_with_imprint: 10 # series and publisher are left off if they would take the title below this
    logo: [9, 54] # points: the least of its shorter side, and the most of its longer
    before_logo: 12
  back:
    top: 0.09 # of the height
    size: 1/33 # of the width
    least_size: 9
    largest_size: 18
    heading_size: 1.9 # ems
    after_heading: 1.3 # paragraph gaps
    above_barcode: 18
    puzzle: [0.33, 0.22] # shares of the width: the side that the text shrinks a little to allow, and a lot
    imprint_size: 1/36 # of the width: the series and the publisher
    logo: [108, 44] # points: the most that it takes

# A variant states only what it changes. A book takes `large_print`, or else `wide` and `children` where they apply.
variants:
  wide_from: 7 in
  wide:
    types:
      body: {size: 11.5}
      small: {size: 9.75}
      title: {size: 31}
      heading: {size: 14.25}
      subheading: {size: 12}
      label: {size: 11}
      entry: {size: 10}
      answer_label: {size: 9.25}
      caption: {size: 9.75}
      running_head: {size: 9.75}
      folio: {size: 10.25}
    diagrams: {cells: [6 mm, 7.5 mm, 10 mm]}
  children:
    types:
      body: {size: 14}
      small: {size: 10.5}
      heading: {size: 17}
      subheading: {size: 14}
      label: {size: 13}
      entry: {size: 14, leading: 1.3}
      answer_label: {size: 10.5}
      caption: {size: 11.5}
      counter: {size: 11}
    entries: {narrowest_column: 24, between: 0.55, between_hints: 0.1}
    puzzles: {cells: [8 mm, 14 mm, 22 mm], most_per_page: 2}
    answers: {cells: [4.2 mm, 8 mm, 14 mm], most_per_page: 6}
    diagrams: {cells: [7 mm, 9 mm, 12 mm]}
    sketch: {dot_centre: [0.81, 0.19], dot_radius: 0.105}
  large_print:
    fonts:
      text: SourceSans3-Regular.ttf
      text_italic: SourceSans3-Regular.ttf
      text_bold: SourceSans3-Semibold.ttf
      heading: SourceSans3-Semibold.ttf
      display: SourceSans3-Semibold.ttf
      digits: SourceSans3-Semibold.ttf
    types:
      body: {size: 18}
      small: {size: 16}
      title: {size: 34}
      heading: {size: 22}
      subheading: {size: 18}
      label: {size: 18}
      entry: {size: 18, leading: 1.2}
      answer_label: {size: 18}
      caption: {size: 16, grey: 0}
      running_head: {size: 16, grey: 0}
      folio: {size: 18}
      counter: {font: label, size: 16, grey: 0}
    italics: false
    smallest_type: 16
    entries: {between: 0.5, between_hints: 0.12}
    grid: {line_weight: 1.25, frame_weight: 3, answer_digit_size: 0.8}
    # Cells of 26.7 and 30.02 hold digits of just over 16 and 18 pt.
    puzzles: {cells: [30.02, 12 mm, 22 mm]}
    answers: {cells: [20.01, 20.01, 10 mm], most_per_page: 6}
    compact_answers: {cells: [4.5 mm, 4.5 mm, 6 mm], gap: 12}
    diagrams: {cells: [26.7, 12 mm, 16 mm]}
    sketch:
      border_weight: 3
      dot_radius: 0.1
      frame_inset: 0.12
      frame_weights: [2.25, 2.25]
      mark_weight: 1.5
    labels: {reference_grey: 0, name_size: 1.16, above_grid: 0.6, lone_name: 1.6}
    openers: {rows: 3}
