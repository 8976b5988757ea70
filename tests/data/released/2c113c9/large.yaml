extends: book.yaml
isbn:
trim: 8.5x11
lessons: rules
chapters:
  - {id: easy, difficulty: easy, size: 6, count: 2}
