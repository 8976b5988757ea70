# kdp.yaml explains the settings. IngramSpark publishes no spine formula, so the spec gives `spine`.
name: IngramSpark
min_pages: 18
max_pages: {white: 1200, cream: 1050}
gutters: [[null, 0.5]]
margin: 0.5
trims: [5x8, 5.06x7.81, 5.25x8, 5.5x8.5, A5, 6x9, 6.14x9.21, 7x10, 8.5x8.5, 8.5x11, A4]
pdfx: true
spine_text_from: 48
spine_clearances: [[0.35, 0.03125], [null, 0.0625]]
cover_margin: 0.25
