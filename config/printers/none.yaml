# kdp.yaml explains the settings. Any trim and any page count; the spine assumes KDP's paper.
name: Desk printer
blanks: false
gutters: [[null, 0.25]]
margin: 0.25
spine: {white: 0.002252, cream: 0.0025, groundwood: 0.00235}
spine_text_from: 80
spine_clearances: [[null, 0.0625]]
cover_margin: 0.25
