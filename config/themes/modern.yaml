# The modern theme: sans serif, flush left, heavy rules and quarter circles. classic.yaml explains every setting.
extends: classic

fonts:
  text: Inter-Regular.ttf
  text_italic: Inter-Italic.ttf
  text_bold: Inter-Bold.ttf
  heading: LeagueSpartan-Bold.ttf
  display: LeagueSpartan-Bold.ttf
  label: Inter-Regular.ttf
  label_bold: Inter-Bold.ttf
  digits: Inter-Regular.ttf
  digits_bold: Inter-Bold.ttf

types:
  body: {size: 9.25, leading: 1.5}
  small: {size: 7.75, leading: 1.45}
  title: {size: 33, leading: 1}
  heading: {font: heading, size: 14, leading: 1.1}
  subheading: {size: 9.75, leading: 1.42}
  label: {size: 8.25, leading: 1.4}
  entry: {size: 8, leading: 1.24}
  answer_label: {size: 7}
  caption: {size: 7.75, leading: 1.35}
  running_head: {font: label_bold, size: 7.5, grey: 0}
  folio: {size: 8.5}

rule_grey: 0
page: {head_rule: true, longest_line: 38}
grid: {line_grey: 0.4, frame_weight: 2.5, heaviest_frame: 0.11}
labels:
  kind: headline
  name_size: 1.7
  height: 2.05
  answer_name_size: 1.25
  answer_height: 1.6
  above_grid: 0.75
  lone_name: 1.6
prose: {least_leading: 1.28}
entries: {between: 0.6, between_hints: 0.12, gutter: 1.5}
tiles: {kind: arcs, gap: 0}

title_page:
  align: left
  title_size: 1/6
  title_height: 0.36
  least_subtitle_size: 12
  mosaic_tiles: [5, 3]
  mosaic_seed: 12
  largest_tile: [1/5, 1/5]
  space_above: 0.1

sections: {top: 0, mark_kind: bar, mark_weight: 6, mark_grey: 0, mark_tile: 0.3, least_title_size: 20}

contents:
  spacings:
    - {least_size: 10.25, above_rule: 0.7, above_entry: 0.3, above_main_entry: 0.55, details_inline: false}
    - {least_size: 10, above_rule: 0.55, above_entry: 0.2, above_main_entry: 0.35, details_inline: true}
    - {least_size: 9.25, above_rule: 0.45, above_entry: 0.12, above_main_entry: 0.25, details_inline: true}
    - {least_size: 9.25, above_rule: 0.3, above_entry: 0, above_main_entry: 0.08, details_inline: true}

openers:
  kind: numeral
  top: 0.12
  columns: 7
  rows: 3
  short_page: 9
  short_page_rows: 2
  title_size: 1.3
  above_title: 2

cover:
  kind: poster
  designs: [band, corner, top, label]
  colour: "#d6391f"
  colours: ["#ffc933", "#23232b", "#b0f5dc", "#d9ecff"]
  inset: 0.085
  on_dark: {quiet: 0, dark_tile: -0.42, deep: -0.6}
  on_light: {quiet: 0, dark_tile: -0.3, deep: -0.8}
  front:
    top: 0.06
    name: 0.34
    title: [1/9.5, 0.21]
    subtitle: [1/20, 0.11]
    plate: 1/14
    figure: 1/5.5
    noun: 1/11
    level: 1/13
    tile_inset: 0.02
    card_edge: 0.3

variants:
  wide:
    types:
      body: {size: 10.5}
      small: {size: 9}
      title: {size: 39}
      heading: {size: 16}
      subheading: {size: 11}
      label: {size: 9.75}
      entry: {size: 9.25}
      answer_label: {size: 8}
      caption: {size: 9}
      running_head: {size: 8.75}
      folio: {size: 9.75}
  children:
    types:
      body: {size: 13}
      heading: {size: 19}
      subheading: {size: 13}
      label: {size: 11.5}
      entry: {size: 13}
      answer_label: {size: 9}
      caption: {size: 10.5}
  large_print:
    fonts:
      text: Inter-Regular.ttf
      text_italic: Inter-Regular.ttf
      text_bold: Inter-Bold.ttf
      heading: Inter-Bold.ttf
      display: LeagueSpartan-Bold.ttf
      digits: Inter-Bold.ttf
    types:
      body: {leading: 1.36}
      caption: {leading: 1.25}
      title: {size: 32, leading: 1.12}
      heading: {leading: 1.25}
      label: {size: 16, leading: 1.35}
      answer_label: {size: 16}
      entry: {size: 17}
    grid: {line_grey: 0, line_weight: 1.25, frame_weight: 4}
    labels: {name_size: 1.25, height: 1.65, answer_height: 1.55, above_grid: 0.65}
    openers: {rows: 2}
