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
