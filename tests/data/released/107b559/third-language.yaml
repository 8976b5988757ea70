title: Quiet Hours
language: ga
templates: my-languages
hints: true
answers: grey
puzzles_from: book.yaml
