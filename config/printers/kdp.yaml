# Lengths are inches, unless mm follows.
# To change a figure, copy this file and name the copy in your spec: `printer: my-printer.yaml`.
name: Amazon KDP
min_pages: 24
# Whether blank pages bring sections onto the right, and end the book on an even count.
blanks: true
max_pages: {white: 828, cream: 776, groundwood: 812}
max_pages_by_trim:
  8.25x6: {white: 800, cream: 750, groundwood: 784}
  8.25x8.25: {white: 800, cream: 750, groundwood: 784}
  8.5x8.5: {white: 590, cream: 550, groundwood: 578}
  8.5x11: {white: 590, cream: 550, groundwood: 578}
  A4: {white: 780, cream: 730, groundwood: 764}
# For any other trim that is wider or taller than this. KDP publishes no figures, so these are its lowest.
max_pages_larger_than:
  A4: {white: 590, cream: 550, groundwood: 578}
# [up to this many pages, smallest inside margin]
gutters: [[150, 0.375], [300, 0.5], [500, 0.625], [700, 0.75], [null, 0.875]]
# The smallest top, bottom and outside margin, folios included.
margin: 0.25
# The smallest and largest page. A printer with a fixed list has `trims` instead.
trim_range: [4x6, 8.5x11.69]
# Whether both files must be PDF/X-1a:2001.
pdfx: false
# Spine width = pages x the paper's figure + `plus`.
spine: {white: 0.002252, cream: 0.0025, groundwood: 0.00235, plus: 0}
spine_text_from: 80
# [for spines under this width, clear space on each side of the spine text]
spine_clearances: [[null, 0.0625]]
# How far cover text stays inside the trim.
cover_margin: 0.25
# The build warns when title and subtitle together have more characters than this.
longest_title: 200
# The most characters in the kit's description.html, tags included.
longest_description: 4000
# A higher list price is refused.
highest_price: {USD: 250}
# For the upload sheet's estimates, in black ink and without VAT. Prices move: change the date along with them.
rates:
  dated: December 2026
  # Royalty = this share x the price - the printing cost. With `royalty_after_cost`, share x (price - cost).
  royalty: 0.5
  # [from this price, this larger share]
  royalty_from: {USD: [[9.99, 0.6]], GBP: [[7.99, 0.6]], EUR: [[9.99, 0.6]]}
  # The rates that shops have added to the list price of a puzzle book. These two are Germany's.
  vat: {EUR: [0.07, 0.19]}
# A copy costs fixed + pages x per_page, or flat: [up to this many pages, this much].
# In each currency the first row that suits the trim counts. A binding has only the rows that it states.
# A row without `papers` is for white and cream. The figures for groundwood are from one source.
print_costs:
  - {currency: USD, papers: [groundwood], up_to: 6.12x9, flat: [110, 2.23], fixed: 1.00, per_page: 0.0114}
  - {currency: USD, papers: [groundwood], flat: [110, 2.75], fixed: 1.00, per_page: 0.0162}
  - {currency: USD, up_to: 6.12x9, flat: [110, 2.30], fixed: 1.00, per_page: 0.012}
  - {currency: USD, flat: [110, 2.84], fixed: 1.00, per_page: 0.017}
  - {currency: GBP, up_to: 6.12x9, flat: [110, 1.93], fixed: 0.85, per_page: 0.010}
  - {currency: GBP, flat: [110, 2.15], fixed: 0.85, per_page: 0.012}
  - {currency: EUR, up_to: 6.12x9, flat: [110, 2.05], fixed: 0.75, per_page: 0.012}
  - {currency: EUR, flat: [110, 2.48], fixed: 0.75, per_page: 0.016}
# The figures above are for a paperback. Another binding states those in which it differs.
bindings:
  hardcover:
    min_pages: 76
    max_pages: {white: 550, cream: 550}
    trims: [5.5x8.5, 6x9, 6.14x9.21, 7x10, 8.25x11]
    # How much larger than a page each board is. The hinge lies in the board, beside the spine, and takes no text.
    boards: {wider: 5mm, taller: 6mm, hinge: 10mm}
    # How far the cover reaches past each edge. On a hardcover this is the wrap, which is folded round the boards.
    bleed: 15mm
    spine: {white: 0.002252, cream: 0.0025, plus: 4.8mm}
    # From the board's edge.
    cover_margin: 0.125
    # The barcode's distance from the hinge and from the foot. A paperback has 0.25 for both.
    barcode_inset: [0.25, 0.375]
    print_costs:
      - {currency: USD, up_to: 6.12x9, flat: [108, 6.80], fixed: 5.65, per_page: 0.012}
      - {currency: USD, flat: [108, 7.49], fixed: 5.65, per_page: 0.017}
      - {currency: GBP, up_to: 6.12x9, flat: [108, 5.23], fixed: 4.15, per_page: 0.010}
      - {currency: GBP, flat: [108, 5.45], fixed: 4.15, per_page: 0.012}
      - {currency: EUR, up_to: 6.12x9, flat: [108, 5.95], fixed: 4.65, per_page: 0.012}
      - {currency: EUR, flat: [108, 6.35], fixed: 4.65, per_page: 0.016}
