title: Stille Stunden
language: de
large_print: true
trim: A4
printer: lulu
puzzles_from: book.yaml
