# The playful theme: a beginner reader's type, round corners and smiling tiles. classic.yaml explains every setting.
extends: classic

fonts:
  text: HitoriPrimer-Regular.ttf
  text_italic: HitoriPrimer-Italic.ttf
  text_bold: HitoriPrimer-Bold.ttf
  heading: CherryBomb-Regular.ttf
  display: CherryBomb-Regular.ttf
  label: HitoriPrimer-Regular.ttf
  label_bold: HitoriPrimer-Bold.ttf
  digits: HitoriPrimer-Regular.ttf
  digits_bold: HitoriPrimer-Bold.ttf

types:
  body: {size: 9.75, leading: 1.44}
  small: {size: 8}
  title: {size: 30, leading: 1.1}
  heading: {size: 13}
  subheading: {size: 10.25}
  label: {size: 8.75, leading: 1.55}
  entry: {size: 8.25, leading: 1.3}
  answer_label: {size: 7.25}
  caption: {size: 8, leading: 1.3}
  running_head: {font: label_bold, size: 8}
  folio: {size: 8.5}

rule_weight: 1.25
page: {folio_disc: true}
grid: {kind: rounded, line_grey: 0.35, line_weight: 0.9, frame_weight: 3, heaviest_frame: 0.085}
labels:
  kind: pill
  answer_height: 2.1
  name_size: 1.14
  lone_name: 1.6
  height: 2.1
  above_grid: 0.95
  space: 0.6
  star_radius: 0.52
  star_waist: 0.56
  star_step: 1.06
  star_rise: 0.33
tiles: {kind: faces, gap: 0.05}

title_page:
  title_size: 1/6.2
  title_height: 0.36
  mosaic_tiles: [3, 3]
  mosaic_seed: 4
  largest_tile: [1/5.5, 1/9]

sections: {mark_kind: wave, mark_weight: 2.5, mark_grey: 0.55, mark_tile: 0.36, least_title_size: 20, below_title: 0.6}
openers: {kind: parade, align: centre, top: 0.16, above_title: 1.3}

cover:
  kind: confetti
  designs: [band, corner, arch, top]
  colour: "#45c4f0"
  colours: ["#e5353f", "#ffd23f", "#f07c12", "#1f9d55", "#1e73d8", "#8e44c9", "#e8459a"]
  inset: 0.085
  on_dark: {quiet: 0, deep: -0.5}
  on_light: {quiet: 0, deep: -0.72}
  front:
    top: 0.085
    bottom: 0.07
    name: 0.3
    corner: 0.5
    grid: [0.64, 0.34]
    figure: 1/6.5
    display_figure: false
    noun: 1/15
    level: 1/14

variants:
  wide:
    types:
      body: {size: 11.25}
      small: {size: 9.25}
      title: {size: 38}
      label: {size: 10.25}
      entry: {size: 9.5}
      answer_label: {size: 8.5}
      caption: {size: 9.25}
      running_head: {size: 9.5}
  children:
    types:
      body: {size: 13.5}
      subheading: {size: 13.5}
      label: {size: 12.5}
      entry: {size: 13, leading: 1.25}
      answer_label: {size: 10}
      caption: {size: 11}
  large_print:
    fonts:
      text: HitoriPrimer-Regular.ttf
      text_italic: HitoriPrimer-Regular.ttf
      text_bold: HitoriPrimer-Bold.ttf
      heading: HitoriPrimer-Bold.ttf
      display: CherryBomb-Regular.ttf
      digits: HitoriPrimer-Bold.ttf
    types:
      body: {leading: 1.39}
      label: {size: 16, leading: 1.35}
      answer_label: {size: 16}
      entry: {size: 17}
    page: {folio_disc: false}
    grid: {line_grey: 0, line_weight: 1.25, frame_weight: 3.5}
    labels: {kind: plain, name_size: 1.25, height: 1.65, answer_height: 1.55, above_grid: 0.65}
