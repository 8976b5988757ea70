# A Hitori book. Build it in this folder with:  hitoribook build
# Only title and chapters are required. To use a setting below, delete the "# " in front of it.
# Indent with spaces, and put text in quotes if it holds a colon or a #.

title: My Hitori Book
subtitle: A first collection
# author: Ann Example           # you or your imprint, who also holds the copyright
# publisher: Example Press      # on the title page, copyright page, spine and back, like the next two
# series: Quiet Hours
# logo: logo.png
# published: 2027-03-01         # the copyright year and the PDF's dates
# isbn: 978-0-306-40615-7       # your own ISBN, which puts a barcode on the cover
# price: 9.99 USD               # or GBP, EUR: the upload sheet then estimates your royalty
language: en                    # en, en-US or de

printer: kdp                    # kdp, ingramspark, lulu, or none for a desk printer
trim: 6x9                       # width x height in inches; also A4, A5, 148x210mm
binding: paperback              # hardcover at kdp and lulu; coil at lulu
paper: white                    # white or cream; at KDP also groundwood
# spine: 0.25in                 # only for ingramspark: the width that its calculator gives
# out: print                    # the folder to build into, instead of output/book

# theme: modern                 # classic, modern or playful
large_print: false
hints: true                     # a section of hints before the answers
answers: grey                   # or black, or compact
lessons: full                   # or short, rules, none

# The first build keeps its puzzles in book.puzzles/, beside this file. Back that folder up with the spec.
seed: SEED                 # with the title and volume, it decides which puzzles are made
# avoid: [volume-1.yaml]        # other books whose puzzles must not come again

cover:
  colour: "#1f4e5f"             # or a name, such as navy
  # slogan: A headline for the back
  # text: A few words for the back of the book, in **Markdown**.

chapters:
  - id: easy                    # names the chapter in commands: hitoribook regenerate --chapter easy
    title: Warming Up
    difficulty: easy            # easy, medium, hard or expert
    size: 8                     # 4 to 30; 8x10 is 8 rows and 10 columns
    count: 20
    # per_page: 2               # left out, as many as fit with room for a pencil

  - id: medium
    title: Longer Chains
    difficulty: medium
    size: 8
    count: 20

  - id: hard
    title: Trials
    difficulty: hard
    size: 10
    count: 10
    # trials: [2, 5]            # only puzzles that need two to five trials

  # Your own puzzles, from a text, CSV or JSON Lines file, Singles IDs or puzz.link URLs:
  # - {id: guests, title: Guest Puzzles, source: guests.txt}
