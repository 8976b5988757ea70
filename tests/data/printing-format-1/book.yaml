title: Ann’s Book
printer: none
lessons: none
volume: 2
edition: 2
isbn: none
chapters:
  - {difficulty: easy, size: 5, count: 2}
