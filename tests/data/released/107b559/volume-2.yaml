extends: series.yaml
volume: 2
seed: 22
spine: 0.06in
isbn: 978-0-306-40615-7
avoid: book.yaml
chapters:
  - {id: morning, difficulty: easy, size: 6, count: 3, per_page: 2}
  - {id: evening, difficulty: easy, size: 6, count: 3}
