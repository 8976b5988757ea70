# kdp.yaml explains the settings.
name: Lulu
min_pages: 32
max_pages: {white: 800, cream: 800}
gutters: [[59, 0.5], [150, 0.625], [399, 1.0], [600, 1.125], [null, 1.25]]
margin: 0.5
trims: [4.25x6.875, 5x8, 5.5x8.5, A5, 6x9, 6.14x9.21, 7x10, 7.44x9.68, 7.5x7.5, 8.5x8.5, 8.5x11, A4]
# 444 pages to the inch.
spine: {white: 0.002252252252, cream: 0.002252252252, plus: 0.06}
spine_text_from: 81
spine_clearances: [[null, 0.125]]
cover_margin: 0.5
# From one source, which has only these trims. The royalty is that of Lulu's own shop.
rates: {dated: December 2026, royalty: 0.8, royalty_after_cost: true}
print_costs:
  - {currency: USD, trims: [6x9], fixed: 1.99, per_page: 0.025}
  - {currency: USD, trims: [7x10, A4, 8.5x11], fixed: 2.16, per_page: 0.0385}
bindings:
  hardcover:
    min_pages: 24
    boards: {wider: 0.125, taller: 0.25, hinge: 0.25}
    bleed: 0.75
    # [up to this many pages, spine width]
    spine_table: [
      [84, 0.25], [140, 0.5], [168, 0.625], [194, 0.688], [222, 0.75], [250, 0.813], [278, 0.875], [306, 0.938],
      [334, 1], [360, 1.063], [388, 1.125], [416, 1.188], [444, 1.25], [472, 1.313], [500, 1.375], [528, 1.438],
      [556, 1.5], [582, 1.563], [610, 1.625], [638, 1.688], [666, 1.75], [694, 1.813], [722, 1.875], [750, 1.938],
      [778, 2], [799, 2.063], [800, 2.125]]
    cover_margin: 0.75
    # We found no figures of Lulu's for this, so these are KDP's.
    barcode_inset: [0.25, 0.375]
    print_costs:
      - {currency: USD, trims: [6x9], fixed: 10.68, per_page: 0.025}
      - {currency: USD, trims: [7x10, A4, 8.5x11], fixed: 10.98, per_page: 0.0385}
  coil:
    min_pages: 2
    max_pages: {white: 470, cream: 470}
    # Lulu's help pages disagree, and this is the larger of their figures.
    gutters: [[null, 0.875]]
    # There is no spine.
    spine_table: [[null, 0]]
    print_costs:
      - {currency: USD, trims: [7x10, A4, 8.5x11], fixed: 6.95, per_page: 0.0385}
